// How large a quad is on a texture, and so its levels, its filter and its number of samples.
#pragma once

#include "engine/pixel/batch.h"
#include "engine/record/draw.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// What holds for a whole batch. Where it tells all, the matching array may not have been filled.
struct DetailSummary {
  std::int32_t lowest_lod = 0;  // Mip levels, with kWeightBits of fraction.
  std::int32_t highest_lod = 0;
  bool any_point = false;
  bool any_linear = false;
  std::int32_t most_taps = 1;
};

// Each array is the same across a quad.
struct LevelOfDetail {
  DetailSummary summary;
  BatchInts lod;
  BatchInts is_point;  // All ones, or zero.
  BatchFloats taps;
  std::array<BatchFloats, 2> tap_step;  // In u and v.

  // Returns false, with the summary made, if coordinates could make no difference.
  bool begin(const BoundTexture& texture, const SamplerState& state);
  void measure(const BoundTexture& texture, const SamplerState& state,
               const BatchCoordinates& coordinates, std::size_t size);
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
