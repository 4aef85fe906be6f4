// Sorts a chunk's triangles by the tiles that they may touch.
#pragma once

#include <span>

#include "engine/record/chunk.h"

namespace rast8::engine {

// The first and last tile column and row of a triangle, a byte each: left, top, right, bottom.
using TileSpan = std::uint32_t;

// What the spans of a chunk come to.
struct TileTotals {
  Rect tiles;               // Encloses them all.
  std::size_t entries = 0;  // The sum of their areas.
};

void bin_triangles(std::span<const Triangle> triangles, const TileSpan* spans, TileTotals totals,
                   Bins& bins);

}  // namespace rast8::engine
