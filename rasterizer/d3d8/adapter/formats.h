// Which formats serve which purposes.
#pragma once

#include <d3d8.h>

#include <string>

#include "base/pixel_format.h"

namespace rast8::d3d8 {

inline PixelFormat pixel_format(D3DFORMAT format) { return static_cast<PixelFormat>(format); }

// "D3DFMT_R5G6B5", or the number of a format that we do not have.
std::string format_name(D3DFORMAT format);

bool is_display_format(D3DFORMAT format);
bool is_target_format(D3DFORMAT format);
bool is_depth_format(D3DFORMAT format);
bool is_texture_format(D3DFORMAT format);

}  // namespace rast8::d3d8
