// Row vectors and 4x4 matrices in double precision.
#pragma once

#include <d3d8.h>

#include <array>
#include <cmath>

namespace rast8::test::oracle {

// A point has w = 1 and a direction w = 0. It also serves as a colour.
struct Vector : std::array<double, 4> {
  Vector() : array{} {}
  Vector(double x, double y, double z = 0, double w = 0) : array{x, y, z, w} {}
  Vector xyz() const { return {(*this)[0], (*this)[1], (*this)[2]}; }
};

inline Vector operator+(const Vector& a, const Vector& b) {
  return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]};
}
inline Vector operator*(const Vector& a, const Vector& b) {
  return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]};
}
inline Vector operator*(const Vector& a, double scale) {
  return a * Vector(scale, scale, scale, scale);
}
inline Vector operator-(const Vector& a, const Vector& b) { return a + b * -1; }
inline Vector mix(const Vector& from, const Vector& to, double t) { return from + (to - from) * t; }

inline double dot(const Vector& a, const Vector& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}
inline double length(const Vector& a) { return std::sqrt(dot(a, a)); }
inline Vector normalize(const Vector& a) { return length(a) > 0 ? a * (1 / length(a)) : a; }

using Matrix = std::array<Vector, 4>;

inline Vector operator*(const Vector& v, const Matrix& m) {
  return m[0] * v[0] + m[1] * v[1] + m[2] * v[2] + m[3] * v[3];
}
inline Matrix operator*(const Matrix& a, const Matrix& b) {
  return {a[0] * b, a[1] * b, a[2] * b, a[3] * b};
}

// The cofactors over the determinant. A singular matrix is returned as it is.
inline Matrix inverse_transpose(const Matrix& m) {
  Matrix cofactors;
  for (std::size_t row = 0; row < 4; ++row) {
    for (std::size_t column = 0; column < 4; ++column) {
      const auto at = [&](std::size_t i, std::size_t j) {
        return m[(row + 1 + i) % 4][(column + 1 + j % 3) % 4];
      };
      double minor = 0;
      for (std::size_t j = 0; j < 3; ++j) {
        minor += at(0, j) * (at(1, j + 1) * at(2, j + 2) - at(1, j + 2) * at(2, j + 1));
      }
      cofactors[row][column] = (row + column) % 2 ? -minor : minor;
    }
  }
  const double determinant = dot(m[0], cofactors[0]);
  if (determinant == 0) return m;
  for (Vector& row : cofactors) row = row * (1 / determinant);
  return cofactors;
}

}  // namespace rast8::test::oracle
