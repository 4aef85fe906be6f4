// Vectors of two, three and four floats.
#include <algorithm>
#include <functional>

#include "d3dx/math/algebra.h"

namespace dx = rast8::d3dx;

namespace {

template <class Vector>
Vector hermite(const Vector& a, const Vector& tangent_a, const Vector& b, const Vector& tangent_b,
               float s) {
  const float s2 = s * s;
  const float s3 = s2 * s;
  return (2 * s3 - 3 * s2 + 1) * a + (s3 - 2 * s2 + s) * tangent_a + (3 * s2 - 2 * s3) * b +
         (s3 - s2) * tangent_b;
}

D3DXMATRIX object_to_clip(const D3DXMATRIX* world, const D3DXMATRIX* view,
                          const D3DXMATRIX* projection) {
  D3DXMATRIX product = dx::identity_matrix();
  for (const D3DXMATRIX* factor : {world, view, projection}) {
    if (factor) product *= *factor;
  }
  return product;
}

// A screen position is origin + scale * its position in clip space.
struct ViewportMapping {
  explicit ViewportMapping(const D3DVIEWPORT8* viewport) {
    if (!viewport) return;
    scale = {static_cast<float>(viewport->Width) / 2, static_cast<float>(viewport->Height) / -2,
             viewport->MaxZ - viewport->MinZ};
    origin = {static_cast<float>(viewport->X) + scale.x, static_cast<float>(viewport->Y) - scale.y,
              viewport->MinZ};
  }

  D3DXVECTOR3 origin = {0, 0, 0};
  D3DXVECTOR3 scale = {1, 1, 1};
};

}  // namespace

// The functions that are the same for every size. `V` is the vector type.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define RAST8_VECTOR_FUNCTIONS(Name, V)                                                           \
  FLOAT WINAPI Name##Length(const V* v) { return dx::length(*v); }                                \
  FLOAT WINAPI Name##LengthSq(const V* v) { return dx::dot(*v, *v); }                             \
  FLOAT WINAPI Name##Dot(const V* a, const V* b) { return dx::dot(*a, *b); }                      \
  V* WINAPI Name##Add(V* out, const V* a, const V* b) { return dx::give(out, *a + *b); }          \
  V* WINAPI Name##Subtract(V* out, const V* a, const V* b) { return dx::give(out, *a - *b); }     \
  V* WINAPI Name##Scale(V* out, const V* v, FLOAT s) { return dx::give(out, *v * s); }            \
  V* WINAPI Name##Normalize(V* out, const V* v) { return dx::give(out, dx::normalized(*v)); }     \
  V* WINAPI Name##Minimize(V* out, const V* a, const V* b) {                                      \
    return dx::give(out, dx::zip(*a, *b, std::ranges::min));                                      \
  }                                                                                               \
  V* WINAPI Name##Maximize(V* out, const V* a, const V* b) {                                      \
    return dx::give(out, dx::zip(*a, *b, std::ranges::max));                                      \
  }                                                                                               \
  V* WINAPI Name##Lerp(V* out, const V* a, const V* b, FLOAT s) {                                 \
    return dx::give(out, dx::interpolated(*a, *b, s));                                            \
  }                                                                                               \
  V* WINAPI Name##Hermite(V* out, const V* a, const V* tangent_a, const V* b, const V* tangent_b, \
                          FLOAT s) {                                                              \
    return dx::give(out, hermite(*a, *tangent_a, *b, *tangent_b, s));                             \
  }                                                                                               \
  V* WINAPI Name##CatmullRom(V* out, const V* before, const V* a, const V* b, const V* after,     \
                             FLOAT s) {                                                           \
    return dx::give(out, hermite(*a, (*b - *before) / 2, *b, (*after - *a) / 2, s));              \
  }                                                                                               \
  V* WINAPI Name##BaryCentric(V* out, const V* a, const V* b, const V* c, FLOAT f, FLOAT g) {     \
    return dx::give(out, *a + f * (*b - *a) + g * (*c - *a));                                     \
  }
// NOLINTEND(bugprone-macro-parentheses)

RAST8_VECTOR_FUNCTIONS(D3DXVec2, D3DXVECTOR2)
RAST8_VECTOR_FUNCTIONS(D3DXVec3, D3DXVECTOR3)
RAST8_VECTOR_FUNCTIONS(D3DXVec4, D3DXVECTOR4)
#undef RAST8_VECTOR_FUNCTIONS

FLOAT WINAPI D3DXVec2CCW(const D3DXVECTOR2* a, const D3DXVECTOR2* b) {
  return a->x * b->y - a->y * b->x;
}

D3DXVECTOR3* WINAPI D3DXVec3Cross(D3DXVECTOR3* out, const D3DXVECTOR3* a, const D3DXVECTOR3* b) {
  return dx::give(out, dx::cross(*a, *b));
}

D3DXVECTOR4* WINAPI D3DXVec4Cross(D3DXVECTOR4* out, const D3DXVECTOR4* a, const D3DXVECTOR4* b,
                                  const D3DXVECTOR4* c) {
  const auto volume = [&](int i, int j, int k) {
    const auto pick = [&](const float* v) { return D3DXVECTOR3(v[i], v[j], v[k]); };
    return dx::dot(pick(*a), dx::cross(pick(*b), pick(*c)));
  };
  return dx::give(out, {volume(1, 2, 3), -volume(0, 2, 3), volume(0, 1, 3), -volume(0, 1, 2)});
}

D3DXVECTOR4* WINAPI D3DXVec2Transform(D3DXVECTOR4* out, const D3DXVECTOR2* v, const D3DXMATRIX* m) {
  return dx::give(out, dx::transformed(v->x, v->y, 0, 1, *m));
}

D3DXVECTOR4* WINAPI D3DXVec3Transform(D3DXVECTOR4* out, const D3DXVECTOR3* v, const D3DXMATRIX* m) {
  return dx::give(out, dx::transformed(v->x, v->y, v->z, 1, *m));
}

D3DXVECTOR4* WINAPI D3DXVec4Transform(D3DXVECTOR4* out, const D3DXVECTOR4* v, const D3DXMATRIX* m) {
  return dx::give(out, dx::transformed(v->x, v->y, v->z, v->w, *m));
}

D3DXVECTOR2* WINAPI D3DXVec2TransformCoord(D3DXVECTOR2* out, const D3DXVECTOR2* v,
                                           const D3DXMATRIX* m) {
  const D3DXVECTOR4 p = dx::transformed(v->x, v->y, 0, 1, *m);
  return dx::give(out, dx::divided(D3DXVECTOR2(p.x, p.y), p.w));
}

D3DXVECTOR3* WINAPI D3DXVec3TransformCoord(D3DXVECTOR3* out, const D3DXVECTOR3* v,
                                           const D3DXMATRIX* m) {
  const D3DXVECTOR4 p = dx::transformed(v->x, v->y, v->z, 1, *m);
  return dx::give(out, dx::divided(D3DXVECTOR3(p.x, p.y, p.z), p.w));
}

D3DXVECTOR2* WINAPI D3DXVec2TransformNormal(D3DXVECTOR2* out, const D3DXVECTOR2* v,
                                            const D3DXMATRIX* m) {
  const D3DXVECTOR4 p = dx::transformed(v->x, v->y, 0, 0, *m);
  return dx::give(out, {p.x, p.y});
}

D3DXVECTOR3* WINAPI D3DXVec3TransformNormal(D3DXVECTOR3* out, const D3DXVECTOR3* v,
                                            const D3DXMATRIX* m) {
  const D3DXVECTOR4 p = dx::transformed(v->x, v->y, v->z, 0, *m);
  return dx::give(out, {p.x, p.y, p.z});
}

D3DXVECTOR3* WINAPI D3DXVec3Project(D3DXVECTOR3* out, const D3DXVECTOR3* v,
                                    const D3DVIEWPORT8* viewport, const D3DXMATRIX* projection,
                                    const D3DXMATRIX* view, const D3DXMATRIX* world) {
  const D3DXMATRIX to_clip = object_to_clip(world, view, projection);
  const ViewportMapping screen(viewport);
  D3DXVec3TransformCoord(out, v, &to_clip);
  return dx::give(out, screen.origin + dx::zip(*out, screen.scale, std::multiplies()));
}

D3DXVECTOR3* WINAPI D3DXVec3Unproject(D3DXVECTOR3* out, const D3DXVECTOR3* v,
                                      const D3DVIEWPORT8* viewport, const D3DXMATRIX* projection,
                                      const D3DXMATRIX* view, const D3DXMATRIX* world) {
  D3DXMATRIX from_clip = object_to_clip(world, view, projection);
  D3DXMatrixInverse(&from_clip, nullptr, &from_clip);
  const ViewportMapping screen(viewport);
  const D3DXVECTOR3 clip = dx::zip(*v - screen.origin, screen.scale, std::divides());
  return D3DXVec3TransformCoord(out, &clip, &from_clip);
}
