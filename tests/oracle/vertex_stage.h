// Transforms and lights one vertex.
#pragma once

#include "tests/oracle/state.h"

namespace rast8::test::oracle {

struct ShadedVertex {
  // In clip space. Once it is on the screen: x and y in pixels, depth, and 1 / w.
  Vector position;
  Vector world;  // For the user's clip planes.
  Vector diffuse;
  Vector specular;
  std::array<Vector, kStageCount> coords;  // For each stage, before projection.
  double point_size = 0;                   // In pixels.
};

ShadedVertex shade_vertex(const State& state, const Vertex& vertex);

// The component that divides a stage's coordinates at each pixel, if any does.
std::optional<std::size_t> divisor_of(const State& state, std::size_t stage);

// The low word of D3DTSS_TEXCOORDINDEX.
inline std::size_t coord_set_of(const StageTable& stage) { return stage[D3DTSS_TEXCOORDINDEX] & 7; }

}  // namespace rast8::test::oracle
