// The search for texture files.
#include "formats/model/texture_search.h"

#include <algorithm>

#include "base/folder.h"
#include "formats/file/path.h"
#include "formats/model/text.h"

namespace rast8::formats {
namespace {

namespace fs = std::filesystem;

constexpr const char* kImageExtensions[] = {".dds", ".png",  ".tga", ".bmp",
                                            ".jpg", ".jpeg", ".ppm"};
constexpr const char* kTextureFolders[] = {"textures", "texture", "tex",  "images",
                                           "image",    "img",     "maps", "media"};
constexpr std::size_t kFoldersUp = 2;
constexpr std::size_t kMostNeighbours = 100;
constexpr std::size_t kMostNames = 32;  // Of a path's last folders; more are never needed.

std::vector<std::string> split_path(std::string_view path) {
  std::vector<std::string> names;
  while (!path.empty() && names.size() < kMostNames) {
    const std::size_t start = path.find_last_of("/\\:") + 1;
    const std::string_view name = path.substr(start);
    if (!name.empty() && name != ".") names.emplace(names.begin(), name);
    path = path.substr(0, start == 0 ? 0 : start - 1);
  }
  return names;
}

// The name itself, then the same with each extension that an image may have.
std::vector<std::string> spellings(const std::string& name) {
  std::vector<std::string> names = {name};
  const std::string stem = name.substr(0, name.rfind('.'));
  for (const char* extension : kImageExtensions) names.push_back(stem + extension);
  return names;
}

// An exact match, or else the first in any letter case.
std::optional<fs::path> look_up(const std::multimap<std::string, fs::path>& entries,
                                const std::string& name) {
  const auto [first, last] = entries.equal_range(lower_case(name));
  if (first == last) return std::nullopt;
  const auto exact = std::find_if(
      first, last, [&](const auto& entry) { return to_utf8(entry.second.filename()) == name; });
  return (exact != last ? exact : first)->second;
}

}  // namespace

const TextureSearch::Listing& TextureSearch::list(const Path& folder) {
  const auto [listing, is_new] = listings_.try_emplace(folder);
  if (!is_new) return listing->second;
  std::vector<FolderEntry> entries = list_folder(folder);
  std::ranges::sort(entries, {}, &FolderEntry::name);
  for (const auto& [name, type] : entries) {
    const std::string key = lower_case(to_utf8(name));
    if (type == fs::file_type::regular) listing->second.files.emplace(key, folder / name);
    if (type == fs::file_type::directory) listing->second.folders.emplace(key, folder / name);
  }
  return listing->second;
}

std::optional<fs::path> TextureSearch::follow(Path folder, Names names) {
  for (const std::string& name : names.first(names.size() - 1)) {
    const auto next = name == ".." ? folder / ".." : look_up(list(folder).folders, name);
    if (!next) return std::nullopt;
    folder = *next;
  }
  return look_up(list(folder).files, names.back());
}

std::optional<fs::path> TextureSearch::find_near(std::span<const Path> ancestors, Names names) {
  for (const Path& folder : ancestors) {
    for (Names tail = names; !tail.empty(); tail = tail.subspan(1)) {
      // A bare name is not looked for above the model, where anything may lie.
      if (tail.size() == 1 && &folder != &ancestors.front()) break;
      if (auto found = follow(folder, tail)) return found;
    }
    for (const char* textures : kTextureFolders) {
      if (auto found = follow(folder, std::vector<std::string>{textures, names.back()}))
        return found;
    }
  }
  return std::nullopt;
}

std::optional<fs::path> TextureSearch::find_in_neighbours(std::span<const Path> ancestors,
                                                          const std::string& name) {
  for (const Path& folder : ancestors.first(2)) {
    const Listing& listing = list(folder);
    if (auto found = look_up(listing.files, name)) return found;
    if (listing.folders.size() > kMostNeighbours) continue;
    for (const auto& [key, neighbour] : listing.folders) {
      if (auto found = look_up(list(neighbour).files, name)) return found;
    }
  }
  return std::nullopt;
}

std::optional<TextureSearch::Found> TextureSearch::find(std::string_view name, const Path& folder) {
  name = trimmed(name);
  std::vector<std::string> names = split_path(name);
  if (names.empty()) return std::nullopt;

  if (is_utf8(name) && !is_network_path(name)) {
    std::error_code ignored;
    const Path path = path_from_utf8(name);
    if (path.is_absolute() && fs::is_regular_file(path, ignored)) return Found{path, false};
  }

  std::vector<Path> ancestors = {folder};
  while (ancestors.size() <= kFoldersUp) ancestors.push_back(ancestors.back() / "..");
  const std::string written = names.back();
  // Beside the model under another extension is likelier than further off under the same.
  for (const std::size_t reach : {std::size_t{1}, ancestors.size()}) {
    for (const std::string& spelling : spellings(written)) {
      names.back() = spelling;
      if (auto path = find_near(std::span(ancestors).first(reach), names))
        return Found{*path, false};
    }
  }
  if (auto path = find_in_neighbours(ancestors, written)) return Found{*path, true};
  return std::nullopt;
}

}  // namespace rast8::formats
