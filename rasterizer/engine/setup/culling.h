// Drops what cannot be seen, before any attribute is worked out.
#pragma once

#include "engine/record/chunk.h"
#include "engine/setup/corners.h"
#include "engine/simd/lanes.h"
#include "engine/vertex/vertex_batch.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

struct Culling {
  Rect scissor;
  CullMode mode = CullMode::kNone;
  bool lines = false;
  bool clipped = false;  // All vertices are known to be inside, and have no outcodes.
};

// Keeps, in order, the triangles that may cover a pixel, with the TileSpan of each in `tiles`.
// Those that need clipping are kept too; returns whether there are any.
bool cull(const Culling& culling, const VertexBatch& batch, Corners& corners,
          ScratchArray<std::uint32_t>& tiles, Fate& fate);

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
