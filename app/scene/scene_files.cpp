// Finds scene files, and names their pictures.
#include "app/scene/scene_files.h"

#include <map>
#include <stdexcept>

#include "formats/file/path.h"
#include "formats/model/text.h"

namespace rast8::scene {
namespace {

namespace fs = std::filesystem;

NamedFile named(const fs::path& path, fs::path name) {
  return {path, formats::to_utf8(name.replace_extension().generic_u8string())};
}

std::vector<NamedFile> scenes_in(const fs::path& input) {
  if (!fs::exists(input))
    throw std::runtime_error(formats::to_utf8(input) + ": no such file or folder");
  if (!fs::is_directory(input)) return {named(input, input.filename())};
  std::vector<NamedFile> scenes = files_below(input);
  std::erase_if(scenes, [](const NamedFile& file) { return !has_ending(file.path, ".toml"); });
  if (scenes.empty()) throw std::runtime_error(formats::to_utf8(input) + " holds no .toml scenes");
  return scenes;
}

}  // namespace

bool has_ending(const fs::path& file, std::string_view ending) {
  return formats::lower_case(formats::to_utf8(file.filename())).ends_with(ending);
}

std::vector<NamedFile> files_below(const fs::path& folder) {
  std::vector<NamedFile> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().filename().native().starts_with('.') || entry.is_directory()) continue;
    files.push_back(named(entry.path(), entry.path().lexically_relative(folder)));
  }
  return files;
}

std::vector<NamedFile> find_scenes(const std::vector<fs::path>& inputs) {
  std::map<std::string, NamedFile> by_name;  // In lower case, as some file systems see it.
  for (const fs::path& input : inputs) {
    for (const NamedFile& scene : scenes_in(input)) {
      const auto [entry, is_new] = by_name.try_emplace(formats::lower_case(scene.name), scene);
      if (is_new || fs::equivalent(entry->second.path, scene.path)) continue;
      throw std::runtime_error(formats::to_utf8(entry->second.path) + " and " +
                               formats::to_utf8(scene.path) + " would share the picture " +
                               scene.name + ".png; rename one");
    }
  }
  if (by_name.empty()) throw std::runtime_error("no scenes were given");
  std::vector<NamedFile> scenes;
  scenes.reserve(by_name.size());
  for (auto& entry : by_name) scenes.push_back(std::move(entry.second));
  return scenes;
}

fs::path picture_file(const fs::path& folder, std::string_view name) {
  return (folder / formats::path_from_utf8(name)) += ".png";
}

}  // namespace rast8::scene
