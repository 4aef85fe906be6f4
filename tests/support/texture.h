// A texture as plain data, which a device or the model can draw with.
#pragma once

#include <d3d8.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "tests/support/vertex.h"

namespace rast8::test {

struct Extent {
  int width = 1;
  int height = 1;
  int depth = 1;

  Extent at_level(int level) const {
    return {std::max(width >> level, 1), std::max(height >> level, 1), std::max(depth >> level, 1)};
  }
  std::size_t count() const {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height) *
           static_cast<std::size_t>(depth);
  }
};

struct Texture {
  D3DRESOURCETYPE type = D3DRTYPE_TEXTURE;
  D3DFORMAT format = D3DFMT_A8R8G8B8;
  Extent extent{};
  int levels = 1;
  // Tightly packed: each level of the first face, then of the next. A render target has none.
  std::vector<Bytes> images{};
  DWORD lod = 0;  // For SetLOD.

  int faces() const { return type == D3DRTYPE_CUBETEXTURE ? 6 : 1; }
  bool is_render_target() const { return images.empty(); }
  const Bytes& image(int face, int level) const {
    const int index = face * levels + level;
    return images.at(static_cast<std::size_t>(index));
  }
};
using TexturePtr = std::shared_ptr<const Texture>;

inline TexturePtr share(Texture texture) { return std::make_shared<Texture>(std::move(texture)); }

// The format's name, such as "A1R5G5B5", which spells its layout from the high bits down.
std::string_view name_of(D3DFORMAT format);
bool is_compressed(D3DFORMAT format);
// Of one texel, or of one 4x4 block of a compressed format.
std::size_t block_bytes(D3DFORMAT format);
// The size of an image in texels, or in blocks if the format is compressed.
Extent in_blocks(Extent extent, D3DFORMAT format);

// The low `size` bytes of each value.
Bytes little_endian(const std::vector<std::uint64_t>& values, std::size_t size);
// Packs each of `texels`, the bits of a texel or of half a 16-byte block, into an image.
Bytes image_of(const std::vector<std::uint64_t>& texels, D3DFORMAT format = D3DFMT_A8R8G8B8);

// A texture of one level, top row first.
TexturePtr texture_of(Extent extent, const std::vector<std::uint64_t>& texels,
                      D3DFORMAT format = D3DFMT_A8R8G8B8);
TexturePtr solid_texture(D3DCOLOR color);
// A texture with one flat colour for each level of each face.
Texture flat_levels(D3DRESOURCETYPE type, Extent extent, const std::vector<D3DCOLOR>& colors);

}  // namespace rast8::test
