// The state that a draw depends on, in blocks that change independently.
//
// Enumerators have Direct3D's values, so the API layer converts a value that it has checked with
// a cast. Members start at Direct3D's defaults. Any float, NaN included, is safe.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/pixel_format.h"
#include "engine/geometry_types.h"

namespace rast8::engine {

inline constexpr std::size_t kStageCount = 8;
inline constexpr std::size_t kClipPlaneCount = 6;
inline constexpr std::size_t kWorldMatrixCount = 256;
inline constexpr int kMaxAnisotropy = 16;
inline constexpr float kMaxPointSize = 256;
// Pixels beyond the largest target in which triangles are scissored, not clipped.
inline constexpr int kGuardBand = 8192;
inline constexpr int kMaxTargetSide = 8192;

// Laid out as D3DCOLORVALUE.
struct Color {
  float r = 0, g = 0, b = 0, a = 0;
};

// Laid out as D3DMATERIAL8.
struct Material {
  Color diffuse, ambient, specular, emissive;
  float power = 0;
};

enum class LightType : std::uint32_t { kPoint = 1, kSpot, kDirectional };

// Laid out as D3DLIGHT8. In world space.
struct Light {
  LightType type = LightType::kDirectional;
  Color diffuse, specular, ambient;
  Vector3 position, direction;
  float range = 0;
  float falloff = 0;
  std::array<float, 3> attenuation{};
  float theta = 0;
  float phi = 0;
};

struct Viewport {
  Rect area;  // Drawing is also confined to the target.
  float min_z = 0;
  float max_z = 1;
};

struct Camera {
  Matrix view;
  Matrix projection;
  Viewport viewport;
  std::array<Vector4, kClipPlaneCount> clip_planes{};  // In world space.
};

// What is absent is left as it is.
struct ClearValues {
  std::optional<Argb> color;
  std::optional<float> depth;
  std::optional<std::uint8_t> stencil;
};

enum class Compare : std::uint8_t {
  kNever = 1,
  kLess,
  kEqual,
  kLessEqual,
  kGreater,
  kNotEqual,
  kGreaterEqual,
  kAlways
};

enum class ColorSource : std::uint8_t { kMaterial, kDiffuse, kSpecular };

struct LightingState {
  bool enabled = true;
  bool local_viewer = true;
  bool normalize_normals = false;
  bool color_vertex = true;
  ColorSource diffuse_source = ColorSource::kDiffuse;
  ColorSource specular_source = ColorSource::kSpecular;
  ColorSource ambient_source = ColorSource::kMaterial;
  ColorSource emissive_source = ColorSource::kMaterial;
  Argb ambient = 0;
};

enum class VertexBlend : std::uint16_t {
  kDisable,
  k1Weights,
  k2Weights,
  k3Weights,
  kTweening = 255,
  k0Weights
};

struct SkinningState {
  VertexBlend blend = VertexBlend::kDisable;
  bool indexed = false;
  float tween_factor = 0;
};

// Whether vertices go through a weighted sum of world matrices.
constexpr bool is_blended(const SkinningState& skinning) {
  return skinning.blend != VertexBlend::kDisable && skinning.blend != VertexBlend::kTweening;
}

// Weights in the vertex. One more matrix takes what they leave of 1.
constexpr std::size_t blend_weights(const SkinningState& skinning) {
  return skinning.blend <= VertexBlend::k3Weights ? static_cast<std::size_t>(skinning.blend) : 0;
}

enum class FogMode : std::uint8_t { kNone, kExp, kExp2, kLinear };

struct FogState {
  bool enabled = false;
  bool range_based = false;
  FogMode vertex_mode = FogMode::kNone;
  FogMode table_mode = FogMode::kNone;
  Argb color = 0;
  float start = 0;
  float end = 1;
  float density = 1;
};

enum class CullMode : std::uint8_t { kNone = 1, kClockwise, kCounterclockwise };
enum class FillMode : std::uint8_t { kPoint = 1, kWireframe, kSolid };

struct RasterState {
  CullMode cull = CullMode::kCounterclockwise;
  FillMode fill = FillMode::kSolid;
  bool flat_shading = false;
  bool last_pixel = true;
  std::uint16_t line_repeat = 0;  // Pixels for each bit of the pattern; 0 draws solid lines.
  std::uint16_t line_pattern = 0;
  std::uint8_t clip_plane_mask = 0;
  // For each coordinate set, a bit for each of its components that takes the short way round.
  std::array<std::uint8_t, kStageCount> wrap{};
};

struct PointState {
  bool sprites = false;
  bool scaled = false;
  float size = 1;
  float min_size = 0;
  float max_size = kMaxPointSize;
  std::array<float, 3> scale = {1, 0, 0};
};

enum class DepthMode : std::uint8_t { kOff, kZ, kW };

// A little over one 16-bit unit, so that a step changes the stored value however it rounds.
inline constexpr float kDepthPerBiasStep = 1.0F / 60000;

struct DepthState {
  DepthMode mode = DepthMode::kOff;  // Taken as off while there is no depth buffer.
  bool write = true;
  Compare compare = Compare::kLessEqual;
  std::uint8_t bias = 0;  // 0 to 16, towards the eye.
};

enum class StencilOp : std::uint8_t {
  kKeep = 1,
  kZero,
  kReplace,
  kIncrementSaturate,
  kDecrementSaturate,
  kInvert,
  kIncrement,
  kDecrement
};

struct StencilState {
  bool enabled = false;  // Taken as off while the depth buffer has no stencil bits.
  Compare compare = Compare::kAlways;
  StencilOp fail = StencilOp::kKeep;
  StencilOp depth_fail = StencilOp::kKeep;
  StencilOp pass = StencilOp::kKeep;
  std::uint8_t reference = 0;
  std::uint8_t mask = 0xFF;
  std::uint8_t write_mask = 0xFF;
};

struct AlphaTestState {
  bool enabled = false;
  Compare compare = Compare::kAlways;
  std::uint8_t reference = 0;
};

enum class BlendFactor : std::uint8_t {
  kZero = 1,
  kOne,
  kSourceColor,
  kInverseSourceColor,
  kSourceAlpha,
  kInverseSourceAlpha,
  kDestinationAlpha,
  kInverseDestinationAlpha,
  kDestinationColor,
  kInverseDestinationColor,
  kSourceAlphaSaturate,
  kBothSourceAlpha,
  kBothInverseSourceAlpha
};
enum class BlendOp : std::uint8_t { kAdd = 1, kSubtract, kReverseSubtract, kMin, kMax };

// Red is bit 0, then green, blue and alpha.
inline constexpr std::uint8_t kWritesRgb = 0x7;
inline constexpr std::uint8_t kWritesAlpha = 0x8;

struct BlendState {
  bool enabled = false;
  BlendFactor source = BlendFactor::kOne;
  BlendFactor destination = BlendFactor::kZero;
  BlendOp op = BlendOp::kAdd;
  std::uint8_t write_mask = kWritesRgb | kWritesAlpha;
  bool dither = false;
};

struct RenderStates {
  LightingState lighting;
  SkinningState skinning;
  FogState fog;
  RasterState raster;
  PointState points;
  bool specular = false;
  Argb texture_factor = 0xFFFFFFFF;
  AlphaTestState alpha_test;
  DepthState depth;
  StencilState stencil;
  BlendState blend;
};

enum class StageOp : std::uint8_t {
  kDisable = 1,
  kSelectArg1,
  kSelectArg2,
  kModulate,
  kModulate2x,
  kModulate4x,
  kAdd,
  kAddSigned,
  kAddSigned2x,
  kSubtract,
  kAddSmooth,
  kBlendDiffuseAlpha,
  kBlendTextureAlpha,
  kBlendFactorAlpha,
  kBlendTextureAlphaPremultiplied,
  kBlendCurrentAlpha,
  kPremodulate,
  kModulateAlphaAddColor,
  kModulateColorAddAlpha,
  kModulateInverseAlphaAddColor,
  kModulateInverseColorAddAlpha,
  kBumpEnvMap,
  kBumpEnvMapLuminance,
  kDotProduct3,
  kMultiplyAdd,
  kLerp
};

enum class ArgumentSource : std::uint8_t {
  kDiffuse,
  kCurrent,
  kTexture,
  kFactor,
  kSpecular,
  kTemp
};

struct Argument {
  ArgumentSource source = ArgumentSource::kCurrent;
  bool complement = false;
  bool replicate_alpha = false;
  bool operator==(const Argument&) const = default;
};

struct Operation {
  StageOp op = StageOp::kDisable;
  std::array<Argument, 3> arguments = {{{}, {ArgumentSource::kTexture}, {}}};  // ARG0, 1 and 2.
  bool operator==(const Operation&) const = default;
};

// The high word of D3DTSS_TEXCOORDINDEX.
enum class CoordinateSource : std::uint8_t { kVertex, kNormal, kPosition, kReflection };

struct CoordinateState {
  CoordinateSource source = CoordinateSource::kVertex;
  std::uint8_t set = 0;              // Below kStageCount. The API starts it at the stage's number.
  std::uint8_t transform_count = 0;  // 0 to 4 outputs of the texture matrix; 0 skips it.
  bool projected = false;
};

enum class AddressMode : std::uint8_t { kWrap = 1, kMirror, kClamp, kBorder, kMirrorOnce };
enum class Filter : std::uint8_t { kNone, kPoint, kLinear, kAnisotropic };

struct SamplerState {
  std::array<AddressMode, 3> address = {AddressMode::kWrap, AddressMode::kWrap, AddressMode::kWrap};
  Filter mag_filter = Filter::kPoint;
  Filter min_filter = Filter::kPoint;
  Filter mip_filter = Filter::kNone;
  std::uint8_t max_anisotropy = 1;
  std::uint8_t max_mip_level = 0;  // The largest level allowed; clamped to the last.
  float lod_bias = 0;
  Argb border = 0;
};

struct BumpState {
  std::array<float, 4> matrix{};  // M00, M01, M10, M11.
  float luminance_scale = 0;
  float luminance_offset = 0;
};

// The API starts stage 0 at MODULATE and SELECTARG1.
struct Stage {
  Operation color;
  Operation alpha;
  bool writes_temp = false;
  CoordinateState coordinates;
  SamplerState sampler;
  BumpState bump;
};

}  // namespace rast8::engine
