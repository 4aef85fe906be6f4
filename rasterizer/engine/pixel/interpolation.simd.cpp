// Values come straight from the vertices, as first + (second - first) a + (third - first) b. So a
// triangle needs no set-up for each attribute, and a value that its vertices share is exact.
#include "engine/pixel/interpolation.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

// Of the second and third vertices, with perspective.
struct Weights {
  Floats second, third;
};

// The same with 15 bits, clamped so that rounding in a sliver cannot take a colour out of range.
struct ColorWeights {
  HWY_INLINE explicit ColorWeights(const Weights& weights) {
    constexpr float kAlmostOne = 32767.0F / 32768;
    const Floats a = clamp(weights.second, 0, kAlmostOne);
    const Floats b = clamp(weights.third, splat(0.0F), kAlmostOne - a);
    // Beside 256, a float's last bit is worth 1/32768.
    second = spread_low(as_ints(a + 256.0F));
    third = spread_low(as_ints(b + 256.0F));
  }

  Pairs second, third;
};

class FloatVarying {
 public:
  FloatVarying() = default;
  HWY_INLINE FloatVarying(const TriangleVertices& vertices, std::size_t word)
      : first_(as_floats(splat(vertices[0][word]))),
        to_second_(as_floats(splat(vertices[1][word])) - first_),
        to_third_(as_floats(splat(vertices[2][word])) - first_) {}

  HWY_INLINE Floats at(const Weights& weights) const {
    return first_ + to_second_ * weights.second + to_third_ * weights.third;
  }

 private:
  Floats first_, to_second_, to_third_;
};

// Two channels of a colour.
class PairVarying {
 public:
  HWY_INLINE PairVarying(const TriangleVertices& vertices, std::size_t word)
      : first_(as_pairs(splat(vertices[0][word]))),
        to_second_(as_pairs(splat(vertices[1][word])) - first_),
        to_third_(as_pairs(splat(vertices[2][word])) - first_) {}

  HWY_INLINE Pairs flat() const { return hn::ShiftRight<kColorFractionBits>(first_); }
  HWY_INLINE Pairs at(const ColorWeights& weights) const {
    return hn::ShiftRight<kColorFractionBits>(
        first_ + (weigh(to_second_, weights.second) + weigh(to_third_, weights.third)));
  }

 private:
  Pairs first_, to_second_, to_third_;
};

struct ColorVarying {
  HWY_INLINE ColorVarying(const TriangleVertices& vertices, std::size_t word)
      : br(vertices, word), ga(vertices, word + 1) {}

  HWY_INLINE Colors flat() const { return {br.flat(), ga.flat()}; }
  HWY_INLINE Colors at(const ColorWeights& weights) const {
    return {br.at(weights), ga.at(weights)};
  }

  PairVarying br, ga;
};

// The first lane of the first quad that is not empty, and the lane after the last such quad.
// Two quads need no bit scan, which is slow on AMD's Zen 3.
HWY_INLINE std::size_t first_quad(LaneBits mask) {
  if constexpr (kLanes == kQuadLanes) return 0;
  if constexpr (kLanes == 2 * kQuadLanes) return (mask & 0xF) == 0 ? kQuadLanes : 0;
  return static_cast<std::size_t>(std::countr_zero(mask | 1U << 16)) & (kLanes - kQuadLanes);
}
HWY_INLINE std::size_t end_of_quads(LaneBits mask) {
  if constexpr (kLanes == kQuadLanes) return kLanes;
  if constexpr (kLanes == 2 * kQuadLanes) return mask > 0xF ? kLanes : kQuadLanes;
  return (static_cast<std::size_t>(std::countl_zero(mask | 1U) ^ 31) | (kQuadLanes - 1)) + 1;
}

struct Destinations {
  BatchColors* registers;
  BatchCoordinates* coordinates;
};

// Whatever a pipeline carries, looked up span by span.
class AnyVaryings {
 public:
  HWY_INLINE AnyVaryings(const TriangleVertices& vertices, const Pipeline& pipeline)
      : vertices_(vertices), pipeline_(pipeline) {}

  HWY_INLINE void write(const Weights& weights, const Destinations& to, std::size_t slot) const {
    write_colors(ColorWeights(weights), to.registers, slot);
    BatchCoordinates* coordinates = to.coordinates;
    for (const CoordinateSet& set : pipeline_.varyings.sets()) {
      const auto component = [&](std::size_t i) HWY_ATTR {
        return FloatVarying(vertices_, set.word + i).at(weights);
      };
      const Floats scale = set.projected ? 1.0F / component(set.dimensions) : splat(1.0F);
      (*coordinates)[0].set(slot, component(0) * scale);
      (*coordinates)[1].set(slot, component(1) * scale);
      if (set.dimensions == 3) (*coordinates)[2].set(slot, component(2) * scale);
      ++coordinates;
    }
  }

 private:
  HWY_INLINE void write_colors(const ColorWeights& weights, BatchColors* registers,
                               std::size_t slot) const {
    const bool flat = pipeline_.states.raster.flat_shading;
    if (const std::size_t word = pipeline_.varyings.diffuse; word != kNotCarried) {
      const ColorVarying diffuse(vertices_, word);
      registers[kDiffuseRegister].set(slot, flat ? diffuse.flat() : diffuse.at(weights));
    }
    if (const std::size_t word = pipeline_.varyings.specular; word != kNotCarried) {
      const ColorVarying specular(vertices_, word);
      Colors colors = specular.at(weights);
      // Its alpha is the fog factor, which is never flat.
      if (flat) colors = {specular.br.flat(), mix_channels(specular.ga.flat(), colors.ga)};
      registers[kSpecularRegister].set(slot, colors);
    }
  }

  TriangleVertices vertices_;
  const Pipeline& pipeline_;
};

// What most draws carry, held in registers: smooth diffuse and then specular, as many as kColors,
// and kSets plain pairs of coordinates.
template <std::size_t kColors, std::size_t kSets>
class CommonVaryings {
 public:
  HWY_INLINE CommonVaryings(const TriangleVertices& vertices, const Pipeline& pipeline)
      : diffuse_(vertices, kColors > 0 ? kPositionWords : 0),
        specular_(vertices, kColors > 1 ? kPositionWords + 2 : 0),
        // Lit triangles have one colour only at random, which would mislead the branch predictor.
        one_color_(kColors == 1 && !pipeline.states.lighting.enabled && has_one_color(vertices)) {
    for (std::size_t i = 0; i < coordinates_.size(); ++i) {
      coordinates_[i] = {vertices, kPositionWords + 2 * kColors + i};
    }
  }

  HWY_INLINE void write(const Weights& weights, const Destinations& to, std::size_t slot) const {
    if (one_color_) {
      to.registers[kDiffuseRegister].set(slot, diffuse_.flat());
    } else if constexpr (kColors > 0) {
      const ColorWeights color_weights(weights);
      to.registers[kDiffuseRegister].set(slot, diffuse_.at(color_weights));
      if (kColors > 1) to.registers[kSpecularRegister].set(slot, specular_.at(color_weights));
    }
    for (std::size_t i = 0; i < coordinates_.size(); ++i) {
      to.coordinates[i / 2][i % 2].set(slot, coordinates_[i].at(weights));
    }
  }

 private:
  static HWY_INLINE bool has_one_color(const TriangleVertices& vertices) {
    std::array<std::uint64_t, 3> colors;
    for (std::size_t i = 0; i < 3; ++i) std::memcpy(&colors[i], vertices[i] + kPositionWords, 8);
    return ((colors[0] ^ colors[1]) | (colors[0] ^ colors[2])) == 0;
  }

  ColorVarying diffuse_;
  ColorVarying specular_;
  bool one_color_;
  std::array<FloatVarying, 2 * kSets> coordinates_;
};

// With kLongRuns, what depends only on the triangle is kept for all its spans.
template <class Varying, bool kLongRuns>
std::size_t interpolate_runs(Spans spans, const TriangleSetups& setups, const Pipeline& pipeline,
                             Batch& batch) {
  const Destinations to{batch.registers.data(), batch.coordinates.data()};

  Span* span = spans.data();
  Span* const end = span + spans.size();
  std::size_t slot = 0;
  const auto has_more = [&] { return span != end && slot <= kBatchPixels - kLanes; };

  do {
    const std::size_t triangle = span->triangle;
    const TrianglePlanes planes(setups, triangle);
    const Varying varyings(setups.vertices(triangle), pipeline);
    const auto add_spans = [&](auto w_at) HWY_ATTR {
      do {
        // Empty quads at either end take no room: the next span overwrites those that follow.
        const std::size_t first = first_quad(span->mask);
        const std::size_t last = end_of_quads(span->mask);
        const PixelOffsets pixels = planes.offsets(span->position + first);
        const Floats w = w_at(pixels);
        varyings.write({planes.second.change(pixels) * w, planes.third.change(pixels) * w}, to,
                       slot);
        span->slot = static_cast<std::int16_t>(slot - first);
        slot += last - first;
        ++span;
      } while (kLongRuns && has_more() && span->triangle == triangle);
    };
    if (kLongRuns && setups.is_affine(triangle)) {
      add_spans([w = planes.first_w()](const PixelOffsets&) HWY_ATTR { return w; });
    } else {
      add_spans([&](const PixelOffsets& pixels) HWY_ATTR { return planes.w(pixels); });
    }
  } while (has_more());

  batch.size = slot;
  return static_cast<std::size_t>(span - spans.data());
}

// A loop over a triangle's spans pays for the mispredicted branch at its end only if they are many.
template <class Varying>
std::size_t interpolate_spans(Spans spans, const TriangleSetups& setups, const Pipeline& pipeline,
                              Batch& batch) {
  const std::size_t sample = std::min<std::size_t>(spans.size(), 32);
  const std::size_t triangles = std::size_t{spans[sample - 1].triangle} - spans[0].triangle + 1;
  return (sample >= 5 * triangles
              ? interpolate_runs<Varying, true>
              : interpolate_runs<Varying, false>)(spans, setups, pipeline, batch);
}

using Interpolation = std::size_t (*)(Spans, const TriangleSetups&, const Pipeline&, Batch&);

template <std::size_t kColors>
constexpr std::array<Interpolation, 3> kBySets = {interpolate_spans<CommonVaryings<kColors, 0>>,
                                                  interpolate_spans<CommonVaryings<kColors, 1>>,
                                                  interpolate_spans<CommonVaryings<kColors, 2>>};
constexpr std::array<std::array<Interpolation, 3>, 3> kByColorsAndSets = {kBySets<0>, kBySets<1>,
                                                                          kBySets<2>};

Interpolation choose_interpolation(const Pipeline& pipeline) {
  const Varyings& varyings = pipeline.varyings;
  const std::size_t colors = (varyings.first_float - std::size_t{kPositionWords}) / 2;
  const bool common_colors =
      colors == 0 || (varyings.diffuse != kNotCarried && !pipeline.states.raster.flat_shading);
  if (!common_colors || !varyings.all_plain || varyings.set_count > 2)
    return interpolate_spans<AnyVaryings>;
  return kByColorsAndSets[colors][varyings.set_count];
}

void interpolate_fog_distance(Spans spans, const TriangleSetups& setups, const PixelState& state,
                              Batch& batch) {
  const bool by_w = has_perspective(state.camera->projection);
  const float per_depth_unit = 1 / state.pipeline->depth_scale;
  for (const Span span : spans) {
    const std::size_t first = first_quad(span.mask);
    const TrianglePlanes planes(setups, span.triangle);
    const PixelOffsets pixels = planes.offsets(span.position + first);
    batch.fog_distance.set(span.slot + static_cast<std::ptrdiff_t>(first),
                           by_w ? planes.w(pixels) : planes.z(pixels) * per_depth_unit);
  }
}

}  // namespace

std::size_t interpolate(Spans spans, const TriangleSetups& setups, const PixelState& state,
                        Batch& batch) {
  const Pipeline& pipeline = *state.pipeline;
  const std::size_t taken = choose_interpolation(pipeline)(spans, setups, pipeline, batch);
  if (pipeline.states.fog.table_mode != FogMode::kNone) {
    interpolate_fog_distance(spans.first(taken), setups, state, batch);
  }
  return taken;
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
