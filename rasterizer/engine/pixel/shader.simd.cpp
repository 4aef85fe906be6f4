#include "engine/pixel/shader.h"

#include "engine/vertex/fog.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

// A step that treats all four channels alike.
template <StepOp kOp>
HWY_INLINE Pairs combine(Pairs a, Pairs b, Pairs c) {
  using enum StepOp;
  if constexpr (kOp == kComplement) return complement(a);
  if constexpr (kOp == kModulate) return modulate(a, b);
  if constexpr (kOp == kAdd) return saturate(a + b);
  if constexpr (kOp == kAddSigned) return clamp_channels(a + b - both(128));
  if constexpr (kOp == kAddSigned2x) return clamp_channels(hn::ShiftLeft<1>(a + b) - both(255));
  if constexpr (kOp == kSubtract) return hn::Max(a - b, both(0));
  if constexpr (kOp == kMultiplyAdd) return saturate(a + modulate(b, c));
  if constexpr (kOp == kLerp) return lerp(c, b, a);
  Pairs product = a * b;
  product = add_products(product, product);
  if constexpr (kOp == kModulate4x) product = add_products(product, product);
  return saturate(divide_by_255(product));
}

// 4 (a - 1/2) . (b - 1/2), in all four channels.
HWY_INLINE Colors dot_product(const Colors& a, const Colors& b) {
  const auto term = [](Ints p, Ints q) HWY_ATTR { return (p + p - 255) * (q + q - 255); };
  const Ints sum = term(low_channel(a.br), low_channel(b.br)) +
                   term(high_channel(a.br), high_channel(b.br)) +
                   term(low_channel(a.ga), low_channel(b.ga));
  const Pairs dot = divide_by_255(spread_low(hn::Clamp(sum, splat(0), splat(255 * 255))));
  return {dot, dot};
}

// A texel's channel from -1 or 0 to 1.
HWY_INLINE Floats texel_value(Ints channel, const BitField& field) {
  return field.is_signed ? to_floats(channel - 128) * (1.0F / 127)
                         : to_floats(channel) * (1.0F / 255);
}

HWY_INLINE Colors unbias(const Colors& texel, const FormatInfo& format) {
  return {make_pairs(to_channel(texel_value(low_channel(texel.br), format.blue)),
                     to_channel(texel_value(high_channel(texel.br), format.red))),
          make_pairs(to_channel(texel_value(low_channel(texel.ga), format.green)),
                     to_channel(texel_value(high_channel(texel.ga), format.alpha)))};
}

// Writes formula(a, b, c) for each vector of the step's operands.
template <class Formula>
HWY_INLINE void for_each_vector(const Step& step, const Batch& batch, BatchColors& out,
                                Formula formula) {
  const BatchColors& a = batch.registers[step.operands[0]];
  const BatchColors& b = batch.registers[step.operands[1]];
  const BatchColors& c = batch.registers[step.operands[2]];
  for (std::size_t i = 0, size = batch.size; i < size; i += kLanes) {
    out.set(i, formula(a.get(i), b.get(i), c.get(i)));
  }
}

template <StepOp kOp>
void combine_batch(const Step& step, const Batch& batch, BatchColors& out) {
  for_each_vector(step, batch, out, [](const Colors& a, const Colors& b, const Colors& c) HWY_ATTR {
    return Colors{combine<kOp>(a.br, b.br, c.br), combine<kOp>(a.ga, b.ga, c.ga)};
  });
}

void fill_batch(Argb color, std::size_t size, BatchColors& out) {
  const Colors colors = unpack(splat(color));
  for (std::size_t i = 0; i < size; i += kLanes) out.set(i, colors);
}

void table_fog(const FogState fog, const Batch& batch, BatchColors& out) {
  for (std::size_t i = 0, size = batch.size; i < size; i += kLanes) {
    const Pairs factor = spread_low(fog_factor(fog, batch.fog_distance.get(i)));
    out.set(i, {factor, factor});
  }
}

void run_color_step(const Step& step, const RenderStates& states, const Batch& batch,
                    BatchColors& out) {
  using enum StepOp;
  switch (step.op) {
    case kZero: return fill_batch(0, batch.size, out);
    case kOpaqueBlack: return fill_batch(0xFF000000, batch.size, out);
    case kWhite: return fill_batch(0xFFFFFFFF, batch.size, out);
    case kFactor: return fill_batch(states.texture_factor, batch.size, out);
    case kTableFog: return table_fog(states.fog, batch, out);
    case kComplement: return combine_batch<kComplement>(step, batch, out);
    case kModulate: return combine_batch<kModulate>(step, batch, out);
    case kModulate2x: return combine_batch<kModulate2x>(step, batch, out);
    case kModulate4x: return combine_batch<kModulate4x>(step, batch, out);
    case kAdd: return combine_batch<kAdd>(step, batch, out);
    case kAddSigned: return combine_batch<kAddSigned>(step, batch, out);
    case kAddSigned2x: return combine_batch<kAddSigned2x>(step, batch, out);
    case kSubtract: return combine_batch<kSubtract>(step, batch, out);
    case kMultiplyAdd: return combine_batch<kMultiplyAdd>(step, batch, out);
    case kLerp: return combine_batch<kLerp>(step, batch, out);
    case kReplicateAlpha:
      return for_each_vector(step, batch, out,
                             [](const Colors& a, const Colors&, const Colors&)
                                 HWY_ATTR { return Colors{alpha_of(a), alpha_of(a)}; });
    case kDotProduct3:
      return for_each_vector(step, batch, out,
                             [](const Colors& a, const Colors& b, const Colors&)
                                 HWY_ATTR { return dot_product(a, b); });
    case kFog: {
      const Colors fog = unpack(splat(states.fog.color));
      return for_each_vector(
          step, batch, out, [&](const Colors& a, const Colors& b, const Colors&) HWY_ATTR {
            return Colors{lerp(fog.br, a.br, alpha_of(b)), lerp(fog.ga, a.ga, alpha_of(b))};
          });
    }
    default: return;
  }
}

}  // namespace

void Shader::prepare(const Pipeline& pipeline, Batch& batch) {
  const std::size_t registers = pipeline.program->steps.size();
  if (batch.registers.size() < registers) batch.registers.resize(registers);
  const std::size_t sets = pipeline.varyings.set_count;
  if (batch.coordinates.size() < sets) batch.coordinates.resize(sets);
}

void Shader::run(const PixelState& state, Batch& batch) {
  const std::vector<Step>& steps = state.pipeline->program->steps;
  for (std::size_t i = kSpecularRegister + 1; i < steps.size(); ++i) {
    if (uses_texture(steps[i].op)) {
      run_texture_step(steps[i], state, batch, batch.registers[i]);
    } else {
      run_color_step(steps[i], state.pipeline->states, batch, batch.registers[i]);
    }
  }
}

void Shader::trace_sample(Register index, const PixelState& state, Batch& batch,
                          std::ptrdiff_t fragment, StageTrace& trace) {
  const Pipeline& pipeline = *state.pipeline;
  const Step& step = pipeline.program->steps[index];
  // Again, since the sampler remembers only its last step.
  run_texture_step(step, state, batch, batch.registers[index]);
  trace.mip_level = sampler_.mip_level(fragment);

  const BatchCoordinates& sampled = coordinates(step, state, batch);
  const CoordinateSet& set = pipeline.varyings.sets()[pipeline.stages[step.stage].set];
  for (std::size_t axis = 0; axis < set.dimensions; ++axis) {
    trace.coordinates[axis] = sampled[axis].data()[fragment];
  }
}

void Shader::run_texture_step(const Step& step, const PixelState& state, const Batch& batch,
                              BatchColors& out) {
  const BoundTexture& texture = state.textures[step.stage];
  if (step.op == StepOp::kUnbias) {
    for_each_vector(step, batch, out, [&](const Colors& a, const Colors&, const Colors&) HWY_ATTR {
      return unbias(a, texture.texels->format());
    });
  } else if (step.op == StepOp::kLuminance) {
    const BumpState bump = state.pipeline->stages[step.stage - 1U].bump;
    const BitField field = state.textures[step.stage - 1].texels->format().blue;
    for_each_vector(
        step, batch, out, [&](const Colors& a, const Colors& b, const Colors&) HWY_ATTR {
          const Floats luminance = texel_value(low_channel(b.br), field);
          const Pairs scale =
              spread_low(to_channel(luminance * bump.luminance_scale + bump.luminance_offset));
          return Colors{modulate(a.br, scale), modulate(a.ga, scale)};
        });
  } else {
    sampler_.sample(texture, state.pipeline->stages[step.stage].sampler,
                    coordinates(step, state, batch), batch.size, out);
  }
}

const BatchCoordinates& Shader::coordinates(const Step& step, const PixelState& state,
                                            const Batch& batch) {
  const std::span<const SampledStage> stages = state.pipeline->stages;
  const BatchCoordinates& plain = batch.coordinates[stages[step.stage].set];
  if (step.op != StepOp::kSampleBumped) return plain;

  const auto [m00, m01, m10, m11] = stages[step.stage - 1U].bump.matrix;
  const FormatInfo& format = state.textures[step.stage - 1].texels->format();
  for (std::size_t i = 0; i < batch.size; i += kLanes) {
    const Colors bump = batch.registers[step.operands[0]].get(i);
    const Floats du = texel_value(high_channel(bump.br), format.red);
    const Floats dv = texel_value(low_channel(bump.ga), format.green);
    bumped_[0].set(i, plain[0].get(i) + (du * m00 + dv * m10));
    bumped_[1].set(i, plain[1].get(i) + (du * m01 + dv * m11));
    bumped_[2].set(i, plain[2].get(i));
  }
  return bumped_;
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
