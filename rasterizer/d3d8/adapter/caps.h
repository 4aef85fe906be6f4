// What the device can do.
#pragma once

#include <d3d8.h>

#include "engine/state.h"

namespace rast8::d3d8 {

inline constexpr UINT kMaxSurfaceSide = engine::kMaxTargetSide;
inline constexpr UINT kMaxVolumeSide = 512;
inline constexpr UINT kMaxPrimitiveCount = (1U << 26) - 1;

D3DCAPS8 device_caps(D3DDEVTYPE type);

void require_no_multisampling(D3DMULTISAMPLE_TYPE samples);

}  // namespace rast8::d3d8
