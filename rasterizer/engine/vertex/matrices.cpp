#include "engine/vertex/matrices.h"

#include <cmath>

#include "engine/schedule/float_mode.h"

namespace rast8::engine {
namespace {

using Row = std::array<double, 4>;

// The 2x2 determinants of two rows, by pair of columns.
struct Minors {
  double xy, xz, xw, yz, yw, zw;
};

Row widen(const Vector4& v) { return {v[0], v[1], v[2], v[3]}; }

Minors minors(const Row& a, const Row& b) {
  const auto minor = [&](std::size_t i, std::size_t j) { return a[i] * b[j] - a[j] * b[i]; };
  return {minor(0, 1), minor(0, 2), minor(0, 3), minor(1, 2), minor(1, 3), minor(2, 3)};
}

// The vector at right angles to `r` and to the two rows of `m`.
Row cross(const Row& r, const Minors& m) {
  return {r[1] * m.zw - r[2] * m.yw + r[3] * m.yz, r[2] * m.xw - r[0] * m.zw - r[3] * m.xz,
          r[0] * m.yw - r[1] * m.xw + r[3] * m.xy, r[1] * m.xz - r[0] * m.yz - r[2] * m.xy};
}

Vector4 narrow(const Row& r, double scale) {
  return {static_cast<float>(r[0] * scale), static_cast<float>(r[1] * scale),
          static_cast<float>(r[2] * scale), static_cast<float>(r[3] * scale)};
}

}  // namespace

Matrix concatenate(const Matrix& a, const Matrix& b) {
  // Called through a pointer, so that no arithmetic can be moved across the change of mode.
  Matrix (*const volatile multiply)(const Matrix&, const Matrix&) = operator*;
  const DefaultFloatMode float_mode;
  return multiply(a, b);
}

Matrix inverse_transpose(const Matrix& m) {
  const Row a = widen(m.rows[0]);
  const Row b = widen(m.rows[1]);
  const Row c = widen(m.rows[2]);
  const Row d = widen(m.rows[3]);
  const Minors upper = minors(a, b);
  const Minors lower = minors(c, d);
  const Row first = cross(b, lower);
  const double determinant = a[0] * first[0] + a[1] * first[1] + a[2] * first[2] + a[3] * first[3];
  if (determinant == 0) return m;

  const double scale = 1 / determinant;
  return {{narrow(first, scale), narrow(cross(a, lower), -scale), narrow(cross(d, upper), scale),
           narrow(cross(c, upper), -scale)}};
}

Vector3 normalized(const Vector4& v) {
  const Row r = widen(v);
  const double length = std::sqrt(r[0] * r[0] + r[1] * r[1] + r[2] * r[2]);
  if (length == 0) return {};
  const Vector4 unit = narrow(r, 1 / length);
  return {unit[0], unit[1], unit[2]};
}

}  // namespace rast8::engine
