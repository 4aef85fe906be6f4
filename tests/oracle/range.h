// Interval arithmetic. The model gives, for each value, the range that the contract allows.
#pragma once

#include <d3d8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace rast8::test::oracle {

inline constexpr double kInfinite = std::numeric_limits<double>::infinity();

struct Range {
  double low = 0;
  double high = 0;

  constexpr Range() = default;
  constexpr Range(double value) : low(value), high(value) {}
  constexpr Range(double from, double to) : low(from), high(to) {}

  double width() const { return high - low; }
  bool contains(double value) const { return low <= value && value <= high; }
};

// Holds nothing, so that a hull can start from it.
inline constexpr Range kEmpty = {kInfinite, -kInfinite};

inline Range hull(Range a, Range b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }
inline Range widen(Range a, double margin) { return {a.low - margin, a.high + margin}; }
inline Range clamp(Range a, double low = 0, double high = 1) {
  return {std::clamp(a.low, low, high), std::clamp(a.high, low, high)};
}
inline Range min(Range a, Range b) { return {std::min(a.low, b.low), std::min(a.high, b.high)}; }
inline Range max(Range a, Range b) { return {std::max(a.low, b.low), std::max(a.high, b.high)}; }

inline Range operator+(Range a, Range b) { return {a.low + b.low, a.high + b.high}; }
inline Range operator-(Range a, Range b) { return {a.low - b.high, a.high - b.low}; }
inline Range operator*(Range a, Range b) {
  return hull(hull(a.low * b.low, a.low * b.high), hull(a.high * b.low, a.high * b.high));
}
// `b` must not contain 0.
inline Range operator/(Range a, Range b) { return a * Range(1 / b.high, 1 / b.low); }

// `from` at t = 0 and `to` at t = 1.
inline Range mix(Range from, Range to, Range t) {
  return hull(from * (1 - t.low) + to * t.low, from * (1 - t.high) + to * t.high);
}

// The 8-bit values that a step may give when its formula gives `exact`.
inline Range after_step(Range exact, double tolerance = 1) {
  constexpr double kRoundoff = 1e-6;
  const Range levels = widen(clamp(exact) * 255, tolerance + kRoundoff);
  return clamp({std::ceil(levels.low) / 255, std::floor(levels.high) / 255});
}

// Red, green, blue and alpha.
using Color = std::array<Range, 4>;
inline constexpr std::size_t kAlpha = 3;

template <class Function>
Color each_channel(const Function& function) {
  return {function(0u), function(1u), function(2u), function(3u)};
}

inline Color all_channels(Range value) { return {value, value, value, value}; }

inline Color hull(const Color& a, const Color& b) {
  return each_channel([&](std::size_t c) { return hull(a[c], b[c]); });
}

inline double channel_of(D3DCOLOR color, std::size_t channel) {
  constexpr std::array kShifts = {16, 8, 0, 24};
  return (color >> kShifts[channel] & 255) / 255.0;
}

inline Color color_of(D3DCOLOR color) {
  return each_channel([color](std::size_t c) { return channel_of(color, c); });
}

// What a test may answer. Both are true near its threshold.
struct Answer {
  bool may_pass = true;
  bool may_fail = false;
};

inline Answer compare(DWORD function, Range a, Range b) {
  const DWORD possible = (a.low < b.high ? 1u : 0u) |
                         (a.low <= b.high && b.low <= a.high ? 2u : 0u) |
                         (a.high > b.low ? 4u : 0u);
  // From NEVER to ALWAYS, the functions count through the subsets of less, equal and greater.
  const DWORD passing = function - D3DCMP_NEVER;
  return {(possible & passing) != 0, (possible & ~passing) != 0};
}

}  // namespace rast8::test::oracle
