// A queued draw: small, and pointing only at blocks that no longer change.
#pragma once

#include <cstdint>
#include <span>

#include "engine/record/pipeline.h"
#include "engine/texture/texel_store.h"

namespace rast8::engine {

struct BoundTexture {
  const TexelStore* texels = nullptr;
  int first_level = 0;
  bool operator==(const BoundTexture&) const = default;
};

// All that the pixel steps see of a draw. Draws that agree on it share batches.
struct PixelState {
  const Pipeline* pipeline = nullptr;
  const Camera* camera = nullptr;
  const BoundTexture* textures = nullptr;  // By stage.
  bool operator==(const PixelState&) const = default;
};

struct VertexState {
  const Material* material = nullptr;
  std::span<const Light> lights;
  std::span<const Matrix> worlds;  // Those past the end are the identity.
  const Matrix* texture_matrices = nullptr;
};

struct StreamData {
  const std::byte* first_vertex = nullptr;
  std::uint32_t stride = 0;
};

struct DrawInput {
  const StreamData* streams = nullptr;
  const std::byte* indices = nullptr;  // Null for 0, 1, 2 and so on.
  std::uint32_t index_bytes = 0;
  std::uint32_t vertex_bias = 0;   // Added to an index, modulo 2^32, to give a vertex.
  std::uint32_t vertex_limit = 0;  // At least 1. Vertices from here on do not exist.
};

struct Draw {
  PixelState pixel;
  VertexState vertex;
  DrawInput input{};
  Topology topology = Topology::kTriangleList;
  std::uint32_t primitive_count = 0;
  std::uint32_t number = 0;  // For a pixel's history.

  const Pipeline& pipeline() const { return *pixel.pipeline; }
  const Camera& camera() const { return *pixel.camera; }
};

}  // namespace rast8::engine
