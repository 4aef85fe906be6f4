#include "engine/record/extents.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace rast8::engine {
namespace {

constexpr std::uint64_t kMostVertices = std::numeric_limits<std::int32_t>::max();

template <class Index>
std::pair<std::uint64_t, std::uint64_t> index_bounds(std::span<const std::byte> indices) {
  Index low = std::numeric_limits<Index>::max();
  Index high = 0;
  for (std::size_t i = 0; i < indices.size() / sizeof(Index); ++i) {
    Index index;
    std::memcpy(&index, indices.data() + i * sizeof index, sizeof index);
    low = std::min(low, index);
    high = std::max(high, index);
  }
  return {low, high};
}

}  // namespace

StreamExtents stream_extents(const VertexLayout& layout) {
  StreamExtents extents;
  for (const Element& element : layout.elements) {
    if (!element.present()) continue;
    std::uint32_t& bytes = extents.bytes[element.stream];
    bytes = std::max(bytes, element.offset + element_bytes(element.type));
    extents.streams = std::max(extents.streams, std::size_t{element.stream} + 1);
  }
  return extents;
}

std::uint32_t whole_vertices(std::span<const Source> streams, const StreamExtents& extents) {
  if (extents.streams == 0 || extents.streams > streams.size()) return 0;
  std::uint64_t count = kMostVertices;
  for (std::size_t i = 0; i < extents.streams; ++i) {
    if (extents.bytes[i] == 0) continue;
    const std::size_t size = streams[i].bytes().size();
    if (size < extents.bytes[i]) return 0;
    if (streams[i].stride == 0) continue;
    count = std::min<std::uint64_t>(count, (size - extents.bytes[i]) / streams[i].stride + 1);
  }
  return static_cast<std::uint32_t>(count);
}

std::uint32_t whole_primitives(Topology topology, std::uint64_t count) {
  const std::uint64_t first = vertex_count(topology, 1);
  const std::uint64_t each = vertex_count(topology, 2) - first;
  if (count < first) return 0;
  return static_cast<std::uint32_t>(std::min((count - first) / each + 1, kMostVertices));
}

VertexRange indexed_range(std::span<const std::byte> indices, std::uint32_t index_bytes,
                          std::uint32_t base_vertex, std::uint32_t limit) {
  const auto [low, high] = index_bytes == 2 ? index_bounds<std::uint16_t>(indices)
                                            : index_bounds<std::uint32_t>(indices);
  const std::uint64_t first = std::min<std::uint64_t>(base_vertex + low, limit);
  const std::uint64_t end = std::min<std::uint64_t>(base_vertex + high + 1, limit);
  return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end - first)};
}

}  // namespace rast8::engine
