// The one door into a SIMD target's code.
#include "engine/schedule/worker.h"

#include "engine/raster/tile_renderer.h"
#include "engine/setup/chunk_builder.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

class TargetWorker final : public Worker {
 public:
  void build_chunk(Chunk& chunk, const Rect& bounds) override { chunks_.build(chunk, bounds); }
  void draw_tile(const Pass& pass, TileCoord tile) override { tiles_.draw(pass, tile); }
  void process_vertices(const Draw& draw, std::span<ProcessedVertex> out) override {
    chunks_.process_vertices(draw, out);
  }

 private:
  ChunkBuilder chunks_;
  TileRenderer tiles_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace rast8::engine {

template <>
std::unique_ptr<Worker> make_worker<SimdTarget::RAST8_SIMD_TARGET>() {
  // Not zeroed: most of its scratch memory is never touched by a small frame.
  return std::make_unique_for_overwrite<HWY_NAMESPACE::TargetWorker>();
}

}  // namespace rast8::engine
