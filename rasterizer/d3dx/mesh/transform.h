// Moves the vertices of a mesh: rigidly, or by its bones.
#pragma once

#include <d3dx8math.h>

#include <span>
#include <vector>

#include "formats/model/model.h"

namespace rast8::d3dx {

struct PosedVertices {
  std::vector<formats::Vec3> positions;
  std::vector<formats::Vec3> normals;  // Unit length. Empty if none were given.
};

// A matrix, and its inverse transpose for normals.
struct Placement {
  explicit Placement(const D3DMATRIX& matrix);
  Placement(const D3DMATRIX& points, const D3DMATRIX& normals) : points(points), normals(normals) {}

  D3DXMATRIX points, normals;
};

inline D3DXMATRIX to_matrix(const formats::Matrix& matrix) { return D3DXMATRIX(matrix.data()); }

PosedVertices place_vertices(std::span<const formats::Vec3> positions,
                             std::span<const formats::Vec3> normals, const Placement& placement);

// Each vertex is the mean of where its bones put it, by their weights, whatever those add up to.
// One with no weight goes where `unweighted` puts it.
PosedVertices skin_vertices(std::span<const formats::Vec3> positions,
                            std::span<const formats::Vec3> normals,
                            std::span<const formats::Bone> bones,
                            std::span<const Placement> placements, const Placement& unweighted,
                            float min_weight = 0);

}  // namespace rast8::d3dx
