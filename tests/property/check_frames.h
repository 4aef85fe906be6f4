// Checks a property on many random frames, and reduces a failing frame to what matters.
#pragma once

#include <functional>

#include "tests/support/frame.h"

namespace rast8::test {

// Says what is wrong with a frame, or nothing.
using FrameCheck = std::function<std::string(const Frame&)>;

// Checks the frames of `count` seeds, from `--gtest_random_seed` times `count`. A failure gives the
// seed, and the frame with every command and state removed that the failure does not need.
void check_frames(const std::function<Frame(std::uint64_t)>& make, std::uint64_t count,
                  const FrameCheck& check);

}  // namespace rast8::test
