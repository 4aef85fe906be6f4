// The small vectors and matrices that model files hold.
#pragma once

#include <array>
#include <cmath>

namespace rast8::formats {

struct Vec2 {
  float u = 0, v = 0;
  bool operator==(const Vec2&) const = default;
};

struct Vec3 {
  float x = 0, y = 0, z = 0;
  bool operator==(const Vec3&) const = default;
};

inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3 operator*(Vec3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
inline float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// In double precision, where the square of any float is in range.
inline double length(Vec3 a) {
  return std::sqrt(double{a.x} * a.x + double{a.y} * a.y + double{a.z} * a.z);
}

// Zero for a vector that has no direction.
inline Vec3 normalized(Vec3 a) {
  const double size = length(a);
  if (size == 0 || !std::isfinite(size)) return {};
  const auto scaled = [inverse = 1 / size](float c) { return static_cast<float>(c * inverse); };
  return {scaled(a.x), scaled(a.y), scaled(a.z)};
}

// Row by row, for row vectors, as D3DMATRIX is.
using Matrix = std::array<float, 16>;
inline constexpr Matrix kIdentityMatrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

}  // namespace rast8::formats
