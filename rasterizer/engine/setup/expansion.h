// Primitives that the rasterizer cannot take as they are: points, lines, fill modes, and triangles
// that need clipping or WRAPn. Each becomes plain triangles, with new vertices where it needs them.
#pragma once

#include "engine/record/chunk.h"
#include "engine/setup/corners.h"
#include "engine/vertex/vertex_batch.h"

namespace rast8::engine {

// The vertices of `corners` have been shaded.
void expand(Piece& piece, const Corners& corners, VertexBatch& batch, Corners& out);

}  // namespace rast8::engine
