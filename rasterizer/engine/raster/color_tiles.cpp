#include "engine/raster/color_tiles.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace rast8::engine {
namespace {

Argb as_stored(Argb color, PixelFormat format) {
  std::array<std::byte, sizeof(Argb)> pixel{};
  encode_pixels(&color, 1, nullptr, {pixel.data(), pixel.size(), 1, 1, format});
  decode_pixels({pixel.data(), pixel.size(), 1, 1, format}, nullptr, &color, 1);
  return color;
}

}  // namespace

ColorTiles::ColorTiles(const Image& image)
    : image_(image), grid_(image.pixels.width, image.pixels.height), fills_(grid_.size()) {}

Argb ColorTiles::color_at(int x, int y) {
  settle({x >> kTileShift, y >> kTileShift});
  Argb color = 0;
  decode_pixels(read_only(image_.view({x, y, x + 1, y + 1})), nullptr, &color, 1);
  return color;
}

void ColorTiles::clear(const Rect& rect, Argb color) {
  color = as_stored(color, image_.pixels.format);
  grid_.for_each_part(rect, [&](TileCoord tile, const Rect& part) {
    if (part == grid_.area(tile)) {
      fill(tile).clear(color);
      return;
    }
    settle(tile);
    fill(tile) = {};
    fill_memory(part, color);
  });
}

void ColorTiles::forget(const Rect& rect) {
  grid_.for_each_part(rect, [&](TileCoord tile, const Rect&) {
    // A clear that is still pending was made while the image was locked, and stands.
    if (fill(tile).state == TileFill::State::kFilled) fill(tile) = {};
  });
}

void ColorTiles::settle(TileCoord tile) {
  TileFill& note = fill(tile);
  if (note.state != TileFill::State::kPending) return;
  fill_memory(grid_.area(tile), note.value);
  note.state = TileFill::State::kFilled;
}

void ColorTiles::settle() {
  grid_.for_each_part(grid_.bounds(), [&](TileCoord tile, const Rect&) { settle(tile); });
}

bool ColorTiles::has_pending_clears() const {
  return std::ranges::any_of(
      fills_, [](const TileFill& note) { return note.state == TileFill::State::kPending; });
}

// `rect` lies within one tile.
void ColorTiles::fill_memory(const Rect& rect, Argb color) const {
  const PixelView view = image_.view(rect);
  std::array<Argb, kTileSide> colors;
  colors.fill(color);
  std::array<std::byte, sizeof colors> row;
  encode_pixels(colors.data(), kTileSide, nullptr,
                {row.data(), row.size(), view.width, 1, view.format});

  const std::size_t bytes = row_bytes(view.format, view.width);
  std::byte* out = view.data;
  for (int y = 0; y < view.height; ++y, out += view.pitch) std::memcpy(out, row.data(), bytes);
}

}  // namespace rast8::engine
