// The unit of pixel work: one vector of 2x2 quads, side by side, of one triangle.
#pragma once

#include <span>

#include "engine/simd/lanes.h"
#include "engine/tile_grid.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

inline constexpr int kSpanWidth = kLanes / 2;  // Pixels. A span is two high.
inline constexpr std::size_t kTileSpans = kTilePixels / kLanes;
inline constexpr std::size_t kQuadRowPixels = std::size_t{2} * kTileSide;

struct alignas(8) Span {
  std::uint16_t mask;      // The lanes that are drawn.
  std::uint16_t position;  // Of its first pixel in the tile, in quad order.
  std::uint16_t triangle;  // In the tile's TriangleSetups.
  std::int16_t slot;       // Of its first pixel in the batch, once it has one.
};

using Spans = std::span<Span>;

// Appends without a branch, since whether a span is empty follows no pattern.
HWY_INLINE void append_unless_empty(Span span, LaneBits mask, Span*& end) {
  span.mask = static_cast<std::uint16_t>(mask);
  *end = span;
  end += mask != 0 ? 1 : 0;
}

// The x and y of each pixel in a row of quads, and of a vector more.
template <class Value>
struct QuadRow {
  constexpr QuadRow() {
    for (std::size_t i = 0; i < x.size(); ++i) {
      const std::size_t column = i / 4 * 2 + i % 2;
      const std::size_t row = i / 2 % 2;
      x[i] = static_cast<Value>(column);
      y[i] = static_cast<Value>(row);
    }
  }

  alignas(64) std::array<Value, kQuadRowPixels + kLanes> x{};
  alignas(64) std::array<Value, kQuadRowPixels + kLanes> y{};
};

template <class Value>
inline constexpr QuadRow<Value> kQuadRow;

// Where in the tile the pixels from `position` on lie. It is a quad's first.
template <class Value>
HWY_INLINE auto pixel_x(std::size_t position) {
  return load(&kQuadRow<Value>.x[position % kQuadRowPixels]);
}
template <class Value>
HWY_INLINE auto pixel_y(std::size_t position) {
  static constexpr auto kTops = [] {
    std::array<Value, kTileSide / 2> tops{};
    for (std::size_t i = 0; i < tops.size(); ++i) tops[i] = static_cast<Value>(2 * i);
    return tops;
  }();
  return load(kQuadRow<Value>.y.data()) + splat(kTops[position / kQuadRowPixels]);
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
