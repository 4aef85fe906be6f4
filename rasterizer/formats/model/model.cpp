// What all model readers share.
#include "formats/model/model.h"

#include <algorithm>

#include "formats/file/error.h"
#include "formats/file/limits.h"

namespace rast8::formats {

std::uint32_t pack_color(const std::array<float, 4>& color) {
  const auto byte = [&](std::size_t channel) {
    return static_cast<std::uint32_t>(std::floor(std::clamp(color[channel], 0.f, 1.f) * 255 + .5f));
  };
  return byte(3) << 24 | byte(0) << 16 | byte(1) << 8 | byte(2);
}

void Model::warn(const std::string& message) {
  constexpr std::size_t kMaxWarnings = 50;
  if (warnings.size() > kMaxWarnings || std::ranges::count(warnings, message) > 0) return;
  warnings.push_back(warnings.size() < kMaxWarnings ? message : "further warnings are left out");
}

void check_triangle_limit(std::uint64_t triangles) {
  if (triangles <= kMaxTriangles) return;
  throw Error(ErrorKind::kLimit, "the model has more than the limit of " +
                                     std::to_string(kMaxTriangles / 1'000'000) +
                                     " million triangles, each instance counted");
}

}  // namespace rast8::formats
