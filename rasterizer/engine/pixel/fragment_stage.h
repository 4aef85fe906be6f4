// The pixel half of the pipeline for one tile: tests, shades and writes the spans of one state.
#pragma once

#include "engine/pixel/shader.h"
#include "engine/raster/tile_buffers.h"
#include "engine/raster/triangle_setups.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// Each function that returns a Span* has moved the spans that survive to the front, in order, and
// returns their end.
class FragmentStage {
 public:
  FragmentStage(const TriangleSetups& setups, TileBuffers& buffers)
      : setups_(setups), buffers_(buffers) {}

  // Depth and stencil.
  Span* test(Spans spans, const PixelState& state);
  // Shading, the alpha test and the blend, for spans that test() has passed.
  void shade(Spans spans, const PixelState& state);
  // Everything, in the order that the documentation gives.
  Span* shade_then_test(Spans spans, const Draw& draw, std::uint32_t first_primitive);

 private:
  Spans shade_batch(Spans spans, const PixelState& state);
  Span* finish(Spans spans, const PixelState& state);
  Span* finish_watched(Spans spans, const Draw& draw, std::uint32_t first_primitive);
  PixelEvent describe(Span span, std::size_t lane, const PixelState& state);
  PixelEvent::Outcome foresee(Span span, const PixelState& state);
  PixelValue value_at(std::size_t pixel);

  const TriangleSetups& setups_;
  TileBuffers& buffers_;
  Batch batch_;
  Shader shader_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
