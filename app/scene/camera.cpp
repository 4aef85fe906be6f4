// Camera matrices and movement.
#include "app/scene/camera.h"

#include <d3dx8.h>

#include <algorithm>

#include "base/trigonometry.h"

namespace rast8::scene {
namespace {

constexpr float kPoleMargin = 0.001F;  // Radians. At a pole, look-at has no way to tell up.

D3DXVECTOR3 to_d3dx(const Vector3& vector) { return {vector[0], vector[1], vector[2]}; }

D3DXVECTOR3 eye_offset(const Camera& camera) { return to_d3dx(camera.eye) - to_d3dx(camera.at); }

float eye_distance(const Camera& camera) {
  const D3DXVECTOR3 offset = eye_offset(camera);
  return D3DXVec3Length(&offset);
}

void set_eye_offset(Camera& camera, const D3DXVECTOR3& offset) {
  camera.eye = {camera.at[0] + offset.x, camera.at[1] + offset.y, camera.at[2] + offset.z};
}

D3DXVECTOR3 rotated(D3DXVECTOR3 vector, const D3DXVECTOR3& axis, float angle) {
  D3DXMATRIX rotation;
  D3DXMatrixRotationAxis(&rotation, &axis, angle);
  return *D3DXVec3TransformNormal(&vector, &vector, &rotation);
}

}  // namespace

D3DMATRIX view_matrix(const Camera& camera) {
  const D3DXVECTOR3 eye = to_d3dx(camera.eye), at = to_d3dx(camera.at), up = to_d3dx(camera.up);
  D3DXMATRIX view;
  (camera.right_handed ? D3DXMatrixLookAtRH : D3DXMatrixLookAtLH)(&view, &eye, &at, &up);
  return view;
}

D3DMATRIX projection_matrix(const Camera& camera, float viewport_aspect) {
  const float aspect = camera.aspect.value_or(viewport_aspect);
  D3DXMATRIX projection;
  (camera.right_handed ? D3DXMatrixPerspectiveFovRH : D3DXMatrixPerspectiveFovLH)(
      &projection, camera.fov, aspect, camera.z_near, camera.z_far);
  if (camera.fov_fits_width && aspect < 1) {
    projection._11 *= aspect;
    projection._22 *= aspect;
  }
  if (camera.orthographic) {
    const float span = 2 * eye_distance(camera);
    (camera.right_handed ? D3DXMatrixOrthoRH : D3DXMatrixOrthoLH)(
        &projection, span / projection._11, span / projection._22, camera.z_near, camera.z_far);
  }
  return projection;
}

const char* camera_fault(const Camera& camera) {
  if (camera.eye == camera.at) return "the camera's eye is at the point that it looks at";
  const D3DMATRIX view = view_matrix(camera);
  if (view._11 == 0 && view._21 == 0 && view._31 == 0) {
    return "the camera looks along its up direction; give it another";
  }
  if (camera.fov <= 0 || camera.fov >= kPi) {
    return "the camera's fov must be between 0 and pi radians; write degrees as \"45deg\"";
  }
  if (camera.z_near == camera.z_far || (camera.z_near <= 0 && !camera.orthographic)) {
    return "the camera's near plane must be beyond 0, and differ from its far plane";
  }
  if (camera.aspect == 0) return "the camera's aspect is 0";
  return nullptr;
}

Camera aim(Camera camera, const Vector3& eye, const Vector3& at) {
  const float before = eye_distance(camera);
  const D3DXVECTOR3 move = to_d3dx(eye) - to_d3dx(camera.eye);
  camera.eye = eye;
  camera.at = at;
  camera.z_near *= std::min(eye_distance(camera) / before, 1.0F);
  camera.z_far += D3DXVec3Length(&move);
  return camera;
}

Camera orbit(Camera camera, float azimuth, float elevation) {
  if (azimuth == 0 && elevation == 0) return camera;
  D3DXVECTOR3 up = to_d3dx(camera.up);
  D3DXVec3Normalize(&up, &up);
  const D3DXVECTOR3 offset = rotated(eye_offset(camera), up, azimuth);

  const float cosine = std::clamp(D3DXVec3Dot(&offset, &up) / eye_distance(camera), -1.0F, 1.0F);
  const auto from_up = static_cast<float>(exact_acos(cosine));
  const float rise = from_up - std::clamp(from_up - elevation, kPoleMargin, kPi - kPoleMargin);
  D3DXVECTOR3 axis;
  set_eye_offset(camera, rotated(offset, *D3DXVec3Cross(&axis, &offset, &up), rise));
  return camera;
}

Camera zoom(Camera camera, float factor) {
  if (factor == 1) return camera;
  const float distance = eye_distance(camera);
  set_eye_offset(camera, eye_offset(camera) / factor);
  camera.z_near /= factor;
  camera.z_far = std::max(camera.z_far + distance / factor - distance, camera.z_far / factor);
  return camera;
}

}  // namespace rast8::scene
