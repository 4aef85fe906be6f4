// Times frames, and compares and saves their pictures.
#pragma once

#include <chrono>
#include <string>

#include "tests/bench/common/renderer.h"

namespace rast8::bench {

class Stopwatch {
 public:
  double milliseconds() const {
    return std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

double median(std::vector<double> values);

// Medians, in milliseconds.
struct Timing {
  double frame = 0;   // From the clear until the pixels are in memory.
  double submit = 0;  // The part of it before the wait for the pixels.
};

// Draws `frames` different frames after a warm-up. A quick series is repeated.
Timing time_frames(Renderer& renderer, const Workload& workload, int frames);

// A pixel's error is the largest difference in any of its colour channels, from 0 to 255.
struct Difference {
  static constexpr int kOutlier = 24;

  double mean_error = 0;
  double outlier_share = 0;  // Of pixels with an error above kOutlier.

  bool is_small() const { return mean_error <= 2 && outlier_share <= 0.005; }
};

Difference difference(const Picture& a, const Picture& b);
void write_png(const Picture& picture, const std::string& path);

}  // namespace rast8::bench
