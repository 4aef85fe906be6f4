// An image as a render target: its tiles and their lazy clears.
#pragma once

#include <vector>

#include "engine/texture.h"
#include "engine/tile_grid.h"

namespace rast8::engine {

class ColorTiles {
 public:
  explicit ColorTiles(const Image& image);

  const Image& image() const { return image_; }
  const TileGrid& grid() const { return grid_; }
  // Its value is the colour as the format keeps it. Threads may use different tiles at once.
  TileFill& fill(TileCoord tile) { return fills_[grid_.index(tile)]; }

  Argb color_at(int x, int y);

  void clear(const Rect& rect, Argb color);
  // Memory in `rect` has been written behind our back.
  void forget(const Rect& rect);

  // Writes pending clears to memory.
  void settle(TileCoord tile);
  void settle();
  bool has_pending_clears() const;

 private:
  void fill_memory(const Rect& rect, Argb color) const;

  Image image_;
  TileGrid grid_;
  std::vector<TileFill> fills_;
};

}  // namespace rast8::engine
