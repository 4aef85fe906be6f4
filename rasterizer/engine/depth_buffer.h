// Storage for depth and stencil.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/pixel_format.h"
#include "engine/memory.h"
#include "engine/tile_grid.h"

namespace rast8::engine {

// One value for each pixel, tile by tile in quad order, with lazy clears.
template <class Value>
class TiledPlane {
 public:
  explicit TiledPlane(const TileGrid& grid)
      : grid_(grid),
        values_(grid.size() * kTilePixels),
        fills_(grid.size(), {TileFill::State::kFilled, 0}) {}

  // The tile's values, to read and write. Threads may open different tiles at once.
  Value* open(TileCoord tile) {
    const std::size_t index = grid_.index(tile);
    Value* values = values_.data() + index * kTilePixels;
    TileFill& fill = fills_[index];
    if (fill.state == TileFill::State::kPending) {
      std::fill_n(values, kTilePixels, static_cast<Value>(fill.value));
    }
    fill.state = TileFill::State::kMixed;
    return values;
  }

  Value& at(int x, int y) { return open({x >> kTileShift, y >> kTileShift})[quad_order(x, y)]; }

  void clear(const Rect& rect, Value value) {
    grid_.for_each_part(rect, [&](TileCoord tile, const Rect& part) {
      if (part == grid_.area(tile)) {
        fills_[grid_.index(tile)].clear(static_cast<std::uint32_t>(value));
        return;
      }
      Value* values = open(tile);
      for (int y = part.top; y < part.bottom; ++y) {
        for (int x = part.left; x < part.right; ++x) values[quad_order(x, y)] = value;
      }
    });
  }

 private:
  TileGrid grid_;
  ZeroedArray<Value> values_;
  std::vector<TileFill> fills_;
};

// Call Renderer::finish() before using its planes.
class DepthBuffer {
 public:
  DepthBuffer(PixelFormat format, int width, int height)
      : info_(format_info(format)), grid_(width, height), depth_(grid_), stencil_(grid_) {}

  const Rect& bounds() const { return grid_.bounds(); }

  // The stored value of depth 1. D32 keeps 30 bits, more than a float near 1 can tell apart.
  std::int32_t max_depth() const {
    return info_.depth_bits > 24 ? 1 << 30 : (1 << info_.depth_bits) - 1;
  }
  std::uint8_t max_stencil() const {
    return static_cast<std::uint8_t>((1 << info_.stencil_bits) - 1);
  }

  // From 0 to 1.
  double to_unit(std::int32_t stored) const { return static_cast<double>(stored) / max_depth(); }

  TiledPlane<std::int32_t>& depth() { return depth_; }
  TiledPlane<std::uint8_t>& stencil() { return stencil_; }

 private:
  const FormatInfo& info_;
  TileGrid grid_;
  TiledPlane<std::int32_t> depth_;
  TiledPlane<std::uint8_t> stencil_;
};

}  // namespace rast8::engine
