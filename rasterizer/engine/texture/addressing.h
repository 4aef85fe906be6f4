// The five address modes: from a texture coordinate to a place among the texels.
#pragma once

#include "engine/simd/lanes.h"
#include "engine/texture/texel_store.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

inline constexpr std::int32_t kHalfTexel = kWeightOne / 2;

// Every mode folds the coordinate and then clamps it, at a different distance from the edge.
class Addressing {
 public:
  HWY_INLINE explicit Addressing(AddressMode mode)
      : mode_(mode), wraps_(first_lanes(mode == AddressMode::kWrap ? kLanes : 0)) {
    const std::int32_t inset = mode == AddressMode::kBorder ? -kHalfTexel : kHalfTexel;
    inset_ = to_floats(splat(mode == AddressMode::kWrap ? 0 : inset));
  }

  // Texels from the first one's centre, with kWeightBits of fraction: from -1 to the texel count,
  // whatever `coordinate` is. `size` is that count, in the same units.
  HWY_INLINE Ints locate(Floats coordinate, Floats size) const {
    return round_to_ints(clamp(fold(coordinate) * size, inset_, size - inset_)) - kHalfTexel;
  }

 private:
  HWY_INLINE Floats fold(Floats u) const {
    if (mode_ == AddressMode::kMirror) [[unlikely]]
      return hn::Abs(u - hn::Floor(u * 0.5F + 0.5F) * 2.0F);
    if (mode_ == AddressMode::kMirrorOnce) [[unlikely]]
      return hn::Abs(u);
    return u - where(wraps_, hn::Floor(u));
  }

  AddressMode mode_;
  Mask wraps_;
  Floats inset_;
};

// A sample within 1/512 of a boundary takes the later texel, so that one meant to be exactly on it
// does not flicker with rounding.
inline constexpr std::int32_t kToNearest = kHalfTexel + kWeightOne / 512;

HWY_INLINE Ints snap_to_texel(Ints place) { return (place + kToNearest) & -kWeightOne; }
HWY_INLINE Ints texel_of(Ints place) { return hn::ShiftRight<kWeightBits>(place); }
HWY_INLINE Ints fraction_of(Ints place) { return place & (kWeightOne - 1); }

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
