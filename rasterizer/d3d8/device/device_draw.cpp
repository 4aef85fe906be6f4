// IDirect3DDevice8: the Draw calls and ProcessVertices.
#include <algorithm>

#include "d3d8/adapter/caps.h"
#include "d3d8/device/advice.h"
#include "d3d8/device/device.h"
#include "d3d8/device/process_vertices.h"

namespace rast8::d3d8 {
namespace {

// Past this, the queue runs so as to let go of them.
constexpr std::uint64_t kMaxOrphanedBytes = 32 << 20;

using StreamSources = std::array<engine::Source, engine::kStreamCount>;

engine::DrawCall checked_draw(D3DPRIMITIVETYPE type, UINT primitive_count) {
  require(type >= D3DPT_POINTLIST && type <= D3DPT_TRIANGLEFAN, "%u is not a D3DPRIMITIVETYPE",
          type);
  require(primitive_count <= kMaxPrimitiveCount,
          "%u primitives are more than MaxPrimitiveCount, %u", primitive_count, kMaxPrimitiveCount);
  return {.topology = static_cast<engine::Topology>(type), .primitive_count = primitive_count};
}

// The engine leaves out the primitives whose vertices, or indices, are not among the `available`.
void advise_on_range(Boundary& boundary, const engine::DrawCall& call, std::uint64_t first,
                     std::uint64_t available) {
  if (first + vertex_count(call.topology, call.primitive_count) <= available) return;
  boundary.warn("the draw runs past the end of its %s buffer, and those primitives are skipped",
                call.indices ? "index" : "vertex");
}

void advise_on_stride(Boundary& boundary, UINT vertex_bytes, UINT stride) {
  if (stride >= vertex_bytes) return;
  boundary.warn("the vertex format has %u bytes, which is larger than the stride of %u",
                vertex_bytes, stride);
}

// Fills `sources` from the bound buffers. Empty if one is missing, which Windows takes as success.
std::span<const engine::Source> bound_streams(Boundary& boundary, const DeviceState& state,
                                              StreamSources& sources) {
  const VertexFormat& format = state.vertex_format();
  for (UINT i = 0; i < format.extents.streams; ++i) {
    sources[i] = {};
    if (format.extents.bytes[i] == 0) continue;
    const StreamSetting& stream = state.stream(i);
    if (!stream.buffer) {
      boundary.warn("stream %u has no vertex buffer; note that the Draw*UP calls unbind stream 0",
                    i);
      return {};
    }
    advise_on_stride(boundary, format.extents.bytes[i], stream.stride);
    sources[i] = stream.buffer->store().source(stream.stride);
  }
  return std::span(sources).first(format.extents.streams);
}

// `count` elements in the caller's memory, which need not include the last one's padding.
engine::Source caller_memory(const void* data, std::uint64_t count, UINT stride,
                             UINT element_bytes) {
  require(data, "the vertices or indices are null");
  require(stride > 0, "the stride is 0");
  constexpr std::uint64_t kMaxBytes = INT32_MAX;
  require(count <= kMaxBytes / stride, "the vertices or indices are larger than 2 GiB");
  const std::uint64_t bytes =
      count == 0 ? 0 : (count - 1) * stride + std::min(stride, element_bytes);
  return {nullptr, {static_cast<const std::byte*>(data), static_cast<std::size_t>(bytes)}, stride};
}

}  // namespace

const VertexFormat& Device::checked_vertex_format() const {
  const VertexFormat& format = state_.vertex_format();
  require(format.layout[Attribute::kPosition].present(),
          "no vertex format with a position is set; pass an FVF to SetVertexShader");
  return format;
}

engine::Source Device::caller_vertices(const void* vertices, std::uint64_t count, UINT stride) {
  const VertexFormat& format = checked_vertex_format();
  require(format.extents.streams == 1,
          "the Draw*UP calls supply only stream 0, but the declaration reads others");
  advise_on_stride(context_.boundary, format.extents.bytes[0], stride);
  return caller_memory(vertices, count, stride, format.extents.bytes[0]);
}

void Device::draw(const engine::DrawCall& call) {
  if (context_.orphaned_bytes > kMaxOrphanedBytes) {
    context_.orphaned_bytes = 0;
    context_.renderer.finish();
  }
  state_.prepare_to_draw();
  if (log_enabled()) {
    if (!in_scene_)
      context_.boundary.warn(
          "the draw is outside BeginScene and EndScene, where some drivers drop it");
    advise_on_draw(context_, state_, targets_, definitions_);
  }
  context_.renderer.draw(call);
}

HRESULT Device::DrawPrimitive(D3DPRIMITIVETYPE type, UINT start_vertex, UINT primitive_count) {
  return api(__func__, [&] {
    engine::DrawCall call = checked_draw(type, primitive_count);
    if (primitive_count == 0) return;
    const VertexFormat& format = checked_vertex_format();
    call.streams = bound_streams(context_.boundary, state_, stream_sources_);
    if (call.streams.empty()) return;
    call.base_vertex = start_vertex;
    advise_on_range(context_.boundary, call, start_vertex,
                    whole_vertices(call.streams, format.extents));
    draw(call);
  });
}

// The range of vertices is only a hint, which programs often get wrong.
HRESULT Device::DrawIndexedPrimitive(D3DPRIMITIVETYPE type, UINT /*min_index*/,
                                     UINT /*vertex_count*/, UINT start_index,
                                     UINT primitive_count) {
  return api(__func__, [&] {
    engine::DrawCall call = checked_draw(type, primitive_count);
    if (primitive_count == 0) return;
    checked_vertex_format();
    const auto& [buffer, base_vertex] = state_.indices();
    if (!buffer)
      return context_.boundary.warn(
          "there is no index buffer; note that DrawIndexedPrimitiveUP unbinds it");
    call.streams = bound_streams(context_.boundary, state_, stream_sources_);
    if (call.streams.empty()) return;
    const engine::Source indices = buffer->source();
    call.indices = &indices;
    call.first_index = start_index;
    call.base_vertex = base_vertex;
    advise_on_range(context_.boundary, call, start_index, indices.bytes().size() / indices.stride);
    draw(call);
  });
}

HRESULT Device::DrawPrimitiveUP(D3DPRIMITIVETYPE type, UINT primitive_count, const void* vertices,
                                UINT stride) {
  return api(__func__, [&] {
    engine::DrawCall call = checked_draw(type, primitive_count);
    if (primitive_count == 0) return;
    const engine::Source stream =
        caller_vertices(vertices, vertex_count(call.topology, primitive_count), stride);
    call.streams = {&stream, 1};
    state_.apply(StreamSetting{});
    draw(call);
  });
}

HRESULT Device::DrawIndexedPrimitiveUP(D3DPRIMITIVETYPE type, UINT min_index, UINT vertex_count,
                                       UINT primitive_count, const void* indices,
                                       D3DFORMAT index_format, const void* vertices, UINT stride) {
  return api(__func__, [&] {
    engine::DrawCall call = checked_draw(type, primitive_count);
    if (primitive_count == 0) return;
    const UINT bytes = index_bytes(index_format);
    const engine::Source index_source =
        caller_memory(indices, engine::vertex_count(call.topology, primitive_count), bytes, bytes);
    const engine::Source stream =
        caller_vertices(vertices, std::uint64_t{min_index} + vertex_count, stride);
    call.streams = {&stream, 1};
    call.indices = &index_source;
    state_.apply(StreamSetting{});
    state_.apply(IndicesSetting{});
    draw(call);
  });
}

HRESULT Device::ProcessVertices(UINT source_start, UINT destination_start, UINT count,
                                IDirect3DVertexBuffer8* destination, DWORD flags) {
  return api(__func__, [&] {
    VertexBuffer& buffer =
        required(own(context_, static_cast<VertexBuffer*>(destination)), "the destination");
    const VertexFormat& format = checked_vertex_format();
    require(!format.layout.pretransformed, "the source vertices are D3DFVF_XYZRHW already");
    const auto streams = bound_streams(context_.boundary, state_, stream_sources_);
    require(!streams.empty() &&
                std::uint64_t{source_start} + count <= whole_vertices(streams, format.extents),
            "the source vertices run past the end of their buffer");
    state_.prepare_to_draw();
    process_vertices(
        context_.renderer,
        {streams, source_start, count, buffer, destination_start, !(flags & D3DPV_DONOTCOPYDATA)},
        clip_status_);
  });
}

}  // namespace rast8::d3d8
