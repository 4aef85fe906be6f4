// Changes the size of A8R8G8B8 texels with D3DX's filters.
#pragma once

#include "d3dx/texture/texels.h"

namespace rast8::d3dx {

inline constexpr DWORD kDefaultFilter = D3DX_FILTER_TRIANGLE | D3DX_FILTER_DITHER;
inline constexpr DWORD kDefaultMipFilter = D3DX_FILTER_BOX;

// D3DX_FILTER_* flags, unpacked.
struct TexelFilter {
  enum class Kernel { kNone = D3DX_FILTER_NONE, kPoint, kLinear, kTriangle, kBox };

  // D3DX_DEFAULT means `fallback`. Throws if the flags name no kernel.
  TexelFilter(DWORD flags, DWORD fallback);

  Kernel kernel;
  bool mirror_u, mirror_v, mirror_w;
  bool dither;
};

// Channels are filtered alike and apart, as D3DX does: alpha does not weight colour.
TexelBuffer resample(const ConstTexels& colors, const Extent& size, const TexelFilter& filter);

}  // namespace rast8::d3dx
