// Pairs up the pictures of two files or folders, and compares each pair.
#pragma once

#include <rast8/testing/compare.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/capture/capture_set.h"

namespace rast8::compare {

struct Request {
  std::filesystem::path reference;  // An image or a folder.
  std::filesystem::path result;     // Likewise. If empty, rast8 draws `scenes` now.
  // The scenes that a capture must be up to date with. Only these are compared, if any are given.
  std::vector<std::filesystem::path> scenes;
  CompareOptions options;
  bool alpha = false;        // Compare it even where no scene asks for that.
  bool with_images = false;  // Fill in Entry::images.
};

// In order of how much a reader should care.
enum class Status { kUnreadable, kStale, kMissing, kDifferent, kSkipped, kClose, kEqual };

const char* status_name(Status status);
inline bool is_failure(Status status) { return status < Status::kSkipped; }

// PNG files of the parts that were compared. One that does not exist is empty.
struct Images {
  std::vector<std::byte> reference;
  std::vector<std::byte> result;
  std::vector<std::byte> heat_map;
};

struct Entry {
  std::string name;
  Status status = Status::kEqual;
  std::string message;
  std::optional<Comparison> comparison;            // If both pictures were read.
  Images images;                                   // None for equal pictures.
  std::vector<std::filesystem::path> scene_files;  // What its scene read, if it has one.
};

struct Side {
  std::string label;                           // Its path, or that rast8 drew it.
  std::optional<capture::CaptureSet> capture;  // If it has provenance.
};

struct Report {
  Side reference;
  Side result;
  CompareOptions options;
  std::vector<Entry> entries;  // Worst first.
  std::vector<std::string> warnings;
  std::vector<std::filesystem::path> inputs;  // Which no output may replace.

  std::size_t count(Status status) const;
  bool passed() const;
  std::string summary() const;  // "41 equal, 2 different".
};

// Throws if there is nothing to compare. Whatever goes wrong with one pair is that entry's status.
Report run_comparison(const Request& request);

}  // namespace rast8::compare
