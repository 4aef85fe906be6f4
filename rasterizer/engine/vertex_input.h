// Where a draw's vertices come from, and how they are joined.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/vertex_element.h"
#include "engine/buffer.h"
#include "engine/state.h"

namespace rast8::engine {

inline constexpr std::size_t kStreamCount = 16;

struct Element {
  ElementType type = ElementType::kAbsent;
  std::uint8_t stream = 0;
  std::uint16_t offset = 0;  // Bytes into the stream's vertex.

  bool present() const { return type != ElementType::kAbsent; }
  bool operator==(const Element&) const = default;
};

struct VertexLayout {
  std::array<Element, kAttributeCount> elements{};
  bool pretransformed = false;  // XYZRHW: the position is four floats, in screen space.
  // They came from ProcessVertices, so rhw has its sign and they are clipped in z like any others.
  bool processed = false;

  Element& operator[](Attribute attribute) { return elements[static_cast<std::size_t>(attribute)]; }
  const Element& operator[](Attribute attribute) const {
    return elements[static_cast<std::size_t>(attribute)];
  }
  bool operator==(const VertexLayout&) const = default;
};

// Vertices or indices: in a Buffer, or else in the caller's memory, which the draw copies.
struct Source {
  Buffer* buffer = nullptr;
  std::span<const std::byte> memory{};
  std::uint32_t stride = 0;  // For indices, 2 or 4.

  std::span<const std::byte> bytes() const { return buffer ? buffer->bytes() : memory; }
};

// The values are D3DPRIMITIVETYPE's.
enum class Topology : std::uint8_t {
  kPointList = 1,
  kLineList,
  kLineStrip,
  kTriangleList,
  kTriangleStrip,
  kTriangleFan
};

// The vertices, or indices, that `primitives` (at least one) use up.
constexpr std::uint64_t vertex_count(Topology topology, std::uint64_t primitives) {
  switch (topology) {
    case Topology::kPointList: return primitives;
    case Topology::kLineList: return primitives * 2;
    case Topology::kLineStrip: return primitives + 1;
    case Topology::kTriangleList: return primitives * 3;
    default: return primitives + 2;
  }
}

// A primitive is skipped if an index or a vertex of it lies past the end of its source.
struct DrawCall {
  Topology topology = Topology::kTriangleList;
  std::uint32_t primitive_count = 0;
  std::uint32_t base_vertex = 0;      // The first vertex, or what is added to each index.
  std::span<const Source> streams{};  // By Element::stream.
  const Source* indices = nullptr;
  std::uint32_t first_index = 0;
};

// Why nothing of a draw reached the rasterizer.
enum class EmptyDraw : std::uint8_t { kCulled, kClipped, kInvalidVertices };

}  // namespace rast8::engine
