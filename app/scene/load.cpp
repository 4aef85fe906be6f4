// Finds and loads scene files, model files and the built-in scene.
#include "app/scene/load.h"

#include <algorithm>
#include <map>

#include "app/scene/built_in.h"
#include "app/scene/model_scene.h"
#include "app/scene/read/reader.h"
#include "formats/file/file.h"
#include "formats/file/path.h"
#include "formats/model/text.h"

namespace rast8::scene {
namespace {

namespace fs = std::filesystem;

bool is_scene_file(const fs::path& path) {
  return formats::lower_case(formats::to_utf8(path.extension())) == ".toml";
}

FileSource disk(bool require_textures) {
  return {formats::read_file, [require_textures](const fs::path& path, ModelOptions options) {
            options.require_textures = require_textures;
            return Model(path, options);
          }};
}

Scene built_in_scene() {
  const auto source = [](const fs::path& path) {
    const auto bytes = std::as_bytes(std::span(built_in_file(formats::to_utf8(path.filename()))));
    return Bytes(bytes.begin(), bytes.end());
  };
  Scene scene = read_scene(built_in_file("room.toml"), "room.toml", {source, {}});
  scene.path.clear();
  scene.files.clear();
  return scene;
}

SceneFile named(const fs::path& path, fs::path name) {
  const std::u8string text = name.replace_extension().generic_u8string();
  return {path, {text.begin(), text.end()}};
}

std::vector<SceneFile> scenes_in(const fs::path& input) {
  if (!fs::exists(input))
    throw std::runtime_error(formats::to_utf8(input) + ": no such file or folder");
  if (!fs::is_directory(input)) return {named(input, input.filename())};
  std::vector<SceneFile> scenes;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(input)) {
    if (is_scene_file(entry.path()) && !entry.is_directory()) {
      scenes.push_back(named(entry.path(), entry.path().lexically_relative(input)));
    }
  }
  if (scenes.empty()) throw std::runtime_error(formats::to_utf8(input) + " holds no .toml scenes");
  return scenes;
}

}  // namespace

Scene load_scene(const fs::path& path, const LoadOptions& options) {
  if (fs::is_directory(path)) {
    throw std::runtime_error(formats::to_utf8(path) + " is a folder, not a scene or a model");
  }
  if (!path.empty() && !is_scene_file(path)) return model_scene(path, options);
  if (options.animation || !options.texture.empty() || !options.encoding.empty()) {
    throw std::runtime_error(
        "--animation, --texture and --encoding are for model files; a scene has keys of those "
        "names");
  }
  if (path.empty()) return built_in_scene();
  return read_scene(formats::as_text(formats::read_file(path)), path,
                    disk(options.require_textures));
}

Scene parse_scene(std::string_view text, const fs::path& path) {
  return read_scene(text, path, disk(false));
}

bool is_scene_or_model(const fs::path& path) {
  return is_scene_file(path) || Model::has_model_extension(path);
}

std::vector<SceneFile> find_scenes(const std::vector<fs::path>& inputs) {
  std::map<std::string, SceneFile> by_name;  // In lower case, as some file systems see it.
  for (const fs::path& input : inputs) {
    for (const SceneFile& scene : scenes_in(input)) {
      const auto [entry, is_new] = by_name.try_emplace(formats::lower_case(scene.name), scene);
      if (is_new || fs::equivalent(entry->second.path, scene.path)) continue;
      throw std::runtime_error(formats::to_utf8(entry->second.path) + " and " +
                               formats::to_utf8(scene.path) + " would share the picture " +
                               scene.name + ".png; rename one, or give a folder that holds both");
    }
  }
  if (by_name.empty()) throw std::runtime_error("no scenes were given");
  std::vector<SceneFile> scenes;
  scenes.reserve(by_name.size());
  for (auto& entry : by_name) scenes.push_back(std::move(entry.second));
  return scenes;
}

}  // namespace rast8::scene
