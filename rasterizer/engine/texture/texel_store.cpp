#include "engine/texture/texel_store.h"

#include <algorithm>

namespace rast8::engine {
namespace {

constexpr int kBandRows = 64;
// Decoding goes through a patch that stays in the first-level cache. Both are whole DXT blocks.
constexpr int kPatchWidth = 256;
constexpr int kPatchRows = 16;

// One layer of one level, with its margin.
class TexelLayer {
 public:
  TexelLayer(TexelColumn* origin, int pitch, int width, int height)
      : origin_(origin), pitch_(pitch), width_(width), height_(height) {}

  // Writes `rect` from `texels`, whose rows are kPatchWidth apart.
  void write(const Rect& rect, const Argb* texels) const {
    const auto texel_row = [&](int y) {
      return texels + std::ptrdiff_t{y - rect.top} * kPatchWidth;
    };
    write_half(&TexelColumn::bottom, rect.top - 1, rect, texels);
    for (int y = rect.top; y < rect.bottom - 1; ++y) write_whole(y, rect, texel_row(y));
    write_half(&TexelColumn::top, rect.bottom - 1, rect, texel_row(rect.bottom - 1));

    for (const int margin : {-1, height_, height_ + 1}) {
      const int y = (margin + height_) % height_;
      if (y < rect.top || y >= rect.bottom) continue;
      if (margin <= height_) write_half(&TexelColumn::top, margin, rect, texel_row(y));
      if (margin >= 0) write_half(&TexelColumn::bottom, margin - 1, rect, texel_row(y));
    }
  }

 private:
  TexelColumn* row(int y) const { return origin_ + std::ptrdiff_t{y} * pitch_; }

  // Calls write(x, i) for each place in a row that shows the i-th texel of `rect`.
  template <class Write>
  void for_each_place(const Rect& rect, Write write) const {
    const int left = rect.left;
    for (int i = 0, count = rect.width(); i < count; ++i) write(left + i, i);
    if (rect.right == width_) write(-1, rect.width() - 1);
    if (left == 0) write(width_, 0);
    if (const int second = width_ > 1 ? 1 : 0; rect.contains(second, rect.top))
      write(width_ + 1, second - left);
  }

  void write_whole(int y, const Rect& rect, const Argb* texels) const {
    for_each_place(rect, [texels, out = row(y)](int x, int i) {
      out[x] = {texels[i], texels[i + kPatchWidth]};
    });
  }

  // The other half belongs to a neighbouring band, and so perhaps to another thread.
  void write_half(Argb TexelColumn::* half, int y, const Rect& rect, const Argb* texels) const {
    for_each_place(rect, [=, out = row(y)](int x, int i) { out[x].*half = texels[i]; });
  }

  TexelColumn* origin_;
  int pitch_;
  int width_;
  int height_;
};

}  // namespace

TexelStore::TexelStore(const Texture& texture) : texture_(texture) {
  std::int64_t size = 0;
  for (int level = 0; level < shape().levels; ++level) {
    const Image& image = texture.image({0, level});
    TexelLevel& layout = levels_.emplace_back();

    layout.pitch = image.pixels.width + 3;
    layout.origin = static_cast<std::int32_t>(size) + layout.pitch + 1;
    layout.layer_pitch = layout.pitch * (image.pixels.height + 2);
    layout.layers = shape().faces() * image.depth;
    layout.width = static_cast<float>(image.pixels.width * kWeightOne);
    layout.height = static_cast<float>(image.pixels.height * kWeightOne);
    layout.depth = static_cast<float>(image.depth * kWeightOne);
    size += std::int64_t{layout.layer_pitch} * layout.layers;
  }
  columns_ = ZeroedArray<TexelColumn>(static_cast<std::uint64_t>(size));
  if (format().kind == FormatKind::kPalette) palette_ = std::make_unique<Palette>();
  mark_all_stale();
}

void TexelStore::mark_stale(std::size_t image, const Rect& rect) {
  if (rect.empty()) return;
  stale_[image] = enclose(stale_[image], rect);
  any_stale_ = true;
}

void TexelStore::mark_all_stale() {
  stale_.clear();
  for (int face = 0; face < shape().faces(); ++face) {
    for (int level = 0; level < shape().levels; ++level) {
      stale_.push_back(texture_.image({face, level}).bounds());
    }
  }
  any_stale_ = true;
}

std::vector<TexelStore::Band> TexelStore::stale_bands(const Palette& palette) {
  if (palette_ && *palette_ != palette) {
    *palette_ = palette;
    mark_all_stale();
  }
  std::vector<Band> bands;
  const int block = format().block_side;
  for (std::size_t i = 0; i < stale_.size(); ++i) {
    const Rect& stale = stale_[i];
    if (stale.empty()) continue;
    const Subresource which{static_cast<int>(i) / shape().levels,
                            static_cast<int>(i) % shape().levels};
    for (int slice = 0; slice < texture_.image(which).depth; ++slice) {
      for (int top = stale.top / block * block; top < stale.bottom; top += kBandRows) {
        const int bottom = std::min(top + kBandRows, stale.bottom);
        bands.push_back({which, slice, {stale.left / block * block, top, stale.right, bottom}});
      }
    }
  }
  return bands;
}

void TexelStore::mark_fresh() {
  std::ranges::fill(stale_, Rect{});
  any_stale_ = false;
}

void TexelStore::decode(const Band& band) const {
  const Image& image = texture_.image(band.image);
  const TexelLevel& level = levels_[static_cast<std::size_t>(band.image.level)];
  const int origin = level.origin + (band.image.face + band.slice) * level.layer_pitch;
  const TexelLayer layer(columns_.data() + origin, level.pitch, image.pixels.width,
                         image.pixels.height);

  std::array<Argb, std::size_t{kPatchWidth} * kPatchRows> texels;
  for (int top = band.rect.top; top < band.rect.bottom; top += kPatchRows) {
    for (int left = band.rect.left; left < band.rect.right; left += kPatchWidth) {
      const Rect patch = intersect({left, top, left + kPatchWidth, top + kPatchRows}, band.rect);
      decode_pixels(read_only(image.view(patch, band.slice)), palette_.get(), texels.data(),
                    kPatchWidth);
      layer.write(patch, texels.data());
    }
  }
}

}  // namespace rast8::engine
