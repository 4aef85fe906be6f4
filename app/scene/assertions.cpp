// Holds a picture to its scene's inline assertions.
#include "app/scene/assertions.h"

#include <fmt/format.h>

#include <cstdlib>

#include "formats/file/path.h"

namespace rast8::scene {
namespace {

bool is_within(D3DCOLOR actual, const Expectation& expectation, bool with_alpha) {
  for (int shift = 0; shift < (with_alpha ? 32 : 24); shift += 8) {
    const auto channel = [shift](D3DCOLOR color) {
      return static_cast<int>(color >> shift & 0xFF);
    };
    if (std::abs(channel(actual) - channel(expectation.color)) > expectation.tolerance)
      return false;
  }
  return true;
}

// Describes the first pixel that is wrong.
std::optional<std::string> first_failure(const Expectation& expectation, const Picture& picture,
                                         bool with_alpha) {
  for (std::uint32_t y = expectation.y; y < expectation.y + expectation.size.height; ++y) {
    for (std::uint32_t x = expectation.x; x < expectation.x + expectation.size.width; ++x) {
      const D3DCOLOR actual = picture.at(static_cast<int>(x), static_cast<int>(y));
      if (is_within(actual, expectation, with_alpha)) continue;
      return fmt::format(
          "pixel ({}, {}) is 0x{:08x}, not {}0x{:08x}", x, y, actual,
          expectation.tolerance > 0 ? fmt::format("within {} of ", expectation.tolerance) : "",
          expectation.color);
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> failed_assertions(const Scene& scene, double time,
                                           const Picture& picture) {
  std::vector<std::string> failures;
  for (const Expectation& expectation : scene.expectations) {
    if (expectation.time != time) continue;
    if (const auto failure = first_failure(expectation, picture, scene.target.alpha)) {
      failures.push_back(
          fmt::format("{}:{}: {}", formats::to_utf8(scene.path), expectation.line, *failure));
    }
  }
  return failures;
}

}  // namespace rast8::scene
