// Pairs up the pictures of two files or folders, and compares each pair.
#include "app/compare/comparison_job.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "app/compare/pairing.h"
#include "app/scene/scene_files.h"
#include "app/studio/studio.h"
#include "formats/file/path.h"

namespace rast8::compare {
namespace {

// What is to be compared, by name, each with its scene file if that is known.
using Names = std::map<std::string, std::filesystem::path>;

bool is_single_image(const std::filesystem::path& path) {
  if (path.empty()) return false;
  if (!std::filesystem::exists(path)) {
    throw std::runtime_error(formats::to_utf8(path) + ": no such file or folder");
  }
  return !std::filesystem::is_directory(path);
}

// The names that the request spells out. With none, all that the folders hold is compared.
Names requested_names(const Request& request) {
  Names names;
  if (!request.scenes.empty()) {
    for (scene::NamedFile& file : scene::find_scenes(request.scenes)) names[file.name] = file.path;
  }
  for (const std::filesystem::path& side : {request.result, request.reference}) {
    if (!is_single_image(side)) continue;
    if (names.size() > 1) throw std::runtime_error("a single image takes a single scene");
    if (names.empty()) names[formats::to_utf8(side.stem())];
  }
  return names;
}

PictureSource open_side(const std::filesystem::path& path, const Names& names) {
  return is_single_image(path) ? open_image(path, names.begin()->first) : open_folder(path);
}

void add_names(const PictureSource& source, Names& names) {
  for (const auto& [name, file] : source.files) names[name];
  if (!source.capture) return;
  for (const auto& [name, scene] : source.capture->scenes) names[name];
}

// A capture remembers where its scenes were, so staleness is caught without being asked for.
void add_remembered_scenes(const PictureSource& source, Names& names) {
  for (auto& [name, scene_file] : names) {
    const capture::CapturedScene* captured = source.find_scene(name);
    if (!captured || !scene_file.empty()) continue;
    const std::filesystem::path path = formats::path_from_utf8(captured->source);
    if (!path.has_root_path() && std::filesystem::is_regular_file(source.folder / path)) {
      scene_file = std::filesystem::proximate(source.folder / path);
    }
  }
}

std::vector<std::string> staleness_warnings(const std::vector<Pairing>& pairings) {
  const auto unchecked = std::ranges::count_if(pairings, [](const Pairing& pairing) {
    return pairing.scene.empty() && (pairing.reference.find_scene(pairing.name) != nullptr) !=
                                        (pairing.result->find_scene(pairing.name) != nullptr);
  });
  if (unchecked == 0) return {};
  return {
      fmt::format("the scene files of {} captured pictures were not found, so a stale capture "
                  "would go unnoticed; name them with --scenes",
                  unchecked)};
}

std::vector<Entry> compare_all(const std::vector<Pairing>& pairings) {
  std::vector<Entry> entries(pairings.size());
  run_jobs(pairings.size(), [&](int threads) -> Worker {
    return [&, threads](std::size_t i) { entries[i] = compare_pairing(pairings[i], threads); };
  });
  return entries;
}

void sort_worst_first(std::vector<Entry>& entries) {
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
    return std::pair(entry.status, entry.comparison ? entry.comparison->psnr : 0);
  });
}

}  // namespace

const char* status_name(Status status) {
  switch (status) {
    case Status::kUnreadable: return "unreadable";
    case Status::kStale: return "stale";
    case Status::kMissing: return "missing";
    case Status::kDifferent: return "different";
    case Status::kSkipped: return "skipped";
    case Status::kClose: return "close";
    case Status::kEqual: break;
  }
  return "equal";
}

std::size_t Report::count(Status status) const {
  return static_cast<std::size_t>(std::ranges::count(entries, status, &Entry::status));
}

bool Report::passed() const {
  return count(Status::kSkipped) < entries.size() &&
         std::ranges::none_of(entries, is_failure, &Entry::status);
}

std::string Report::summary() const {
  std::map<Status, std::size_t> counts;
  for (const Entry& entry : entries) ++counts[entry.status];
  std::string text;
  for (const auto& [status, number] : counts) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", number, status_name(status));
  }
  return count(Status::kSkipped) == entries.size() ? text + ", so nothing was compared" : text;
}

Report run_comparison(const Request& request) {
  if (request.result.empty() && request.scenes.empty()) {
    throw std::runtime_error("name a second image or folder, or --scenes for rast8 to draw");
  }
  Names names = requested_names(request);
  const PictureSource reference = open_side(request.reference, names);
  const PictureSource result =
      request.result.empty() ? PictureSource() : open_side(request.result, names);
  if (names.empty()) {
    add_names(reference, names);
    add_names(result, names);
  }
  if (names.empty()) throw std::runtime_error("neither folder holds a PNG or BMP picture");
  add_remembered_scenes(reference, names);
  add_remembered_scenes(result, names);

  Report report;
  report.reference = {formats::to_utf8(request.reference), reference.capture};
  report.result = {request.result.empty() ? "drawn by rast8" : formats::to_utf8(request.result),
                   result.capture};
  report.options = request.options;
  std::vector<Pairing> pairings;
  for (const auto& [name, scene] : names) {
    pairings.push_back(
        {request, reference, request.result.empty() ? nullptr : &result, name, scene});
    report.inputs.push_back(scene);
  }
  for (const PictureSource* source : {&reference, &result}) {
    for (const auto& [name, file] : source->files) report.inputs.push_back(file);
    report.inputs.push_back(source->folder / capture::kManifestName);
  }
  report.warnings = staleness_warnings(pairings);
  report.entries = compare_all(pairings);
  for (const Entry& entry : report.entries) {
    report.inputs.insert(report.inputs.end(), entry.scene_files.begin(), entry.scene_files.end());
  }
  sort_worst_first(report.entries);
  return report;
}

}  // namespace rast8::compare
