// The colour, depth and stencil of the tile in hand, in quad order. Each is opened at first need.
#pragma once

#include "engine/record/pass.h"
#include "engine/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

class TileBuffers {
 public:
  void begin(const Target& target, TileCoord tile);
  // Writes the colours back, if they were opened.
  void end();

  const Target& target() const { return *target_; }
  TileCoord tile() const { return tile_; }

  // 32 bits whatever the format, holding only values that the format can.
  Argb* color() {
    if (!color_open_) open_color();
    return color_.data();
  }
  std::int32_t* depth() {
    if (!depth_) open_depth();
    return depth_;
  }
  std::uint8_t* stencil() { return target_->depth->stencil().open(tile_); }

 private:
  void open_color();
  void open_depth();

  const Target* target_ = nullptr;
  TileCoord tile_;
  bool color_open_ = false;
  std::int32_t* depth_ = nullptr;
  alignas(64) std::array<Argb, kTilePixels> color_;
  // Plain rows, on the way to or from a 16-bit format or a tile that the target's edge cuts.
  alignas(64) std::array<Argb, kTilePixels> rows_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
