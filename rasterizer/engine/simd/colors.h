// 8-bit colours in 16-bit lanes, two channels to a pixel's 32 bits, and their arithmetic.
#pragma once

#include "engine/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

inline constexpr hn::ScalableTag<std::int16_t> kShort;
inline constexpr hn::ScalableTag<std::uint16_t> kUshort;
inline constexpr hn::ScalableTag<std::uint8_t> kByte;

// Two channels of each pixel.
using Pairs = hn::Vec<decltype(kShort)>;

struct Colors {
  Pairs br;  // Blue low, red high.
  Pairs ga;  // Green low, alpha high.
};

HWY_INLINE Pairs as_pairs(Ints bits) { return hn::BitCast(kShort, bits); }
HWY_INLINE Ints as_ints(Pairs pairs) { return hn::BitCast(kInt, pairs); }
HWY_INLINE auto as_unsigned(Pairs pairs) { return hn::BitCast(kUshort, pairs); }
HWY_INLINE Pairs both(std::int16_t value) { return hn::Set(kShort, value); }
HWY_INLINE Ints low_channel(Pairs pairs) { return as_ints(pairs) & 0xFFFF; }
HWY_INLINE Ints high_channel(Pairs pairs) { return shift_right_unsigned<16>(as_ints(pairs)); }
HWY_INLINE Pairs make_pairs(Ints low, Ints high) { return as_pairs(low | hn::ShiftLeft<16>(high)); }

// Both channels of each pixel take its low one (kChannel 0) or its high one (1).
template <std::uint8_t kChannel>
HWY_INLINE Pairs spread(Pairs pairs) {
  constexpr std::uint32_t kFirst = 0x01000100U + 0x02020202U * kChannel;
  alignas(16) static constexpr std::array<std::uint32_t, 4> kBytes = {
      kFirst, kFirst + 0x04040404, kFirst + 0x08080808, kFirst + 0x0C0C0C0C};
  const auto order = hn::BitCast(kByte, hn::LoadDup128(kUint, kBytes.data()));
  return hn::BitCast(kShort, hn::TableLookupBytes(hn::BitCast(kByte, pairs), order));
}
HWY_INLINE Pairs spread_low(Ints value) { return spread<0>(as_pairs(value)); }
HWY_INLINE Pairs alpha_of(const Colors& colors) { return spread<1>(colors.ga); }

// The low channel of one and the high channel of another.
HWY_INLINE Pairs mix_channels(Pairs low, Pairs high) {
  return as_pairs((as_ints(low) & 0xFFFF) | hn::AndNot(splat(0xFFFF), as_ints(high)));
}

HWY_INLINE Colors unpack(Ints argb) {
  return {as_pairs(argb & 0x00FF00FF),
          hn::BitCast(kShort, hn::ShiftRight<8>(as_unsigned(as_pairs(argb))))};
}
HWY_INLINE Ints pack(const Colors& colors) {
  return as_ints(colors.br | hn::ShiftLeft<8>(colors.ga));
}

// From 0..1 to 0..255, to nearest.
HWY_INLINE Ints to_channel(Floats value) { return round_to_ints(clamp(value, 0, 1) * 255.0F); }

HWY_INLINE Pairs saturate(Pairs value) { return hn::Min(value, both(255)); }
HWY_INLINE Pairs clamp_channels(Pairs value) { return saturate(hn::Max(value, both(0))); }
HWY_INLINE Pairs complement(Pairs value) { return value ^ both(255); }

// Products of two channels use all 16 bits, unsigned.
HWY_INLINE Pairs add_products(Pairs a, Pairs b) {
  return hn::BitCast(kShort, hn::SaturatedAdd(as_unsigned(a), as_unsigned(b)));
}
HWY_INLINE Pairs subtract_products(Pairs a, Pairs b) {
  return hn::BitCast(kShort, hn::SaturatedSub(as_unsigned(a), as_unsigned(b)));
}

// product / 255, rounded to nearest. At most 256, for a sum of products that is past 255 * 255.
HWY_INLINE Pairs divide_by_255(Pairs product) {
  const auto rounded = as_unsigned(add_products(product, both(128)));
  return hn::BitCast(kShort, hn::MulHigh(rounded, as_unsigned(both(257))));
}

HWY_INLINE Pairs modulate(Pairs a, Pairs b) { return divide_by_255(a * b); }

// From a to b, as `by` goes from 0 to 255.
HWY_INLINE Pairs lerp(Pairs a, Pairs b, Pairs by) {
  return divide_by_255(a * complement(by) + b * by);
}

// value * weight / 32768, rounded to nearest.
HWY_INLINE Pairs weigh(Pairs value, Pairs weight) { return hn::MulFixedPoint15(value, weight); }

// From a to b, as `weight` goes from 0 to 32768.
HWY_INLINE Colors blend_by_weight(const Colors& a, const Colors& b, Pairs weight) {
  return {a.br + weigh(b.br - a.br, weight), a.ga + weigh(b.ga - a.ga, weight)};
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
