// Loads scenes. Bad input throws an exception whose message gives the file, line and cause.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "app/scene/scene.h"

namespace rast8::scene {

// How a model file is shown. A scene file says these things itself.
struct LoadOptions {
  std::optional<std::string> animation;  // By default the model's first.
  std::filesystem::path texture;         // Drawn in place of the model's own.
  std::string encoding;                  // Of names in the file, if not UTF-8.
  bool require_textures = false;  // A model's missing texture is an error, in scene files too.
};

// Loads a .toml scene, or a model file framed, lit, textured and animated.
// An empty path gives the built-in room.
Scene load_scene(const std::filesystem::path& path, const LoadOptions& options = {});

// Reads `text` as if it were the scene file at `path`.
Scene parse_scene(std::string_view text, const std::filesystem::path& path,
                  bool require_textures = false);

// Whether the extension is that of a scene or of a model.
bool is_scene_or_model(const std::filesystem::path& path);

}  // namespace rast8::scene
