// Spreads a pass over threads: chunks while they are still being recorded, then tiles.
#pragma once

#include <memory>
#include <vector>

#include "engine/schedule/task_group.h"
#include "engine/schedule/worker.h"

namespace rast8::engine {

class Scheduler {
 public:
  explicit Scheduler(const Pass& pass);

  // Only while nothing is queued.
  void set_threads(int count);
  void set_simd_target(SimdTarget target);
  int threads() const { return tasks_->threads(); }
  SimdTarget simd_target() const { return simd_target_; }

  // Lets helpers begin on the pass's newest chunk.
  void offer_chunk();
  // Returns when all the pass's chunks are built.
  void build_chunks();
  // With `settle`, pending clears of the target are written too.
  void draw_tiles(bool settle);
  // The pass is empty again.
  void restart() { chunks_taken_ = 0; }
  // Stops all work on the pass, whatever state it is in.
  void abandon();

  void decode(const TexelStore& texels, std::span<const TexelStore::Band> bands);
  void process_vertices(const Draw& draw, std::span<ProcessedVertex> out);

 private:
  Worker& worker(std::size_t seat);
  std::uint32_t take_new_chunks();

  const Pass& pass_;
  SimdTarget simd_target_;
  std::vector<std::unique_ptr<Worker>> workers_;  // By seat, made at first need.
  std::size_t chunks_taken_ = 0;
  bool building_ = false;
  std::unique_ptr<TaskGroup> tasks_;  // Last, so that helpers stop before the rest goes.
};

}  // namespace rast8::engine
