// The fog formulas, for vertices and for pixels.
#pragma once

#include "engine/simd/colors.h"
#include "engine/simd/exact_math.h"
#include "engine/state.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// From 0, all fog, to 255, none. One of the two modes is set.
HWY_INLINE Ints fog_factor(const FogState& fog, Floats distance) {
  constexpr float kLog2E = 1.44269504F;
  const bool table = fog.table_mode != FogMode::kNone;
  const FogMode mode = table ? fog.table_mode : fog.vertex_mode;
  Floats factor = splat(0.0F);
  if (mode != FogMode::kLinear) {
    const Floats thickness = distance * fog.density;
    factor = exp2((mode == FogMode::kExp ? thickness : thickness * thickness) * -kLog2E);
  } else if (fog.start != fog.end) {
    factor = (fog.end - distance) * (1 / (fog.end - fog.start));
  } else if (table) {
    factor = where(less(distance, fog.end), splat(1.0F));
  }
  return to_channel(factor);
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
