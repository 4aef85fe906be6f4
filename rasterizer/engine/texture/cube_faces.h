// From a direction to a face of a cube map, and a place on it.
#pragma once

#include "engine/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

struct Direction {
  Floats x, y, z;
};

struct FaceCoordinates {
  Floats u, v;
};

class CubeFaces {
 public:
  HWY_INLINE explicit CubeFaces(const Direction& d) {
    const Floats x = hn::Abs(d.x);
    const Floats y = hn::Abs(d.y);
    const Floats z = hn::Abs(d.z);
    on_x_ = !(greater(y, x) | greater(z, x));
    on_y_ = !(on_x_ | greater(z, y));
    negative_ = less(major(d), 0.0F);
  }

  // In D3DCUBEMAP_FACES' order.
  HWY_INLINE Ints numbers() const {
    return select(on_x_, splat(0), select(on_y_, splat(2), splat(4))) + where(negative_, splat(1));
  }

  // Any direction, on the planes of these faces.
  HWY_INLINE FaceCoordinates project(const Direction& d) const {
    const Floats right = select(on_x_, hn::Neg(flipped(d.z)), select(on_y_, d.x, flipped(d.x)));
    const Floats down = select(on_y_, flipped(d.z), hn::Neg(d.y));
    const Floats scale = 0.5F / flipped(major(d));
    return {right * scale + 0.5F, down * scale + 0.5F};
  }

 private:
  HWY_INLINE Floats major(const Direction& d) const {
    return select(on_x_, d.x, select(on_y_, d.y, d.z));
  }
  HWY_INLINE Floats flipped(Floats value) const { return select(negative_, hn::Neg(value), value); }

  Mask on_x_;
  Mask on_y_;
  Mask negative_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
