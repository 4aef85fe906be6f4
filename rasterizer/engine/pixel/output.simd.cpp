#include "engine/pixel/output.h"

#include "engine/pixel/comparison.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

HWY_INLINE Colors complement_all(const Colors& colors) {
  return {complement(colors.br), complement(colors.ga)};
}
HWY_INLINE Colors in_all_channels(Pairs value) { return {value, value}; }

HWY_INLINE Colors blend_factor(BlendFactor factor, const Colors& source,
                               const Colors& destination) {
  using enum BlendFactor;
  switch (factor) {
    case kZero: return in_all_channels(both(0));
    case kSourceColor: return source;
    case kInverseSourceColor: return complement_all(source);
    case kSourceAlpha:
    case kBothSourceAlpha: return in_all_channels(alpha_of(source));
    case kInverseSourceAlpha:
    case kBothInverseSourceAlpha: return in_all_channels(complement(alpha_of(source)));
    case kDestinationAlpha: return in_all_channels(alpha_of(destination));
    case kInverseDestinationAlpha: return in_all_channels(complement(alpha_of(destination)));
    case kDestinationColor: return destination;
    case kInverseDestinationColor: return complement_all(destination);
    case kSourceAlphaSaturate: {
      const Pairs least = hn::Min(alpha_of(source), complement(alpha_of(destination)));
      return {least, mix_channels(least, both(255))};
    }
    default: return in_all_channels(both(255));
  }
}

// The products are summed whole and rounded once.
HWY_INLINE Pairs blend_channels(BlendOp op, Pairs source, Pairs source_factor, Pairs destination,
                                Pairs destination_factor) {
  const Pairs from_source = source * source_factor;
  const Pairs from_destination = destination * destination_factor;
  switch (op) {
    case BlendOp::kSubtract: return divide_by_255(subtract_products(from_source, from_destination));
    case BlendOp::kReverseSubtract:
      return divide_by_255(subtract_products(from_destination, from_source));
    case BlendOp::kMin: return hn::Min(source, destination);
    case BlendOp::kMax: return hn::Max(source, destination);
    default: return saturate(divide_by_255(add_products(from_source, from_destination)));
  }
}

HWY_INLINE Colors blend(const BlendState& state, const Colors& source, const Colors& destination) {
  if (!state.enabled) return source;
  if (state.source == BlendFactor::kSourceAlpha &&
      state.destination == BlendFactor::kInverseSourceAlpha && state.op == BlendOp::kAdd) {
    return {lerp(destination.br, source.br, alpha_of(source)),
            lerp(destination.ga, source.ga, alpha_of(source))};
  }
  const Colors s = blend_factor(state.source, source, destination);
  const Colors d = blend_factor(state.destination, source, destination);
  return {blend_channels(state.op, source.br, s.br, destination.br, d.br),
          blend_channels(state.op, source.ga, s.ga, destination.ga, d.ga)};
}

// Rounds colours to those that a 16-bit format holds, so that a later blend reads the same from the
// tile as it would from memory.
class Quantizer {
 public:
  HWY_INLINE Quantizer(const FormatInfo& format, bool dither)
      : br_(format.blue, format.red), ga_(format.green, format.alpha) {
    // Thresholds out of 255, as two rows of quads two wide.
    static constexpr std::array<std::int32_t, 16> kBayer = {0, 8,  12, 4, 2, 10, 14, 6,
                                                            3, 11, 15, 7, 1, 9,  13, 5};
    for (std::size_t row = 0; row < 2; ++row) {
      for (std::size_t i = 0; i < kPatternPixels; ++i) {
        thresholds_[row][i] = dither ? kBayer[row * 8 + i % 8] * 16 + 7 : kNearest;
      }
    }
  }

  HWY_INLINE Colors operator()(const Colors& colors, std::size_t position) const {
    const Ints threshold =
        load(&thresholds_[position / kQuadRowPixels % 2][position % kPatternPixels]);
    return {br_.round(colors.br, spread_low(threshold)),
            ga_.round(colors.ga, make_pairs(threshold, splat(kNearest)))};
  }

 private:
  static constexpr std::int32_t kNearest = 127;
  static constexpr std::size_t kPatternPixels = kLanes < 8 ? 8 : kLanes;

  class Channels {
   public:
    HWY_INLINE Channels(const BitField& low, const BitField& high)
        : levels_(make_pairs(splat(width(low).levels), splat(width(high).levels))),
          step_(make_pairs(splat(width(low).step), splat(width(high).step))),
          half_(make_pairs(splat(width(low).half), splat(width(high).half))) {}

    HWY_INLINE Pairs round(Pairs value, Pairs threshold) const {
      const Pairs level =
          divide_by_255(subtract_products(value * levels_ + threshold, both(kNearest)));
      return hn::ShiftRight<6>(level * step_ + half_);
    }

   private:
    // (level * step + half) / 64 is the nearest 8-bit value.
    struct Width {
      std::int32_t levels, step, half;
    };
    static Width width(const BitField& field) {
      switch (field.bits) {
        case 4: return {15, 17 * 64, 0};
        case 5: return {31, 527, 23};
        case 6: return {63, 259, 33};
        default: return {1, 255 * 64, 0};
      }
    }

    Pairs levels_;
    Pairs step_;
    Pairs half_;
  };

  Channels br_;
  Channels ga_;
  std::array<std::array<std::int32_t, kPatternPixels>, 2> thresholds_;
};

struct NoQuantizer {
  HWY_INLINE Colors operator()(const Colors& colors, std::size_t) const { return colors; }
};

constexpr bool reads_destination_alpha(const BlendState& state) {
  const auto reads = [](BlendFactor factor) {
    return factor == BlendFactor::kDestinationAlpha ||
           factor == BlendFactor::kInverseDestinationAlpha ||
           factor == BlendFactor::kSourceAlphaSaturate;
  };
  return reads(state.source) || reads(state.destination);
}

struct Destination {
  Argb* pixels;
  Argb unused_bits;  // Which read as ones, and are written so.
  Argb write_mask;
};

template <class Quantize>
HWY_INLINE void write_spans(Spans spans, const ColorReader source, const BlendState state,
                            const Quantize& quantize, const Destination to) {
  const Ints unused = splat(to.unused_bits);
  const Ints write_mask = splat(to.write_mask);
  for (const Span& span : spans) {
    const Ints old = load(to.pixels + span.position);
    const Colors blended = blend(state, source.get(span.slot),
                                 unpack(reads_destination_alpha(state) ? old | unused : old));
    const Ints fresh = pack(quantize(blended, span.position)) | unused;
    store_lanes(old ^ ((old ^ fresh) & write_mask), to_mask(span.mask), to.pixels + span.position);
  }
}

// The same loop, with the state known, so that the compiler can drop the choices and the zeros.
template <BlendFactor kSource, BlendFactor kDestination, class Quantize>
bool write_if_factors(Spans spans, const ColorReader& source, const BlendState& state,
                      const Quantize& quantize, const Destination& to) {
  if (state.source != kSource || state.destination != kDestination) return false;
  write_spans(spans, source, {true, kSource, kDestination}, quantize,
              {to.pixels, to.unused_bits, ~Argb{0}});
  return true;
}

template <class Quantize>
void write_with(const Quantize& quantize, Spans spans, const ColorReader& source,
                const BlendState& state, const Destination& to) {
  using enum BlendFactor;
  const bool plain = to.write_mask == ~Argb{0};
  if (plain && !state.enabled) {
    return write_spans(spans, source, {}, quantize, {to.pixels, to.unused_bits, ~Argb{0}});
  }
  if (plain && state.op == BlendOp::kAdd &&
      (write_if_factors<kSourceAlpha, kInverseSourceAlpha>(spans, source, state, quantize, to) ||
       write_if_factors<kSourceAlpha, kOne>(spans, source, state, quantize, to) ||
       write_if_factors<kOne, kOne>(spans, source, state, quantize, to))) {
    return;
  }
  write_spans(spans, source, state, quantize, to);
}

}  // namespace

Span* test_alpha(Spans spans, const Pipeline& pipeline, const Batch& batch) {
  const AlphaTestState& test = pipeline.states.alpha_test;
  if (!test.enabled) return spans.data() + spans.size();
  const Comparison compare(test.compare);
  const Ints reference = splat(std::int32_t{test.reference});
  const BatchColors& alpha = batch.registers[pipeline.program->output.alpha];
  return narrow_spans(spans, [&](const Span& span) HWY_ATTR {
    return span.mask & to_bits(compare(high_channel(alpha.get(span.slot).ga), reference));
  });
}

void write_colors(Spans spans, const Pipeline& pipeline, const Batch& batch, TileBuffers& buffers) {
  if (spans.empty() || pipeline.write_mask == 0) return;
  const FormatInfo& format = *pipeline.format;
  const BlendState& state = pipeline.states.blend;
  const ColorReader source(batch, pipeline.program->output);
  const Destination to{buffers.color(), format.alpha.bits == 0 ? 0xFF000000 : 0,
                       pipeline.write_mask};
  if (format.red.bits == 8) {
    write_with(NoQuantizer{}, spans, source, state, to);
  } else {
    write_with(Quantizer(format, state.dither), spans, source, state, to);
  }
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
