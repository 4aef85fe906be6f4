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

// A span with no mask, as one integer.
constexpr std::uint64_t span_bits(std::size_t position, std::uint16_t triangle) {
  return std::uint64_t{position} << 16 | std::uint64_t{triangle} << 32;
}

HWY_INLINE std::uint64_t without_mask(const Span& span) {
  return std::bit_cast<std::uint64_t>(span) & ~std::uint64_t{0xFFFF};
}

// Appends a span, given as the bits of one with no mask. Without a branch, since whether `mask` is
// empty follows no pattern.
HWY_INLINE void append_bits(std::uint64_t maskless, LaneBits mask, Span*& end) {
  static_assert(std::endian::native == std::endian::little);
  const std::uint64_t bits = maskless | mask;
  std::memcpy(end, &bits, sizeof bits);
  end += mask != 0 ? 1 : 0;
}

// Appends `span` with another mask.
HWY_INLINE void append_unless_empty(const Span& span, LaneBits mask, Span*& end) {
  append_bits(without_mask(span), mask, end);
}

// Gives each span the mask `lanes_of(span)`, in order, and moves those that are not empty to the
// front. Returns the end of those.
//
// In two loops, because in one each store's address would hang on the whole test of the span
// before, and later loads may wait for it.
template <class Lanes>
HWY_INLINE Span* narrow_spans(Spans spans, Lanes lanes_of) {
  bool any_empty = false;
  for (Span& span : spans) {
    const LaneBits mask = lanes_of(span);
    const std::uint64_t bits = without_mask(span) | mask;
    std::memcpy(&span, &bits, sizeof bits);
    any_empty |= mask == 0;
  }
  if (!any_empty) return spans.data() + spans.size();
  Span* end = spans.data();
  for (const Span& span : spans) append_unless_empty(span, span.mask, end);
  return end;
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
HWY_INLINE auto quad_top(std::size_t position) {
  static constexpr auto kTops = [] {
    std::array<Value, kTileSide / 2> tops{};
    for (std::size_t i = 0; i < tops.size(); ++i) tops[i] = static_cast<Value>(2 * i);
    return tops;
  }();
  return splat(kTops[position / kQuadRowPixels]);
}
template <class Value>
HWY_INLINE auto pixel_y(std::size_t position) {
  return load(kQuadRow<Value>.y.data()) + quad_top<Value>(position);
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
