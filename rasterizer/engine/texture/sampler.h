// Filters a texture for a batch. Every filter is built from one: a linear sample of one layer of
// one level, which is a loop that finds the texels and a loop that fetches and blends them.
#pragma once

#include "engine/texture/level_of_detail.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// Where each fragment's 2x2 texels are, and how they are weighted.
struct Footprints {
  BatchArray<std::uint32_t> columns;  // Of the top-left texel.
  BatchInts across;                   // Weights of the right and the lower texels, in both halves.
  BatchInts down;
  BatchInts choices;  // When point sampling: which of the four at the quad's first pixel it takes.
  BatchInts borders;  // Under BORDER only: a bit for each side that is off the texture.
};

class Sampler {
 public:
  void sample(const BoundTexture& texture, const SamplerState& state,
              const BatchCoordinates& coordinates, std::size_t size, BatchColors& out);
  // Where the last sample() read for that fragment, with a fraction if it was between two levels.
  float mip_level(std::ptrdiff_t fragment) const;

 private:
  // Which of the two mip levels that a level of detail lies between: what to add before truncating.
  enum class Rounding : std::int32_t { kDown = 0, kUp = kWeightOne - 1 };

  void sample_cube(const BoundTexture& texture, const BatchCoordinates& directions, bool measures,
                   BatchColors& out);
  void sample_taps(const BatchCoordinates& coordinates, BatchColors& out);
  void sample_levels(const BatchCoordinates& coordinates, BatchColors& out);
  void sample_level(const BatchCoordinates& coordinates, Rounding rounding, BatchColors& out);
  void choose_slices(const BatchFloats& depths, Rounding rounding, std::int32_t which);
  void sample_layer(const BatchCoordinates& coordinates, Rounding rounding, BatchColors& out);
  template <bool kAnyState, class Levels>
  void locate(const BatchCoordinates& coordinates, Levels levels);
  template <bool kBordered>
  void fetch_linear(BatchColors& out) const;
  template <class Levels>
  void sample_nearest(const BatchCoordinates& coordinates, Levels levels, BatchColors& out);
  void fetch_quad_texels(BatchColors& out) const;
  void fetch_each_texel(BatchColors& out);
  void blend_into(BatchColors& out, const BatchColors& other, const BatchInts& places) const;

  // Of the batch in hand:
  const TexelStore* texels_ = nullptr;
  SamplerState state_;
  std::size_t size_ = 0;
  bool layered_ = false;
  bool bordered_ = false;

  LevelOfDetail detail_;
  Footprints footprints_;
  BatchColors upper_level_;
  BatchCoordinates moved_;  // On a cube's faces, or at one anisotropic tap.
  BatchInts layers_;        // Negative for a slice that is border.
  BatchInts slice_places_;
  BatchColors far_slice_;
  BatchColors tap_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
