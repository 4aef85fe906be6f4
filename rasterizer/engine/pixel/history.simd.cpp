// A watched pixel's history, read off the pipeline's own registers between its own steps.
#include "engine/pixel/depth_stencil.h"
#include "engine/pixel/fragment_stage.h"
#include "engine/pixel/output.h"
#include "engine/simd/records.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// As finish(), a span at a time.
Span* FragmentStage::finish_watched(Spans spans, const Draw& draw, std::uint32_t first_primitive) {
  Watch& watch = *buffers_.target().watch;
  const Rect tile = buffers_.tile().area();
  const std::size_t pixel = quad_order(watch.x, watch.y);
  const std::size_t lane = pixel % kLanes;

  return narrow_spans(spans, [&](Span span) HWY_ATTR {
    const bool watched = tile.contains(watch.x, watch.y) && span.position == pixel - lane &&
                         (span.mask >> lane & 1) != 0;
    if (watched) {
      PixelEvent& event = watch.history.emplace_back(describe(span, lane, draw.pixel));
      event.draw = draw.number;
      event.primitive = first_primitive + setups_.origin(span.triangle).primitive();
      event.before = value_at(pixel);
    }
    const LaneBits written = finish({&span, 1}, draw.pixel) == &span ? 0 : span.mask;
    if (watched) watch.history.back().after = value_at(pixel);

    const Spilled<std::int32_t> x(pixel_x<std::int32_t>(span.position) + tile.left);
    const Spilled<std::int32_t> y(pixel_y<std::int32_t>(span.position) + tile.top);
    for (std::size_t i = 0; i < kLanes; ++i) {
      const int index = y.lanes[i] * watch.width + x.lanes[i];
      if (written >> i & 1) ++watch.overdraw[static_cast<std::size_t>(index)];
    }
    return written;
  });
}

PixelEvent FragmentStage::describe(Span span, std::size_t lane, const PixelState& state) {
  const Pipeline& pipeline = *state.pipeline;
  const Program& program = *pipeline.program;
  const auto color = [&](ColorRegisters source) HWY_ATTR {
    return Spilled(pack(ColorReader(batch_, source).get(span.slot))).lanes[lane];
  };

  PixelEvent event;
  span.mask = static_cast<std::uint16_t>(1 << lane);
  event.outcome = foresee(span, state);
  const FragmentDepth depth(state);
  const TrianglePlanes planes(setups_, span.triangle);
  const Ints stored = pipeline.states.depth.mode == DepthMode::kW
                          ? depth.at<DepthMode::kW>(planes, span.position)
                          : depth.at<DepthMode::kZ>(planes, span.position);
  event.depth = Spilled(stored).lanes[lane] / double{pipeline.depth_scale};
  event.diffuse = color({kDiffuseRegister, kDiffuseRegister});
  event.specular = color({kSpecularRegister, kSpecularRegister});
  event.source = color(program.output);
  if (const std::optional<Register> fog = program.fog_factor) {
    event.fog = static_cast<std::uint8_t>(color({*fog, *fog}) >> 24);
  }
  for (const Program::StageOutputs& stage : program.stages) {
    StageTrace& trace = event.stages.emplace_back();
    trace.result = color(stage.result);
    if (!stage.sample) continue;
    trace.texel = color({stage.texel, stage.texel});
    shader_.trace_sample(*stage.sample, state, batch_,
                         span.slot + static_cast<std::ptrdiff_t>(lane), trace);
  }
  return event;
}

// Runs the tests one by one, with their writes turned off.
PixelEvent::Outcome FragmentStage::foresee(Span span, const PixelState& state) {
  using enum PixelEvent::Outcome;
  DepthState depth = state.pipeline->states.depth;
  StencilState stencil = state.pipeline->states.stencil;
  depth.write = false;
  stencil.write_mask = 0;
  const Spans one(&span, 1);
  if (test_alpha(one, *state.pipeline, batch_) == &span) return kFailedAlphaTest;
  if (test_depth_stencil(one, setups_, state, {}, stencil, buffers_) == &span)
    return kFailedStencilTest;
  if (test_depth_stencil(one, setups_, state, depth, {}, buffers_) == &span)
    return kFailedDepthTest;
  return kWritten;
}

PixelValue FragmentStage::value_at(std::size_t pixel) {
  PixelValue value;
  value.color = buffers_.color()[pixel];
  if (const DepthBuffer* depth = buffers_.target().depth) {
    value.depth = depth->to_unit(buffers_.depth()[pixel]);
    value.stencil = buffers_.stencil()[pixel];
  }
  return value;
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
