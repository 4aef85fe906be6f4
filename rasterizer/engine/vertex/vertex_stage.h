// The vertex stage, in two halves: positions for all vertices, the rest for those that are seen.
#pragma once

#include "engine/simd/lanes.h"
#include "engine/vertex/constants.h"
#include "engine/vertex/vertex_batch.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// Makes room for the vertices that `batch.sources` names, and fills in positions and outcodes.
void transform_positions(const Draw& draw, const VertexConstants& constants, VertexBatch& batch);

// Fills in the other words. `wanted`, unless null, has a flag for each vector of vertices.
void shade_vertices(const Draw& draw, VertexConstants& constants, const VertexBatch& batch,
                    const std::uint8_t* wanted);

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
