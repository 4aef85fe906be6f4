// Draws one tile of a pass, and shades no pixel that is hidden in the end.
//
// Spans are tested for depth and stencil in the order of drawing, and queued. When the tile is
// done, or the queue full, a walk from last to first takes out of each span what later opaque ones
// cover. What is left is shaded in order, so blending comes out as if nothing had been put off.
#pragma once

#include <vector>

#include "engine/pixel/fragment_stage.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

class TileRenderer {
 public:
  void draw(const Pass& pass, TileCoord tile);

 private:
  // Queued spans of one state.
  struct Run {
    const PixelState* state;  // Null if they are already in the tile, and only hide others.
    bool hides;
    Span* begin;
    Span* end;
  };

  // Up to a vector of triangles, which are set up together.
  struct Group {
    const Chunk* chunk;
    std::span<const Triangle> triangles;
  };

  static constexpr std::size_t kQueueSpans = 16 * kTileSpans;

  void list_groups(const Pass& pass, TileCoord tile);
  void draw_triangles(const Chunk& chunk, std::span<const Triangle> triangles);
  void switch_to(const Piece& piece);
  template <class Rasterize>
  void rasterize_each(LaneBits lanes, Rasterize rasterize);
  void test_new_spans();
  void queue(const PixelState* state, bool hides, Span* end);
  void shade_queue();
  void remove_hidden();

  TileBuffers buffers_;
  Rect area_;  // The tile's part of the target.
  std::vector<Group> groups_;
  TriangleSetups setups_;
  FragmentStage fragments_{setups_, buffers_};

  const Piece* piece_ = nullptr;  // Whose state the new spans have.
  std::vector<Run> runs_;
  // Those before `tested_` are queued. Those from there to `end_` are new.
  std::array<Span, kQueueSpans + kTileSpans + 4> spans_;
  Span* tested_ = nullptr;
  Span* end_ = nullptr;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
