#include "engine/record/pipeline.h"

#include <algorithm>

#include "engine/draw_state.h"
#include "engine/record/arena.h"

namespace rast8::engine {
namespace {

constexpr float kDepthScaleWithoutBuffer = 0xFFFFFF;

void simplify_blend(BlendState& blend, const FormatInfo& format) {
  using enum BlendFactor;
  if (blend.source == kBothSourceAlpha) {
    blend.source = kSourceAlpha;
    blend.destination = kInverseSourceAlpha;
  } else if (blend.source == kBothInverseSourceAlpha) {
    blend.source = kInverseSourceAlpha;
    blend.destination = kSourceAlpha;
  }
  if (blend.source == kOne && blend.destination == kZero && blend.op == BlendOp::kAdd) {
    blend.enabled = false;
  }
  const bool keeps_destination =
      blend.enabled && blend.source == kZero && blend.destination == kOne &&
      (blend.op == BlendOp::kAdd || blend.op == BlendOp::kReverseSubtract);
  if (keeps_destination) blend.write_mask = 0;
  if (format.alpha.bits == 0) blend.write_mask &= kWritesRgb;
  if (format.red.bits == 8) blend.dither = false;
}

void simplify_fog(FogState& fog, const VertexLayout& layout) {
  if (!fog.enabled) fog.table_mode = FogMode::kNone;
  if (!fog.enabled || fog.table_mode != FogMode::kNone || layout.pretransformed) {
    fog.vertex_mode = FogMode::kNone;
  }
  const bool has_formula = fog.table_mode != FogMode::kNone || fog.vertex_mode != FogMode::kNone;
  if (!has_formula && !layout[Attribute::kSpecular].present()) fog.enabled = false;
}

void simplify_vertex_states(RenderStates& states, const VertexLayout& layout) {
  if (layout.pretransformed) {
    states.lighting.enabled = false;
    states.skinning.blend = VertexBlend::kDisable;
    states.points.scaled = false;
    states.raster.clip_plane_mask = 0;
  }
  if (!layout[Attribute::kBlendIndices].present()) states.skinning.indexed = false;
  simplify_fog(states.fog, layout);
}

void simplify_tests(RenderStates& states, const TargetTraits& target) {
  DepthState& depth = states.depth;
  if (target.max_depth == 0 || (depth.compare == Compare::kAlways && !depth.write)) {
    depth.mode = DepthMode::kOff;
  }
  if (depth.mode == DepthMode::kOff) depth = {DepthMode::kOff, false, Compare::kAlways, 0};

  StencilState& stencil = states.stencil;
  stencil.reference &= target.max_stencil;
  stencil.write_mask &= target.max_stencil;
  if (target.max_stencil == 0) stencil.enabled = false;
  if (states.alpha_test.compare == Compare::kAlways) states.alpha_test.enabled = false;
}

Argb write_mask_of(const BlendState& blend, const FormatInfo& format) {
  constexpr std::array<Argb, 4> kChannels = {0x00FF0000, 0x0000FF00, 0x000000FF, 0xFF000000};
  Argb mask = 0;
  for (std::size_t i = 0; i < kChannels.size(); ++i) {
    if (blend.write_mask >> i & 1) mask |= kChannels[i];
  }
  return mask != 0 && format.alpha.bits == 0 ? mask | kChannels[3] : mask;
}

bool reads_source_alpha(BlendFactor factor) {
  using enum BlendFactor;
  return factor == kSourceAlpha || factor == kInverseSourceAlpha || factor >= kSourceAlphaSaturate;
}

// The stages before the first that is disabled, or that asks for a texture that is not there.
std::size_t active_stages(const DrawState& state) {
  std::size_t count = 0;
  for (; count < kStageCount; ++count) {
    const Operation& color = state.stage(count).color;
    const bool lacks_texture =
        !state.texture(count) && color.arguments[1] == Argument{ArgumentSource::kTexture};
    if (color.op == StageOp::kDisable || lacks_texture) break;
  }
  return count;
}

TexelKind texel_kind(const Texture* texture) {
  if (!texture) return TexelKind::kNoTexture;
  return texture->format().kind == FormatKind::kBump ? TexelKind::kSigned : TexelKind::kColor;
}

ProgramKey program_key(const DrawState& state, const RenderStates& states, std::size_t stage_count,
                       bool traced) {
  ProgramKey key;
  for (std::size_t i = 0; i < stage_count; ++i) {
    const Stage& stage = state.stage(i);
    key.stages[i] = {stage.color, stage.alpha, stage.writes_temp, texel_kind(state.texture(i))};
  }
  key.diffuse_is_white = !states.lighting.enabled && !state.layout()[Attribute::kDiffuse].present();
  key.adds_specular = states.specular;
  if (states.fog.enabled) {
    const bool table = states.fog.table_mode != FogMode::kNone;
    key.fog = table ? FogSource::kTable : FogSource::kSpecularAlpha;
  }
  const BlendState& blend = states.blend;
  const bool blends_by_alpha =
      blend.enabled && (reads_source_alpha(blend.source) || reads_source_alpha(blend.destination));
  key.traced = traced;
  key.needs_rgb = traced || (blend.write_mask & kWritesRgb) != 0;
  key.needs_alpha = traced || states.alpha_test.enabled || (blend.write_mask & kWritesAlpha) != 0 ||
                    (key.needs_rgb && blends_by_alpha);
  return key;
}

CoordinateSet coordinate_set(const DrawState& state, std::size_t stage, std::uint8_t dimensions) {
  const CoordinateState& coordinates = state.stage(stage).coordinates;
  const VertexLayout& layout = state.layout();
  CoordinateSet set;
  set.source = layout.pretransformed ? CoordinateSource::kVertex : coordinates.source;
  set.set = coordinates.set;
  set.transformed = coordinates.transform_count > 0 && !layout.pretransformed;
  set.matrix = set.transformed ? static_cast<std::uint8_t>(stage) : 0;
  set.dimensions = dimensions;
  set.wrap = state.render_states().raster.wrap[set.set];

  const int supplied = set.source == CoordinateSource::kVertex
                           ? element_components(layout[texture_set(set.set)].type)
                           : 4;
  const bool counted = set.transformed || (coordinates.projected && coordinates.transform_count);
  const int outputs = counted ? coordinates.transform_count : supplied;
  // With all four components asked for, the caller wants them undivided.
  set.projected = coordinates.projected && outputs > 1 && dimensions < 4;
  set.outputs = static_cast<std::uint8_t>(set.projected ? outputs - 1 : outputs);
  return set;
}

std::uint8_t carry(Varyings& varyings, int words) {
  const std::uint8_t first = varyings.words;
  varyings.words = static_cast<std::uint8_t>(first + words);
  return first;
}

std::uint8_t add_set(Varyings& varyings, CoordinateSet set) {
  set.word = carry(varyings, set.dimensions + (set.projected ? 1 : 0));
  varyings.wraps |= set.wrap != 0;
  varyings.all_plain &= set.dimensions == 2 && !set.projected;
  varyings.set_storage[varyings.set_count] = set;
  return varyings.set_count++;
}

std::uint8_t share_set(Varyings& varyings, CoordinateSet set) {
  for (std::uint8_t i = 0; i < varyings.set_count; ++i) {
    set.word = varyings.set_storage[i].word;
    if (set == varyings.set_storage[i]) return i;
  }
  return add_set(varyings, set);
}

void pad_to_records(Varyings& varyings) { carry(varyings, -varyings.words & 3); }

void choose_schedule(Pipeline& pipeline, const TargetTraits& target) {
  const RenderStates& states = pipeline.states;
  const bool alpha_decides =
      states.alpha_test.enabled && (states.depth.write || states.stencil.enabled);
  pipeline.opaque = !states.blend.enabled && pipeline.write_mask == ~Argb{0};
  if (!target.shortcuts || alpha_decides) {
    pipeline.schedule = Schedule::kShadeFirst;
    // Under NOTEQUAL, a fragment that fails now may pass after those before it have written.
    pipeline.pretests_depth =
        target.shortcuts && !states.stencil.enabled && states.depth.compare != Compare::kNotEqual;
  } else if (pipeline.write_mask == 0) {
    pipeline.schedule = Schedule::kTestOnly;
  }
}

Pipeline& begin_pipeline(const DrawState& state, Arena& arena) {
  const VertexLayout& layout = state.layout();
  Pipeline& pipeline = *arena.copy(Pipeline{state.render_states(), layout, stream_extents(layout)});
  simplify_vertex_states(pipeline.states, layout);
  return pipeline;
}

}  // namespace

const Pipeline* make_pipeline(const DrawState& state, Shape shape, const TargetTraits& target,
                              ProgramCache& programs, Arena& arena) {
  Pipeline& pipeline = begin_pipeline(state, arena);
  pipeline.shape = shape;
  RenderStates& states = pipeline.states;
  simplify_tests(states, target);
  simplify_blend(states.blend, *target.color);
  pipeline.format = target.color;
  pipeline.write_mask = write_mask_of(states.blend, *target.color);
  pipeline.depth_scale =
      target.max_depth ? static_cast<float>(target.max_depth) : kDepthScaleWithoutBuffer;
  choose_schedule(pipeline, target);

  const std::size_t stage_count = active_stages(state);
  ProgramKey key = program_key(state, states, stage_count, target.traced);
  if (pipeline.schedule == Schedule::kTestOnly) key.needs_alpha = false;
  const Program& program = programs.get(key);
  pipeline.program = &program;

  Varyings& varyings = pipeline.varyings;
  if (program.reads_diffuse) varyings.diffuse = carry(varyings, 2);
  if (program.reads_specular) varyings.specular = carry(varyings, 2);
  varyings.first_float = varyings.words;
  std::array<SampledStage, kStageCount> stages;
  for (std::size_t i = 0; i < stage_count; ++i) {
    if (!program.samples[i]) continue;
    const std::uint8_t dimensions = state.texture(i)->shape().kind == TextureKind::kFlat ? 2 : 3;
    stages[i] = {state.stage(i).sampler, state.stage(i).bump,
                 share_set(varyings, coordinate_set(state, i, dimensions))};
  }
  if (shape == Shape::kPoint) varyings.point_size = carry(varyings, 1);
  pad_to_records(varyings);
  pipeline.stages = arena.copy_all(std::span<const SampledStage>(stages.data(), stage_count));
  return &pipeline;
}

const Pipeline* make_vertex_pipeline(const DrawState& state, Arena& arena) {
  Pipeline& pipeline = begin_pipeline(state, arena);
  pipeline.states.depth.bias = 0;
  pipeline.depth_scale = 1;

  Varyings& varyings = pipeline.varyings;
  varyings.diffuse = carry(varyings, 2);
  varyings.specular = carry(varyings, 2);
  for (std::size_t i = 0; i < kStageCount; ++i) add_set(varyings, coordinate_set(state, i, 4));
  varyings.point_size = carry(varyings, 1);
  pad_to_records(varyings);
  return &pipeline;
}

}  // namespace rast8::engine
