// How a surface is cut into tiles, and what is known about a tile without reading it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/geometry_types.h"

namespace rast8::engine {

inline constexpr int kTileShift = 6;
inline constexpr int kTileSide = 1 << kTileShift;
inline constexpr std::size_t kTilePixels = std::size_t{kTileSide} * kTileSide;

struct TileCoord {
  int column = 0;
  int row = 0;

  Rect area() const {
    return Rect{0, 0, kTileSide, kTileSide}.moved(column * kTileSide, row * kTileSide);
  }
};

// Where pixel (x, y) of a surface lies within its tile. Tiles hold rows of 2x2 quads.
constexpr std::size_t quad_order(int x, int y) {
  x &= kTileSide - 1;
  y &= kTileSide - 1;
  const int index = (y & ~1) * kTileSide + (x & ~1) * 2 + (y & 1) * 2 + (x & 1);
  return static_cast<std::size_t>(index);
}

class TileGrid {
 public:
  TileGrid(int width, int height) : bounds_{0, 0, width, height} {}

  const Rect& bounds() const { return bounds_; }
  int columns() const { return (bounds_.right + kTileSide - 1) >> kTileShift; }
  int rows() const { return (bounds_.bottom + kTileSide - 1) >> kTileShift; }
  std::size_t size() const { return index({0, rows()}); }
  std::size_t index(TileCoord tile) const {
    const int index = tile.row * columns() + tile.column;
    return static_cast<std::size_t>(index);
  }
  // The part of the surface that `tile` holds.
  Rect area(TileCoord tile) const { return intersect(tile.area(), bounds_); }

  // Calls visit(tile, part) for each tile with its part of `rect`.
  template <class Visit>
  void for_each_part(Rect rect, Visit visit) const {
    rect = intersect(rect, bounds_);
    if (rect.empty()) return;
    for (int row = rect.top >> kTileShift; row * kTileSide < rect.bottom; ++row) {
      for (int column = rect.left >> kTileShift; column * kTileSide < rect.right; ++column) {
        const TileCoord tile{column, row};
        visit(tile, intersect(rect, tile.area()));
      }
    }
  }

 private:
  Rect bounds_;
};

// A clear only makes a note. Memory is filled when somebody needs it, and not again while it still
// holds the same value.
struct TileFill {
  enum class State : std::uint8_t { kMixed, kPending, kFilled };

  State state = State::kMixed;
  std::uint32_t value = 0;  // Of every pixel, unless mixed.

  void clear(std::uint32_t new_value) {
    if (state != State::kFilled || value != new_value) *this = {State::kPending, new_value};
  }
};

}  // namespace rast8::engine
