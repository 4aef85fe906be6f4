// A look-at camera, and the view and projection matrices that it stands for.
#pragma once

#include <d3d8.h>

#include <optional>

#include "app/scene/track.h"

namespace rast8::scene {

inline constexpr float kPi = 3.14159265358979323846F;

struct Camera {
  Vector3 eye{0, 0, -5};
  Vector3 at{0, 0, 0};
  Vector3 up{0, 1, 0};
  float fov = kPi / 4;  // Vertical, in radians.
  float z_near = 1;
  float z_far = 100;
  std::optional<float> aspect;  // Width over height; by default the viewport's.
  // An orthographic camera sees at every depth what a perspective one sees at `at`.
  bool orthographic = false;
  bool right_handed = false;
  bool fov_fits_width = false;  // In a viewport taller than it is wide, `fov` is horizontal.
};

D3DMATRIX view_matrix(const Camera& camera);
D3DMATRIX projection_matrix(const Camera& camera, float viewport_aspect);

// Why the camera can show nothing, or null.
const char* camera_fault(const Camera& camera);

// Places the camera. The depth range grows, if need be, to keep what it held in view.
Camera aim(Camera camera, const Vector3& eye, const Vector3& at);

// Moves the eye round `at`: by `azimuth` about the up axis, then by `elevation` towards it,
// stopping just short of the poles. Angles are in radians.
Camera orbit(Camera camera, float azimuth, float elevation);

// Divides the eye's distance from `at` by `factor`. The depth range follows.
Camera zoom(Camera camera, float factor);

}  // namespace rast8::scene
