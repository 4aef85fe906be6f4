// A vertex as ProcessVertices returns it.
#pragma once

#include <array>
#include <cstdint>

#include "engine/state.h"

namespace rast8::engine {

struct ProcessedVertex {
  Vector4 position{};  // x, y and z in the viewport, then 1/w.
  Argb diffuse = 0;
  Argb specular = 0;  // Alpha is the fog factor under vertex fog.
  float point_size = 0;
  std::uint32_t clip_status = 0;                   // D3DCS bits.
  std::array<Vector4, kStageCount> coordinates{};  // By stage, after generation and the matrix.
};

}  // namespace rast8::engine
