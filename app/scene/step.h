// One clear or draw of a scene, with all the state that it sets.
#pragma once

#include <d3d8.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/scene/camera.h"
#include "app/scene/names.h"
#include "app/scene/track.h"
#include "base/float_color.h"

namespace rast8::scene {

inline constexpr DWORD kStageCount = 8;
inline constexpr DWORD kClipPlaneCount = 6;
inline constexpr DWORD kLightCount = 8;

using ColorTrack = Track<4>;  // Red, green, blue and alpha; 1 is full.

struct CameraTrack {
  Camera fixed;  // For what cannot be key-framed.
  Track<3> eye = Track<3>::constant(fixed.eye);
  Track<3> target = Track<3>::constant(fixed.at);
  Track<3> up = Track<3>::constant(fixed.up);
  Scalar fov = fixed.fov;
  Scalar z_near = fixed.z_near;
  Scalar z_far = fixed.z_far;

  Camera at(double time) const;
};

// A product of matrices, applied to a vertex first to last.
struct Transform {
  enum class Kind { kMatrix, kScale, kRotateX, kRotateY, kRotateZ, kTranslate };
  struct Factor {
    Kind kind;
    Track<16> numbers;  // As many as the kind needs.
  };
  std::vector<Factor> factors;

  D3DMATRIX at(double time) const;
};

// Floats and colours move smoothly between keys; other kinds hold each key until the next.
struct StateValue {
  ValueKind kind = ValueKind::kInteger;
  KeyTimes times;
  std::vector<DWORD> values;

  static StateValue constant(DWORD value) { return {ValueKind::kInteger, {}, {value}}; }
  DWORD at(double time) const;
};

struct Light {
  std::string name;
  D3DLIGHTTYPE type = D3DLIGHT_DIRECTIONAL;
  ColorTrack diffuse = ColorTrack::constant({1, 1, 1, 1});
  ColorTrack specular;
  ColorTrack ambient;
  Track<3> position;
  Track<3> direction = Track<3>::constant({0, 0, 1});
  Scalar range = 1e18F;
  Scalar falloff = 1.0F;
  std::array<Scalar, 3> attenuation{1.0F, 0.0F, 0.0F};
  Scalar theta;
  Scalar phi;
  bool follows_camera = false;  // Its position and direction are in camera space.

  D3DLIGHT8 at(double time) const;
};

struct Material {
  ColorTrack diffuse;
  ColorTrack ambient;
  ColorTrack specular;
  ColorTrack emissive;
  Scalar power;

  D3DMATERIAL8 at(double time) const;
};

struct Vertices {
  DWORD fvf = 0;
  bool tween = false;  // The FVF's fields are followed by a second position, and normal if any.
  std::uint32_t stride = 0;  // Bytes.
  std::vector<DWORD> words;

  std::uint32_t count() const {
    return static_cast<std::uint32_t>(words.size() * sizeof(DWORD) / stride);
  }
};

using Indices = std::vector<std::uint32_t>;

struct Stage {
  std::optional<std::size_t> texture;  // In Scene::textures.
  std::map<DWORD, StateValue> states;
};

// Where a step draws, if not to the back buffer.
struct TextureTarget {
  std::size_t texture = 0;
  DWORD face = 0;
  DWORD level = 0;
};

struct ClearCall {
  std::optional<ColorTrack> color;
  std::optional<Scalar> z;
  std::optional<DWORD> stencil;
  std::vector<D3DRECT> rects;  // None: the whole viewport.
};

struct DrawCall {
  D3DPRIMITIVETYPE type = D3DPT_TRIANGLELIST;
  std::shared_ptr<const Vertices> vertices;
  std::shared_ptr<const Indices> indices;  // Null if the draw has none.
  std::uint32_t start = 0;                 // The first vertex, or the first index.
  std::uint32_t count = 0;                 // Primitives.
  std::uint32_t base_vertex = 0;
};

struct ModelCall {
  std::size_t model = 0;                 // In Scene::models.
  std::optional<std::size_t> animation;  // None: the rest pose.
};

// Whatever a step does not set is at Direct3D's default: nothing carries over between steps.
struct Step {
  std::string name;  // The file's name for it, or one such as "TRIANGLESTRIP room".
  int line = 0;

  // Exactly one of these three.
  std::optional<ClearCall> clear;
  std::optional<DrawCall> draw;
  std::optional<ModelCall> model;

  std::optional<TextureTarget> target;
  std::optional<D3DVIEWPORT8> viewport;
  std::optional<CameraTrack> camera;      // In place of the scene's.
  std::map<DWORD, Transform> transforms;  // By D3DTRANSFORMSTATETYPE; these win over a camera.
  std::map<DWORD, StateValue> states;
  std::array<Stage, kStageCount> stages;
  std::optional<Material> material;
  std::vector<std::size_t> lights;  // In Scene::lights.
  std::vector<Track<4>> clip_planes;
  std::optional<std::size_t> palette;
};

}  // namespace rast8::scene
