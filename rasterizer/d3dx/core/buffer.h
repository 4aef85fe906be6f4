// ID3DXBuffer, for the calls that return one.
#pragma once

#include <d3dx8core.h>

#include <cstddef>

#include "d3dx/core/com.h"

namespace rast8::d3dx {

// Zeroed, and aligned for any ordinary type.
ComPtr<ID3DXBuffer> make_buffer(std::size_t bytes);

}  // namespace rast8::d3dx
