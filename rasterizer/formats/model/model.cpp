// What all model readers share.
#include "formats/model/model.h"

#include <algorithm>

#include "formats/file/error.h"
#include "formats/file/limits.h"

namespace rast8::formats {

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
