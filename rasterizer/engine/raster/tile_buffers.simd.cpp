#include "engine/raster/tile_buffers.h"

#include "engine/raster/span.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

// A quad is two pixels of one row and two of the next, so quad order interleaves rows by pairs.
constexpr hn::ScalableTag<std::uint64_t> kPixelPair;
constexpr std::size_t kTileRowBytes = kTileSide * sizeof(Argb);

HWY_INLINE auto load_pixel_pairs(const std::byte* from) {
  constexpr hn::ScalableTag<std::uint8_t> kBytes;
  return hn::BitCast(kPixelPair, hn::LoadU(kBytes, reinterpret_cast<const std::uint8_t*>(from)));
}

HWY_INLINE void store_pixel_pairs(hn::Vec<decltype(kPixelPair)> pairs, std::byte* to) {
  constexpr hn::ScalableTag<std::uint8_t> kBytes;
  hn::StoreU(hn::BitCast(kBytes, pairs), kBytes, reinterpret_cast<std::uint8_t*>(to));
}

void rows_to_quads(const std::byte* rows, std::size_t pitch, int height, Argb* quads) {
  auto* out = reinterpret_cast<std::uint64_t*>(quads);
  for (int y = 0; y < height; y += 2, rows += 2 * pitch) {
    for (std::size_t x = 0; x < kTileRowBytes; x += sizeof(Ints), out += kLanes) {
      hn::StoreInterleaved2(load_pixel_pairs(rows + x), load_pixel_pairs(rows + pitch + x),
                            kPixelPair, out);
    }
  }
}

void quads_to_rows(const Argb* quads, std::byte* rows, std::size_t pitch, int height) {
  const auto* in = reinterpret_cast<const std::byte*>(quads);
  for (int y = 0; y < height; y += 2, rows += 2 * pitch) {
    for (std::size_t x = 0; x < kTileRowBytes; x += sizeof(Ints), in += 2 * sizeof(Ints)) {
      const auto first = load_pixel_pairs(in);
      const auto second = load_pixel_pairs(in + sizeof(Ints));
      store_pixel_pairs(hn::ConcatEven(kPixelPair, second, first), rows + x);
      store_pixel_pairs(hn::ConcatOdd(kPixelPair, second, first), rows + pitch + x);
    }
  }
}

// The pixels of a tile in the target's memory.
struct TileView {
  TileView(const ColorTiles& tiles, TileCoord tile)
      : pixels(tiles.image().view(tiles.grid().area(tile))),
        is_32_bit(pixels.format == PixelFormat::kA8R8G8B8 ||
                  pixels.format == PixelFormat::kX8R8G8B8),
        is_direct(is_32_bit && pixels.width == kTileSide && pixels.height % 2 == 0) {
    // Copied as they are, so that pixels that nothing draws keep even their unused bits.
    if (is_32_bit) pixels.format = PixelFormat::kA8R8G8B8;
  }

  PixelView pixels;
  bool is_32_bit;
  bool is_direct;
};

}  // namespace

void TileBuffers::begin(const Target& target, TileCoord tile) {
  target_ = &target;
  tile_ = tile;
  depth_ = nullptr;
  color_open_ = false;
}

void TileBuffers::open_color() {
  color_open_ = true;
  const TileFill fill = target_->color->fill(tile_);
  if (fill.state != TileFill::State::kMixed) {
    for (std::size_t i = 0; i < kTilePixels; i += kLanes) store(splat(fill.value), &color_[i]);
    return;
  }
  const TileView view(*target_->color, tile_);
  if (view.is_direct) {
    rows_to_quads(view.pixels.data, view.pixels.pitch, view.pixels.height, color_.data());
    return;
  }
  decode_pixels(read_only(view.pixels), nullptr, rows_.data(), kTileSide);
  rows_to_quads(reinterpret_cast<std::byte*>(rows_.data()), kTileRowBytes, view.pixels.height,
                color_.data());
}

void TileBuffers::open_depth() {
  depth_ = target_->depth->depth().open(tile_);
  // Spans come in no order that the CPU could foresee.
  for (std::size_t i = 0; i < kTilePixels; i += kCacheLine / sizeof *depth_)
    hwy::Prefetch(depth_ + i);
}

void TileBuffers::end() {
  if (!color_open_) return;
  target_->color->fill(tile_) = {};
  const TileView view(*target_->color, tile_);
  if (view.is_direct) {
    quads_to_rows(color_.data(), view.pixels.data, view.pixels.pitch, view.pixels.height);
    return;
  }
  quads_to_rows(color_.data(), reinterpret_cast<std::byte*>(rows_.data()), kTileRowBytes,
                view.pixels.height);
  encode_pixels(rows_.data(), kTileSide, nullptr, view.pixels);
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
