// The unit of geometry work: a few thousand primitives in, triangles sorted by tile out.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/memory.h"
#include "engine/record/draw.h"
#include "engine/tile_grid.h"

namespace rast8::engine {

inline constexpr std::uint32_t kMaxChunkPrimitives = 16384;

// What became of a piece's primitives. Each is true if it holds for any of them.
struct Fate {
  bool drawn = false;  // Or too small to cover a pixel.
  bool culled = false;
  bool invalid = false;
};

// Consecutive primitives of one draw.
struct Piece {
  const Draw* draw = nullptr;
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  Fate fate{};
};

// Where a triangle came from. It survives clipping, for a pixel's history.
struct Origin {
  std::uint32_t bits = 0;

  static constexpr int kPieceShift = 16;
  static constexpr std::uint32_t kLastPixel = 1 << 15;  // A line that lights its end pixel.

  std::uint32_t piece() const { return bits >> kPieceShift; }
  std::uint32_t primitive() const { return bits & (kLastPixel - 1); }  // Within the piece.
  bool last_pixel() const { return (bits & kLastPixel) != 0; }
};

// Flat shading takes the first vertex. A line runs from the first vertex to the
// second; its third is the first again, a pixel aside, so that it interpolates as a triangle does.
struct Triangle {
  std::array<std::uint32_t, 3> vertices;  // Offsets into Chunk::vertices.
  Origin origin;
};

// Triangles by tile, each tile's in the order of drawing.
struct Bins {
  // A bin is 2^shift tiles on a side. Bins grow when large triangles would make too many entries.
  int shift = 0;
  Rect area;  // The bins that exist.
  std::vector<std::uint32_t> starts;
  ScratchArray<Triangle> entries;

  Rect tiles() const {
    return {area.left << shift, area.top << shift, area.right << shift, area.bottom << shift};
  }

  std::span<const Triangle> at(TileCoord tile) const {
    const int column = tile.column >> shift;
    const int row = tile.row >> shift;
    if (!area.contains(column, row)) return {};
    const int bin = (row - area.top) * area.width() + column - area.left;
    const std::uint32_t* start = starts.data() + bin;
    return {entries.data() + start[0], entries.data() + start[1]};
  }
};

struct Chunk {
  std::vector<Piece> pieces;
  ScratchArray<std::int32_t> vertices;
  Bins bins;
};

}  // namespace rast8::engine
