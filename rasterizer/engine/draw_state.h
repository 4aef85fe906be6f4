// The current state, and which blocks of it have changed since the last draw.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "engine/state.h"
#include "engine/texture.h"
#include "engine/vertex_input.h"

namespace rast8::engine {

// Each edit_ call marks its block as changed, and the next draw copies it. So call one only for a
// real change, and do not keep the reference across a draw.
class DrawState {
 public:
  RenderStates& edit_render_states() { return mark(changed_.pipeline, render_states_); }
  Stage& edit_stage(std::size_t stage) { return mark(changed_.pipeline, stages_[stage]); }
  VertexLayout& edit_layout() { return mark(changed_.pipeline, layout_); }
  Camera& edit_camera() { return mark(changed_.camera, camera_); }
  Material& edit_material() { return mark(changed_.material, material_); }
  // The enabled lights, in any number.
  std::vector<Light>& edit_lights() { return mark(changed_.lights, lights_); }
  // The palette of all palettised textures. Its alpha is used as it is.
  Palette& edit_palette() { return palette_; }

  Matrix& edit_texture_matrix(std::size_t stage) {
    return mark(changed_.texture_matrices, texture_matrices_[stage]);
  }
  Matrix& edit_world(std::size_t index) {
    worlds_set_ = std::max(worlds_set_, index + 1);
    return mark(changed_.worlds, worlds_[index]);
  }

  // The caller keeps `texture` alive while it is bound. Null unbinds.
  void bind_texture(std::size_t stage, Texture* texture) {
    textures_[stage] = texture;
    const TextureClass bound = texture
                                   ? TextureClass{true, texture->shape().kind == TextureKind::kFlat,
                                                  texture->format().kind == FormatKind::kBump}
                                   : TextureClass{};
    if (bound != texture_classes_[stage]) mark(changed_.pipeline, texture_classes_[stage]) = bound;
  }

  const RenderStates& render_states() const { return render_states_; }
  const Stage& stage(std::size_t stage) const { return stages_[stage]; }
  const VertexLayout& layout() const { return layout_; }
  const Camera& camera() const { return camera_; }
  const std::vector<Light>& lights() const { return lights_; }
  const Palette& palette() const { return palette_; }
  Texture* texture(std::size_t stage) const { return textures_[stage]; }
  const std::array<Texture*, kStageCount>& textures() const { return textures_; }

 private:
  friend class Snapshots;

  struct Changed {
    bool pipeline = true;
    bool camera = true;
    bool material = true;
    bool lights = true;
    bool texture_matrices = true;
    bool worlds = true;
  };

  // What the pipeline depends on. Swapping textures of one class costs next to nothing.
  struct TextureClass {
    bool bound = false;
    bool flat = false;
    bool is_signed = false;
    bool operator==(const TextureClass&) const = default;
  };

  template <class Block>
  static Block& mark(bool& changed, Block& block) {
    changed = true;
    return block;
  }

  Changed changed_;
  RenderStates render_states_;
  std::array<Stage, kStageCount> stages_;
  std::array<Texture*, kStageCount> textures_{};
  std::array<TextureClass, kStageCount> texture_classes_{};
  VertexLayout layout_;
  Camera camera_;
  Material material_;
  std::vector<Light> lights_;
  std::array<Matrix, kStageCount> texture_matrices_;
  std::size_t worlds_set_ = 1;  // From here on, all are the identity.
  std::array<Matrix, kWorldMatrixCount> worlds_;
  Palette palette_{};
};

}  // namespace rast8::engine
