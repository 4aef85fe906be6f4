// Coverage: from a primitive to its spans in one tile. Each function appends at most kTileSpans,
// and returns the new end.
#pragma once

#include "engine/raster/triangle_setups.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// Tests every span in the bounds. That is cheap enough that walking the edges does not pay.
HWY_INLINE Span* rasterize_triangle(const Coverage& coverage, std::size_t lane,
                                    std::uint16_t triangle, Span* end) {
  const int left = coverage.left[lane] & -kSpanWidth;
  const int top = coverage.top[lane] & -2;
  const std::size_t first = quad_order(left, top);
  const std::size_t last = quad_order(left, coverage.bottom[lane] & -2);
  const std::size_t row_pixels = 2 * static_cast<std::size_t>(coverage.right[lane] - left);
  const Ints x = pixel_x<std::int32_t>(first);
  const Ints y = pixel_y<std::int32_t>(first);

  struct Walker {
    Ints at_row_start, across, down;
  };
  const auto walk = [&](const Coverage::Edge& edge) HWY_ATTR {
    const Ints per_x = splat(edge.per_x[lane]);
    const Ints per_y = splat(edge.per_y[lane]);
    return Walker{x * per_x + y * per_y + edge.at_origin[lane],
                  hn::ShiftLeft<std::countr_zero(unsigned{kSpanWidth})>(per_x), per_y + per_y};
  };
  Walker a = walk(coverage.edges[0]);
  Walker b = walk(coverage.edges[1]);
  Walker c = walk(coverage.edges[2]);

  for (std::size_t row = first; row <= last; row += kQuadRowPixels) {
    Ints in_a = a.at_row_start;
    Ints in_b = b.at_row_start;
    Ints in_c = c.at_row_start;
    for (std::size_t position = row; position <= row + row_pixels; position += kLanes) {
      append_unless_empty({0, static_cast<std::uint16_t>(position), triangle, 0},
                          to_bits(greater(in_a | in_b | in_c, -1)), end);
      in_a = in_a + a.across;
      in_b = in_b + b.across;
      in_c = in_c + c.across;
    }
    a.at_row_start = a.at_row_start + a.down;
    b.at_row_start = b.at_row_start + b.down;
    c.at_row_start = c.at_row_start + c.down;
  }
  return end;
}

Span* rasterize_line(const TriangleSetups& setups, std::uint16_t line, const RasterState& state,
                     TileCoord tile, Span* end);

// Drops the pixels outside `rect`, which is in the tile's coordinates.
Span* scissor(Spans spans, const Rect& rect);

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
