#include "engine/pixel/interpolation.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

// Values come straight from the vertices, as first + (second - first) a + (third - first) b. So a
// triangle needs no set-up for each attribute, and a value that its vertices share is exact.
class Interpolator {
 public:
  HWY_INLINE Interpolator(const TriangleSetups& setups, std::size_t triangle,
                          const SpanPixels& pixels, Floats w)
      : vertices_(setups.vertices[triangle]),
        second_(pixels.change(setups.second) * w),
        third_(pixels.change(setups.third) * w) {}

  HWY_INLINE Floats value(std::size_t word) const {
    const auto at = [&](std::size_t corner)
                        HWY_ATTR { return as_floats(splat(vertices_[corner][word])); };
    return at(0) + (at(1) - at(0)) * second_ + (at(2) - at(0)) * third_;
  }

  struct ColorWeights {
    Pairs second, third;
  };

  // Clamped, so that rounding in a sliver cannot take a colour out of range.
  HWY_INLINE ColorWeights color_weights() const {
    constexpr float kAlmostOne = 32767.0F / 32768;
    const Floats second = clamp(second_, 0, kAlmostOne);
    const Floats third = clamp(third_, splat(0.0F), kAlmostOne - second);
    // Beside 256, a float's last bit is worth 1/32768.
    return {spread_low(as_ints(second + 256.0F)), spread_low(as_ints(third + 256.0F))};
  }

  HWY_INLINE Pairs smooth(std::size_t word, const ColorWeights& weights) const {
    const auto at = [&](std::size_t corner)
                        HWY_ATTR { return as_pairs(splat(vertices_[corner][word])); };
    return hn::ShiftRight<kColorFractionBits>(at(0) + weigh(at(1) - at(0), weights.second) +
                                              weigh(at(2) - at(0), weights.third));
  }

  HWY_INLINE Pairs flat(std::size_t word) const {
    return hn::ShiftRight<kColorFractionBits>(as_pairs(splat(vertices_[0][word])));
  }

  HWY_INLINE bool is_one_color(std::size_t word) const {
    const auto at = [&](std::size_t corner) {
      std::uint64_t color;
      std::memcpy(&color, vertices_[corner] + word, sizeof color);
      return color;
    };
    return ((at(0) ^ at(1)) | (at(0) ^ at(2))) == 0;
  }

 private:
  std::array<const std::int32_t*, 3> vertices_;
  Floats second_;
  Floats third_;
};

// How colours are found. Unlit triangles often have just one; lit ones have it at random, which
// would only mislead the branch predictor.
enum class ColorMode { kNone, kDiffuse, kOftenOneDiffuse, kDiffuseAndSpecular, kAny };

template <ColorMode kMode>
HWY_INLINE void interpolate_colors(const Interpolator& from, const Pipeline& pipeline,
                                   BatchColors* registers, std::size_t slot) {
  constexpr std::size_t kFirst = kPositionWords;
  if constexpr (kMode == ColorMode::kNone) return;
  if (kMode == ColorMode::kOftenOneDiffuse && from.is_one_color(kFirst)) {
    registers[kDiffuseRegister].set(slot, {from.flat(kFirst), from.flat(kFirst + 1)});
    return;
  }
  const Interpolator::ColorWeights weights = from.color_weights();
  const auto smooth = [&](std::size_t word) HWY_ATTR {
    return Colors{from.smooth(word, weights), from.smooth(word + 1, weights)};
  };
  if constexpr (kMode != ColorMode::kAny) {
    registers[kDiffuseRegister].set(slot, smooth(kFirst));
    if (kMode == ColorMode::kDiffuseAndSpecular)
      registers[kSpecularRegister].set(slot, smooth(kFirst + 2));
    return;
  }
  const bool flat = pipeline.states.raster.flat_shading;
  if (const std::size_t word = pipeline.varyings.diffuse; word != kNotCarried) {
    registers[kDiffuseRegister].set(
        slot, flat ? Colors{from.flat(word), from.flat(word + 1)} : smooth(word));
  }
  if (const std::size_t word = pipeline.varyings.specular; word != kNotCarried) {
    Colors specular = smooth(word);
    // Its alpha is the fog factor, which is never flat.
    if (flat) specular = {from.flat(word), mix_channels(from.flat(word + 1), specular.ga)};
    registers[kSpecularRegister].set(slot, specular);
  }
}

HWY_INLINE void interpolate_set(const Interpolator& from, const CoordinateSet& set,
                                BatchCoordinates& out, std::size_t slot) {
  const std::size_t word = set.word;
  Floats u = from.value(word);
  Floats v = from.value(word + 1);
  if (set.projected) {
    const Floats scale = 1.0F / from.value(word + set.dimensions);
    u = u * scale;
    v = v * scale;
    if (set.dimensions == 3) out[2].set(slot, from.value(word + 2) * scale);
  } else if (set.dimensions == 3) {
    out[2].set(slot, from.value(word + 2));
  }
  out[0].set(slot, u);
  out[1].set(slot, v);
}

template <ColorMode kMode>
std::size_t interpolate_spans(Spans spans, const TriangleSetups& setups, const PixelState& state,
                              Batch& batch) {
  const Pipeline& pipeline = *state.pipeline;
  const std::span<const CoordinateSet> sets = pipeline.varyings.sets();
  const bool table_fog = pipeline.states.fog.table_mode != FogMode::kNone;
  const bool fog_by_w = table_fog && has_perspective(state.camera->projection);
  BatchColors* const registers = batch.registers.data();
  BatchCoordinates* const coordinates = batch.coordinates.data();

  std::size_t slot = 0;
  std::size_t taken = 0;
  for (; taken < spans.size() && slot <= kBatchPixels - kLanes; ++taken) {
    Span& span = spans[taken];
    // Empty quads at either end take no room: the next span overwrites those that follow.
    const std::size_t skipped =
        static_cast<std::size_t>(std::countr_zero(LaneBits{span.mask})) & ~(kQuadLanes - 1);
    const std::size_t end = hwy::RoundUpTo(std::bit_width(LaneBits{span.mask}), kQuadLanes);
    const SpanPixels pixels(setups, span.triangle, span.position + skipped);
    const Floats w = pixels.w();
    const Interpolator from(setups, span.triangle, pixels, w);

    interpolate_colors<kMode>(from, pipeline, registers, slot);
    for (std::size_t i = 0; i < sets.size(); ++i)
      interpolate_set(from, sets[i], coordinates[i], slot);
    if (table_fog)
      batch.fog_distance.set(slot, fog_by_w ? w : pixels.z() * (1 / pipeline.depth_scale));
    span.slot = static_cast<std::int16_t>(slot - skipped);
    slot += end - skipped;
  }
  batch.size = slot;
  return taken;
}

}  // namespace

std::size_t interpolate(Spans spans, const TriangleSetups& setups, const PixelState& state,
                        Batch& batch) {
  using enum ColorMode;
  const Pipeline& pipeline = *state.pipeline;
  const bool diffuse = pipeline.varyings.diffuse != kNotCarried;
  const bool specular = pipeline.varyings.specular != kNotCarried;
  if (!diffuse && !specular) return interpolate_spans<kNone>(spans, setups, state, batch);
  if (!diffuse || pipeline.states.raster.flat_shading)
    return interpolate_spans<kAny>(spans, setups, state, batch);
  if (specular) return interpolate_spans<kDiffuseAndSpecular>(spans, setups, state, batch);
  if (pipeline.states.lighting.enabled)
    return interpolate_spans<kDiffuse>(spans, setups, state, batch);
  return interpolate_spans<kOftenOneDiffuse>(spans, setups, state, batch);
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
