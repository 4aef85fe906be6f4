// A hash of what a scene asks of Direct3D, which tells whether a capture of it is still good.
#pragma once

#include <string>

#include "app/scene/scene.h"

namespace rast8::capture {

// Covers each clear and draw of the scene's picture, in order, with the state in force and
// the vertices, indices and texels that it reads. So the text of a scene file may change, and so
// may the order in which states are set, but nothing that a device could turn into pixels.
//
// The calls go to rast8's device, which draws nothing. The hash is the same on every platform.
std::string hash_calls(const scene::Scene& scene);

}  // namespace rast8::capture
