// Pixel formats: from a texture's bytes to colours, and from a colour to what a target keeps.
#pragma once

#include <span>

#include "tests/oracle/range.h"
#include "tests/support/texture.h"

namespace rast8::test::oracle {

// Bump formats have U and V, from -1 to 1, in red and green, and L or W in blue.
struct Image {
  Extent extent;
  std::vector<Color> texels;

  std::size_t index(int x, int y, int z = 0) const {
    const int index = (z * extent.height + y) * extent.width + x;
    return static_cast<std::size_t>(index);
  }
};

// In the order of Texture::images.
std::vector<Image> decode(const Texture& texture, std::span<const D3DCOLOR> palette);
bool is_signed(D3DFORMAT format);

// The bits of red, green, blue and alpha.
using ChannelBits = std::array<int, 4>;
ChannelBits channel_bits(D3DFORMAT format);

// What `color` reads back as once it has been stored.
Color stored(const Color& color, const ChannelBits& bits, bool dithered = false);

}  // namespace rast8::test::oracle
