// The depth and stencil tests.
#pragma once

#include "engine/raster/tile_buffers.h"
#include "engine/raster/triangle_setups.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// What a draw's fragments would store as their depth.
class FragmentDepth {
 public:
  explicit FragmentDepth(const PixelState& state);

  template <DepthMode kMode>
  HWY_INLINE Ints at(const TrianglePlanes& planes, std::size_t position) const {
    const PixelOffsets pixels = planes.offsets(position);
    const Floats depth =
        kMode == DepthMode::kW ? (planes.w(pixels) - near_w_) * per_w_ : planes.z(pixels);
    return round_to_ints(clamp(depth, 0, limit_));
  }

 private:
  float limit_;
  float near_w_ = 0;
  float per_w_;
};

// Tests and writes in order, and moves what passes to the front. Returns the end of that.
Span* test_depth_stencil(Spans spans, const TriangleSetups& setups, const PixelState& state,
                         const DepthState& depth, const StencilState& stencil,
                         TileBuffers& buffers);

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
