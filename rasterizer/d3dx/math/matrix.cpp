// Matrix algebra, and the matrices that place objects.
#include "d3dx/math/algebra.h"

namespace dx = rast8::d3dx;

namespace {

// The signed determinant of `m` without one row and one column.
double cofactor(const D3DXMATRIX& m, UINT row, UINT column) {
  const auto at = [&](UINT r, UINT c) -> double { return m(r + (r >= row), c + (c >= column)); };
  const double volume = at(0, 0) * (at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1)) -
                        at(0, 1) * (at(1, 0) * at(2, 2) - at(1, 2) * at(2, 0)) +
                        at(0, 2) * (at(1, 0) * at(2, 1) - at(1, 1) * at(2, 0));
  return (row + column) % 2 == 0 ? volume : -volume;
}

double determinant_of(const D3DXMATRIX& m) {
  double sum = 0;
  for (UINT column = 0; column < 4; ++column) sum += m(0, column) * cofactor(m, 0, column);
  return sum;
}

// Turns the `from` axis towards the `to` axis.
D3DXMATRIX planar_rotation(UINT from, UINT to, float angle) {
  D3DXMATRIX m = dx::identity_matrix();
  m(from, from) = m(to, to) = dx::cosine(angle);
  m(from, to) = dx::sine(angle);
  m(to, from) = -m(from, to);
  return m;
}

D3DXMATRIX translation_by(const D3DXVECTOR3* offset, float sign = 1) {
  D3DXMATRIX m = dx::identity_matrix();
  if (offset) D3DXMatrixTranslation(&m, sign * offset->x, sign * offset->y, sign * offset->z);
  return m;
}

D3DXMATRIX rotation_by(const D3DXQUATERNION* q) {
  D3DXMATRIX m = dx::identity_matrix();
  if (q) D3DXMatrixRotationQuaternion(&m, q);
  return m;
}

// `diagonal` times the identity, less the product of a column and a row.
D3DXMATRIX less_outer_product(float diagonal, const float* column, const float* row) {
  D3DXMATRIX m;
  for (UINT r = 0; r < 4; ++r) {
    for (UINT c = 0; c < 4; ++c) m(r, c) = (r == c ? diagonal : 0) - column[r] * row[c];
  }
  return m;
}

}  // namespace

D3DXMATRIX D3DXMATRIX::operator*(const D3DXMATRIX& other) const {
  D3DXMATRIX product;
  for (UINT r = 0; r < 4; ++r) {
    const D3DXVECTOR4 row = dx::transformed(m[r][0], m[r][1], m[r][2], m[r][3], other);
    for (UINT c = 0; c < 4; ++c) product(r, c) = dx::components(row)[c];
  }
  return product;
}

D3DXMATRIX* WINAPI D3DXMatrixIdentity(D3DXMATRIX* out) {
  return dx::give(out, dx::identity_matrix());
}

BOOL WINAPI D3DXMatrixIsIdentity(const D3DXMATRIX* m) { return *m == dx::identity_matrix(); }

FLOAT WINAPI D3DXMatrixfDeterminant(const D3DXMATRIX* m) {
  return static_cast<float>(determinant_of(*m));
}

D3DXMATRIX* WINAPI D3DXMatrixTranspose(D3DXMATRIX* out, const D3DXMATRIX* m) {
  D3DXMATRIX transpose;
  for (UINT i = 0; i < 16; ++i) transpose(i / 4, i % 4) = (*m)(i % 4, i / 4);
  return dx::give(out, transpose);
}

D3DXMATRIX* WINAPI D3DXMatrixMultiply(D3DXMATRIX* out, const D3DXMATRIX* a, const D3DXMATRIX* b) {
  return dx::give(out, *a * *b);
}

D3DXMATRIX* WINAPI D3DXMatrixMultiplyTranspose(D3DXMATRIX* out, const D3DXMATRIX* a,
                                               const D3DXMATRIX* b) {
  return D3DXMatrixTranspose(out, D3DXMatrixMultiply(out, a, b));
}

D3DXMATRIX* WINAPI D3DXMatrixInverse(D3DXMATRIX* out, FLOAT* determinant, const D3DXMATRIX* m) {
  const double volume = determinant_of(*m);
  if (volume == 0 || !std::isfinite(volume)) return nullptr;
  if (determinant) *determinant = static_cast<float>(volume);
  D3DXMATRIX inverse;
  for (UINT r = 0; r < 4; ++r) {
    for (UINT c = 0; c < 4; ++c) inverse(r, c) = static_cast<float>(cofactor(*m, c, r) / volume);
  }
  return dx::give(out, inverse);
}

D3DXMATRIX* WINAPI D3DXMatrixScaling(D3DXMATRIX* out, FLOAT x, FLOAT y, FLOAT z) {
  return dx::give(out, {x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1});
}

D3DXMATRIX* WINAPI D3DXMatrixTranslation(D3DXMATRIX* out, FLOAT x, FLOAT y, FLOAT z) {
  return dx::give(out, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1});
}

D3DXMATRIX* WINAPI D3DXMatrixRotationX(D3DXMATRIX* out, FLOAT angle) {
  return dx::give(out, planar_rotation(1, 2, angle));
}

D3DXMATRIX* WINAPI D3DXMatrixRotationY(D3DXMATRIX* out, FLOAT angle) {
  return dx::give(out, planar_rotation(2, 0, angle));
}

D3DXMATRIX* WINAPI D3DXMatrixRotationZ(D3DXMATRIX* out, FLOAT angle) {
  return dx::give(out, planar_rotation(0, 1, angle));
}

D3DXMATRIX* WINAPI D3DXMatrixRotationAxis(D3DXMATRIX* out, const D3DXVECTOR3* axis, FLOAT angle) {
  const auto [x, y, z] = static_cast<D3DVECTOR>(dx::normalized(*axis));
  const float s = dx::sine(angle);
  const float c = dx::cosine(angle);
  const float t = 1 - c;
  // clang-format off
  return dx::give(out, {t * x * x + c,     t * x * y + s * z, t * x * z - s * y, 0,
                        t * x * y - s * z, t * y * y + c,     t * y * z + s * x, 0,
                        t * x * z + s * y, t * y * z - s * x, t * z * z + c,     0,
                        0,                 0,                 0,                 1});
  // clang-format on
}

D3DXMATRIX* WINAPI D3DXMatrixRotationQuaternion(D3DXMATRIX* out, const D3DXQUATERNION* q) {
  const auto [x, y, z, w] = *q;
  // clang-format off
  return dx::give(out, {1 - 2 * (y * y + z * z), 2 * (x * y + z * w),     2 * (x * z - y * w),     0,
                        2 * (x * y - z * w),     1 - 2 * (x * x + z * z), 2 * (y * z + x * w),     0,
                        2 * (x * z + y * w),     2 * (y * z - x * w),     1 - 2 * (x * x + y * y), 0,
                        0,                       0,                       0,                       1});
  // clang-format on
}

D3DXMATRIX* WINAPI D3DXMatrixRotationYawPitchRoll(D3DXMATRIX* out, FLOAT yaw, FLOAT pitch,
                                                  FLOAT roll) {
  return dx::give(
      out, planar_rotation(0, 1, roll) * planar_rotation(1, 2, pitch) * planar_rotation(2, 0, yaw));
}

D3DXMATRIX* WINAPI D3DXMatrixTransformation(D3DXMATRIX* out, const D3DXVECTOR3* scaling_center,
                                            const D3DXQUATERNION* scaling_rotation,
                                            const D3DXVECTOR3* scaling,
                                            const D3DXVECTOR3* rotation_center,
                                            const D3DXQUATERNION* rotation,
                                            const D3DXVECTOR3* translation) {
  D3DXMATRIX m = dx::identity_matrix();
  if (scaling) {
    const D3DXMATRIX from_axes = rotation_by(scaling_rotation);
    D3DXMATRIX to_axes;
    D3DXMatrixTranspose(&to_axes, &from_axes);
    D3DXMatrixScaling(&m, scaling->x, scaling->y, scaling->z);
    m = translation_by(scaling_center, -1) * to_axes * m * from_axes *
        translation_by(scaling_center);
  }
  return dx::give(out, m * translation_by(rotation_center, -1) * rotation_by(rotation) *
                           translation_by(rotation_center) * translation_by(translation));
}

D3DXMATRIX* WINAPI D3DXMatrixAffineTransformation(D3DXMATRIX* out, FLOAT scaling,
                                                  const D3DXVECTOR3* rotation_center,
                                                  const D3DXQUATERNION* rotation,
                                                  const D3DXVECTOR3* translation) {
  const D3DXVECTOR3 factors(scaling, scaling, scaling);
  return D3DXMatrixTransformation(out, nullptr, nullptr, &factors, rotation_center, rotation,
                                  translation);
}

D3DXMATRIX* WINAPI D3DXMatrixShadow(D3DXMATRIX* out, const D3DXVECTOR4* light,
                                    const D3DXPLANE* plane) {
  D3DXPLANE unit;
  D3DXPlaneNormalize(&unit, plane);
  return dx::give(out, less_outer_product(D3DXPlaneDot(&unit, light), unit, *light));
}

D3DXMATRIX* WINAPI D3DXMatrixReflect(D3DXMATRIX* out, const D3DXPLANE* plane) {
  D3DXPLANE unit;
  D3DXPlaneNormalize(&unit, plane);
  return dx::give(out, less_outer_product(1, unit, 2 * D3DXVECTOR4(unit.a, unit.b, unit.c, 0)));
}
