// Boxes of texels in memory.
#include "d3dx/texture/texels.h"

#include <cstring>
#include <utility>

#include "base/channels.h"
#include "d3dx/core/failure.h"

namespace rast8::d3dx {

TexelBox TexelBox::in_whole_blocks(PixelFormat format, const Extent& bounds) const {
  const int side = format_info(format).block_side;
  const int x = left / side * side;
  const int y = top / side * side;
  const int right = std::min(row_count(format, left + size.width) * side, bounds.width);
  const int bottom = std::min(row_count(format, top + size.height) * side, bounds.height);
  return {x, y, front, {right - x, bottom - y, size.depth}};
}

TexelBox checked_box(const RECT* rect, const Extent& bounds) {
  if (!rect) return {.size = {bounds.width, bounds.height}};
  const auto edge = [](LONG value) { return static_cast<UINT>(value); };
  const D3DBOX box = {
      edge(rect->left), edge(rect->top), edge(rect->right), edge(rect->bottom), 0, 1};
  return checked_box(&box, bounds);
}

TexelBox checked_box(const D3DBOX* box, const Extent& bounds) {
  if (!box) return {.size = bounds};
  const auto length = [](UINT start, UINT end, int bound) {
    require(start < end && std::cmp_less_equal(end, bound),
            "a rectangle or box is empty, or reaches outside its image");
    return static_cast<int>(end - start);
  };
  return {
      static_cast<int>(box->Left),
      static_cast<int>(box->Top),
      static_cast<int>(box->Front),
      {length(box->Left, box->Right, bounds.width), length(box->Top, box->Bottom, bounds.height),
       length(box->Front, box->Back, bounds.depth)}};
}

PixelFormat color_format(D3DFORMAT format) {
  const FormatInfo* info = find_format(static_cast<std::uint32_t>(format));
  require(info && info->kind != FormatKind::kDepth,
          "D3DX cannot read or write texels of this format");
  return info->format;
}

std::optional<Palette> palette_from(const PALETTEENTRY* entries) {
  if (!entries) return std::nullopt;
  auto palette = load_unaligned<Palette>(entries);
  for (Argb& color : palette) color = swap_red_and_blue(color);
  return palette;
}

void copy_texels(const ConstTexels& from, const Texels& to) {
  const std::size_t bytes = row_bytes(from.format, from.size.width);
  const auto rows = static_cast<std::size_t>(row_count(from.format, from.size.height));
  for (int z = 0; z < from.size.depth; ++z) {
    for (std::size_t row = 0; row < rows; ++row) {
      std::memmove(to.slice(z).data + row * to.row_pitch, from.slice(z).data + row * from.row_pitch,
                   bytes);
    }
  }
}

TexelBuffer::TexelBuffer(const Extent& size, PixelFormat format) {
  const formats::ImageLayout layout = {size, format};
  words_.reset(new Argb[static_cast<std::size_t>(layout.offset(1, 0) + 3) / sizeof(Argb)]);
  texels_ = {reinterpret_cast<std::byte*>(words_.get()), row_bytes(format, size.width),
             layout.slice_bytes(0), size, format};
}

std::span<Argb> TexelBuffer::colors() const {
  return {words_.get(),
          texels_.slice_pitch / sizeof(Argb) * static_cast<std::size_t>(texels_.size.depth)};
}

TexelSource source_of(const formats::Image& image, int face, int level) {
  const ConstPixelView first = image.slice(face, level);
  const Extent size = image.layout.extent.at_level(level);
  return {{first.data, first.pitch, image.layout.slice_bytes(level), size, first.format},
          {.size = size},
          image.palette,
          std::nullopt};
}

TexelSource source_of(const TexelBuffer& buffer) {
  return {buffer.texels().read_only(), {.size = buffer.texels().size}, std::nullopt, buffer};
}

}  // namespace rast8::d3dx
