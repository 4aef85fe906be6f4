// The little matrix algebra that a draw needs before its first vertex.
#pragma once

#include "engine/geometry_types.h"

namespace rast8::engine {

inline Vector4 operator*(const Vector4& v, const Matrix& m) {
  Vector4 product;
  for (std::size_t i = 0; i < 4; ++i) {
    product[i] =
        v[0] * m.rows[0][i] + v[1] * m.rows[1][i] + v[2] * m.rows[2][i] + v[3] * m.rows[3][i];
  }
  return product;
}

inline Matrix operator*(const Matrix& a, const Matrix& b) {
  return {{a.rows[0] * b, a.rows[1] * b, a.rows[2] * b, a.rows[3] * b}};
}

// a * b, whatever the caller's float mode.
Matrix concatenate(const Matrix& a, const Matrix& b);

// What normals and planes go through, when points go through `m`. `m` itself if it is singular.
Matrix inverse_transpose(const Matrix& m);

// Zero stays zero.
Vector3 normalized(const Vector4& v);

}  // namespace rast8::engine
