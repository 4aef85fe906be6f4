// Transformed vertices, in the form that ProcessVertices returns.
#pragma once

#include <span>

#include "engine/processed_vertex.h"
#include "engine/record/draw.h"
#include "engine/vertex/vertex_batch.h"

namespace rast8::engine {

// `draw` has a vertex pipeline.
void export_vertices(const Draw& draw, const VertexBatch& batch, std::span<ProcessedVertex> out);

}  // namespace rast8::engine
