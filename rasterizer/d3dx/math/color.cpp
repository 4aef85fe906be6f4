// Colours of four floats, and the Fresnel term.
#include <functional>

#include "base/float_color.h"
#include "d3dx/math/algebra.h"

namespace dx = rast8::d3dx;

namespace {

// Moves red, green and blue away from `grey` by the factor `s`.
D3DXCOLOR spread_from_grey(const D3DXCOLOR& color, float grey, float s) {
  return dx::interpolated(D3DXCOLOR(grey, grey, grey, color.a), color, s);
}

}  // namespace

D3DXCOLOR::D3DXCOLOR(DWORD argb) : D3DXCOLOR(rast8::unpack_color(argb).data()) {}

D3DXCOLOR::operator DWORD() const { return rast8::pack_color({r, g, b, a}); }

D3DXCOLOR* WINAPI D3DXColorNegative(D3DXCOLOR* out, const D3DXCOLOR* color) {
  return dx::give(out, {1 - color->r, 1 - color->g, 1 - color->b, color->a});
}

D3DXCOLOR* WINAPI D3DXColorAdd(D3DXCOLOR* out, const D3DXCOLOR* a, const D3DXCOLOR* b) {
  return dx::give(out, *a + *b);
}

D3DXCOLOR* WINAPI D3DXColorSubtract(D3DXCOLOR* out, const D3DXCOLOR* a, const D3DXCOLOR* b) {
  return dx::give(out, *a - *b);
}

D3DXCOLOR* WINAPI D3DXColorModulate(D3DXCOLOR* out, const D3DXCOLOR* a, const D3DXCOLOR* b) {
  return dx::give(out, dx::zip(*a, *b, std::multiplies()));
}

D3DXCOLOR* WINAPI D3DXColorScale(D3DXCOLOR* out, const D3DXCOLOR* color, FLOAT s) {
  return dx::give(out, *color * s);
}

D3DXCOLOR* WINAPI D3DXColorLerp(D3DXCOLOR* out, const D3DXCOLOR* a, const D3DXCOLOR* b, FLOAT s) {
  return dx::give(out, dx::interpolated(*a, *b, s));
}

D3DXCOLOR* WINAPI D3DXColorAdjustSaturation(D3DXCOLOR* out, const D3DXCOLOR* color, FLOAT s) {
  const float luminance = 0.2125f * color->r + 0.7154f * color->g + 0.0721f * color->b;
  return dx::give(out, spread_from_grey(*color, luminance, s));
}

D3DXCOLOR* WINAPI D3DXColorAdjustContrast(D3DXCOLOR* out, const D3DXCOLOR* color, FLOAT s) {
  return dx::give(out, spread_from_grey(*color, 0.5f, s));
}

// The share of unpolarised light that is reflected, in Cook and Torrance's form.
FLOAT WINAPI D3DXFresnelTerm(FLOAT cos_theta, FLOAT refraction_index) {
  const float c = cos_theta;
  const float g = std::sqrt(refraction_index * refraction_index + c * c - 1);
  const float perpendicular = (g - c) / (g + c);
  const float ratio = (c * (g + c) - 1) / (c * (g - c) + 1);
  return perpendicular * perpendicular * (1 + ratio * ratio) / 2;
}
