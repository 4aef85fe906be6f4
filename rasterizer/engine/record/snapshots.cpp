#include "engine/record/snapshots.h"

#include <algorithm>
#include <utility>

namespace rast8::engine {

const Pipeline& Snapshots::pipeline(Shape shape, const TargetTraits& target) {
  if (state_.changed_.pipeline || pipeline_->shape != shape) {
    pipeline_ = make_pipeline(state_, shape, target, programs_, arena_);
    state_.changed_.pipeline = false;
  }
  return *pipeline_;
}

const Camera* Snapshots::camera() {
  if (std::exchange(state_.changed_.camera, false)) camera_ = arena_.copy(state_.camera_);
  return camera_;
}

VertexState Snapshots::vertex_state(const Pipeline& pipeline) {
  DrawState::Changed& changed = state_.changed_;
  if (pipeline.states.lighting.enabled) {
    if (std::exchange(changed.material, false)) vertex_.material = arena_.copy(state_.material_);
    if (std::exchange(changed.lights, false)) {
      vertex_.lights = arena_.copy_all<Light>(state_.lights_);
    }
  }
  if (changed.texture_matrices &&
      std::ranges::any_of(pipeline.varyings.sets(), &CoordinateSet::transformed)) {
    vertex_.texture_matrices = arena_.copy(state_.texture_matrices_)->data();
    changed.texture_matrices = false;
  }
  VertexState snapshot = vertex_;
  snapshot.worlds = worlds(pipeline.states.skinning);
  return snapshot;
}

std::span<const Matrix> Snapshots::worlds(const SkinningState& skinning) {
  const std::size_t usable = skinning.indexed ? kWorldMatrixCount : blend_weights(skinning) + 1;
  const std::size_t count = is_blended(skinning) ? std::min(usable, state_.worlds_set_) : 1;
  if (std::exchange(state_.changed_.worlds, false) || vertex_.worlds.size() < count) {
    vertex_.worlds = arena_.copy_all(std::span<const Matrix>(state_.worlds_).first(count));
  }
  return vertex_.worlds.first(count);
}

const BoundTexture* Snapshots::textures(std::span<const BoundTexture> textures) {
  if (!std::ranges::equal(textures, textures_)) textures_ = arena_.copy_all(textures);
  return textures_.data();
}

void Snapshots::forget() {
  state_.changed_ = {};
  vertex_ = {};
  textures_ = {};
  programs_.trim();
}

}  // namespace rast8::engine
