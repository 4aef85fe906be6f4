// Colours whose channels are floats from 0 to 1, and their rounding to 32 bits.
#pragma once

#include <array>
#include <cmath>

#include "base/channels.h"

namespace rast8 {

using FloatColor = std::array<float, 4>;  // Red, green, blue and alpha.

// Clamps, and rounds to nearest. NaN gives 0.
inline Argb pack_color(const FloatColor& color) {
  const auto byte = [](float value) -> std::uint32_t {
    if (value >= 1) return 255;
    return value > 0 ? static_cast<std::uint32_t>(std::floor(value * 255 + 0.5f)) : 0;
  };
  return make_argb(byte(color[3]), byte(color[0]), byte(color[1]), byte(color[2]));
}

inline FloatColor unpack_color(Argb color) {
  const auto unit = [](std::uint32_t byte) { return static_cast<float>(byte) / 255; };
  return {unit(red_of(color)), unit(green_of(color)), unit(blue_of(color)), unit(alpha_of(color))};
}

}  // namespace rast8
