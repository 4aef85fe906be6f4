// Snapped triangles, one to a lane, and their exact area and extent.
#pragma once

#include "engine/record/pipeline.h"
#include "engine/simd/records.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// a b + c d, for factors under 2^19, which is all that the guard band allows.
//
// It needs 39 bits, but only its low 32 or its rough size ever matter. The integer sum wraps and so
// keeps the first; the float sum knows the second.
struct WideSum {
  static constexpr std::int32_t kLimit = 1 << 30;

  HWY_INLINE WideSum(Ints a, Ints b, Ints c, Ints d)
      : wrapped(a * b + c * d),
        rough(to_floats(a) * to_floats(b) + to_floats(c) * to_floats(d)),
        fits(less(hn::Abs(rough), static_cast<float>(kLimit))) {}

  // Its sign is exact, and so is zero.
  HWY_INLINE Floats value() const { return select(fits, to_floats(wrapped), rough); }
  HWY_INLINE Ints saturated() const {
    return select(fits, wrapped, select(less(rough, 0.0F), splat(-kLimit), splat(kLimit)));
  }

  Ints wrapped;
  Floats rough;
  Mask fits;
};

// Inclusive.
struct PixelBounds {
  Ints left, top, right, bottom;

  HWY_INLINE Mask empty() const { return greater(left, right) | greater(top, bottom); }
};

// Each vertex is its first four words.
struct ScreenTriangles {
  Four<Ints> a, b, c;

  // Twice the area in square sub-pixels; positive if clockwise.
  HWY_INLINE Floats area() const {
    return WideSum(b.x - a.x, c.y - a.y, a.x - c.x, b.y - a.y).value();
  }

  // The pixel centres in `within` that it may cover, if it reaches `margin` sub-pixels further.
  HWY_INLINE PixelBounds bounds(const Rect& within, Ints margin) const {
    const auto first = [&](Ints p, Ints q, Ints r, int limit) HWY_ATTR {
      const Ints low = hn::Min(hn::Min(p, q), r) - margin;
      return hn::Max(hn::ShiftRight<kSubpixelBits>(low + (kSubpixels - 1)), splat(limit));
    };
    // By the top-left rule, a centre at the very right or bottom is outside.
    const auto last = [&](Ints p, Ints q, Ints r, int limit) HWY_ATTR {
      const Ints high = hn::Max(hn::Max(p, q), r) + margin;
      return hn::Min(hn::ShiftRight<kSubpixelBits>(high - 1), splat(limit - 1));
    };
    return {first(a.x, b.x, c.x, within.left), first(a.y, b.y, c.y, within.top),
            last(a.x, b.x, c.x, within.right), last(a.y, b.y, c.y, within.bottom)};
  }
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
