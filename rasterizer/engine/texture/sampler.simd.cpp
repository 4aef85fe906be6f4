#include "engine/texture/sampler.h"

#include <algorithm>

#include "engine/simd/records.h"
#include "engine/texture/addressing.h"
#include "engine/texture/cube_faces.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

// The two halves of a TexelLevel, for each lane.
struct LevelPlane {
  Ints origin, pitch;
  Floats width, height;
};
struct LevelLayers {
  Ints pitch, count;
  Floats depth;
};

// The level of a whole batch.
class OneLevel {
 public:
  HWY_INLINE explicit OneLevel(const TexelLevel& level) : level_(level) {}

  HWY_INLINE LevelPlane plane(std::size_t) const {
    return {splat(level_.origin), splat(level_.pitch), splat(level_.width), splat(level_.height)};
  }
  HWY_INLINE LevelLayers layers(std::size_t) const {
    return {splat(level_.layer_pitch), splat(level_.layers), splat(level_.depth)};
  }

 private:
  TexelLevel level_;
};

// A level for each quad.
class QuadLevels {
 public:
  HWY_INLINE QuadLevels(const TexelLevel* levels, const BatchInts& lod, std::int32_t rounding)
      : levels_(levels), lod_(lod.data()), rounding_(rounding) {}

  HWY_INLINE LevelPlane plane(std::size_t first) const {
    const Ints words = load_quads([&](std::size_t i) HWY_ATTR { return &at(i).origin; }, first);
    return {quad_lane<0>(words), quad_lane<1>(words), as_floats(quad_lane<2>(words)),
            as_floats(quad_lane<3>(words))};
  }
  HWY_INLINE LevelLayers layers(std::size_t first) const {
    const Ints words =
        load_quads([&](std::size_t i) HWY_ATTR { return &at(i).layer_pitch; }, first);
    return {quad_lane<0>(words), quad_lane<1>(words), as_floats(quad_lane<2>(words))};
  }

 private:
  HWY_INLINE const TexelLevel& at(std::size_t pixel) const {
    return levels_[(lod_[pixel] + rounding_) >> kWeightBits];
  }

  const TexelLevel* levels_;
  const std::int32_t* lod_;
  std::int32_t rounding_;
};

// Calls work(levels) with the simplest description that fits.
template <class Work>
HWY_INLINE void with_levels(const TexelStore& texels, const LevelOfDetail& detail,
                            std::int32_t rounding, Work work) {
  const std::int32_t lowest = (detail.summary.lowest_lod + rounding) >> kWeightBits;
  if (lowest == (detail.summary.highest_lod + rounding) >> kWeightBits) {
    work(OneLevel(texels.levels()[lowest]));
  } else {
    work(QuadLevels(texels.levels(), detail.lod, rounding));
  }
}

HWY_INLINE Ints apply_filter(Ints place, const LevelOfDetail& detail, std::size_t first) {
  if (!detail.summary.any_point) return place;
  if (!detail.summary.any_linear) return snap_to_texel(place);
  return select(less(detail.is_point.get(first), 0), snap_to_texel(place), place);
}

// How many texels each pixel is past its quad's first, going round through the margin if need be.
HWY_INLINE Ints texels_on(Ints texel, Floats size) {
  const Ints step = texel - quad_lane<0>(texel);
  return min_unsigned(step, step + texel_of(round_to_ints(size)));
}

enum BorderSide : std::int32_t {
  kLeftSide = 1,
  kRightSide = 2,
  kTopSide = 4,
  kBottomSide = 8,
  kAllSides = 15
};

// `first_side` if the first of two texels is off the texture, and the next bit if the second is.
HWY_INLINE Ints border_sides(Ints place, Floats size, BorderSide first_side) {
  const Ints texel = texel_of(place);
  const Ints last = texel_of(round_to_ints(size)) - 1;
  return where(less(texel, 0) | greater(texel, last), splat(std::int32_t{first_side})) |
         where(!less(texel, last), splat(first_side * 2));
}

}  // namespace

void Sampler::sample(const BoundTexture& texture, const SamplerState& state,
                     const BatchCoordinates& coordinates, std::size_t size, BatchColors& out) {
  texels_ = texture.texels;
  state_ = state;
  size_ = size;
  const TextureKind kind = texels_->shape().kind;
  if (kind == TextureKind::kCube) state_.address.fill(AddressMode::kClamp);
  const auto is_border = [&](std::size_t axis) {
    return state_.address[axis] == AddressMode::kBorder;
  };
  layered_ = kind != TextureKind::kFlat;
  bordered_ = is_border(0) || is_border(1) || (layered_ && is_border(2));

  const bool measures = detail_.begin(texture, state_);
  if (kind == TextureKind::kCube) return sample_cube(texture, coordinates, measures, out);
  if (measures) detail_.measure(texture, state_, coordinates, size);
  if (detail_.summary.most_taps > 1) return sample_taps(coordinates, out);
  sample_levels(coordinates, out);
}

float Sampler::mip_level(std::ptrdiff_t fragment) const {
  const DetailSummary& summary = detail_.summary;
  const bool uniform = summary.lowest_lod == summary.highest_lod;
  return static_cast<float>(uniform ? summary.lowest_lod : detail_.lod.data()[fragment]) /
         kWeightOne;
}

void Sampler::sample_cube(const BoundTexture& texture, const BatchCoordinates& directions,
                          bool measures, BatchColors& out) {
  const auto project = [&](auto choose) HWY_ATTR {
    for (std::size_t i = 0; i < size_; i += kLanes) {
      const Direction direction = {directions[0].get(i), directions[1].get(i),
                                   directions[2].get(i)};
      const CubeFaces faces(choose(direction));
      const FaceCoordinates place = faces.project(direction);
      moved_[0].set(i, place.u);
      moved_[1].set(i, place.v);
      layers_.set(i, faces.numbers());
    }
  };
  if (measures) {
    // Differences mean something only on one face, so each quad is measured on its first pixel's.
    project([](const Direction& d) HWY_ATTR {
      return Direction{quad_lane<0>(d.x), quad_lane<0>(d.y), quad_lane<0>(d.z)};
    });
    detail_.measure(texture, state_, moved_, size_);
  }
  project([](const Direction& d) HWY_ATTR { return d; });
  sample_levels(moved_, out);
}

void Sampler::sample_taps(const BatchCoordinates& coordinates, BatchColors& out) {
  for (std::int32_t tap = 0; tap < detail_.summary.most_taps; ++tap) {
    const auto number = static_cast<float>(tap);
    for (std::size_t i = 0; i < size_; i += kLanes) {
      const Floats from_middle = (number + 0.5F) - detail_.taps.get(i) * 0.5F;
      moved_[0].set(i, coordinates[0].get(i) + detail_.tap_step[0].get(i) * from_middle);
      moved_[1].set(i, coordinates[1].get(i) + detail_.tap_step[1].get(i) * from_middle);
    }
    sample_levels(moved_, tap == 0 ? out : tap_);
    for (std::size_t i = 0; i < size_ && tap > 0; i += kLanes) {
      const Pairs counts = as_pairs(where(greater(detail_.taps.get(i), number), splat(-1)));
      const Colors sum = out.get(i);
      const Colors more = tap_.get(i);
      out.set(i, {sum.br + (more.br & counts), sum.ga + (more.ga & counts)});
    }
  }
  for (std::size_t i = 0; i < size_; i += kLanes) {
    const Floats share =
        clamp(static_cast<float>(kWeightOne) / detail_.taps.get(i), 0, kWeightOne - 1);
    const Pairs weight = spread_low(round_to_ints(share));
    const Colors sum = out.get(i);
    out.set(i, {weigh(sum.br, weight), weigh(sum.ga, weight)});
  }
}

void Sampler::sample_levels(const BatchCoordinates& coordinates, BatchColors& out) {
  sample_level(coordinates, Rounding::kDown, out);
  const DetailSummary& summary = detail_.summary;
  const bool on_one_level =
      summary.lowest_lod == summary.highest_lod && summary.lowest_lod % kWeightOne == 0;
  if (state_.mip_filter <= Filter::kPoint || on_one_level) return;
  sample_level(coordinates, Rounding::kUp, upper_level_);
  blend_into(out, upper_level_, detail_.lod);
}

void Sampler::sample_level(const BatchCoordinates& coordinates, Rounding rounding,
                           BatchColors& out) {
  if (texels_->shape().kind != TextureKind::kVolume)
    return sample_layer(coordinates, rounding, out);
  choose_slices(coordinates[2], rounding, 0);
  sample_layer(coordinates, rounding, out);
  if (!detail_.summary.any_linear) return;
  choose_slices(coordinates[2], rounding, 1);
  sample_layer(coordinates, rounding, far_slice_);
  blend_into(out, far_slice_, slice_places_);
}

// `which` is 0 for the nearer of the two slices, and 1 for the farther.
void Sampler::choose_slices(const BatchFloats& depths, Rounding rounding, std::int32_t which) {
  const Addressing addressing(state_.address[2]);
  const bool border = state_.address[2] == AddressMode::kBorder;
  with_levels(
      *texels_, detail_, static_cast<std::int32_t>(rounding), [&](const auto& levels) HWY_ATTR {
        for (std::size_t i = 0; i < size_; i += kLanes) {
          const LevelLayers level = levels.layers(i);
          const Ints place =
              apply_filter(addressing.locate(depths.get(i), level.depth), detail_, i);
          const Ints slice = texel_of(place) + which;
          // Slices have no margin. One past either end is the far one, or has no weight.
          const Mask before = less(slice, 0);
          const Mask outside = before | !less(slice, level.count);
          layers_.set(i,
                      select(outside, border ? splat(-1) : where(before, level.count - 1), slice));
          slice_places_.set(i, place);
        }
      });
}

void Sampler::sample_layer(const BatchCoordinates& coordinates, Rounding rounding,
                           BatchColors& out) {
  const bool flat = !layered_ && !bordered_;
  if (flat && !detail_.summary.any_linear) {
    with_levels(*texels_, detail_, static_cast<std::int32_t>(rounding),
                [&](const auto& levels) HWY_ATTR { sample_nearest(coordinates, levels, out); });
    return;
  }
  const bool plain = flat && !detail_.summary.any_point;
  with_levels(*texels_, detail_, static_cast<std::int32_t>(rounding),
              [&](const auto& levels) HWY_ATTR {
                plain ? locate<false>(coordinates, levels) : locate<true>(coordinates, levels);
              });
  bordered_ ? fetch_linear<true>(out) : fetch_linear<false>(out);
}

// Without kAnyState: a flat texture, a linear filter and no border.
template <bool kAnyState, class Levels>
void Sampler::locate(const BatchCoordinates& coordinates, const Levels levels) {
  const Addressing across(state_.address[0]);
  const Addressing down(state_.address[1]);
  const TexelColumn* const columns = texels_->columns();
  for (std::size_t i = 0, size = size_; i < size; i += kLanes) {
    const LevelPlane level = levels.plane(i);
    Ints x = across.locate(coordinates[0].get(i), level.width);
    Ints y = down.locate(coordinates[1].get(i), level.height);
    Ints origin = level.origin;
    if constexpr (kAnyState) {
      x = apply_filter(x, detail_, i);
      y = apply_filter(y, detail_, i);
      const Ints layer = layered_ ? layers_.get(i) : splat(0);
      if (layered_) origin = origin + hn::Max(layer, splat(0)) * levels.layers(i).pitch;
      if (bordered_) {
        Ints sides = where(less(layer, 0), splat(std::int32_t{kAllSides}));
        if (state_.address[0] == AddressMode::kBorder)
          sides = sides | border_sides(x, level.width, kLeftSide);
        if (state_.address[1] == AddressMode::kBorder)
          sides = sides | border_sides(y, level.height, kTopSide);
        footprints_.borders.set(i, sides);
      }
    }
    footprints_.columns.set(i, origin + texel_of(y) * level.pitch + texel_of(x));
    footprints_.across.set(i, as_ints(spread_low(fraction_of(x))));
    footprints_.down.set(i, as_ints(spread_low(fraction_of(y))));
    // Opposite corners of the last vector's span: most of its texels share their cache lines.
    const std::uint32_t* const located = footprints_.columns.data() + i;
    hwy::Prefetch(columns + located[-1]);
    hwy::Prefetch(columns + *(located - kLanes));
  }
}

template <bool kBordered>
void Sampler::fetch_linear(BatchColors& out) const {
  const TexelColumn* const columns = texels_->columns();
  for (std::size_t i = 0, size = size_; i < size; i += kLanes) {
    // Top left, bottom left, top right, bottom right.
    Four<Ints> texels = load_records(columns, footprints_.columns.data() + i);
    if constexpr (kBordered) {
      const auto or_border = [&](Ints texel, std::int32_t sides) HWY_ATTR {
        return select(is_zero(footprints_.borders.get(i) & sides), texel, splat(state_.border));
      };
      texels = {or_border(texels.x, kLeftSide | kTopSide),
                or_border(texels.y, kLeftSide | kBottomSide),
                or_border(texels.z, kRightSide | kTopSide),
                or_border(texels.w, kRightSide | kBottomSide)};
    }
    const Pairs down = as_pairs(footprints_.down.get(i));
    out.set(i, blend_by_weight(blend_by_weight(unpack(texels.x), unpack(texels.y), down),
                               blend_by_weight(unpack(texels.z), unpack(texels.w), down),
                               as_pairs(footprints_.across.get(i))));
  }
}

template <class Levels>
void Sampler::sample_nearest(const BatchCoordinates& coordinates, const Levels levels,
                             BatchColors& out) {
  const Addressing across(state_.address[0]);
  const Addressing down(state_.address[1]);
  const std::size_t size = size_;
  Ints strays = splat(0);  // Leftover lanes count too, which at worst costs the slower fetch.
  for (std::size_t i = 0; i < size; i += kLanes) {
    const LevelPlane level = levels.plane(i);
    const Ints x = texel_of(across.locate(coordinates[0].get(i), level.width) + kToNearest);
    const Ints y = texel_of(down.locate(coordinates[1].get(i), level.height) + kToNearest);
    footprints_.columns.set(i, level.origin + x + y * level.pitch);
    const Ints right = texels_on(x, level.width);
    const Ints lower = texels_on(y, level.height);
    footprints_.choices.set(i, right + right + lower);
    strays = strays | right | lower;
  }
  any(greater(strays, 1) | less(strays, 0)) ? fetch_each_texel(out) : fetch_quad_texels(out);
}

// Sprites are seldom shrunk, and then each quad lies within the 2x2 texels at its first pixel.
void Sampler::fetch_quad_texels(BatchColors& out) const {
  const TexelColumn* const columns = texels_->columns();
  const std::uint32_t* const firsts = footprints_.columns.data();
  for (std::size_t i = 0, size = size_; i < size; i += kLanes) {
    const Ints texels =
        load_quads([=](std::size_t pixel) HWY_ATTR { return columns + firsts[pixel]; }, i);
    out.set(i, unpack(choose_in_quad(texels, footprints_.choices.get(i))));
  }
}

// Plain loads, one after another, take half as long as a gather does on AMD's Zen 5.
void Sampler::fetch_each_texel(BatchColors& out) {
  const TexelColumn* const columns = texels_->columns();
  std::uint32_t* const texels = footprints_.columns.data();
  const std::size_t size = size_;
  for (std::size_t i = 0; i < size; i += kLanes) {
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      texels[i + lane] = columns[texels[i + lane]].top;
  }
  for (std::size_t i = 0; i < size; i += kLanes) out.set(i, unpack(load(texels + i)));
}

// Moves `out` towards `other` by the fractions of `places`.
void Sampler::blend_into(BatchColors& out, const BatchColors& other,
                         const BatchInts& places) const {
  for (std::size_t i = 0, size = size_; i < size; i += kLanes) {
    out.set(i, blend_by_weight(out.get(i), other.get(i), spread_low(fraction_of(places.get(i)))));
  }
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
