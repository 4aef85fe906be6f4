// D3DX's arithmetic by value, for use inside the library.
#pragma once

#include <d3dx8math.h>

#include <cmath>
#include <cstddef>

#include "base/trigonometry.h"

namespace rast8::d3dx {

template <class Vector>
inline constexpr std::size_t kComponents = sizeof(Vector) / sizeof(float);

template <class Vector>
const float* components(const Vector& v) {
  return static_cast<const float*>(v);
}

// `operation` on each pair of components.
template <class Vector, class Operation>
Vector zip(const Vector& a, const Vector& b, Operation operation) {
  float result[kComponents<Vector>];
  for (std::size_t i = 0; i < kComponents<Vector>; ++i)
    result[i] = operation(components(a)[i], components(b)[i]);
  return Vector(static_cast<const float*>(result));
}

template <class Vector>
float dot(const Vector& a, const Vector& b) {
  float sum = components(a)[0] * components(b)[0];
  for (std::size_t i = 1; i < kComponents<Vector>; ++i) sum += components(a)[i] * components(b)[i];
  return sum;
}

// In double, where no float's square overflows or vanishes.
template <class Vector>
float length(const Vector& v) {
  double sum = 0;
  for (std::size_t i = 0; i < kComponents<Vector>; ++i)
    sum += double{components(v)[i]} * components(v)[i];
  return static_cast<float>(std::sqrt(sum));
}

// Zero if `divisor` is.
template <class Vector>
Vector divided(const Vector& v, float divisor) {
  return zip(v, v, [&](float x, float) { return divisor == 0 ? 0 : x / divisor; });
}

template <class Vector>
Vector normalized(const Vector& v) {
  return divided(v, length(v));
}

template <class Vector>
Vector interpolated(const Vector& a, const Vector& b, float s) {
  return a + s * (b - a);
}

inline D3DXVECTOR3 cross(const D3DXVECTOR3& a, const D3DXVECTOR3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// (x, y, z, w) times `m`.
inline D3DXVECTOR4 transformed(float x, float y, float z, float w, const D3DXMATRIX& m) {
  const auto column = [&](UINT c) { return x * m(0, c) + y * m(1, c) + z * m(2, c) + w * m(3, c); };
  return {column(0), column(1), column(2), column(3)};
}

inline D3DXMATRIX identity_matrix() { return {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}; }

inline float sine(float radians) { return static_cast<float>(exact_sin(radians)); }
inline float cosine(float radians) { return static_cast<float>(exact_cos(radians)); }

// How a D3DX function returns: through its first argument, written only once the inputs are read.
template <class Value>
Value* give(Value* out, const Value& value) {
  *out = value;
  return out;
}

}  // namespace rast8::d3dx
