// The camera moves that the viewer has besides scene::orbit and scene::zoom.
#pragma once

#include <optional>
#include <span>

#include "app/debug/debugger.h"
#include "app/scene/camera.h"

namespace rast8::viewer {

// Slides the camera so that what is at `at` moves right and up, in heights of the picture.
scene::Camera pan(scene::Camera camera, float right, float up);

// scene::orbit, with an azimuth that takes the eye to its right in either hand.
scene::Camera orbit_right(const scene::Camera& camera, float azimuth, float elevation);

// Turns the picture clockwise by `angle` radians.
scene::Camera roll(scene::Camera camera, float angle);

// The last point to be drawn through `camera` at `pixel`, from that pixel's history.
std::optional<scene::Vector3> surface_point(std::span<const debug::Event> history,
                                            debug::Pixel pixel, const scene::Camera& camera);

enum class Centring { kSideways, kKeepingDistance };

// Slides the camera until it looks at `point`, which it will then orbit.
scene::Camera centre(scene::Camera camera, const scene::Vector3& point, Centring centring);

// scene::zoom, but no more than a thousand times nearer or farther than `home`, where floats still
// tell the eye from what it looks at.
scene::Camera zoom_within_reach(const scene::Camera& camera, float factor,
                                const scene::Camera& home);

// Moves the far plane out, if need be, until it is as far behind `at` as the eye is in front. One
// that was set close for a scene's own view would cut the scene off from other sides.
scene::Camera with_room_behind(scene::Camera camera);

enum class FixedView { kFront, kRight, kTop, kIsometric };

// Looks at the same point from the same distance. The front is what a camera sees when it looks
// along +z with y up, as Direct3D's does (along -z if right-handed, along y if z is up).
scene::Camera look_from(scene::Camera camera, FixedView view);

}  // namespace rast8::viewer
