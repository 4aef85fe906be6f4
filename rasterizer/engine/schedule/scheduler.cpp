#include "engine/schedule/scheduler.h"

#include <utility>

#include "engine/schedule/float_mode.h"
#include "engine/schedule/machine.h"

namespace rast8::engine {

Scheduler::Scheduler(const Pass& pass)
    : pass_(pass), simd_target_(available_simd_targets().front()) {
  set_threads(available_threads());
}

void Scheduler::set_threads(int count) {
  auto tasks = std::make_unique<TaskGroup>(count);
  workers_.resize(static_cast<std::size_t>(tasks->threads()));
  tasks_ = std::move(tasks);
}

void Scheduler::set_simd_target(SimdTarget target) {
  simd_target_ = target;
  for (std::unique_ptr<Worker>& worker : workers_) worker.reset();
}

Worker& Scheduler::worker(std::size_t seat) {
  if (!workers_[seat]) workers_[seat] = make_worker(simd_target_);
  return *workers_[seat];
}

std::uint32_t Scheduler::take_new_chunks() {
  if (!std::exchange(building_, true)) {
    tasks_->start([this, first = chunks_taken_](std::size_t task, std::size_t seat) {
      worker(seat).build_chunk(*pass_.chunk_storage[first + task], pass_.target.bounds);
    });
  }
  const std::size_t taken = std::exchange(chunks_taken_, pass_.chunk_count);
  return static_cast<std::uint32_t>(chunks_taken_ - taken);
}

void Scheduler::offer_chunk() { tasks_->offer(take_new_chunks()); }

void Scheduler::build_chunks() {
  if (!building_ && chunks_taken_ == pass_.chunk_count) return;
  const std::uint32_t count = take_new_chunks();
  building_ = false;
  tasks_->finish(count);
}

void Scheduler::draw_tiles(bool settle) {
  ColorTiles& color = *pass_.target.color;
  const Rect all = {0, 0, color.grid().columns(), color.grid().rows()};
  Rect tiles = settle && color.has_pending_clears() ? all : Rect{};
  for (const std::unique_ptr<Chunk>& chunk : pass_.chunks()) {
    tiles = enclose(tiles, intersect(chunk->bins.tiles(), all));
  }
  if (tiles.empty()) return;

  tasks_->start([&](std::size_t task, std::size_t seat) {
    const int index = static_cast<int>(task);
    const TileCoord tile{tiles.left + index % tiles.width(), tiles.top + index / tiles.width()};
    worker(seat).draw_tile(pass_, tile);
    if (settle) color.settle(tile);
  });
  tasks_->finish(static_cast<std::uint32_t>(tiles.width() * tiles.height()));
}

void Scheduler::abandon() {
  tasks_->cancel();
  building_ = false;
  restart();
}

void Scheduler::decode(const TexelStore& texels, std::span<const TexelStore::Band> bands) {
  constexpr int kTexelsWorthSharing = 256 * 256;
  const TextureShape& shape = texels.shape();
  if (bands.size() < 2 || shape.width * shape.height * shape.depth < kTexelsWorthSharing) {
    for (const TexelStore::Band& band : bands) texels.decode(band);
    return;
  }
  build_chunks();
  tasks_->start([&](std::size_t task, std::size_t) { texels.decode(bands[task]); });
  tasks_->finish(static_cast<std::uint32_t>(bands.size()));
}

void Scheduler::process_vertices(const Draw& draw, std::span<ProcessedVertex> out) {
  const DefaultFloatMode float_mode;
  worker(0).process_vertices(draw, out);
}

}  // namespace rast8::engine
