#include "engine/texture.h"

#include <algorithm>

#include "engine/raster/color_tiles.h"
#include "engine/texture/texel_store.h"

namespace rast8::engine {
namespace {

constexpr std::uint64_t round_up(std::uint64_t bytes, std::uint64_t multiple) {
  return (bytes + multiple - 1) / multiple * multiple;
}

}  // namespace

PixelView Image::view(const Rect& rect, int slice) const {
  const PixelFormat format = pixels.format;
  const std::size_t offset = static_cast<std::size_t>(slice) * slice_pitch +
                             static_cast<std::size_t>(row_count(format, rect.top)) * pixels.pitch +
                             row_bytes(format, rect.left);
  return {pixels.data + offset, pixels.pitch, rect.width(), rect.height(), format};
}

Texture::Texture(const TextureShape& shape) : shape_(shape), format_(format_info(shape.format)) {
  std::vector<std::uint64_t> offsets;
  std::uint64_t size = 0;
  for (int face = 0; face < shape.faces(); ++face) {
    size = round_up(size, 16);  // As Windows lays out a cube.
    for (int level = 0; level < shape.levels; ++level) {
      const auto side = [level](int full) { return std::max(full >> level, 1); };
      const int width = side(shape.width);
      const int height = side(shape.height);
      const auto pitch = static_cast<std::size_t>(round_up(row_bytes(shape.format, width), 4));
      const std::size_t slice = pitch * static_cast<std::size_t>(row_count(shape.format, height));
      images_.push_back({{nullptr, pitch, width, height, shape.format}, slice, side(shape.depth)});
      offsets.push_back(size);
      size += std::uint64_t{slice} * static_cast<std::uint64_t>(side(shape.depth));
    }
  }
  memory_ = ZeroedArray<std::byte>(size);
  for (std::size_t i = 0; i < images_.size(); ++i) {
    images_[i].pixels.data = memory_.data() + offsets[i];
  }
}

Texture::~Texture() = default;

void Texture::mark_changed(Subresource which, const Rect& rect) {
  mark_drawn(which, rect);
  if (!tiles_.empty() && tiles_[index(which)]) tiles_[index(which)]->forget(rect);
}

void Texture::mark_drawn(Subresource which, const Rect& rect) {
  if (texels_) texels_->mark_stale(index(which), intersect(rect, image(which).bounds()));
}

ColorTiles& Texture::tiles(Subresource which) {
  tiles_.resize(images_.size());
  std::unique_ptr<ColorTiles>& tiles = tiles_[index(which)];
  if (!tiles) tiles = std::make_unique<ColorTiles>(image(which));
  return *tiles;
}

void Texture::settle_clears() {
  for (const std::unique_ptr<ColorTiles>& tiles : tiles_) {
    if (tiles) tiles->settle();
  }
}

std::size_t Texture::index(Subresource which) const {
  const int index = which.face * shape_.levels + which.level;
  return static_cast<std::size_t>(index);
}

}  // namespace rast8::engine
