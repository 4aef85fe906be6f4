// Random textures and texture stages.
#pragma once

#include <span>

#include "tests/support/frame.h"
#include "tests/support/random.h"

namespace rast8::test {

// Gives `draw` coordinate sets and a cascade. Stages may sample any of `rendered`.
void add_random_stages(Random& random, std::span<const TexturePtr> rendered, Draw& draw);

}  // namespace rast8::test
