// Boxes of texels in memory: in any format, and as 32-bit colour.
#pragma once

#include <d3dx8tex.h>

#include <memory>
#include <optional>

#include "formats/image/image.h"

namespace rast8::d3dx {

using formats::Extent;

struct TexelBox {
  int left = 0;
  int top = 0;
  int front = 0;
  Extent size;

  bool operator==(const TexelBox&) const = default;
  // The smallest box of whole blocks of `format` that holds this one, cut to `bounds`.
  TexelBox in_whole_blocks(PixelFormat format, const Extent& bounds) const;
  // The same box, measured from the corner of `outer`.
  TexelBox within(const TexelBox& outer) const {
    return {left - outer.left, top - outer.top, front - outer.front, size};
  }
};

// A caller's rectangle or box, or all of `bounds` if it is null. Throws if it is empty or outside.
TexelBox checked_box(const RECT* rect, const Extent& bounds);
TexelBox checked_box(const D3DBOX* box, const Extent& bounds);

// Throws unless `format` is one whose texels are colours.
PixelFormat color_format(D3DFORMAT format);
std::optional<Palette> palette_from(const PALETTEENTRY* entries);

template <class Byte>
struct BasicTexels {
  Byte* data = nullptr;
  std::size_t row_pitch = 0;
  std::size_t slice_pitch = 0;
  Extent size;
  PixelFormat format = PixelFormat::kA8R8G8B8;

  BasicPixelView<Byte> slice(int z) const {
    return {data + static_cast<std::size_t>(z) * slice_pitch, row_pitch, size.width, size.height,
            format};
  }
  // `box` starts at the corner of a block.
  BasicTexels part(const TexelBox& box) const {
    const auto rows = static_cast<std::size_t>(row_count(format, box.top));
    return {slice(box.front).data + rows * row_pitch + row_bytes(format, box.left), row_pitch,
            slice_pitch, box.size, format};
  }
  BasicTexels<const std::byte> read_only() const {
    return {data, row_pitch, slice_pitch, size, format};
  }
};
using Texels = BasicTexels<std::byte>;
using ConstTexels = BasicTexels<const std::byte>;

// Both have one format. `to` is at least as large as `from`.
void copy_texels(const ConstTexels& from, const Texels& to);

// Unpadded texels in memory that copies of this share.
class TexelBuffer {
 public:
  // The texels start with any value.
  explicit TexelBuffer(const Extent& size, PixelFormat format = PixelFormat::kA8R8G8B8);

  const Texels& texels() const { return texels_; }
  // For A8R8G8B8.
  std::span<Argb> colors() const;

 private:
  std::shared_ptr<Argb[]> words_;
  Texels texels_;
};

// What a load reads: a box of some texels, which `owner` keeps alive if it is set.
struct TexelSource {
  ConstTexels texels;
  TexelBox box;
  std::optional<Palette> palette;
  std::optional<TexelBuffer> owner;
};

TexelSource source_of(const formats::Image& image, int face = 0, int level = 0);
TexelSource source_of(const TexelBuffer& buffer);

}  // namespace rast8::d3dx
