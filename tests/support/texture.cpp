#include "tests/support/texture.h"

#include <map>

namespace rast8::test {
namespace {

struct FormatEntry {
  std::string_view name;
  std::size_t block_bytes;
};

const FormatEntry& entry_of(D3DFORMAT format) {
  static const std::map<D3DFORMAT, FormatEntry> kEntries = {
      {D3DFMT_R8G8B8, {"R8G8B8", 3}},
      {D3DFMT_A8R8G8B8, {"A8R8G8B8", 4}},
      {D3DFMT_X8R8G8B8, {"X8R8G8B8", 4}},
      {D3DFMT_R5G6B5, {"R5G6B5", 2}},
      {D3DFMT_X1R5G5B5, {"X1R5G5B5", 2}},
      {D3DFMT_A1R5G5B5, {"A1R5G5B5", 2}},
      {D3DFMT_A4R4G4B4, {"A4R4G4B4", 2}},
      {D3DFMT_R3G3B2, {"R3G3B2", 1}},
      {D3DFMT_A8, {"A8", 1}},
      {D3DFMT_A8R3G3B2, {"A8R3G3B2", 2}},
      {D3DFMT_X4R4G4B4, {"X4R4G4B4", 2}},
      {D3DFMT_A2B10G10R10, {"A2B10G10R10", 4}},
      {D3DFMT_G16R16, {"G16R16", 4}},
      {D3DFMT_A8P8, {"A8P8", 2}},
      {D3DFMT_P8, {"P8", 1}},
      {D3DFMT_L8, {"L8", 1}},
      {D3DFMT_A8L8, {"A8L8", 2}},
      {D3DFMT_A4L4, {"A4L4", 1}},
      {D3DFMT_V8U8, {"V8U8", 2}},
      {D3DFMT_L6V5U5, {"L6V5U5", 2}},
      {D3DFMT_X8L8V8U8, {"X8L8V8U8", 4}},
      {D3DFMT_Q8W8V8U8, {"Q8W8V8U8", 4}},
      {D3DFMT_V16U16, {"V16U16", 4}},
      {D3DFMT_W11V11U10, {"W11V11U10", 4}},
      {D3DFMT_A2W10V10U10, {"A2W10V10U10", 4}},
      {D3DFMT_DXT1, {"DXT1", 8}},
      {D3DFMT_DXT2, {"DXT2", 16}},
      {D3DFMT_DXT3, {"DXT3", 16}},
      {D3DFMT_DXT4, {"DXT4", 16}},
      {D3DFMT_DXT5, {"DXT5", 16}},
  };
  return kEntries.at(format);
}

}  // namespace

std::string_view name_of(D3DFORMAT format) { return entry_of(format).name; }

bool is_compressed(D3DFORMAT format) { return name_of(format).starts_with("DXT"); }

std::size_t block_bytes(D3DFORMAT format) { return entry_of(format).block_bytes; }

Extent in_blocks(Extent extent, D3DFORMAT format) {
  if (!is_compressed(format)) return extent;
  return {(extent.width + 3) / 4, (extent.height + 3) / 4, extent.depth};
}

Bytes little_endian(const std::vector<std::uint64_t>& values, std::size_t size) {
  Bytes bytes;
  for (const std::uint64_t value : values) {
    for (std::size_t i = 0; i < size; ++i) {
      bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
    }
  }
  return bytes;
}

Bytes image_of(const std::vector<std::uint64_t>& texels, D3DFORMAT format) {
  return little_endian(texels, std::min(block_bytes(format), sizeof(std::uint64_t)));
}

TexturePtr texture_of(Extent extent, const std::vector<std::uint64_t>& texels, D3DFORMAT format) {
  return share({.type = extent.depth > 1 ? D3DRTYPE_VOLUMETEXTURE : D3DRTYPE_TEXTURE,
                .format = format,
                .extent = extent,
                .images = {image_of(texels, format)}});
}

TexturePtr solid_texture(D3DCOLOR color) { return texture_of({}, {color}); }

Texture flat_levels(D3DRESOURCETYPE type, Extent extent, const std::vector<D3DCOLOR>& colors) {
  Texture texture{.type = type, .extent = extent};
  texture.levels = static_cast<int>(colors.size()) / texture.faces();
  for (const D3DCOLOR color : colors) {
    const int level = static_cast<int>(texture.images.size()) % texture.levels;
    texture.images.push_back(
        image_of(std::vector<std::uint64_t>(extent.at_level(level).count(), color)));
  }
  return texture;
}

}  // namespace rast8::test
