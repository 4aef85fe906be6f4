// The camera moves that the viewer has besides scene::orbit and scene::zoom.
#pragma once

#include "app/scene/camera.h"

namespace rast8::viewer {

// Slides the camera so that what is at `at` moves right and up, in heights of the picture.
scene::Camera pan(scene::Camera camera, float right, float up);

// scene::orbit, with an azimuth that takes the eye to its right in either hand.
scene::Camera orbit_right(const scene::Camera& camera, float azimuth, float elevation);

enum class FixedView { kFront, kRight, kTop, kIsometric };

// Looks at the same point from the same distance. The front is what a camera sees when it looks
// along +z with y up, as Direct3D's does (along -z if right-handed, along y if z is up).
scene::Camera look_from(scene::Camera camera, FixedView view);

}  // namespace rast8::viewer
