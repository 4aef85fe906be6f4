// Loads scene files, model files and the built-in scene.
#include "app/scene/load.h"

#include "app/scene/built_in.h"
#include "app/scene/model_scene.h"
#include "app/scene/read/reader.h"
#include "app/scene/scene_files.h"
#include "formats/file/file.h"
#include "formats/file/path.h"

namespace rast8::scene {
namespace {

namespace fs = std::filesystem;

bool is_scene_file(const fs::path& path) { return has_ending(path, ".toml"); }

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
  return parse_scene(formats::as_text(formats::read_file(path)), path, options.require_textures);
}

Scene parse_scene(std::string_view text, const fs::path& path, bool require_textures) {
  const auto load_model = [require_textures](const fs::path& file, ModelOptions options) {
    options.require_textures = require_textures;
    return Model(file, options);
  };
  return read_scene(text, path, {formats::read_file, load_model});
}

bool is_scene_or_model(const fs::path& path) {
  return is_scene_file(path) || Model::has_model_extension(path);
}

}  // namespace rast8::scene
