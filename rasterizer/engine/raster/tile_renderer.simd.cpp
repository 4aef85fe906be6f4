#include "engine/raster/tile_renderer.h"

#include <algorithm>
#include <ranges>

#include "engine/raster/rasterizer.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

namespace {

HWY_INLINE void prefetch_triangles(std::span<const Triangle> triangles) {
  for (std::size_t i = 0; i <= kLanes; i += kCacheLine / sizeof(Triangle))
    hwy::Prefetch(triangles.data() + i);
}

// Neighbours share vertices and cache lines, so two of the three are enough.
HWY_INLINE void prefetch_vertices(const Chunk& chunk, std::span<const Triangle> triangles) {
  const std::int32_t* const words = chunk.vertices.data();
  for (std::size_t i = 0; i < kLanes; ++i) {
    const Triangle& triangle = triangles[std::min(i, triangles.size() - 1)];
    hwy::Prefetch(words + triangle.vertices[0]);
    hwy::Prefetch(words + triangle.vertices[2]);
  }
  hwy::Prefetch(chunk.pieces[triangles.back().origin.piece()].draw);
}

}  // namespace

void TileRenderer::draw(const Pass& pass, TileCoord tile) {
  area_ = intersect(tile.area(), pass.target.bounds);
  if (area_.empty()) return;
  buffers_.begin(pass.target, tile);
  piece_ = nullptr;
  runs_.clear();
  setups_.size = 0;
  tested_ = end_ = spans_.data();

  list_groups(pass, tile);
  if (groups_.empty()) return;

  // Other threads wrote these a while ago, so each is asked for some time before it is needed.
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    if (i + 2 < groups_.size()) prefetch_triangles(groups_[i + 2].triangles);
    if (i + 1 < groups_.size()) prefetch_vertices(*groups_[i + 1].chunk, groups_[i + 1].triangles);
    draw_triangles(*groups_[i].chunk, groups_[i].triangles);
  }
  test_new_spans();
  shade_queue();
  buffers_.end();
}

void TileRenderer::list_groups(const Pass& pass, TileCoord tile) {
  groups_.clear();
  for (const std::unique_ptr<Chunk>& chunk : pass.chunks()) {
    const std::span<const Triangle> bin = chunk->bins.at(tile);
    for (std::size_t first = 0; first < bin.size(); first += kLanes) {
      groups_.push_back({chunk.get(), bin.subspan(first, std::min(kLanes, bin.size() - first))});
    }
  }
}

void TileRenderer::draw_triangles(const Chunk& chunk, std::span<const Triangle> triangles) {
  if (setups_.size > TriangleSetups::kCapacity) {
    test_new_spans();
    shade_queue();
    setups_.size = 0;
  }
  const std::size_t first = setups_.size;
  Coverage coverage;
  const LaneBits covering = setups_.add(triangles, chunk.vertices.data(), area_, coverage);

  for (std::size_t lane = 0; lane < triangles.size();) {
    const std::uint32_t number = triangles[lane].origin.piece();
    switch_to(chunk.pieces[number]);
    std::size_t stop = triangles.size();
    while (triangles[stop - 1].origin.piece() != number) --stop;
    const LaneBits lanes = (LaneBits{1} << stop) - (LaneBits{1} << lane);
    lane = stop;

    const Pipeline& pipeline = piece_->draw->pipeline();
    if (pipeline.shape == Shape::kLine) {
      rasterize_each(lanes, [&](std::size_t i, Span* end) HWY_ATTR {
        return rasterize_line(setups_, static_cast<std::uint16_t>(first + i),
                              pipeline.states.raster, buffers_.tile(), end);
      });
    } else {
      rasterize_each(lanes & covering, [&](std::size_t i, Span* end) HWY_ATTR {
        return rasterize_triangle(coverage, i, static_cast<std::uint16_t>(first + i), end);
      });
    }
  }
}

template <class Rasterize>
void TileRenderer::rasterize_each(LaneBits lanes, Rasterize rasterize) {
  while (lanes != 0) {
    // New spans are tested while they are still in the first-level cache.
    if (end_ - tested_ >= std::ptrdiff_t{kTileSpans}) test_new_spans();
    if (end_ >= &spans_[kQueueSpans]) {
      test_new_spans();
      shade_queue();
    }
    const Span* const limit = std::min(tested_ + kTileSpans, &spans_[kQueueSpans]);
    Span* end = end_;
    for (; lanes != 0 && end < limit; lanes &= lanes - 1) {
      end = rasterize(static_cast<std::size_t>(std::countr_zero(lanes)), end);
    }
    end_ = end;
  }
}

void TileRenderer::switch_to(const Piece& piece) {
  // A history tells draws and primitives apart, where all else sees only the state.
  if (piece_ && (piece.draw->pixel != piece_->draw->pixel || buffers_.target().watch))
    test_new_spans();
  piece_ = &piece;
}

void TileRenderer::test_new_spans() {
  if (end_ == tested_) return;
  const Draw& draw = *piece_->draw;
  const Pipeline& pipeline = draw.pipeline();
  const Rect tile = buffers_.tile().area();
  const Rect visible = intersect(area_, draw.camera().viewport.area);
  if (visible != tile) end_ = scissor({tested_, end_}, visible.moved(-tile.left, -tile.top));
  const Spans fresh(tested_, end_);

  if (pipeline.schedule != Schedule::kShadeFirst) {
    Span* const passed = fragments_.test(fresh, draw.pixel);
    const bool hides = pipeline.opaque && !pipeline.states.alpha_test.enabled;
    queue(&draw.pixel, hides, pipeline.schedule == Schedule::kTestOnly ? tested_ : passed);
  } else if (pipeline.opaque && !runs_.empty()) {
    // These may go ahead of the queue, since they replace whatever it has for their pixels.
    queue(nullptr, true, fragments_.shade_then_test(fresh, draw, piece_->first));
  } else {
    shade_queue();
    fragments_.shade_then_test(fresh, draw, piece_->first);
  }
}

// Queues the new spans up to `end`, and drops the others.
void TileRenderer::queue(const PixelState* state, bool hides, Span* end) {
  if (end != tested_) {
    const bool continues = !runs_.empty() && runs_.back().state == state;
    if (!continues) runs_.push_back({state, hides, tested_, end});
    runs_.back().end = end;
  }
  tested_ = end_ = end;
}

void TileRenderer::shade_queue() {
  if (std::ranges::any_of(runs_, &Run::hides)) remove_hidden();
  for (const Run& run : runs_) {
    if (run.state) fragments_.shade({run.begin, run.end}, *run.state);
  }
  runs_.clear();
  tested_ = end_ = spans_.data();
}

// Leaves what can be seen of each run at its back.
void TileRenderer::remove_hidden() {
  std::array<std::uint16_t, kTileSpans> covered{};
  for (Run& run : runs_ | std::views::reverse) {
    const std::uint16_t hiding = run.hides ? 0xFFFF : 0;
    Span* kept = run.end;
    for (const Span& span : Spans(run.begin, run.end) | std::views::reverse) {
      std::uint16_t& cover = covered[span.position / kLanes];
      const std::uint64_t visible = std::bit_cast<std::uint64_t>(span) & ~std::uint64_t{cover};
      cover |= span.mask & hiding;
      std::memcpy(kept - 1, &visible, sizeof visible);
      kept -= (visible & 0xFFFF) != 0 ? 1 : 0;
    }
    run.begin = kept;
  }
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
