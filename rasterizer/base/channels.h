// The channels of a 32-bit colour, and their rounding to and from other widths.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "base/pixel_format.h"

namespace rast8 {

static_assert(std::endian::native == std::endian::little, "Direct3D's formats are little-endian");

inline constexpr Argb kAlphaMask = 0xff000000;

constexpr std::uint32_t alpha_of(Argb color) { return color >> 24; }
constexpr std::uint32_t red_of(Argb color) { return (color >> 16) & 255; }
constexpr std::uint32_t green_of(Argb color) { return (color >> 8) & 255; }
constexpr std::uint32_t blue_of(Argb color) { return color & 255; }

constexpr Argb make_argb(std::uint32_t a, std::uint32_t r, std::uint32_t g, std::uint32_t b) {
  return a << 24 | r << 16 | g << 8 | b;
}

// Between Argb and the bytes R, G, B, A in memory, either way.
constexpr std::uint32_t swap_red_and_blue(std::uint32_t color) {
  return (color & 0xff00ff00) | blue_of(color) << 16 | red_of(color);
}

// The bits of a pixel that `field` occupies.
constexpr std::uint32_t mask_of(BitField field) { return ((1u << field.bits) - 1) << field.shift; }

// The nearest of 0..`to` to `value` out of 0..`from`.
constexpr std::uint32_t rescale(std::uint32_t value, std::uint32_t from, std::uint32_t to) {
  return (value * to + from / 2) / from;
}

// The same for constant ranges, as (value * multiplier + bias) >> shift within 16 bits if that is
// exact. A vector then holds twice the pixels, and nothing divides.
template <std::uint32_t kFrom, std::uint32_t kTo>
constexpr std::uint16_t rescale(std::uint32_t value) {
  struct Line {
    int multiplier = 0, bias = 0;
  };
  constexpr int kShift = 16 - static_cast<int>(std::bit_width(kTo));
  constexpr Line kLine = [] {
    const auto multiplier = static_cast<int>(rescale(1u << kShift, kFrom, kTo));
    int lowest = 0, highest = (1 << kShift) - 1;
    for (std::uint32_t v = 0; v <= kFrom && lowest <= highest; ++v) {
      const int gap =
          static_cast<int>(rescale(v, kFrom, kTo) << kShift) - static_cast<int>(v) * multiplier;
      lowest = std::max(lowest, gap);
      highest = std::min(highest, gap + (1 << kShift) - 1);
    }
    return lowest <= highest ? Line{multiplier, lowest} : Line{};
  }();
  if constexpr (kLine.multiplier == 0)
    return static_cast<std::uint16_t>(rescale(value, kFrom, kTo));
  return static_cast<std::uint16_t>(static_cast<std::uint16_t>(value) * kLine.multiplier +
                                    kLine.bias) >>
         kShift;
}

template <class Value>
Value load_unaligned(const void* bytes) {
  Value value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <class Value>
void store_unaligned(void* bytes, Value value) {
  std::memcpy(bytes, &value, sizeof value);
}

}  // namespace rast8
