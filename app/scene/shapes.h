// The ready-made shapes of scene files.
#pragma once

#include "app/scene/step.h"

namespace rast8::scene {

enum class Shape : DWORD { kPlane, kBox, kSphere, kTorus };

// An indexed triangle list of XYZ | NORMAL | TEX1, clockwise from outside, that spans -1 to 1.
// Its primitive count is left to the caller.
DrawCall make_shape(Shape shape, DWORD segments);

}  // namespace rast8::scene
