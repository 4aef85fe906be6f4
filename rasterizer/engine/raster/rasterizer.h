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
  HWY_INLINE LaneBits inside() const { return to_bits(greater(a | b | c, -1)); }
};

// Tests every span in the bounds. That is cheap enough that walking the edges does not pay.
HWY_INLINE Span* rasterize_triangle(const Coverage& coverage, std::size_t lane,
                                    std::uint16_t triangle, Span* end) {
  const auto first = static_cast<std::size_t>(coverage.first_span[lane]);
  const int more_columns = coverage.more_columns[lane];
  const int more_rows = coverage.more_rows[lane];
  const auto each_edge = [&](auto value) HWY_ATTR {
    return EdgeValues{value(coverage.edges[0]), value(coverage.edges[1]), value(coverage.edges[2])};
  };
  using Edge = Coverage::Edge;
  EdgeValues row_start = each_edge([&](const Edge& edge) HWY_ATTR {
    return pixel_x<std::int32_t>(0) * edge.per_x[lane] +
           pixel_y<std::int32_t>(0) * edge.per_y[lane] + edge.at_first_span[lane];
  });
  const EdgeValues across =
      each_edge([&](const Edge& edge) HWY_ATTR { return splat(edge.per_column[lane]); });
  const EdgeValues down =
      each_edge([&](const Edge& edge) HWY_ATTR { return splat(edge.per_row[lane]); });

  std::uint64_t span =
      std::bit_cast<std::uint64_t>(Span{0, static_cast<std::uint16_t>(first), triangle, 0});
  constexpr auto kNextColumn = std::bit_cast<std::uint64_t>(Span{0, kLanes, 0, 0});
  constexpr auto kNextRow = std::bit_cast<std::uint64_t>(Span{0, kQuadRowPixels, 0, 0});

  // A small triangle would spend most of its time mispredicting the ends of the loops below.
  if ((more_columns | more_rows) <= 1) {
    const auto right = static_cast<LaneBits>(-more_columns);
    const auto lower = static_cast<LaneBits>(-more_rows);
    append_bits(span, row_start.inside(), end);
    append_bits(span + kNextColumn, (row_start + across).inside() & right, end);
    append_bits(span + kNextRow, (row_start + down).inside() & lower, end);
    append_bits(span + kNextRow + kNextColumn, (row_start + across + down).inside() & right & lower,
                end);
    return end;
  }
  for (int row = 0; row <= more_rows; ++row, span += kNextRow, row_start = row_start + down) {
    EdgeValues values = row_start;
    std::uint64_t next = span;
    for (int column = 0; column <= more_columns;
         ++column, next += kNextColumn, values = values + across) {
      append_bits(next, values.inside(), end);
    }
  }
  return end;
}

Span* rasterize_line(const TriangleSetups& setups, std::uint16_t line, const RasterState& state,
                     TileCoord tile, Span* end);

// Drops the pixels outside `rect`, which is in the tile's coordinates.
Span* scissor(Spans spans, const Rect& rect);

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
