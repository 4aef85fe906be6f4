// Panning, rolling, centring and fixed views.
#include "app/viewer/session/navigation.h"

#include <d3dx8math.h>

#include <algorithm>
#include <cmath>

namespace rast8::viewer {
namespace {

D3DXVECTOR3 gaze_of(const scene::Camera& camera) {
  return D3DXVECTOR3(camera.at.data()) - D3DXVECTOR3(camera.eye.data());
}

float focus_distance(const scene::Camera& camera) {
  const D3DXVECTOR3 gaze = gaze_of(camera);
  return D3DXVec3Length(&gaze);
}

scene::Vector3 to_array(const D3DXVECTOR3& vector) { return {vector.x, vector.y, vector.z}; }

}  // namespace

scene::Camera pan(scene::Camera camera, float right, float up) {
  const float height = 2 * focus_distance(camera) * std::tan(camera.fov / 2);
  const D3DMATRIX view = scene::view_matrix(camera);  // Its columns are the camera's axes.
  for (std::size_t i = 0; i < 3; ++i) {
    const float shift = (view.m[i][0] * right + view.m[i][1] * up) * height;
    camera.eye[i] -= shift;
    camera.at[i] -= shift;
  }
  return camera;
}

scene::Camera orbit_right(const scene::Camera& camera, float azimuth, float elevation) {
  return scene::orbit(camera, camera.right_handed ? azimuth : -azimuth, elevation);
}

scene::Camera roll(scene::Camera camera, float angle) {
  const D3DXVECTOR3 gaze = gaze_of(camera);
  D3DXVECTOR3 up(camera.up.data());
  D3DXMATRIX rotation;
  D3DXMatrixRotationAxis(&rotation, &gaze, camera.right_handed ? -angle : angle);
  camera.up = to_array(*D3DXVec3TransformNormal(&up, &up, &rotation));
  return camera;
}

std::optional<scene::Vector3> surface_point(std::span<const debug::Event> history,
                                            debug::Pixel pixel, const scene::Camera& camera) {
  const D3DXMATRIX view(scene::view_matrix(camera));
  const auto last = std::find_if(history.rbegin(), history.rend(), [&](const debug::Event& event) {
    const debug::DeviceState& state = *event.state;
    return event.kind == PixelEvent::Kind::kFragment &&
           event.outcome == PixelEvent::Outcome::kWritten && !state.pretransformed() &&
           state.states.at(D3DRS_ZENABLE) == D3DZB_TRUE && view == D3DXMATRIX(state.view);
  });
  if (last == history.rend()) return std::nullopt;

  const D3DXMATRIX projection(last->state->projection);
  D3DXMATRIX world;
  D3DXVECTOR3 point(static_cast<float>(pixel.x), static_cast<float>(pixel.y),
                    static_cast<float>(last->depth));
  D3DXVec3Unproject(&point, &point, &last->state->viewport, &projection, &view,
                    D3DXMatrixIdentity(&world));
  if (!std::isfinite(D3DXVec3Length(&point))) return std::nullopt;
  return to_array(point);
}

scene::Camera centre(scene::Camera camera, const scene::Vector3& point, Centring centring) {
  D3DXVECTOR3 gaze = gaze_of(camera);
  const D3DXVECTOR3 target(point.data());
  // An orthographic camera's distance is its zoom, which must not change.
  if (centring == Centring::kSideways && !camera.orthographic) {
    const D3DXVECTOR3 sight = target - D3DXVECTOR3(camera.eye.data());
    gaze *= D3DXVec3Dot(&sight, &gaze) / D3DXVec3LengthSq(&gaze);
  }
  camera.at = point;
  camera.eye = to_array(target - gaze);
  return camera;
}

scene::Camera zoom_within_reach(const scene::Camera& camera, float factor,
                                const scene::Camera& home) {
  constexpr float kReach = 1000;
  const float to_home = focus_distance(camera) / focus_distance(home);
  return scene::zoom(camera, std::clamp(factor, to_home / kReach, to_home * kReach));
}

scene::Camera with_room_behind(scene::Camera camera) {
  camera.z_far = std::max(camera.z_far, 2 * focus_distance(camera));
  return camera;
}

scene::Camera look_from(scene::Camera camera, FixedView view) {
  const bool z_is_up = std::abs(camera.up[2]) > std::abs(camera.up[1]);
  const float distance = focus_distance(camera);
  camera.up = z_is_up ? scene::Vector3{0, 0, 1} : scene::Vector3{0, 1, 0};
  camera.eye = camera.at;
  // Either way +x points to the right.
  camera.eye[z_is_up ? 1 : 2] += z_is_up == camera.right_handed ? -distance : distance;

  constexpr float kQuarterTurn = D3DX_PI / 2;
  constexpr float kDiagonalElevation = 0.61547971F;  // atan(1 / sqrt(2))
  switch (view) {
    case FixedView::kFront: break;
    case FixedView::kRight: return orbit_right(camera, kQuarterTurn, 0);
    case FixedView::kTop: return orbit_right(camera, 0, kQuarterTurn);
    case FixedView::kIsometric: return orbit_right(camera, kQuarterTurn / 2, kDiagonalElevation);
  }
  return camera;
}

}  // namespace rast8::viewer
