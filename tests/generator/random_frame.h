// Whole random frames.
#pragma once

#include "tests/support/frame.h"

namespace rast8::test {

// A few draws on a small target, with any state at all.
Frame small_frame(std::uint64_t seed);

// The same with NaN, infinite, huge and denormal numbers here and there.
Frame spoiled_frame(std::uint64_t seed);

// Many draws on a target of several tiles: runs of opaque ones, thousands of tiny triangles,
// partial clears and rendering to textures.
Frame busy_frame(std::uint64_t seed);

}  // namespace rast8::test
