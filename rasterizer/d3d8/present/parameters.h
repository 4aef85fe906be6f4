// Direct3D's rules for D3DPRESENT_PARAMETERS.
#pragma once

#include <d3d8.h>

namespace rast8::d3d8 {

// `given` with its window, size and count filled in. Only the count is written back to it.
D3DPRESENT_PARAMETERS resolve_parameters(D3DPRESENT_PARAMETERS& given, HWND focus_window);

// The refreshes from one frame to the next: 0 not to wait.
int refreshes_per_frame(const D3DPRESENT_PARAMETERS& parameters);

}  // namespace rast8::d3d8
