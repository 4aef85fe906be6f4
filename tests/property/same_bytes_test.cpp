// No SIMD target, thread count or shortcut changes a byte.
#include <gtest/gtest.h>

#include "tests/generator/random_frame.h"
#include "tests/property/check_frames.h"
#include "tests/support/canvas.h"

namespace rast8::test {
namespace {

struct Settings {
  SimdTarget simd;
  int threads;
  bool shortcuts;
};

Buffers render_with(const Frame& frame, const Settings& settings) {
  Canvas canvas(frame.target);
  Inspector& inspector = canvas.inspector();
  EXPECT_TRUE(inspector.set_simd_target(settings.simd));
  inspector.set_threads(settings.threads);
  inspector.set_shortcuts(settings.shortcuts);
  canvas.run(frame.commands);
  return canvas.buffers();
}

template <class Element>
std::string first_difference(const char* name, const std::vector<Element>& expected,
                             const std::vector<Element>& actual, int width) {
  const auto [left, right] = std::ranges::mismatch(expected, actual);
  if (left == expected.end()) return "";
  const auto pixel = left - expected.begin();
  return (testing::Message() << name << " at (" << pixel % width << ", " << pixel / width << ") is "
                             << std::hex << +*right << ", not " << +*left << "; ")
      .GetString();
}

// Compares each of `others` with the plain path on one thread.
FrameCheck same_bytes_with(const std::vector<Settings>& others) {
  return [others](const Frame& frame) {
    const Buffers plain = render_with(frame, {others[0].simd, 1, false});
    const int width = frame.target.width;
    for (const Settings& settings : others) {
      const Buffers buffers = render_with(frame, settings);
      const std::string problem =
          first_difference("colour", plain.color, buffers.color, width) +
          first_difference("depth", plain.depth, buffers.depth, width) +
          first_difference("stencil", plain.stencil, buffers.stencil, width);
      if (problem.empty()) continue;
      return problem + simd_target_name(settings.simd) + ", " + std::to_string(settings.threads) +
             " threads, shortcuts " + (settings.shortcuts ? "on" : "off");
    }
    return std::string();
  };
}

class SameBytes : public testing::Test {
 protected:
  std::vector<Settings> on_each_target(bool shortcuts) const {
    std::vector<Settings> settings;
    settings.reserve(targets_.size());
    for (const SimdTarget target : targets_) settings.push_back({target, 1, shortcuts});
    return settings;
  }

  // While a device lives, so do the workers that all devices share.
  Canvas keeps_workers_;
  std::vector<SimdTarget> targets_ = keeps_workers_.inspector().simd_targets();
};

TEST_F(SameBytes, ForThousandsOfStateCombinations) {
  std::vector<Settings> settings = on_each_target(true);
  settings.push_back({targets_[0], 2, true});
  settings.push_back({targets_.back(), 7, false});
  check_frames(small_frame, 3000, same_bytes_with(settings));
}

TEST_F(SameBytes, EvenForBadNumbers) {
  check_frames(spoiled_frame, 2000, same_bytes_with(on_each_target(true)));
}

TEST_F(SameBytes, ForBusyFramesOnEachSimdTarget) {
  check_frames(busy_frame, 20, same_bytes_with(on_each_target(true)));
  check_frames(busy_frame, 5, same_bytes_with(on_each_target(false)));
}

TEST_F(SameBytes, ForBusyFramesWithAnyThreadsAndShortcuts) {
  const SimdTarget best = targets_[0];
  check_frames(
      busy_frame, 80,
      same_bytes_with({{best, 1, true}, {best, 2, true}, {best, 7, true}, {best, 7, false}}));
}

}  // namespace
}  // namespace rast8::test
