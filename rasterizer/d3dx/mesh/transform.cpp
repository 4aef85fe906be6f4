// Rigid and skinned transforms of vertices.
#include "d3dx/mesh/transform.h"

namespace rast8::d3dx {
namespace {

formats::Vec3 turn_vector(formats::Vec3 v, const D3DMATRIX& m) {
  return {v.x * m._11 + v.y * m._21 + v.z * m._31, v.x * m._12 + v.y * m._22 + v.z * m._32,
          v.x * m._13 + v.y * m._23 + v.z * m._33};
}

formats::Vec3 move_point(formats::Vec3 v, const D3DMATRIX& m) {
  return turn_vector(v, m) + formats::Vec3{m._41, m._42, m._43};
}

}  // namespace

Placement::Placement(const D3DMATRIX& matrix) : points(matrix), normals(matrix) {
  if (D3DXMatrixInverse(&normals, nullptr, &points)) D3DXMatrixTranspose(&normals, &normals);
}

PosedVertices place_vertices(std::span<const formats::Vec3> positions,
                             std::span<const formats::Vec3> normals, const Placement& placement) {
  PosedVertices posed{{positions.begin(), positions.end()}, {normals.begin(), normals.end()}};
  for (formats::Vec3& position : posed.positions) position = move_point(position, placement.points);
  for (formats::Vec3& normal : posed.normals) {
    normal = normalized(turn_vector(normal, placement.normals));
  }
  return posed;
}

PosedVertices skin_vertices(std::span<const formats::Vec3> positions,
                            std::span<const formats::Vec3> normals,
                            std::span<const formats::Bone> bones,
                            std::span<const Placement> placements, const Placement& unweighted,
                            float min_weight) {
  PosedVertices posed{std::vector<formats::Vec3>(positions.size()),
                      std::vector<formats::Vec3>(normals.size())};
  std::vector<float> totals(positions.size());
  const auto add = [&](std::size_t i, float weight, const Placement& placement) {
    totals[i] += weight;
    posed.positions[i] = posed.positions[i] + move_point(positions[i], placement.points) * weight;
    if (normals.empty()) return;
    posed.normals[i] = posed.normals[i] + turn_vector(normals[i], placement.normals) * weight;
  };
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    for (const auto [vertex, weight] : bones[bone].influences) {
      if (weight > 0 && weight >= min_weight) add(vertex, weight, placements[bone]);
    }
  }
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (totals[i] < 1e-20f) add(i, 1, unweighted);
    posed.positions[i] = posed.positions[i] * (1 / totals[i]);
  }
  for (formats::Vec3& normal : posed.normals) normal = normalized(normal);
  return posed;
}

}  // namespace rast8::d3dx
