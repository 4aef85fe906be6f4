#include "engine/texture/level_of_detail.h"

#include <algorithm>

#include "engine/simd/exact_math.h"
#include "engine/simd/records.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

// Four vectors of fragments are measured as one vector of quads. Lane k of each quad of lanes
// stands for that quad of vector k, which takes no shuffle across quads to reach or to undo.
constexpr std::size_t kMeasuredPixels = 4 * kLanes;

// Roundoff must not give an even footprint a second tap, which would blur a 1:1 blit.
constexpr float kRatioSlack = 1.0F / 32;

struct Differences {
  Floats across, down;
};

HWY_INLINE Differences differences(const BatchFloats& values, std::size_t first) {
  const auto at = [&](std::size_t vector)
                      HWY_ATTR { return as_ints(values.get(first + vector * kLanes)); };
  const Four<Floats> pixels = as_floats(transpose({at(0), at(1), at(2), at(3)}));
  return {pixels.y - pixels.x, pixels.z - pixels.x};
}

template <class Value, class Vector>
HWY_INLINE void set_quads(BatchArray<Value>& out, std::size_t first, Vector quads) {
  out.set(first, quad_lane<0>(quads));
  out.set(first + kLanes, quad_lane<1>(quads));
  out.set(first + 2 * kLanes, quad_lane<2>(quads));
  out.set(first + 3 * kLanes, quad_lane<3>(quads));
}

HWY_INLINE Mask quads_below(std::size_t pixels) {
  const Ints lane = lane_numbers();
  const Ints first_pixel = (lane & 3) * static_cast<std::int32_t>(kLanes) + (lane & ~3);
  return less(first_pixel, static_cast<std::int32_t>(pixels));
}

bool is_point_filter(Filter filter) { return filter <= Filter::kPoint; }

bool is_anisotropic(const BoundTexture& texture, const SamplerState& state) {
  return state.min_filter == Filter::kAnisotropic && state.max_anisotropy > 1 &&
         texture.texels->shape().kind == TextureKind::kFlat;
}

}  // namespace

bool LevelOfDetail::begin(const BoundTexture& texture, const SamplerState& state) {
  const bool mipmapped = state.mip_filter != Filter::kNone;
  const int last = texture.texels->shape().levels - 1;
  const int first =
      std::min(std::max<int>(texture.first_level, mipmapped ? state.max_mip_level : 0), last);
  const bool point = is_point_filter(state.mag_filter);
  summary = {first * kWeightOne, (mipmapped ? last : first) * kWeightOne, point, !point, 1};
  return summary.lowest_lod != summary.highest_lod || point != is_point_filter(state.min_filter) ||
         is_anisotropic(texture, state);
}

void LevelOfDetail::measure(const BoundTexture& texture, const SamplerState& state,
                            const BatchCoordinates& coordinates, std::size_t size) {
  const TextureShape& shape = texture.texels->shape();
  const auto width = static_cast<float>(shape.width);
  const auto height = static_cast<float>(shape.height);
  const bool anisotropic = is_anisotropic(texture, state);
  const bool mixed_filters = is_point_filter(state.mag_filter) != is_point_filter(state.min_filter);
  const Floats most_taps =
      splat(static_cast<float>(std::min<int>(state.max_anisotropy, kMaxAnisotropy)));
  const Floats first_lod = to_floats(splat(summary.lowest_lod));
  const Floats last_lod = to_floats(splat(summary.highest_lod));
  const Ints half_level = splat(state.mip_filter == Filter::kPoint ? kWeightOne / 2 : 0);
  const Ints kept_bits = splat(state.mip_filter == Filter::kPoint ? -kWeightOne : -1);

  Ints lowest_lod = splat(summary.highest_lod);
  Ints highest_lod = splat(0);
  Floats highest_taps = splat(1.0F);
  Mask any_point = first_lanes(0);
  Mask any_linear = any_point;
  for (std::size_t i = 0; i < size; i += kMeasuredPixels) {
    const Mask real = quads_below(size - i);
    const Differences u = differences(coordinates[0], i);
    const Differences v = differences(coordinates[1], i);
    const auto square = [](Floats value) HWY_ATTR { return value * value; };
    Floats across = square(u.across * width) + square(v.across * height);
    Floats down = square(u.down * width) + square(v.down * height);
    if (shape.kind == TextureKind::kVolume) {
      const Differences w = differences(coordinates[2], i);
      across = across + square(w.across * static_cast<float>(shape.depth));
      down = down + square(w.down * static_cast<float>(shape.depth));
    }
    Floats longer = clamp(at_least(across, down), 1e-20F, 1e20F);  // Squared.

    const Floats whole_lod = log2(longer) * 0.5F + state.lod_bias;
    const Mask minified = greater(whole_lod, 0.0F);
    Floats tap_lod = whole_lod;
    if (anisotropic) {
      const Floats ratio = hn::Sqrt(longer / at_least(at_most(across, down), splat(1.0F)));
      const Floats count = select(
          minified, clamp(hn::Ceil(ratio - kRatioSlack), splat(1.0F), most_taps), splat(1.0F));
      const Mask along_x = greater(across, down);
      // Zero for one tap, which must not move even if the difference is not finite.
      const Mask spread_out = greater(count, 1.0F);
      set_quads(taps, i, count);
      set_quads(tap_step[0], i, where(spread_out, select(along_x, u.across, u.down) / count));
      set_quads(tap_step[1], i, where(spread_out, select(along_x, v.across, v.down) / count));
      highest_taps = at_least(where(real, count), highest_taps);
      tap_lod = whole_lod - log2(count);
    }

    const Floats scaled = clamp(tap_lod * static_cast<float>(kWeightOne), first_lod, last_lod);
    const Ints level = (round_to_ints(scaled) + half_level) & kept_bits;
    set_quads(lod, i, level);
    lowest_lod = select(real, hn::Min(lowest_lod, level), lowest_lod);
    highest_lod = hn::Max(highest_lod, where(real, level));
    if (mixed_filters) {
      const Mask point = is_point_filter(state.min_filter) ? minified : !minified;
      set_quads(is_point, i, where(point, splat(-1)));
      any_point = any_point | (real & point);
      any_linear = any_linear | (real & !point);
    }
  }
  summary.lowest_lod = lowest(lowest_lod);
  summary.highest_lod = highest(highest_lod);
  if (anisotropic) summary.most_taps = highest(round_to_ints(highest_taps));
  if (mixed_filters) {
    summary.any_point = any(any_point);
    summary.any_linear = any(any_linear);
  }
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
