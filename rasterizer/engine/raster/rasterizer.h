// Coverage: from a primitive to its spans in one tile. Each function appends at most kTileSpans,
// and returns the new end.
#pragma once

#include "engine/raster/triangle_setups.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// The three edge functions at each pixel of a span.
struct EdgeValues {
  Ints a, b, c;

  HWY_INLINE EdgeValues operator+(const EdgeValues& step) const {
    return {a + step.a, b + step.b, c + step.c};
  }
  HWY_INLINE EdgeValues operator*(Ints factor) const {
    return {a * factor, b * factor, c * factor};
  }
  HWY_INLINE LaneBits inside() const { return to_bits(greater(a | b | c, -1)); }
};

// One triangle's edges, across the spans of its bounds.
class EdgeWalk {
 public:
  HWY_INLINE EdgeWalk(const Coverage& coverage, std::size_t lane)
      : coverage_(coverage), lane_(lane) {}

  template <Coverage::Values Coverage::Edge::* kField>
  HWY_INLINE EdgeValues each() const {
    const auto of = [&](std::size_t edge)
                        HWY_ATTR { return splat((coverage_.edges[edge].*kField)[lane_]); };
    return {of(0), of(1), of(2)};
  }

  HWY_INLINE EdgeValues first() const { return each<&Coverage::Edge::at_first_span>(); }
  HWY_INLINE EdgeValues per_x() const { return each<&Coverage::Edge::per_x>(); }
  HWY_INLINE EdgeValues per_y() const { return each<&Coverage::Edge::per_y>(); }
  HWY_INLINE EdgeValues across() const { return each<&Coverage::Edge::per_column>(); }
  HWY_INLINE EdgeValues down() const { return each<&Coverage::Edge::per_row>(); }
  // From a span's first pixel to each of its pixels.
  HWY_INLINE EdgeValues within_span() const {
    return per_x() * pixel_x<std::int32_t>(0) + per_y() * pixel_y<std::int32_t>(0);
  }

 private:
  const Coverage& coverage_;
  std::size_t lane_;
};

// Tests `count` spans of a row, the first of which has `values`.
HWY_INLINE void rasterize_row(std::uint64_t span, EdgeValues values, const EdgeValues& across,
                              int count, Span*& end) {
  for (int column = 0; column < count;
       ++column, span += span_bits(kLanes, 0), values = values + across) {
    append_bits(span, values.inside(), end);
  }
}

// For large bounds, which a sliver leaves almost empty: tests only the triangle's band.
Span* rasterize_band(const Coverage& coverage, std::size_t lane, std::uint16_t triangle, Span* end);

HWY_INLINE Span* rasterize_triangle(const Coverage& coverage, std::size_t lane,
                                    std::uint16_t triangle, Span* end) {
  constexpr std::uint64_t kNextColumn = span_bits(kLanes, 0);
  constexpr std::uint64_t kNextRow = span_bits(kQuadRowPixels, 0);
  const int more_columns = coverage.more_columns[lane];
  const int more_rows = coverage.more_rows[lane];
  const EdgeWalk walk(coverage, lane);
  EdgeValues row_start = walk.first() + walk.within_span();
  const EdgeValues across = walk.across();
  const EdgeValues down = walk.down();
  std::uint64_t span = span_bits(static_cast<std::size_t>(coverage.first_span[lane]), triangle);

  // A small triangle would spend most of its time mispredicting the ends of two loops, so it takes
  // 2x2 spans at a step, and masks those that are past its bounds.
  if (more_columns <= 1) {
    const auto right = static_cast<LaneBits>(-more_columns);
    int rows_left = more_rows;
    do {
      const LaneBits lower = rows_left > 0 ? ~LaneBits{0} : 0;
      const EdgeValues next_row = row_start + down;
      append_bits(span, row_start.inside(), end);
      append_bits(span + kNextColumn, (row_start + across).inside() & right, end);
      append_bits(span + kNextRow, next_row.inside() & lower, end);
      append_bits(span + kNextRow + kNextColumn, (next_row + across).inside() & right & lower, end);
      row_start = next_row + down;
      span += 2 * kNextRow;
      rows_left -= 2;
    } while (rows_left >= 0);
    return end;
  }
  if (more_columns * more_rows >= int{kTileSpans / 4})
    return rasterize_band(coverage, lane, triangle, end);

  for (int row = 0; row <= more_rows; ++row, span += kNextRow, row_start = row_start + down) {
    rasterize_row(span, row_start, across, more_columns + 1, end);
  }
  return end;
}

Span* rasterize_line(const TriangleSetups& setups, std::uint16_t line, const RasterState& state,
                     TileCoord tile, Span* end);

// Drops the pixels outside `rect`, which is in the tile's coordinates.
Span* scissor(Spans spans, const Rect& rect);

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
