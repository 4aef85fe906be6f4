#include "engine/setup/clipper.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace rast8::engine {

Clipper::Clipper(const Draw& draw, const VertexBatch& batch)
    : batch_(batch),
      screen_(screen_mapping(draw)),
      clips_depth_(!draw.pipeline().layout.pretransformed || draw.pipeline().layout.processed),
      plane_count_(kFixedPlanes + batch.plane_count) {}

void Clipper::load(std::uint32_t index, int corner, ClipVertex& vertex) const {
  for (std::size_t i = 0; i < 4; ++i) vertex.homogeneous[i] = batch_.homogeneous[i][index];
  vertex.weights = {};
  vertex.weights[static_cast<std::size_t>(corner)] = 1;

  const auto [x, y, z, w] = vertex.homogeneous;
  const double screen_x = x * screen_.scale[0] + w * screen_.offset[0];
  const double screen_y = y * screen_.scale[1] + w * screen_.offset[1];
  vertex.distances = {clips_depth_ ? z : 0,     clips_depth_ ? w - z : 0,
                      screen_x - kGuardLow * w, kGuardHigh * w - screen_x,
                      screen_y - kGuardLow * w, kGuardHigh * w - screen_y};
  for (std::size_t i = 0; i < batch_.plane_count; ++i) {
    vertex.distances[kFixedPlanes + i] = batch_.homogeneous[4 + i][index];
  }

  // A neighbour that was not clipped uses this vertex as it is, so it must survive here too.
  const bool inside = (batch_.outcodes[index] & kNeedsClipping) == 0;
  vertex.corner = inside ? corner : -1;
  if (!inside) return;
  for (double& distance : vertex.distances) distance = std::max(distance, 0.0);
}

void Clipper::intersect(const ClipVertex& inside, const ClipVertex& outside, std::size_t plane,
                        ClipVertex& cut) const {
  const double t = inside.distances[plane] / (inside.distances[plane] - outside.distances[plane]);
  const auto mix = [t](const auto& from, const auto& to, auto& out, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) out[i] = from[i] + t * (to[i] - from[i]);
  };
  mix(inside.homogeneous, outside.homogeneous, cut.homogeneous, 4);
  mix(inside.weights, outside.weights, cut.weights, 3);
  mix(inside.distances, outside.distances, cut.distances, plane_count_);
  cut.corner = -1;
}

std::size_t Clipper::clip_polygon(std::span<const ClipVertex> polygon, std::size_t plane,
                                  Polygon& out) const {
  const std::size_t edges = polygon.size() == 2 ? 1 : polygon.size();
  std::size_t count = 0;
  for (std::size_t i = 0; i < polygon.size() && count + 2 <= out.size(); ++i) {
    const ClipVertex& here = polygon[i];
    const ClipVertex& next = polygon[i + 1 == polygon.size() ? 0 : i + 1];
    const bool inside = here.distances[plane] >= 0;
    if (inside) out[count++] = here;
    if (i < edges && inside != (next.distances[plane] >= 0)) {
      intersect(inside ? here : next, inside ? next : here, plane, out[count++]);
    }
  }
  return count;
}

std::span<const ClipVertex> Clipper::clip(std::span<const std::uint32_t> corners) {
  for (std::size_t i = 0; i < corners.size(); ++i)
    load(corners[i], static_cast<int>(i), polygons_[0][i]);
  std::span<const ClipVertex> polygon(polygons_[0].data(), corners.size());
  std::size_t spare = 1;
  for (std::size_t plane = 0; plane < plane_count_; ++plane) {
    const auto inside = [plane](const ClipVertex& vertex) { return vertex.distances[plane] >= 0; };
    if (std::ranges::all_of(polygon, inside)) continue;
    polygon = {polygons_[spare].data(), clip_polygon(polygon, plane, polygons_[spare])};
    spare ^= 1;
  }
  // Only what passes through the eye itself is left with such a vertex.
  const auto in_front = [](const ClipVertex& vertex) { return vertex.homogeneous[3] > 0; };
  return std::ranges::all_of(polygon, in_front) ? polygon : std::span<const ClipVertex>{};
}

void Clipper::project(const ClipVertex& vertex, std::int32_t* words) const {
  const double rhw = 1 / vertex.homogeneous[3];
  const auto screen = [&](std::size_t axis) {
    return vertex.homogeneous[axis] * rhw * screen_.scale[axis] + screen_.offset[axis];
  };
  const auto snap = [](double position) {
    const double safe = position > kGuardLow ? std::min<double>(position, kGuardHigh) : kGuardLow;
    return static_cast<std::int32_t>(std::lrint(safe * kSubpixels));
  };
  words[kWordX] = snap(screen(0));
  words[kWordY] = snap(screen(1));
  words[kWordZ] = std::bit_cast<std::int32_t>(static_cast<float>(screen(2)));
  words[kWordRhw] = std::bit_cast<std::int32_t>(static_cast<float>(rhw));
}

}  // namespace rast8::engine
