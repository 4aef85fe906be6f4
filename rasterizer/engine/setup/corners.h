// Primitives as lists of vertices of a batch.
#pragma once

#include <array>
#include <cstdint>

#include "engine/memory.h"

namespace rast8::engine {

// A point uses the first corner only, and a line the first two. The first is the one that flat
// shading takes.
struct Corners {
  std::array<ScratchArray<std::uint32_t>, 3> vertices;
  ScratchArray<std::uint32_t> origins;  // Origin::bits, without the piece.

  std::size_t size() const { return origins.size(); }
  void resize(std::size_t size) {
    for (ScratchArray<std::uint32_t>& corner : vertices) corner.resize(size);
    origins.resize(size);
  }
};

}  // namespace rast8::engine
