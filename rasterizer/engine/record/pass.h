// The unit of pixel work: chunks of triangles, and the target that they are drawn to.
#pragma once

#include <rast8/pixel_history.h>

#include <array>
#include <memory>
#include <vector>

#include "engine/depth_buffer.h"
#include "engine/raster/color_tiles.h"
#include "engine/record/chunk.h"

namespace rast8::engine {

// A pixel whose history is being kept.
struct Watch {
  int x = 0;
  int y = 0;
  int width = 0;  // Of the target.
  PixelHistory history;
  std::vector<std::uint32_t> overdraw;
};

struct Target {
  ColorTiles* color = nullptr;
  DepthBuffer* depth = nullptr;
  Rect bounds;             // What both cover.
  Watch* watch = nullptr;  // If it is this target's.
};

struct Pass {
  static constexpr std::size_t kMaxChunks = 128;

  Target target;
  // Workers read the first chunks while the next is recorded, so the array never moves.
  std::array<std::unique_ptr<Chunk>, kMaxChunks> chunk_storage;
  std::size_t chunk_count = 0;

  std::span<const std::unique_ptr<Chunk>> chunks() const {
    return {chunk_storage.data(), chunk_count};
  }
};

}  // namespace rast8::engine
