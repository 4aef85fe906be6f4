#include "engine/pixel/fragment_stage.h"

#include <algorithm>

#include "engine/pixel/depth_stencil.h"
#include "engine/pixel/interpolation.h"
#include "engine/pixel/output.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

Span* FragmentStage::test(Spans spans, const PixelState& state) {
  const RenderStates& states = state.pipeline->states;
  return test_depth_stencil(spans, setups_, state, states.depth, states.stencil, buffers_);
}

void FragmentStage::shade(Spans spans, const PixelState& state) {
  const Pipeline& pipeline = *state.pipeline;
  while (!spans.empty()) {
    const Spans shaded = shade_batch(spans, state);
    write_colors({shaded.data(), test_alpha(shaded, pipeline, batch_)}, pipeline, batch_, buffers_);
    spans = spans.subspan(shaded.size());
  }
}

Span* FragmentStage::shade_then_test(Spans spans, const Draw& draw, std::uint32_t first_primitive) {
  const Pipeline& pipeline = draw.pipeline();
  DepthState pretest = pipeline.states.depth;
  pretest.write = false;

  Span* end = spans.data();
  while (!spans.empty()) {
    // A little at a time, so that the pretest sees what the draw itself has just covered.
    Spans ahead = spans.first(std::min(spans.size(), 4 * kBatchPixels / kLanes));
    spans = spans.subspan(ahead.size());
    if (pipeline.pretests_depth) {
      ahead = {ahead.data(), test_depth_stencil(ahead, setups_, draw.pixel, pretest, {}, buffers_)};
    }
    while (!ahead.empty()) {
      const Spans shaded = shade_batch(ahead, draw.pixel);
      Span* const written = buffers_.target().watch ? finish_watched(shaded, draw, first_primitive)
                                                    : finish(shaded, draw.pixel);
      for (const Span span : Spans(shaded.data(), written)) *end++ = span;
      ahead = ahead.subspan(shaded.size());
    }
  }
  return end;
}

// Returns the first of `spans`: as many as fit.
Spans FragmentStage::shade_batch(Spans spans, const PixelState& state) {
  Shader::prepare(*state.pipeline, batch_);
  const Spans taken = spans.first(interpolate(spans, setups_, state, batch_));
  shader_.run(state, batch_);
  return taken;
}

Span* FragmentStage::finish(Spans spans, const PixelState& state) {
  Span* const end = test({spans.data(), test_alpha(spans, *state.pipeline, batch_)}, state);
  write_colors({spans.data(), end}, *state.pipeline, batch_, buffers_);
  return end;
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
