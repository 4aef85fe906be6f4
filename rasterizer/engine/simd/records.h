// Between lanes and 16-byte records scattered in memory: vertices, triangles and texel footprints.
//
// A load for each record and a transposition beat four gathers on every CPU that we know.
#pragma once

#include "engine/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// The four words of a record, a vector each.
template <class Vector>
struct Four {
  Vector x, y, z, w;
};

HWY_INLINE Four<Floats> as_floats(const Four<Ints>& v) {
  return {as_floats(v.x), as_floats(v.y), as_floats(v.z), as_floats(v.w)};
}

// Within each quad of lanes.
HWY_INLINE Four<Ints> transpose(const Four<Ints>& v) {
  constexpr hn::ScalableTag<std::uint64_t> kPair;
  const auto low01 = hn::BitCast(kPair, hn::InterleaveLower(kInt, v.x, v.y));
  const auto low23 = hn::BitCast(kPair, hn::InterleaveLower(kInt, v.z, v.w));
  const auto high01 = hn::BitCast(kPair, hn::InterleaveUpper(kInt, v.x, v.y));
  const auto high23 = hn::BitCast(kPair, hn::InterleaveUpper(kInt, v.z, v.w));
  return {hn::BitCast(kInt, hn::InterleaveLower(kPair, low01, low23)),
          hn::BitCast(kInt, hn::InterleaveUpper(kPair, low01, low23)),
          hn::BitCast(kInt, hn::InterleaveLower(kPair, high01, high23)),
          hn::BitCast(kInt, hn::InterleaveUpper(kPair, high01, high23))};
}

// The quad of lanes that starts at lane i holds the record at address(first + i), of any alignment.
template <std::size_t kCount = kLanes, class Address>
HWY_INLINE auto load_quads(Address address, std::size_t first = 0) {
  constexpr hn::FixedTag<std::int32_t, kCount> kTag;
  if constexpr (kCount == kQuadLanes) {
    constexpr hn::FixedTag<std::uint8_t, 16> kBytes;
    const void* record = address(first);
    return hn::BitCast(kTag, hn::LoadU(kBytes, static_cast<const std::uint8_t*>(record)));
  } else {
    return hn::Combine(kTag, load_quads<kCount / 2>(address, first + kCount / 2),
                       load_quads<kCount / 2>(address, first));
  }
}

template <std::size_t kCount = kLanes, class Vector, class Address>
HWY_INLINE void store_quads(Vector value, Address address, std::size_t first) {
  if constexpr (kCount == kQuadLanes) {
    hn::StoreU(value, hn::FixedTag<std::int32_t, kCount>(), address(first));
  } else {
    constexpr hn::FixedTag<std::int32_t, kCount / 2> kHalf;
    store_quads<kCount / 2>(hn::LowerHalf(kHalf, value), address, first);
    store_quads<kCount / 2>(hn::UpperHalf(kHalf, value), address, first + kCount / 2);
  }
}

// Lane i has the record at address(i).
template <class Address>
HWY_INLINE Four<Ints> load_records(Address address) {
  return transpose({load_quads(address, 0), load_quads(address, 1), load_quads(address, 2),
                    load_quads(address, 3)});
}

// Lane i has the record at base + offsets[i].
template <class Value, class Offset>
HWY_INLINE Four<Ints> load_records(const Value* base, const Offset* offsets) {
  return load_records([=](std::size_t lane) HWY_ATTR { return base + offsets[lane]; });
}

// Lane i goes to base + i * stride.
HWY_INLINE void store_records(const Four<Ints>& records, std::int32_t* base, std::size_t stride) {
  const auto address = [=](std::size_t lane) HWY_ATTR { return base + lane * stride; };
  const Four<Ints> rows = transpose(records);
  store_quads(rows.x, address, 0);
  store_quads(rows.y, address, 1);
  store_quads(rows.z, address, 2);
  store_quads(rows.w, address, 3);
}

// Lanes that have just been stored are read back from memory, which is far quicker than the
// extractions that a compiler would swap in.
template <class Array>
HWY_INLINE void keep_in_memory([[maybe_unused]] Array& stored) {
#if defined(__GNUC__)
  asm("" : "+m"(stored));
#endif
}

// A vector in memory, for scalar code to read.
template <class Value = std::uint32_t>
struct Spilled {
  HWY_INLINE explicit Spilled(Ints value) {
    store(value, lanes.data());
    keep_in_memory(lanes);
  }

  alignas(sizeof(Ints)) std::array<Value, kLanes> lanes;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
