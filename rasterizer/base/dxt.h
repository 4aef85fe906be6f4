// The DXT half of decode_pixels and encode_pixels.
#pragma once

#include "base/pixel_format.h"

namespace rast8 {

// Neither touches a pixel outside the view's width and height, which need not be whole blocks.
// DXT2 and DXT4 are treated as DXT3 and DXT5: premultiplying is the program's business.
void decode_dxt(const ConstPixelView& source, Argb* out, std::size_t stride);
void encode_dxt(const Argb* colors, std::size_t stride, const PixelView& destination);

}  // namespace rast8
