// A few hundred fragments that are shaded together, step by step, within the first-level cache.
//
// Quads lie side by side with no gaps, whatever their triangle, so small triangles fill vectors
// together. Lanes past the end hold leftovers, which every step must tolerate.
#pragma once

#include <vector>

#include "engine/pixel/program.h"
#include "engine/simd/colors.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

inline constexpr std::size_t kBatchPixels = 512;

// One value for each fragment. A span's slot may lie up to a vector before the first, and the
// sampler works in fours of vectors.
template <class Value>
class BatchArray {
 public:
  HWY_INLINE Value* data() { return storage_.data() + kMargin; }
  HWY_INLINE const Value* data() const { return storage_.data() + kMargin; }

  template <class Slot>
  HWY_INLINE auto get(Slot slot) const {
    return load(data() + slot);
  }
  template <class Slot, class Vector>
  HWY_INLINE void set(Slot slot, Vector value) {
    store(value, data() + slot);
  }

 private:
  static constexpr std::size_t kMargin = 16;
  alignas(64) std::array<Value, kMargin + kBatchPixels + kMargin> storage_{};
};

using BatchFloats = BatchArray<float>;
using BatchInts = BatchArray<std::int32_t>;

class BatchColors {
 public:
  template <class Slot>
  HWY_INLINE Colors get(Slot slot) const {
    return {as_pairs(br_.get(slot)), as_pairs(ga_.get(slot))};
  }
  template <class Slot>
  HWY_INLINE void set(Slot slot, const Colors& colors) {
    br_.set(slot, as_ints(colors.br));
    ga_.set(slot, as_ints(colors.ga));
  }

 private:
  BatchInts br_;
  BatchInts ga_;
};

using BatchCoordinates = std::array<BatchFloats, 3>;

struct Batch {
  std::size_t size = 0;                       // Fragments: a multiple of four.
  std::vector<BatchColors> registers;         // As many as the longest program so far.
  std::vector<BatchCoordinates> coordinates;  // By coordinate set.
  BatchFloats fog_distance;
};

// Reads a colour whose RGB and alpha may lie in different registers.
class ColorReader {
 public:
  HWY_INLINE ColorReader(const Batch& batch, ColorRegisters source)
      : rgb_(batch.registers[source.rgb]), alpha_(batch.registers[source.alpha]) {}

  HWY_INLINE Colors get(std::ptrdiff_t slot) const {
    const Colors rgb = rgb_.get(slot);
    return {rgb.br, mix_channels(rgb.ga, alpha_.get(slot).ga)};
  }

 private:
  const BatchColors& rgb_;
  const BatchColors& alpha_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
