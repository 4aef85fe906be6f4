// How much of its sources a draw may touch, and how much it does.
#pragma once

#include <array>
#include <cstdint>

#include "engine/vertex_input.h"

namespace rast8::engine {

// The bytes of a vertex that a layout reads from each stream. 0 for a stream that it does not use.
struct StreamExtents {
  std::array<std::uint32_t, kStreamCount> bytes{};
  std::size_t streams = 0;  // One more than the last that is used.
};

StreamExtents stream_extents(const VertexLayout& layout);

// The vertices that lie whole in every stream.
std::uint32_t whole_vertices(std::span<const Source> streams, const StreamExtents& extents);

// The primitives that `count` vertices or indices make.
std::uint32_t whole_primitives(Topology topology, std::uint64_t count);

struct VertexRange {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

// The smallest range that holds each vertex, below `limit`, that the indices name.
VertexRange indexed_range(std::span<const std::byte> indices, std::uint32_t index_bytes,
                          std::uint32_t base_vertex, std::uint32_t limit);

}  // namespace rast8::engine
