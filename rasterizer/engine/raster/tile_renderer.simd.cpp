#include "engine/raster/tile_renderer.h"

#include <algorithm>
#include <ranges>

#include "engine/raster/rasterizer.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

void TileRenderer::draw(const Pass& pass, TileCoord tile) {
  area_ = intersect(tile.area(), pass.target.bounds);
  if (area_.empty()) return;
  buffers_.begin(pass.target, tile);
  piece_ = nullptr;
  runs_.clear();
  setups_.size = 0;
  tested_ = end_ = spans_.data();

  for (const std::unique_ptr<Chunk>& chunk : pass.chunks()) {
    const std::span<const Triangle> bin = chunk->bins.at(tile);
    for (std::size_t first = 0; first < bin.size(); first += kLanes) {
      draw_triangles(*chunk, bin.subspan(first, std::min(kLanes, bin.size() - first)));
    }
  }
  test_new_spans();
  shade_queue();
  buffers_.end();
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

  for (std::size_t lane = 0; lane < triangles.size(); ++lane) {
    const Piece& piece = chunk.pieces[triangles[lane].origin.piece()];
    if (&piece != piece_) switch_to(piece);
    if (end_ - tested_ >= std::ptrdiff_t{kTileSpans} || end_ >= &spans_[kQueueSpans]) make_room();
    const auto triangle = static_cast<std::uint16_t>(first + lane);
    const Pipeline& pipeline = piece.draw->pipeline();
    if (pipeline.shape == Shape::kLine) {
      end_ = rasterize_line(setups_, triangle, pipeline.states.raster, buffers_.tile(), end_);
    } else if (covering >> lane & 1) {
      end_ = rasterize_triangle(coverage, lane, triangle, end_);
    }
  }
}

void TileRenderer::switch_to(const Piece& piece) {
  // A history tells draws and primitives apart, where all else sees only the state.
  if (piece_ && (piece.draw->pixel != piece_->draw->pixel || buffers_.target().watch))
    test_new_spans();
  piece_ = &piece;
}

void TileRenderer::make_room() {
  test_new_spans();
  if (end_ >= &spans_[kQueueSpans]) shade_queue();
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
    for (Span span : Spans(run.begin, run.end) | std::views::reverse) {
      std::uint16_t& cover = covered[span.position / kLanes];
      span.mask &= static_cast<std::uint16_t>(~cover);
      cover |= span.mask & hiding;
      kept[-1] = span;
      kept -= span.mask != 0 ? 1 : 0;
    }
    run.begin = kept;
  }
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
