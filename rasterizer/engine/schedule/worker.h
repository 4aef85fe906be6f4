// The vector code, as the scheduler sees it. It is compiled once for each SIMD target.
#pragma once

#include <rast8/simd_target.h>

#include <memory>
#include <span>

#include "engine/processed_vertex.h"
#include "engine/record/pass.h"

namespace rast8::engine {

// One thread's scratch memory, and the work that is done in it.
class Worker {
 public:
  virtual ~Worker() = default;

  // Transforms, clips, culls and bins the chunk's pieces, within `bounds`.
  virtual void build_chunk(Chunk& chunk, const Rect& bounds) = 0;
  virtual void draw_tile(const Pass& pass, TileCoord tile) = 0;
  virtual void process_vertices(const Draw& draw, std::span<ProcessedVertex> out) = 0;
};

template <SimdTarget kTarget>
std::unique_ptr<Worker> make_worker();

std::unique_ptr<Worker> make_worker(SimdTarget target);

}  // namespace rast8::engine
