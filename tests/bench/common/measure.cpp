// The benchmarks' clock and their check on pictures.
#include "tests/bench/common/measure.h"

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <algorithm>
#include <stdexcept>

namespace rast8::bench {
namespace {

constexpr float kFrameInterval = 1 / 30.f;  // Seconds of animation.
constexpr int kWarmUpFrames = 2;            // They compile shaders and decode textures.
constexpr double kShortestRun = 200;        // Milliseconds.

std::array<std::uint8_t, 3> rgb_of(std::uint32_t color) {
  return {static_cast<std::uint8_t>(color >> 16), static_cast<std::uint8_t>(color >> 8),
          static_cast<std::uint8_t>(color)};
}

}  // namespace

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

Timing time_frames(Renderer& renderer, const Workload& workload, int frames) {
  std::vector<double> totals;
  std::vector<double> submits;
  const auto draw = [&](int number) {
    const Frame frame = workload.frame_at(static_cast<float>(number) * kFrameInterval);
    const Stopwatch watch;
    renderer.submit(frame);
    const double submitted = watch.milliseconds();
    renderer.finish();
    if (number < 0) return;
    totals.push_back(watch.milliseconds());
    submits.push_back(submitted);
  };
  for (int number = -kWarmUpFrames; number < 0; ++number) draw(number);
  for (const Stopwatch run; totals.empty() || run.milliseconds() < kShortestRun;) {
    for (int number = 0; number < frames; ++number) draw(number);
  }
  return {median(totals), median(submits)};
}

Difference difference(const Picture& a, const Picture& b) {
  double errors = 0;
  double outliers = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    const auto p = rgb_of(a.pixels[i]);
    const auto q = rgb_of(b.pixels[i]);
    const int error =
        std::max({std::abs(p[0] - q[0]), std::abs(p[1] - q[1]), std::abs(p[2] - q[2])});
    errors += error;
    outliers += error > Difference::kOutlier;
  }
  const auto count = static_cast<double>(a.pixels.size());
  return {errors / count, outliers / count};
}

void write_png(const Picture& picture, const std::string& path) {
  std::vector<std::array<std::uint8_t, 3>> rgb(picture.pixels.size());
  std::ranges::transform(picture.pixels, rgb.begin(), rgb_of);
  if (!stbi_write_png(path.c_str(), picture.width, picture.height, 3, rgb.data(), 0)) {
    throw std::runtime_error("cannot write " + path);
  }
}

}  // namespace rast8::bench
