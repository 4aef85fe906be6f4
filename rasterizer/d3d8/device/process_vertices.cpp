// ProcessVertices: the vertex stage's output, packed into a buffer's own format.
#include "d3d8/device/process_vertices.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <vector>

#include "d3d8/state/vertex_format.h"

namespace rast8::d3d8 {
namespace {

constexpr UINT kProcessBatch = 256;

struct FieldCopy {
  std::size_t from;  // In a ProcessedVertex.
  engine::Element to;
};

std::vector<FieldCopy> fields_to_write(const engine::DrawState& state,
                                       const engine::VertexLayout& layout, bool copies_data) {
  using Vertex = engine::ProcessedVertex;
  std::vector<FieldCopy> fields;
  const auto add = [&](Attribute attribute, std::size_t from, bool computed) {
    if (layout[attribute].present() && (computed || copies_data))
      fields.push_back({from, layout[attribute]});
  };
  const engine::RenderStates& states = state.render_states();
  const bool lit = states.lighting.enabled;
  add(Attribute::kPosition, offsetof(Vertex, position), true);
  add(Attribute::kPointSize, offsetof(Vertex, point_size), states.points.scaled);
  add(Attribute::kDiffuse, offsetof(Vertex, diffuse), lit);
  add(Attribute::kSpecular, offsetof(Vertex, specular),
      lit || (states.fog.enabled && states.fog.vertex_mode != engine::FogMode::kNone));
  for (std::size_t stage = 0; stage < engine::kStageCount; ++stage) {
    const engine::CoordinateState& coordinates = state.stage(stage).coordinates;
    add(texture_set(stage), offsetof(Vertex, coordinates) + stage * sizeof(engine::Vector4),
        coordinates.transform_count > 0 || coordinates.source != engine::CoordinateSource::kVertex);
  }
  return fields;
}

}  // namespace

void process_vertices(engine::Renderer& renderer, const ProcessRequest& request,
                      D3DCLIPSTATUS8& status) {
  const VertexFormat format = decode_fvf(request.destination.fvf());
  require(format.layout.pretransformed,
          "the destination must have been created with a D3DFVF_XYZRHW format");
  const std::size_t stride = format.extents.bytes[0];
  BufferStore& store = request.destination.store();
  require(std::uint64_t{request.destination_start} + request.count <= store.size() / stride,
          "the vertices run past the end of the destination");

  const std::vector<FieldCopy> fields =
      fields_to_write(renderer.state(), format.layout, request.copies_data);
  request.destination.mark_processed();
  std::vector<engine::ProcessedVertex> batch;
  std::byte* out = store.bytes_to_write().data() + request.destination_start * stride;
  for (UINT done = 0; done < request.count; done += kProcessBatch) {
    batch.resize(std::min(request.count - done, kProcessBatch));
    renderer.process_vertices(request.streams, request.source_start + done, batch);
    for (const engine::ProcessedVertex& vertex : batch) {
      for (const auto& [from, to] : fields) {
        std::memcpy(out + to.offset, reinterpret_cast<const std::byte*>(&vertex) + from,
                    element_bytes(to.type));
      }
      status.ClipUnion |= vertex.clip_status;
      status.ClipIntersection &= vertex.clip_status;
      out += stride;
    }
  }
}

}  // namespace rast8::d3d8
