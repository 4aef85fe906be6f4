// Powers and logarithms from + and * alone, so that they are the same on every machine.
#pragma once

#include "engine/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

inline constexpr int kMantissaBits = 23;

// For x > 0. Exact at powers of two; within 1e-4 elsewhere, and relatively so near 1. Anything
// else, NaN included, gives some finite value.
HWY_INLINE Floats log2(Floats x) {
  // x = 2^exponent (1 + t), with 1 + t between the square roots of 1/2 and 2.
  constexpr std::int32_t kRootHalf = 0x3F3504F3;
  const Ints exponent = hn::ShiftRight<kMantissaBits>(as_ints(x) - kRootHalf);
  const Floats t = as_floats(as_ints(x) - hn::ShiftLeft<kMantissaBits>(exponent)) - 1.0F;
  // A Chebyshev fit to log2(1 + t) / t.
  const Floats ratio =
      (((t * 0.2502878F - 0.3896752F) * t + 0.4857378F) * t - 0.7206292F) * t + 1.44264F;
  return to_floats(exponent) + t * ratio;
}

// Relatively within 2e-5, and exact at whole numbers. x is clamped to -60..60, which keeps later
// products clear of denormals; NaN counts as -60.
HWY_INLINE Floats exp2(Floats x) {
  x = clamp(x, -60, 60);
  const Ints whole = round_to_ints(x);
  const Floats t = x - to_floats(whole);
  // A Chebyshev fit to (2^t - 1) / t.
  const Floats power =
      (((t * 0.00965671F + 0.05583828F) * t + 0.2402253F) * t + 0.6931367F) * t + 1.0F;
  return as_floats(as_ints(power) + hn::ShiftLeft<kMantissaBits>(whole));
}

// For base > 0.
HWY_INLINE Floats pow(Floats base, float exponent) { return exp2(log2(base) * exponent); }

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
