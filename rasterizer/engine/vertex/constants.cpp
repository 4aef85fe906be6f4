#include "engine/vertex/constants.h"

#include <utility>

#include "base/trigonometry.h"
#include "engine/vertex/matrices.h"

namespace rast8::engine {
namespace {

template <class Value>
bool same_block(std::span<const Value> a, std::span<const Value> b) {
  return a.data() == b.data() && a.size() == b.size();
}

bool is_black(const Color& color) { return color.r == 0 && color.g == 0 && color.b == 0; }

CameraLight in_camera_space(const Light& light, const Matrix& view) {
  const Vector3& p = light.position;
  const Vector3& d = light.direction;
  const Vector4 position = Vector4{p.x, p.y, p.z, 1} * view;
  CameraLight moved{&light,
                    {position[0], position[1], position[2]},
                    normalized(Vector4{-d.x, -d.y, -d.z, 0} * view)};
  if (light.type == LightType::kSpot) {
    moved.inner_cosine = static_cast<float>(exact_cos(light.theta * 0.5));
    moved.outer_cosine = static_cast<float>(exact_cos(light.phi * 0.5));
  }
  moved.has_ambient = !is_black(light.ambient);
  moved.has_specular = !is_black(light.specular);
  return moved;
}

}  // namespace

ScreenMapping screen_mapping(const Draw& draw) {
  const Pipeline& pipeline = draw.pipeline();
  const float depth = pipeline.depth_scale;
  const float bias = static_cast<float>(pipeline.states.depth.bias) * kDepthPerBiasStep;
  if (pipeline.layout.pretransformed) return {{1, 1, depth}, {0, 0, -bias * depth}};

  const Viewport& viewport = draw.camera().viewport;
  const float half_width = static_cast<float>(viewport.area.width()) / 2;
  const float half_height = static_cast<float>(viewport.area.height()) / 2;
  return {{half_width, -half_height, (viewport.max_z - viewport.min_z) * depth},
          {static_cast<float>(viewport.area.left) + half_width,
           static_cast<float>(viewport.area.top) + half_height, (viewport.min_z - bias) * depth}};
}

void VertexConstants::prepare(const Draw& draw) {
  const Draw* last = std::exchange(draw_, &draw);
  const Camera& camera = draw.camera();
  const bool same_camera = last && &last->camera() == &camera;
  lights_ready_ =
      lights_ready_ && same_camera && same_block(last->vertex.lights, draw.vertex.lights);

  if (!same_camera || !same_block(last->vertex.worlds, draw.vertex.worlds)) {
    world_views_.clear();
    normal_matrices_.clear();
    for (const Matrix& world : draw.vertex.worlds) world_views_.push_back(world * camera.view);
    world_views_.push_back(camera.view);
    world_view_projection_ = world_views_.front() * camera.projection;
  }

  clip_plane_count_ = 0;
  const unsigned enabled = draw.pipeline().states.raster.clip_plane_mask;
  if (enabled == 0) return;
  const Matrix to_camera = inverse_transpose(camera.view);
  for (std::size_t i = 0; i < kClipPlaneCount; ++i) {
    if (enabled >> i & 1) clip_planes_[clip_plane_count_++] = camera.clip_planes[i] * to_camera;
  }
}

std::span<const Matrix> VertexConstants::normal_matrices() {
  const bool blended = is_blended(draw_->pipeline().states.skinning);
  while (normal_matrices_.size() < (blended ? world_views_.size() : 1)) {
    normal_matrices_.push_back(inverse_transpose(world_views_[normal_matrices_.size()]));
  }
  return normal_matrices_;
}

std::span<const CameraLight> VertexConstants::lights() {
  if (!std::exchange(lights_ready_, true)) {
    lights_.clear();
    for (const Light& light : draw_->vertex.lights) {
      lights_.push_back(in_camera_space(light, draw_->camera().view));
    }
  }
  return lights_;
}

}  // namespace rast8::engine
