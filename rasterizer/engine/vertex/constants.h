// What the vertex stage works out once for a draw, rather than for each vertex.
#pragma once

#include <vector>

#include "engine/record/draw.h"

namespace rast8::engine {

// From x/w, y/w and z/w to pixels and depth units.
struct ScreenMapping {
  std::array<float, 3> scale;
  std::array<float, 3> offset;
};

ScreenMapping screen_mapping(const Draw& draw);

// A light in camera space.
struct CameraLight {
  const Light* light = nullptr;
  Vector3 position;
  Vector3 towards;  // Unit, against the light's direction.
  float inner_cosine = 0;
  float outer_cosine = 0;
  bool has_ambient = false;
  bool has_specular = false;
};

class VertexConstants {
 public:
  // Reuses what `draw` shares with the last draw.
  void prepare(const Draw& draw);
  // Call when blocks of state may have been freed, so that their addresses mean nothing.
  void forget() { draw_ = nullptr; }

  // By world matrix. The last stands for all that the draw has not set.
  std::span<const Matrix> world_views() const { return world_views_; }
  const Matrix& world_view_projection() const { return world_view_projection_; }
  std::span<const Vector4> clip_planes() const { return {clip_planes_.data(), clip_plane_count_}; }

  // Prepared on demand: a draw that is wholly culled never asks.
  std::span<const Matrix> normal_matrices();
  std::span<const CameraLight> lights();

 private:
  const Draw* draw_ = nullptr;
  std::vector<Matrix> world_views_;
  std::vector<Matrix> normal_matrices_;
  std::vector<CameraLight> lights_;
  bool lights_ready_ = false;
  Matrix world_view_projection_;
  std::array<Vector4, kClipPlaneCount> clip_planes_{};  // The enabled ones, in camera space.
  std::size_t clip_plane_count_ = 0;
};

}  // namespace rast8::engine
