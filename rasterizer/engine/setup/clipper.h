// Cuts primitives by the near, far and user planes and the guard band.
//
// Rare enough to be scalar, and in double precision. An edge is always cut from its inner end, by
// the planes in one order, so triangles that share it get the very same new vertex.
#pragma once

#include <array>
#include <span>

#include "engine/vertex/constants.h"
#include "engine/vertex/vertex_batch.h"

namespace rast8::engine {

// Near, far and the guard band's four sides. The user's follow.
inline constexpr std::size_t kFixedPlanes = 6;
inline constexpr std::size_t kMaxPlanes = kFixedPlanes + kClipPlaneCount;
// Each plane adds at most one vertex to a convex polygon; rounding could add more.
inline constexpr std::size_t kMaxPolygonVertices = 2 * (3 + kMaxPlanes);

struct ClipVertex {
  std::array<double, 4> homogeneous;
  std::array<double, 3> weights;  // Of the primitive's own vertices.
  std::array<double, kMaxPlanes> distances;
  // Which of the primitive's own vertices it is, if that one already has its screen position.
  int corner;
};

class Clipper {
 public:
  Clipper(const Draw& draw, const VertexBatch& batch);

  // What is left of a line (two corners) or a triangle (three): a line, a convex polygon or
  // nothing. Valid until the next call.
  std::span<const ClipVertex> clip(std::span<const std::uint32_t> corners);

  // Writes the position words of `vertex`.
  void project(const ClipVertex& vertex, std::int32_t* words) const;

 private:
  using Polygon = std::array<ClipVertex, kMaxPolygonVertices>;

  void load(std::uint32_t index, int corner, ClipVertex& vertex) const;
  void intersect(const ClipVertex& inside, const ClipVertex& outside, std::size_t plane,
                 ClipVertex& cut) const;
  std::size_t clip_polygon(std::span<const ClipVertex> polygon, std::size_t plane,
                           Polygon& out) const;

  const VertexBatch& batch_;
  ScreenMapping screen_;
  bool clips_depth_;
  std::size_t plane_count_;
  std::array<Polygon, 2> polygons_;
};

}  // namespace rast8::engine
