// The sampler's copy of a texture. Formats, compression and palettes end here.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/texture.h"

namespace rast8::engine {

// Texel coordinates and filter weights have this many fraction bits.
inline constexpr int kWeightBits = 15;
inline constexpr std::int32_t kWeightOne = 1 << kWeightBits;

// A texel is stored with the one below it, so the four that a linear filter needs are one 16-byte
// load. Each image has a margin of texels from its far side: x runs from -1 to width + 1, and y
// from -1 to height.
struct TexelColumn {
  Argb top;
  Argb bottom;
};

// One mip level. Offsets count TexelColumns. The sampler loads each half as one record.
struct TexelLevel {
  std::int32_t origin = 0;  // Of texel (0, 0) in the first layer.
  std::int32_t pitch = 0;
  float width = 0;  // Texels, times kWeightOne.
  float height = 0;

  std::int32_t layer_pitch = 0;  // To the next face or slice.
  std::int32_t layers = 0;
  float depth = 0;  // Slices, times kWeightOne.
  std::int32_t unused = 0;
};

class TexelStore {
 public:
  // Rows of one layer of one level. Different bands can be decoded at once.
  struct Band {
    Subresource image;
    int slice = 0;
    Rect rect;
  };

  explicit TexelStore(const Texture& texture);

  const TextureShape& shape() const { return texture_.shape(); }
  const FormatInfo& format() const { return texture_.format(); }
  const TexelColumn* columns() const { return columns_.data(); }
  const TexelLevel* levels() const { return levels_.data(); }
  std::size_t bytes() const { return columns_.size() * sizeof(TexelColumn); }

  // `image` counts faces and levels as the texture's memory does.
  void mark_stale(std::size_t image, const Rect& rect);
  bool is_stale(const Palette& palette) const {
    return any_stale_ || (palette_ && *palette_ != palette);
  }
  // Decode all of these, then call mark_fresh().
  std::vector<Band> stale_bands(const Palette& palette);
  void decode(const Band& band) const;
  void mark_fresh();

 private:
  void mark_all_stale();

  const Texture& texture_;
  std::vector<TexelLevel> levels_;
  ZeroedArray<TexelColumn> columns_;
  std::vector<Rect> stale_;  // By image.
  bool any_stale_ = false;
  std::unique_ptr<Palette> palette_;  // The one that it was decoded with, if it needs one.
};

}  // namespace rast8::engine
