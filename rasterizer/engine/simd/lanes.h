// The vector vocabulary. All that differs between instruction sets is in this folder.
//
// Every operation gives the same bits on every target, and nothing above this folder may depend on
// how many lanes there are.
#pragma once

#define HWY_DISABLE_PCLMUL_AES
// Its assertions call into its library, which we do not link.
#define HWY_IS_DEBUG_BUILD 0
#include <hwy/detect_targets.h>
#if HWY_ARCH_ARM
// NEON is the baseline there. Marking functions for it would ask for AES, which some boards lack.
#undef HWY_HAVE_RUNTIME_DISPATCH
#define HWY_HAVE_RUNTIME_DISPATCH 0
#endif
#undef HWY_TARGET
#define HWY_TARGET RAST8_HIGHWAY_TARGET
#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#define RAST8_X86_LANES (HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4)

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<float> kFloat;
inline constexpr hn::ScalableTag<std::int32_t> kInt;
inline constexpr hn::ScalableTag<std::uint32_t> kUint;

using Floats = hn::Vec<decltype(kFloat)>;
using Ints = hn::Vec<decltype(kInt)>;
using Mask = hn::Mask<decltype(kInt)>;

inline constexpr std::size_t kLanes = sizeof(Floats) / sizeof(float);
inline constexpr std::size_t kQuadLanes = 4;

// A bit for each lane, the first lowest.
using LaneBits = std::uint32_t;

HWY_INLINE Floats splat(float value) { return hn::Set(kFloat, value); }
HWY_INLINE Ints splat(std::int32_t value) { return hn::Set(kInt, value); }
HWY_INLINE Ints splat(std::uint32_t bits) { return splat(static_cast<std::int32_t>(bits)); }
HWY_INLINE Ints lane_numbers(std::int32_t first = 0) { return hn::Iota(kInt, 0) + splat(first); }

HWY_INLINE Floats as_floats(Ints bits) { return hn::BitCast(kFloat, bits); }
HWY_INLINE Ints as_ints(Floats value) { return hn::BitCast(kInt, value); }

HWY_INLINE Floats load(const float* from) { return hn::LoadU(kFloat, from); }
HWY_INLINE Ints load(const std::int32_t* from) { return hn::LoadU(kInt, from); }
HWY_INLINE Ints load(const std::uint32_t* from) {
  return hn::BitCast(kInt, hn::LoadU(kUint, from));
}
HWY_INLINE void store(Floats value, float* to) { hn::StoreU(value, kFloat, to); }
HWY_INLINE void store(Ints value, std::int32_t* to) { hn::StoreU(value, kInt, to); }
HWY_INLINE void store(Ints value, std::uint32_t* to) {
  hn::StoreU(hn::BitCast(kUint, value), kUint, to);
}

// Narrow values, one for each lane.
template <class Narrow>
HWY_INLINE Ints load_widened(const Narrow* from) {
  return hn::PromoteTo(kInt, hn::LoadU(hn::Rebind<Narrow, decltype(kInt)>(), from));
}
HWY_INLINE void store_narrowed(Ints value, std::uint8_t* to) {
  constexpr hn::Rebind<std::uint8_t, decltype(kInt)> kByte;
  hn::StoreU(hn::U8FromU32(hn::BitCast(kUint, value)), kByte, to);
}

HWY_INLINE Floats operator+(Floats a, float b) { return a + splat(b); }
HWY_INLINE Floats operator-(Floats a, float b) { return a - splat(b); }
HWY_INLINE Floats operator*(Floats a, float b) { return a * splat(b); }
HWY_INLINE Floats operator-(float a, Floats b) { return splat(a) - b; }
HWY_INLINE Floats operator/(float a, Floats b) { return splat(a) / b; }
HWY_INLINE Ints operator+(Ints a, std::int32_t b) { return a + splat(b); }
HWY_INLINE Ints operator-(Ints a, std::int32_t b) { return a - splat(b); }
HWY_INLINE Ints operator*(Ints a, std::int32_t b) { return a * splat(b); }
HWY_INLINE Ints operator&(Ints a, std::int32_t b) { return a & splat(b); }

template <int kBits>
HWY_INLINE Ints shift_right_unsigned(Ints value) {
  return hn::BitCast(kInt, hn::ShiftRight<kBits>(hn::BitCast(kUint, value)));
}

HWY_INLINE Ints min_unsigned(Ints a, Ints b) {
  return hn::BitCast(kInt, hn::Min(hn::BitCast(kUint, a), hn::BitCast(kUint, b)));
}

// Comparisons are false for NaN. One mask type serves floats and integers.
HWY_INLINE Mask less(Floats a, Floats b) { return hn::RebindMask(kInt, a < b); }
HWY_INLINE Mask less(Floats a, float b) { return less(a, splat(b)); }
HWY_INLINE Mask greater(Floats a, Floats b) { return less(b, a); }
HWY_INLINE Mask greater(Floats a, float b) { return less(splat(b), a); }
HWY_INLINE Mask less(Ints a, Ints b) { return a < b; }
HWY_INLINE Mask less(Ints a, std::int32_t b) { return a < splat(b); }
HWY_INLINE Mask greater(Ints a, Ints b) { return b < a; }
HWY_INLINE Mask greater(Ints a, std::int32_t b) { return splat(b) < a; }
HWY_INLINE Mask is_zero(Ints a) { return a == hn::Zero(kInt); }
HWY_INLINE Mask first_lanes(std::size_t count) {
  return hn::FirstN(kInt, count < kLanes ? count : kLanes);
}

HWY_INLINE Mask operator&(Mask a, Mask b) { return hn::And(a, b); }
HWY_INLINE Mask operator|(Mask a, Mask b) { return hn::Or(a, b); }
HWY_INLINE Mask operator!(Mask a) { return hn::Not(a); }
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(kInt, mask); }

HWY_INLINE Ints select(Mask mask, Ints yes, Ints no) { return hn::IfThenElse(mask, yes, no); }
HWY_INLINE Floats select(Mask mask, Floats yes, Floats no) {
  return hn::IfThenElse(hn::RebindMask(kFloat, mask), yes, no);
}
// `value` where the mask is set, and zero elsewhere.
HWY_INLINE Ints where(Mask mask, Ints value) { return hn::IfThenElseZero(mask, value); }
HWY_INLINE Floats where(Mask mask, Floats value) { return as_floats(where(mask, as_ints(value))); }

HWY_INLINE LaneBits to_bits(Mask mask) {
#if HWY_TARGET == HWY_AVX3
  return mask.raw;
#else
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(kInt, mask, bytes.data());
  return bytes[0];
#endif
}

HWY_INLINE Mask to_mask(LaneBits bits) {
#if HWY_TARGET == HWY_AVX3
  return {static_cast<__mmask16>(bits)};
#else
  alignas(32) static constexpr std::array<std::int32_t, 8> kBits = {1, 2, 4, 8, 16, 32, 64, 128};
  return hn::TestBit(splat(bits), load(kBits.data()));
#endif
}

// The bound, if `value` is NaN. That is what x86's own instructions do.
HWY_INLINE Floats at_least(Floats value, Floats bound) {
#if RAST8_X86_LANES
  return hn::Max(value, bound);
#else
  return select(greater(value, bound), value, bound);
#endif
}
HWY_INLINE Floats at_most(Floats value, Floats bound) {
#if RAST8_X86_LANES
  return hn::Min(value, bound);
#else
  return select(less(value, bound), value, bound);
#endif
}
// `low`, if `value` is NaN.
HWY_INLINE Floats clamp(Floats value, Floats low, Floats high) {
  return at_most(at_least(value, low), high);
}
HWY_INLINE Floats clamp(Floats value, float low, float high) {
  return clamp(value, splat(low), splat(high));
}

HWY_INLINE Floats to_floats(Ints value) { return hn::ConvertTo(kFloat, value); }

// To nearest, ties to even. The value must fit, so clamp it first: Highway would check again.
HWY_INLINE Ints round_to_ints(Floats value) {
#if HWY_TARGET == HWY_AVX3
  return {_mm512_maskz_cvtps_epi32(0xFFFF, value.raw)};
#elif HWY_TARGET == HWY_AVX2
  return {_mm256_cvtps_epi32(value.raw)};
#elif HWY_TARGET == HWY_SSE4
  return {_mm_cvtps_epi32(value.raw)};
#else
  return hn::NearestInt(value);
#endif
}

// Every lane of a quad takes the value of that quad's lane `kLane`.
template <int kLane, class Vector>
HWY_INLINE Vector quad_lane(Vector value) {
  return hn::Broadcast<kLane>(value);
}

// Each lane takes the lane of its own quad that the low two bits of `choices` name.
HWY_INLINE Ints choose_in_quad(Ints values, Ints choices) {
#if HWY_TARGET == HWY_AVX3
  return as_ints(Floats{_mm512_maskz_permutevar_ps(0xFFFF, as_floats(values).raw, choices.raw)});
#elif HWY_TARGET == HWY_AVX2
  return as_ints(Floats{_mm256_permutevar_ps(as_floats(values).raw, choices.raw)});
#else
  return hn::TableLookupBytes(values, (choices & 3) * 0x04040404 + 0x03020100);
#endif
}

HWY_INLINE std::int32_t lowest(Ints value) { return hn::GetLane(hn::MinOfLanes(kInt, value)); }
HWY_INLINE std::int32_t highest(Ints value) { return hn::GetLane(hn::MaxOfLanes(kInt, value)); }

// Only the masked lanes change, but the others may be written too.
template <class Word>
HWY_INLINE void store_lanes(Ints value, Mask mask, Word* to) {
#if HWY_TARGET == HWY_AVX3
  _mm512_mask_storeu_epi32(to, mask.raw, value.raw);
#else
  store(select(mask, value, load(to)), to);
#endif
}

// Stores the masked lanes side by side, and then anything, to a whole vector.
HWY_INLINE void store_packed(Ints value, Mask mask, std::uint32_t* to) {
#if HWY_TARGET == HWY_AVX3
  store(hn::Compress(value, mask), to);
#else
  // Highway 1.0's own table is not static, and GCC copies it to the stack at each use.
  static constexpr auto kOrders = [] {
    std::array<std::array<std::uint8_t, kLanes>, 1U << kLanes> orders{};
    for (LaneBits bits = 0; bits < orders.size(); ++bits) {
      std::size_t count = 0;
      for (LaneBits rest = bits; rest != 0; rest &= rest - 1)
        orders[bits][count++] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
    return orders;
  }();
  const Ints order = load_widened(kOrders[to_bits(mask)].data());
  store(hn::TableLookupLanes(value, hn::IndicesFromVec(kInt, order)), to);
#endif
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
