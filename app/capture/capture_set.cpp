// Reads and writes capture.json.
#include "app/capture/capture_set.h"

#include <algorithm>
#include <stdexcept>

#include "app/capture/capture_json.h"
#include "formats/file/file.h"
#include "formats/file/limits.h"
#include "formats/file/path.h"

namespace rast8::capture {
namespace {

constexpr int kManifestFormat = 1;

// Captures come from other people, and a name becomes a path.
bool stays_in_folder(const std::string& name) {
  const std::filesystem::path path = formats::path_from_utf8(name);
  return !name.empty() && !path.has_root_path() && std::ranges::find(path, "..") == path.end();
}

CaptureSet parse_manifest(std::string_view text) {
  const auto limit_depth = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    if (depth > formats::kMaxNesting) throw std::runtime_error("it is nested too deeply");
    return true;
  };
  const nlohmann::json json = nlohmann::json::parse(text, limit_depth);
  if (json.at("format") != kManifestFormat) {
    throw std::runtime_error("its format, " + json.at("format").dump() +
                             ", needs a newer rast8; this one reads only format 1");
  }
  auto set = json.get<CaptureSet>();
  for (const auto& [name, scene] : set.scenes) {
    if (!stays_in_folder(name)) throw std::runtime_error("\"" + name + "\" is not a scene's name");
  }
  if (set.provenance.device == "REF" && !set.provenance.find_library("d3dref8.dll")) {
    throw std::runtime_error("it says REF, but d3dref8.dll is not among its libraries");
  }
  return set;
}

}  // namespace

const Library* Provenance::find_library(std::string_view name) const {
  const auto found = std::ranges::find(libraries, name, &Library::name);
  return found == libraries.end() ? nullptr : &*found;
}

std::string Provenance::summary() const {
  const Library* runtime = find_library("d3d8.dll");
  if (runtime && runtime->wine_builtin) return "Wine " + wine + "'s own Direct3D 8";
  const std::string host = wine.empty() ? os : "Wine " + wine;
  if (device == "REF") return "the reference rasterizer (REF) on " + host;
  return "the HAL device \"" + adapter.description + "\" on " + host;
}

std::optional<CaptureSet> read_capture_set(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / kManifestName;
  if (!std::filesystem::exists(file)) return std::nullopt;
  const formats::Bytes bytes = formats::read_file(file);
  try {
    return parse_manifest(formats::as_text(bytes));
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw std::runtime_error(formats::to_utf8(file) + ": " + error.what());
  }
}

void write_capture_set(const CaptureSet& set, const std::filesystem::path& folder) {
  nlohmann::json json = set;
  json["format"] = kManifestFormat;
  formats::write_file(folder / kManifestName, json_text(json), Durability::kOnDisk);
}

}  // namespace rast8::capture
