// A scene as plain data: a target, resources, and an ordered list of clears and draws.
#pragma once

#include <d3d8.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/scene/camera.h"
#include "app/scene/step.h"
#include "formats/file/limits.h"

namespace rast8 {
class Model;
}

namespace rast8::scene {

inline constexpr std::uint32_t kMaxSide = formats::kMaxImageSide;
inline constexpr std::uint32_t kMaxVolumeSide = formats::kMaxVolumeSide;

struct Size {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  bool operator==(const Size&) const = default;
};

struct Target {
  Size size{640, 480};
  D3DFORMAT format = D3DFMT_X8R8G8B8;
  D3DFORMAT depth = D3DFMT_D24S8;  // D3DFMT_UNKNOWN for none.
  bool alpha = false;              // Whether the picture's alpha is saved and compared.
};

using Bytes = std::vector<std::byte>;

struct Texture {
  std::string name;
  D3DRESOURCETYPE type = D3DRTYPE_TEXTURE;
  D3DFORMAT format = D3DFMT_UNKNOWN;           // UNKNOWN: the file's.
  std::array<std::uint32_t, 3> size{0, 0, 0};  // 0: the file's.
  std::uint32_t levels = 0;                    // 0: the whole chain.
  DWORD lod = 0;

  // From an image file, through D3DX.
  Bytes file;
  std::optional<DWORD> filter;
  std::optional<DWORD> mip_filter;
  D3DCOLOR color_key = 0;

  // Or given in `format`, tightly packed: each face of the first level, then the next level.
  // An image of one texel or block fills its level.
  std::vector<Bytes> images;

  // Or drawn by the scene.
  bool render_target = false;
  D3DFORMAT depth = D3DFMT_UNKNOWN;

  std::uint32_t faces() const { return type == D3DRTYPE_CUBETEXTURE ? 6 : 1; }
  std::uint32_t side(std::size_t axis, std::uint32_t level) const {
    return std::max(size[axis] >> level, std::uint32_t{1});
  }
};

struct SceneModel {
  std::string name;
  std::filesystem::path path;
  std::shared_ptr<const Model> model;
};

// What the scene says that a rectangle of its picture holds.
struct Expectation {
  int line = 0;
  double time = 0;
  std::uint32_t x = 0;
  std::uint32_t y = 0;
  Size size{1, 1};
  D3DCOLOR color = 0;
  int tolerance = 0;  // Per channel.
};

struct Scene {
  std::filesystem::path path;  // Empty for the built-in scene.
  std::string name;            // The file's, without its extension.
  std::string description;
  Target target;
  double time = 0;      // The moment that is drawn when none is asked for, in seconds.
  double duration = 0;  // When the last key or animation ends. 0 if nothing moves.

  std::optional<CameraTrack> camera;
  std::vector<Texture> textures;
  std::vector<std::array<PALETTEENTRY, 256>> palettes;
  std::vector<Light> lights;
  std::vector<SceneModel> models;
  std::vector<Step> steps;
  std::vector<Expectation> expectations;

  bool is_model = false;                     // Made round a model file, which is models[0].
  std::vector<std::filesystem::path> files;  // All that were read, the scene's own first.
  std::vector<std::string> warnings;         // Such as a model's texture that was not found.

  bool animated() const { return duration > 0; }
};

}  // namespace rast8::scene
