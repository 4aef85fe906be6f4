// The last steps for shaded fragments: the alpha test, and blending into the tile.
#pragma once

#include "engine/pixel/batch.h"
#include "engine/raster/span.h"
#include "engine/raster/tile_buffers.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// Moves what passes to the front, and returns the end of that.
Span* test_alpha(Spans spans, const Pipeline& pipeline, const Batch& batch);

// In order, so spans may overlap.
void write_colors(Spans spans, const Pipeline& pipeline, const Batch& batch, TileBuffers& buffers);

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
