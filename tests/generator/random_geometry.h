// Random vertices, and the transforms and lights that act on them.
#pragma once

#include "tests/support/frame.h"
#include "tests/support/random.h"

namespace rast8::test {

struct GeometryLimits {
  Extent target;
  int most_primitives = 3;
  float spread = 1.5f;  // How far a primitive's vertices lie from its centre; the target spans 2.
};

// It has no texture coordinate sets yet, though its vertices hold values for all eight.
Draw random_geometry(Random& random, const GeometryLimits& limits);

D3DVIEWPORT8 random_viewport(Random& random, Extent target);
// Each element of the identity, moved by up to `amount`. The last column stays.
D3DMATRIX random_affine(Random& random, float amount);

}  // namespace rast8::test
