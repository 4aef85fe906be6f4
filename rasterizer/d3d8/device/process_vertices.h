// ProcessVertices: the vertex stage's output, packed into a buffer's own format.
#pragma once

#include "d3d8/resource/buffer.h"

namespace rast8::d3d8 {

struct ProcessRequest {
  std::span<const engine::Source> streams;
  UINT source_start;
  UINT count;
  VertexBuffer& destination;
  UINT destination_start;
  bool copies_data;  // False leaves alone whatever the vertex stage merely passes on.
};

// Adds the vertices' clip codes to `status`.
void process_vertices(engine::Renderer& renderer, const ProcessRequest& request,
                      D3DCLIPSTATUS8& status);

}  // namespace rast8::d3d8
