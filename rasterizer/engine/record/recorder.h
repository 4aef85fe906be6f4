// The queue: turns draws into chunks, keeps what they use alive, and decides when they run.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/record/pass.h"
#include "engine/record/snapshots.h"
#include "engine/schedule/scheduler.h"
#include "engine/texture/texel_budget.h"

namespace rast8::engine {

class Recorder {
 public:
  explicit Recorder(DrawState& state);

  void set_target(std::shared_ptr<Texture> color, Subresource which,
                  std::shared_ptr<DepthBuffer> depth);
  const Target& target() const { return pass_.target; }

  void clear(const Rect& rect, const ClearValues& values);
  void draw(const DrawCall& call, std::uint32_t number);
  void process_vertices(std::span<const Source> streams, std::uint32_t first,
                        std::span<ProcessedVertex> out);

  void begin_write(Buffer& buffer);
  void resolve(Texture& texture);
  void finish() { flush(false); }

  // Settings change only while nothing is queued.
  Scheduler& scheduler() { return scheduler_; }
  TexelBudget& texel_budget() { return texel_budget_; }
  void set_shortcuts(bool enabled);
  // Watches the current target. Null stops.
  void set_watch(Watch* watch);
  void on_empty_draw(std::function<void(EmptyDraw)> report) { report_ = std::move(report); }

 private:
  void describe_target();
  void refresh_textures(const Pipeline& pipeline);
  const BoundTexture* bind_textures(const Pipeline& pipeline);
  bool bind_input(const DrawCall& call, Draw& draw);
  bool reads_in_place(const Source& source, bool compact);
  void retain(Resource& resource);
  void enqueue(const Draw& draw);
  void close_chunk();
  void run_pass(bool settle);
  void report_empty_draws();
  void flush(bool settle);
  void reset();

  // Runs `work`. If it throws, the queue is dropped first, so that nothing half made is left.
  template <class Work>
  void or_discard(Work work);

  DrawState& state_;
  Arena arena_;
  Snapshots snapshots_;
  TexelBudget texel_budget_;

  std::shared_ptr<Texture> color_;
  Subresource color_image_;
  std::shared_ptr<DepthBuffer> depth_;
  TargetTraits traits_;
  bool shortcuts_ = true;
  Watch* watch_ = nullptr;
  std::shared_ptr<Texture> watched_;
  Subresource watched_image_;

  Pass pass_;
  bool chunk_open_ = false;
  std::uint32_t chunk_weight_ = 0;  // In primitives.
  std::uint32_t pass_weight_ = 0;
  std::vector<std::shared_ptr<Resource>> retained_;
  std::uint64_t queue_number_ = 1;  // Changes when the queue is emptied.
  std::uint64_t build_number_ = 1;  // Changes when no chunk is left to read a buffer.

  std::function<void(EmptyDraw)> report_;
  Fate fate_;  // Of a draw whose pieces are not all reported yet.

  Scheduler scheduler_;  // Last, so that helpers stop before the rest goes.
};

}  // namespace rast8::engine
