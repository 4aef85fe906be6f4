// Quaternions. D3DX multiplies them in the order of matrices, the reverse of Hamilton's.
#include "d3dx/math/algebra.h"

namespace dx = rast8::d3dx;

namespace {

D3DXVECTOR3 vector_part(const D3DXQUATERNION& q) { return {q.x, q.y, q.z}; }

D3DXQUATERNION from_parts(const D3DXVECTOR3& v, float w) { return {v.x, v.y, v.z, w}; }

// Of `q` and -q, which are one rotation, the one on the short way from `reference`.
D3DXQUATERNION nearest_sign(const D3DXQUATERNION& q, const D3DXQUATERNION& reference) {
  return dx::dot(q, reference) < 0 ? -q : q;
}

D3DXQUATERNION slerp_between(const D3DXQUATERNION& a, const D3DXQUATERNION& b, float t) {
  const D3DXQUATERNION end = nearest_sign(b, a);
  const float cosine = dx::dot(a, end);
  // Nearer than this, the arc is straight to a float's precision.
  if (!(cosine < 1 - 1e-6f)) return (1 - t) * a + t * end;
  const double angle = rast8::exact_acos(cosine);
  const double sine = rast8::exact_sin(angle);
  const auto weight = [&](float s) {
    return static_cast<float>(rast8::exact_sin(s * angle) / sine);
  };
  return weight(1 - t) * a + weight(t) * end;
}

// The inner control point at `q` that makes a spline through the three smooth.
D3DXQUATERNION squad_control(const D3DXQUATERNION& before, const D3DXQUATERNION& q,
                             const D3DXQUATERNION& after) {
  D3DXQUATERNION inverse, back, forth, bend;
  D3DXQuaternionInverse(&inverse, &q);
  D3DXQuaternionLn(&back, &(inverse * before));
  D3DXQuaternionLn(&forth, &(inverse * after));
  return q * *D3DXQuaternionExp(&bend, &(-0.25f * (back + forth)));
}

}  // namespace

D3DXQUATERNION D3DXQUATERNION::operator*(const D3DXQUATERNION& other) const {
  const D3DXVECTOR3 first = vector_part(*this);
  const D3DXVECTOR3 second = vector_part(other);
  return from_parts(other.w * first + w * second + dx::cross(second, first),
                    w * other.w - dx::dot(first, second));
}

FLOAT WINAPI D3DXQuaternionLength(const D3DXQUATERNION* q) { return dx::length(*q); }

FLOAT WINAPI D3DXQuaternionLengthSq(const D3DXQUATERNION* q) { return dx::dot(*q, *q); }

FLOAT WINAPI D3DXQuaternionDot(const D3DXQUATERNION* a, const D3DXQUATERNION* b) {
  return dx::dot(*a, *b);
}

D3DXQUATERNION* WINAPI D3DXQuaternionIdentity(D3DXQUATERNION* out) {
  return dx::give(out, {0, 0, 0, 1});
}

BOOL WINAPI D3DXQuaternionIsIdentity(const D3DXQUATERNION* q) {
  return *q == D3DXQUATERNION(0, 0, 0, 1);
}

D3DXQUATERNION* WINAPI D3DXQuaternionConjugate(D3DXQUATERNION* out, const D3DXQUATERNION* q) {
  return dx::give(out, from_parts(-vector_part(*q), q->w));
}

D3DXQUATERNION* WINAPI D3DXQuaternionNormalize(D3DXQUATERNION* out, const D3DXQUATERNION* q) {
  return dx::give(out, dx::normalized(*q));
}

D3DXQUATERNION* WINAPI D3DXQuaternionInverse(D3DXQUATERNION* out, const D3DXQUATERNION* q) {
  return dx::give(out, dx::divided(from_parts(-vector_part(*q), q->w), dx::dot(*q, *q)));
}

D3DXQUATERNION* WINAPI D3DXQuaternionLn(D3DXQUATERNION* out, const D3DXQUATERNION* q) {
  const D3DXVECTOR3 v = vector_part(*q);
  const auto angle = static_cast<float>(rast8::exact_atan2(dx::length(v), q->w));
  return dx::give(out, from_parts(angle * dx::normalized(v), 0));
}

D3DXQUATERNION* WINAPI D3DXQuaternionExp(D3DXQUATERNION* out, const D3DXQUATERNION* q) {
  const D3DXVECTOR3 v = vector_part(*q);
  return D3DXQuaternionRotationAxis(out, &v, 2 * dx::length(v));
}

void WINAPI D3DXQuaternionToAxisAngle(const D3DXQUATERNION* q, D3DXVECTOR3* axis, FLOAT* angle) {
  if (axis) *axis = vector_part(*q);
  if (angle) *angle = static_cast<float>(2 * rast8::exact_acos(q->w));
}

D3DXQUATERNION* WINAPI D3DXQuaternionRotationMatrix(D3DXQUATERNION* out, const D3DXMATRIX* m) {
  // Each form is the quaternion times four of one component. A large one keeps the precision.
  const D3DXMATRIX& r = *m;
  const auto finish = [&](const D3DXQUATERNION& q, float D3DXQUATERNION::* large) {
    return dx::give(out, dx::divided(q, 2 * std::sqrt(q.*large)));
  };
  const float trace = r._11 + r._22 + r._33;
  if (trace > 0)
    return finish({r._23 - r._32, r._31 - r._13, r._12 - r._21, 1 + trace}, &D3DXQUATERNION::w);
  if (r._11 >= r._22 && r._11 >= r._33) {
    return finish({1 + r._11 - r._22 - r._33, r._12 + r._21, r._13 + r._31, r._23 - r._32},
                  &D3DXQUATERNION::x);
  }
  if (r._22 >= r._33) {
    return finish({r._12 + r._21, 1 + r._22 - r._11 - r._33, r._23 + r._32, r._31 - r._13},
                  &D3DXQUATERNION::y);
  }
  return finish({r._13 + r._31, r._23 + r._32, 1 + r._33 - r._11 - r._22, r._12 - r._21},
                &D3DXQUATERNION::z);
}

D3DXQUATERNION* WINAPI D3DXQuaternionRotationAxis(D3DXQUATERNION* out, const D3DXVECTOR3* axis,
                                                  FLOAT angle) {
  return dx::give(out,
                  from_parts(dx::sine(angle / 2) * dx::normalized(*axis), dx::cosine(angle / 2)));
}

D3DXQUATERNION* WINAPI D3DXQuaternionRotationYawPitchRoll(D3DXQUATERNION* out, FLOAT yaw,
                                                          FLOAT pitch, FLOAT roll) {
  const auto turn = [](const D3DXVECTOR3& axis, float angle) {
    D3DXQUATERNION q;
    return *D3DXQuaternionRotationAxis(&q, &axis, angle);
  };
  return dx::give(out, turn({0, 0, 1}, roll) * turn({1, 0, 0}, pitch) * turn({0, 1, 0}, yaw));
}

D3DXQUATERNION* WINAPI D3DXQuaternionMultiply(D3DXQUATERNION* out, const D3DXQUATERNION* a,
                                              const D3DXQUATERNION* b) {
  return dx::give(out, *a * *b);
}

D3DXQUATERNION* WINAPI D3DXQuaternionSlerp(D3DXQUATERNION* out, const D3DXQUATERNION* a,
                                           const D3DXQUATERNION* b, FLOAT t) {
  return dx::give(out, slerp_between(*a, *b, t));
}

D3DXQUATERNION* WINAPI D3DXQuaternionSquad(D3DXQUATERNION* out, const D3DXQUATERNION* q1,
                                           const D3DXQUATERNION* a, const D3DXQUATERNION* b,
                                           const D3DXQUATERNION* c, FLOAT t) {
  return dx::give(
      out, slerp_between(slerp_between(*q1, *c, t), slerp_between(*a, *b, t), 2 * t * (1 - t)));
}

void WINAPI D3DXQuaternionSquadSetup(D3DXQUATERNION* a, D3DXQUATERNION* b, D3DXQUATERNION* c,
                                     const D3DXQUATERNION* q0, const D3DXQUATERNION* q1,
                                     const D3DXQUATERNION* q2, const D3DXQUATERNION* q3) {
  const D3DXQUATERNION start = *q1;
  const D3DXQUATERNION before = nearest_sign(*q0, start);
  const D3DXQUATERNION end = nearest_sign(*q2, start);
  const D3DXQUATERNION after = nearest_sign(*q3, end);
  *a = squad_control(before, start, end);
  *b = squad_control(start, end, after);
  *c = end;
}

D3DXQUATERNION* WINAPI D3DXQuaternionBaryCentric(D3DXQUATERNION* out, const D3DXQUATERNION* a,
                                                 const D3DXQUATERNION* b, const D3DXQUATERNION* c,
                                                 FLOAT f, FLOAT g) {
  const float sum = f + g;
  if (sum == 0) return dx::give(out, *a);
  return dx::give(out,
                  slerp_between(slerp_between(*a, *b, sum), slerp_between(*a, *c, sum), g / sum));
}
