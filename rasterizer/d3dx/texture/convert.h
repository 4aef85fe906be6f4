// Converts texels to and from A8R8G8B8, with colour keys, dithering and premultiplied alpha.
#pragma once

#include "d3dx/texture/texels.h"

namespace rast8::d3dx {

// The source's box as A8R8G8B8, with no copy if it is that already. Texels equal to `color_key`,
// unless it is 0, become transparent black. The result's box is all of its texels.
TexelSource to_colors(const TexelSource& source, D3DCOLOR color_key);

// `colors` and `to` have one size.
void encode_colors(const ConstTexels& colors, const std::optional<Palette>& palette, bool dither,
                   const Texels& to);

}  // namespace rast8::d3dx
