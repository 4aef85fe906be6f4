// Planes, as ax + by + cz + d = 0.
#include "d3dx/math/algebra.h"

namespace dx = rast8::d3dx;

FLOAT WINAPI D3DXPlaneDot(const D3DXPLANE* plane, const D3DXVECTOR4* v) {
  return dx::dot(D3DXVECTOR4(plane->a, plane->b, plane->c, plane->d), *v);
}

FLOAT WINAPI D3DXPlaneDotCoord(const D3DXPLANE* plane, const D3DXVECTOR3* v) {
  return D3DXPlaneDotNormal(plane, v) + plane->d;
}

FLOAT WINAPI D3DXPlaneDotNormal(const D3DXPLANE* plane, const D3DXVECTOR3* v) {
  return dx::dot(D3DXVECTOR3(plane->a, plane->b, plane->c), *v);
}

D3DXPLANE* WINAPI D3DXPlaneNormalize(D3DXPLANE* out, const D3DXPLANE* plane) {
  return dx::give(out, dx::divided(*plane, dx::length(D3DXVECTOR3(plane->a, plane->b, plane->c))));
}

D3DXVECTOR3* WINAPI D3DXPlaneIntersectLine(D3DXVECTOR3* out, const D3DXPLANE* plane,
                                           const D3DXVECTOR3* a, const D3DXVECTOR3* b) {
  const float approach = D3DXPlaneDotNormal(plane, &(*a - *b));
  if (approach == 0) return nullptr;
  return dx::give(out, dx::interpolated(*a, *b, D3DXPlaneDotCoord(plane, a) / approach));
}

D3DXPLANE* WINAPI D3DXPlaneFromPointNormal(D3DXPLANE* out, const D3DXVECTOR3* point,
                                           const D3DXVECTOR3* normal) {
  return dx::give(out, {normal->x, normal->y, normal->z, -dx::dot(*point, *normal)});
}

D3DXPLANE* WINAPI D3DXPlaneFromPoints(D3DXPLANE* out, const D3DXVECTOR3* a, const D3DXVECTOR3* b,
                                      const D3DXVECTOR3* c) {
  return D3DXPlaneFromPointNormal(out, a, &dx::normalized(dx::cross(*b - *a, *c - *a)));
}

D3DXPLANE* WINAPI D3DXPlaneTransform(D3DXPLANE* out, const D3DXPLANE* plane, const D3DXMATRIX* m) {
  const auto [a, b, c, d] = dx::transformed(plane->a, plane->b, plane->c, plane->d, *m);
  return dx::give(out, {a, b, c, d});
}
