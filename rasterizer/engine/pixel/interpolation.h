// Starts a batch: places spans in it, and interpolates what their vertices carry.
#pragma once

#include "engine/pixel/batch.h"
#include "engine/raster/triangle_setups.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// Takes spans from the front until the batch is full, and gives each its slot. Returns how many.
std::size_t interpolate(Spans spans, const TriangleSetups& setups, const PixelState& state,
                        Batch& batch);

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
