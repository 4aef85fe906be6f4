// Triangulation by cutting off ears.
#include "formats/model/polygon.h"

#include <algorithm>
#include <numeric>

namespace rast8::formats {
namespace {

constexpr std::size_t kLargestConcavePolygon = 256;  // Cutting takes cubic time at worst.

struct Outline {
  explicit Outline(std::span<const Vec3> outline) : points(outline) {
    for (std::size_t i = 2; i < points.size(); ++i) {
      normal = normal + cross(points[i - 1] - points[0], points[i] - points[0]);
    }
  }

  // Positive if a, b and c turn the way that the whole outline does.
  float turn(std::size_t a, std::size_t b, std::size_t c) const {
    return dot(cross(points[b] - points[a], points[c] - points[a]), normal);
  }

  bool fans_from_first_point() const {
    for (std::size_t i = 2; i < points.size(); ++i) {
      if (turn(0, i - 1, i) < 0) return false;
    }
    return true;
  }

  bool is_ear(std::array<std::uint32_t, 3> ear, std::span<const std::uint32_t> left) const {
    const auto is_inside = [&](std::uint32_t p) {
      const auto is_at = [&](std::uint32_t corner) { return points[corner] == points[p]; };
      return turn(ear[0], ear[1], p) >= 0 && turn(ear[1], ear[2], p) >= 0 &&
             turn(ear[2], ear[0], p) >= 0 && std::ranges::none_of(ear, is_at);
    };
    return turn(ear[0], ear[1], ear[2]) > 0 && std::ranges::none_of(left, is_inside);
  }

  std::span<const Vec3> points;
  Vec3 normal;
};

}  // namespace

void triangulate(std::span<const Vec3> outline,
                 std::vector<std::array<std::uint32_t, 3>>& triangles) {
  triangles.clear();
  const Outline shape(outline);
  if (outline.size() > kLargestConcavePolygon || shape.fans_from_first_point()) {
    for (std::uint32_t i = 2; i < outline.size(); ++i) triangles.push_back({0, i - 1, i});
    return;
  }
  std::vector<std::uint32_t> left(outline.size());
  std::iota(left.begin(), left.end(), 0u);
  for (std::size_t tries = 0; left.size() >= 3;) {
    const std::array ear = {left[0], left[1], left[2]};
    if (++tries > left.size() || shape.is_ear(ear, left)) {
      triangles.push_back(ear);
      left.erase(left.begin() + 1);
      tries = 0;
    } else {
      std::rotate(left.begin(), left.begin() + 1, left.end());
    }
  }
}

}  // namespace rast8::formats
