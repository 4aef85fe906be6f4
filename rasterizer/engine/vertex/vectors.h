// Three- and four-component arithmetic, a vertex to a lane.
#pragma once

#include "engine/geometry_types.h"
#include "engine/simd/records.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

struct Float3 {
  Floats x, y, z;
};
using Float4 = Four<Floats>;

HWY_INLINE Float3 splat(const Vector3& v) { return {splat(v.x), splat(v.y), splat(v.z)}; }
HWY_INLINE Float4 splat(const Vector4& v) {
  return {splat(v[0]), splat(v[1]), splat(v[2]), splat(v[3])};
}
HWY_INLINE Float3 xyz(const Float4& v) { return {v.x, v.y, v.z}; }

HWY_INLINE Float3 operator+(const Float3& a, const Float3& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Float3 operator-(const Float3& a, const Float3& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Float3 operator*(const Float3& a, const Float3& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}
HWY_INLINE Float3 operator*(const Float3& a, Floats b) { return {a.x * b, a.y * b, a.z * b}; }
HWY_INLINE Float4 operator+(const Float4& a, const Float4& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}
HWY_INLINE Float4 operator*(const Float4& a, Floats b) {
  return {a.x * b, a.y * b, a.z * b, a.w * b};
}

HWY_INLINE Floats dot(const Float3& a, const Float3& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
HWY_INLINE Floats length(const Float3& v) { return hn::Sqrt(dot(v, v)); }

// Finite however small the divisor, so that a zero vector scales to zero and not to NaN.
HWY_INLINE Floats reciprocal(Floats divisor) { return 1.0F / at_least(divisor, splat(1e-18F)); }
HWY_INLINE Float3 normalize(const Float3& v) { return v * reciprocal(length(v)); }

// A matrix that all lanes share, and one for each lane. Both hand out rows.
struct SharedMatrix {
  const Matrix& matrix;
  HWY_INLINE Float4 row(std::size_t index) const { return splat(matrix.rows[index]); }
};
struct LaneMatrices {
  const Matrix* matrices;
  const std::uint32_t* choices;
  HWY_INLINE Float4 row(std::size_t index) const {
    return as_floats(load_records([&](std::size_t lane)
                                      HWY_ATTR { return &matrices[choices[lane]].rows[index]; }));
  }
};

template <class Rows>
HWY_INLINE Float4 transform_direction(const Float3& v, const Rows& m) {
  return m.row(0) * v.x + m.row(1) * v.y + m.row(2) * v.z;
}
template <class Rows>
HWY_INLINE Float4 transform_point(const Float3& v, const Rows& m) {
  return transform_direction(v, m) + m.row(3);
}
HWY_INLINE Float4 transform(const Float4& v, const Matrix& matrix) {
  const SharedMatrix m{matrix};
  return transform_direction(xyz(v), m) + m.row(3) * v.w;
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
