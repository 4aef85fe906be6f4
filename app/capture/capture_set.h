// A capture: a folder of another device's pictures, and the capture.json that says who drew them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rast8::capture {

inline constexpr std::string_view kManifestName = "capture.json";

struct Library {
  std::string name;  // In lower case: "d3d8.dll".
  std::string path;
  std::string version;  // Empty if the file states none.
  std::string sha256;
  bool wine_builtin = false;  // Wine's own code, whatever file lies at `path`.

  bool operator==(const Library&) const = default;
};

struct Adapter {
  std::string description;
  std::string driver;
  std::string driver_version;
  std::string pci_id;  // "vendor:device", in hexadecimal.

  bool operator==(const Adapter&) const = default;
};

struct Provenance {
  std::string device;  // "REF" or "HAL".
  Adapter adapter;
  std::map<std::string, std::string> caps;  // By the names of D3DCAPS8's fields.
  std::vector<Library> libraries;           // The graphics DLLs that were loaded, by name.
  std::string os;
  std::string wine;  // Its version. Empty on Windows itself.
  int bits = 0;      // Of the program.

  bool operator==(const Provenance&) const = default;

  // Null if it was not loaded.
  const Library* find_library(std::string_view name) const;
  // Who drew the pictures, in a few words: "Wine 8.0's own Direct3D 8".
  std::string summary() const;
};

struct CapturedScene {
  std::string source;   // The scene file, from the capture's folder.
  std::string calls;    // See hash_calls. Empty if the scene did not load.
  std::string pixels;   // See hash_pixels. Empty if it was skipped.
  std::string skipped;  // Why there is no picture. Empty if there is one.
  bool alpha = false;   // Whether the scene asks for alpha to be compared.
};

struct CaptureSet {
  Provenance provenance;
  std::string program;  // That made it, with its version.
  std::string note;     // The user's own words.
  std::map<std::string, CapturedScene> scenes;
};

// Nothing if the folder has no capture.json. Throws if that is damaged.
std::optional<CaptureSet> read_capture_set(const std::filesystem::path& folder);
void write_capture_set(const CaptureSet& set, const std::filesystem::path& folder);

}  // namespace rast8::capture
