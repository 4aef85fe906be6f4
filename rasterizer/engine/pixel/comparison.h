// Any of the eight compare functions, without a branch.
#pragma once

#include "engine/simd/lanes.h"
#include "engine/state.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// Each function passes one interval of differences, if intervals may wrap round as NOTEQUAL's does.
// Adding `shift_` moves that interval to the bottom of the integers. For values from 0 to 2^30.
class Comparison {
 public:
  HWY_INLINE explicit Comparison(Compare compare) {
    struct Interval {
      std::uint32_t first, count;
    };
    constexpr std::uint32_t kFar = (1U << 30) + 1;
    static constexpr std::array<Interval, 8> kIntervals = {{
        {0, 0},                 // Never
        {0U - kFar, kFar},      // Less
        {0, 1},                 // Equal
        {0U - kFar, kFar + 1},  // Less or equal
        {1, kFar},              // Greater
        {1, 0xFFFFFFFF},        // Not equal
        {0, kFar},              // Greater or equal
        {0U - kFar, 2 * kFar},  // Always
    }};
    constexpr std::uint32_t kLowest = 1U << 31;
    const Interval passing =
        kIntervals[(static_cast<std::size_t>(compare) - 1) % kIntervals.size()];
    shift_ = splat(kLowest - passing.first);
    limit_ = splat(kLowest + passing.count);
  }

  HWY_INLINE Mask operator()(Ints value, Ints reference) const {
    return less(value + (shift_ - reference), limit_);
  }

 private:
  Ints shift_;
  Ints limit_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
