// Normals, bounds, and where rays meet things.
#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "d3dx/mesh/adjacency.h"
#include "d3dx/mesh/mesh.h"

namespace rast8::d3dx {
namespace {

formats::Vec3 plain_vector(const D3DXVECTOR3* v) { return {v->x, v->y, v->z}; }

std::vector<formats::Vec3> positions_of(const void* vertices, DWORD count, DWORD fvf) {
  require(vertices && count > 0, "there are no vertices");
  const VertexLayout layout(fvf);
  return read_vectors(
      {static_cast<const std::byte*>(vertices), std::size_t{count} * layout.stride()}, layout,
      Attribute::kPosition);
}

// Solves origin + distance * direction = p0 + u (p1 - p0) + v (p2 - p0) by Cramer's rule.
std::optional<D3DXINTERSECTINFO> meet_triangle(formats::Vec3 p0, formats::Vec3 p1, formats::Vec3 p2,
                                               formats::Vec3 origin, formats::Vec3 direction) {
  const formats::Vec3 edge1 = p1 - p0, edge2 = p2 - p0, offset = origin - p0;
  const float determinant = dot(edge1, cross(direction, edge2));
  const float u = dot(offset, cross(direction, edge2)) / determinant;
  const float v = dot(direction, cross(offset, edge1)) / determinant;
  const float distance = dot(edge2, cross(offset, edge1)) / determinant;
  if (u >= 0 && v >= 0 && u + v <= 1 && distance >= 0) return D3DXINTERSECTINFO{0, u, v, distance};
  return std::nullopt;
}

template <class Value>
void set_if_wanted(Value* output, Value value) {
  if (output) *output = value;
}

}  // namespace
}  // namespace rast8::d3dx

namespace d3dx = rast8::d3dx;
namespace formats = rast8::formats;

HRESULT WINAPI D3DXComputeNormals(ID3DXBaseMesh* mesh, const DWORD* adjacency) {
  return d3dx::guard(__func__, [&] {
    const auto& own = d3dx::own_mesh(mesh);
    const d3dx::MeshContents contents = own.contents();
    d3dx::require(contents.layout.find(rast8::Attribute::kNormal),
                  "the mesh has no room for normals: clone it with D3DFVF_NORMAL");
    const std::vector<DWORD> points = point_reps_by_adjacency(contents, adjacency);
    const formats::Mesh shape{.positions = contents.vectors(rast8::Attribute::kPosition),
                              .indices = contents.indices};
    std::vector<formats::Vec3> sums(points.size()), normals(points.size());
    for (std::size_t corner = 0; corner < shape.indices.size(); ++corner) {
      formats::Vec3& sum = sums[points[shape.indices[corner]]];
      sum = sum + shape.face_normal(corner / 3);
    }
    for (std::size_t i = 0; i < points.size(); ++i) normals[i] = normalized(sums[points[i]]);
    own.buffers().write({}, normals);
  });
}

HRESULT WINAPI D3DXComputeBoundingBox(const void* vertices, DWORD count, DWORD fvf,
                                      D3DXVECTOR3* min, D3DXVECTOR3* max) {
  return d3dx::guard(__func__, [&] {
    d3dx::require(min && max, "there is nowhere to put the box");
    const std::vector<formats::Vec3> positions = d3dx::positions_of(vertices, count, fvf);
    *min = *max = D3DXVECTOR3(positions[0].x, positions[0].y, positions[0].z);
    for (const auto [x, y, z] : positions) {
      const D3DXVECTOR3 position(x, y, z);
      D3DXVec3Minimize(min, min, &position);
      D3DXVec3Maximize(max, max, &position);
    }
  });
}

HRESULT WINAPI D3DXComputeBoundingSphere(const void* vertices, DWORD count, DWORD fvf,
                                         D3DXVECTOR3* center, FLOAT* radius) {
  return d3dx::guard(__func__, [&] {
    d3dx::require(center && radius, "there is nowhere to put the sphere");
    const std::vector<formats::Vec3> positions = d3dx::positions_of(vertices, count, fvf);
    const auto mean = [&](float formats::Vec3::* axis) {
      double sum = 0;
      for (const formats::Vec3& position : positions) sum += position.*axis;
      return static_cast<float>(sum / count);
    };
    *center =
        D3DXVECTOR3(mean(&formats::Vec3::x), mean(&formats::Vec3::y), mean(&formats::Vec3::z));
    *radius = 0;
    for (const formats::Vec3& position : positions) {
      *radius =
          std::max(*radius, static_cast<float>(length(position - d3dx::plain_vector(center))));
    }
  });
}

BOOL WINAPI D3DXIntersectTri(const D3DXVECTOR3* p0, const D3DXVECTOR3* p1, const D3DXVECTOR3* p2,
                             const D3DXVECTOR3* origin, const D3DXVECTOR3* direction, FLOAT* u,
                             FLOAT* v, FLOAT* distance) {
  using d3dx::plain_vector;
  const auto hit = d3dx::meet_triangle(plain_vector(p0), plain_vector(p1), plain_vector(p2),
                                       plain_vector(origin), plain_vector(direction));
  if (!hit) return FALSE;
  d3dx::set_if_wanted(u, hit->U);
  d3dx::set_if_wanted(v, hit->V);
  d3dx::set_if_wanted(distance, hit->Dist);
  return TRUE;
}

HRESULT WINAPI D3DXIntersect(ID3DXBaseMesh* mesh, const D3DXVECTOR3* origin,
                             const D3DXVECTOR3* direction, BOOL* hit, DWORD* face, FLOAT* u,
                             FLOAT* v, FLOAT* distance, ID3DXBuffer** all_hits, DWORD* hit_count) {
  return d3dx::guard(__func__, [&] {
    d3dx::clear_optional(all_hits);
    d3dx::require(origin && direction && hit, "the ray or the place for the answer is null");
    const d3dx::MeshContents contents = d3dx::own_mesh(mesh).contents();
    const std::vector<formats::Vec3> positions = contents.vectors(rast8::Attribute::kPosition);
    std::vector<D3DXINTERSECTINFO> hits;
    for (std::size_t i = 0; i < contents.attributes.size(); ++i) {
      const auto corner = [&](std::size_t c) { return positions[contents.indices[i * 3 + c]]; };
      const auto found =
          d3dx::meet_triangle(corner(0), corner(1), corner(2), d3dx::plain_vector(origin),
                              d3dx::plain_vector(direction));
      if (found) hits.push_back({static_cast<DWORD>(i), found->U, found->V, found->Dist});
    }
    *hit = !hits.empty();
    d3dx::set_if_wanted<DWORD>(hit_count, formats::next_index(hits));
    if (hits.empty()) return;
    const D3DXINTERSECTINFO nearest = std::ranges::min(hits, {}, &D3DXINTERSECTINFO::Dist);
    d3dx::set_if_wanted(face, nearest.FaceIndex);
    d3dx::set_if_wanted(u, nearest.U);
    d3dx::set_if_wanted(v, nearest.V);
    d3dx::set_if_wanted(distance, nearest.Dist);
    if (all_hits) *all_hits = d3dx::buffer_of(hits).release();
  });
}

BOOL WINAPI D3DXSphereBoundProbe(const D3DXVECTOR3* center, FLOAT radius, const D3DXVECTOR3* origin,
                                 const D3DXVECTOR3* direction) {
  const formats::Vec3 to_center = d3dx::plain_vector(center) - d3dx::plain_vector(origin);
  const formats::Vec3 ahead = normalized(d3dx::plain_vector(direction));
  return length(to_center - ahead * std::max(dot(to_center, ahead), 0.0f)) <= radius;
}

BOOL WINAPI D3DXBoxBoundProbe(const D3DXVECTOR3* min, const D3DXVECTOR3* max,
                              const D3DXVECTOR3* origin, const D3DXVECTOR3* direction) {
  float enter = 0, leave = std::numeric_limits<float>::infinity();
  for (float D3DVECTOR::* axis : {&D3DVECTOR::x, &D3DVECTOR::y, &D3DVECTOR::z}) {
    const float low = min->*axis - origin->*axis, high = max->*axis - origin->*axis;
    const float speed = direction->*axis;
    if (speed == 0) {
      if (low > 0 || high < 0) return FALSE;
      continue;
    }
    enter = std::max(enter, std::min(low / speed, high / speed));
    leave = std::min(leave, std::max(low / speed, high / speed));
  }
  return enter <= leave;
}
