// Copies of the draw state for queued draws. A block is copied only when it has changed.
#pragma once

#include <array>

#include "engine/draw_state.h"
#include "engine/record/arena.h"
#include "engine/record/draw.h"

namespace rast8::engine {

class Snapshots {
 public:
  Snapshots(DrawState& state, Arena& arena) : state_(state), arena_(arena) {}

  const Pipeline& pipeline(Shape shape, const TargetTraits& target);
  const Camera* camera();
  VertexState vertex_state(const Pipeline& pipeline);
  const BoundTexture* textures(std::span<const BoundTexture> textures);

  // Call when the arena is reset, or the target's traits change.
  void forget();

 private:
  std::span<const Matrix> worlds(const SkinningState& skinning);

  DrawState& state_;
  Arena& arena_;
  ProgramCache programs_;
  const Pipeline* pipeline_ = nullptr;
  const Camera* camera_ = nullptr;
  VertexState vertex_;
  std::span<const BoundTexture> textures_;
};

}  // namespace rast8::engine
