#include "engine/vertex/export.h"

#include <cstring>

#include "engine/vertex/constants.h"

namespace rast8::engine {
namespace {

Argb packed_color(const std::int32_t* words) {
  const auto channels = [](std::int32_t word) {
    return static_cast<Argb>(word >> kColorFractionBits) & 0x00FF00FF;
  };
  return channels(words[0]) | channels(words[1]) << 8;
}

// An outcode numbers the enabled planes; D3DCS numbers them all.
std::uint32_t clip_status(std::int32_t outcode, unsigned enabled_planes) {
  std::int32_t status = outcode & (kBehindFirstPlane - 1);
  for (int plane = 0, rank = 0; enabled_planes >> plane != 0; ++plane) {
    if ((enabled_planes >> plane & 1) && (outcode & kBehindFirstPlane << rank++)) {
      status |= kBehindFirstPlane << plane;
    }
  }
  return static_cast<std::uint32_t>(status);
}

}  // namespace

void export_vertices(const Draw& draw, const VertexBatch& batch, std::span<ProcessedVertex> out) {
  const Pipeline& pipeline = draw.pipeline();
  const Varyings& varyings = pipeline.varyings;
  const ScreenMapping screen = screen_mapping(draw);
  for (std::size_t i = 0; i < out.size(); ++i) {
    ProcessedVertex& vertex = out[i];
    const std::int32_t* words = batch.vertex(i);
    // Not the vertex's own x and y, which are snapped.
    const float rhw = 1 / batch.homogeneous[3][i];
    for (std::size_t axis = 0; axis < 3; ++axis) {
      vertex.position[axis] =
          batch.homogeneous[axis][i] * rhw * screen.scale[axis] + screen.offset[axis];
    }
    vertex.position[3] = rhw;
    vertex.diffuse = packed_color(words + varyings.diffuse);
    vertex.specular = packed_color(words + varyings.specular);
    std::memcpy(&vertex.point_size, words + varyings.point_size, sizeof(float));
    vertex.clip_status = clip_status(batch.outcodes[i], pipeline.states.raster.clip_plane_mask);
    for (std::size_t stage = 0; stage < kStageCount; ++stage) {
      std::memcpy(&vertex.coordinates[stage], words + varyings.sets()[stage].word, sizeof(Vector4));
    }
  }
}

}  // namespace rast8::engine
