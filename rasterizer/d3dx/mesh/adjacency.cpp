// Adjacency lists and point representatives.
#include "d3dx/mesh/adjacency.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/model/vertices.h"

namespace rast8::d3dx {
namespace {

// Sets of vertices, each known by its first.
class PointSets {
 public:
  explicit PointSets(std::vector<DWORD> earlier) : earlier_(std::move(earlier)) {}

  void join(DWORD a, DWORD b) {
    a = first_of(a);
    b = first_of(b);
    earlier_[std::max(a, b)] = std::min(a, b);
  }

  bool are_joined(DWORD a, DWORD b) { return first_of(a) == first_of(b); }

  std::vector<DWORD> firsts() && {
    for (DWORD& earlier : earlier_) earlier = earlier_[earlier];
    return std::move(earlier_);
  }

 private:
  DWORD first_of(DWORD vertex) {
    while (earlier_[vertex] != vertex) vertex = earlier_[vertex] = earlier_[earlier_[vertex]];
    return vertex;
  }

  std::vector<DWORD> earlier_;
};

// A vertex, and its cube in a grid whose side is the distance at which vertices join.
struct GridPoint {
  using Cell = std::array<double, 3>;

  Cell cell;
  formats::Vec3 position;
  DWORD vertex;
};

// All the points of a cell are near each other, and only those of cells that touch may be.
void join_near_points(std::vector<GridPoint> points, float epsilon, PointSets& sets) {
  std::ranges::sort(points, {}, &GridPoint::cell);
  const auto are_near = [&](const GridPoint& a, const GridPoint& b) {
    const auto [x, y, z] = a.position - b.position;
    return std::max({std::abs(x), std::abs(y), std::abs(z)}) <= epsilon;
  };
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (points[i].cell == points[i - 1].cell) sets.join(points[i].vertex, points[i - 1].vertex);
  }
  // The cells that touch one and come after it lie in five rows along z.
  for (const auto& [dx, dy] : {std::pair{0, 0}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}) {
    auto row = points.begin();
    for (auto first = points.begin(), end = first; first != points.end(); first = end) {
      while (end != points.end() && end->cell == first->cell) ++end;
      const auto [x, y, z] = first->cell;
      const GridPoint::Cell low = {x + dx, y + dy, z - 1}, high = {x + dx, y + dy, z + 1};
      while (row != points.end() && row->cell < low) ++row;
      for (auto other = row; other != points.end() && other->cell <= high; ++other) {
        if (!sets.are_joined(first->vertex, other->vertex) &&
            std::any_of(first, end, [&](const GridPoint& own) { return are_near(own, *other); })) {
          sets.join(first->vertex, other->vertex);
        }
      }
    }
  }
}

std::size_t next_corner(std::size_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }

void require_face(DWORD face, std::size_t faces) {
  require(face == UNUSED32 || face < faces, "the adjacency names a face that the mesh lacks");
}

}  // namespace

std::vector<DWORD> point_reps_by_position(const MeshContents& mesh, float epsilon) {
  const std::vector<formats::Vec3> positions = mesh.vectors(Attribute::kPosition);
  const std::vector<std::uint32_t> equal = formats::first_equal_positions(positions);
  PointSets sets({equal.begin(), equal.end()});

  std::vector<GridPoint> points;
  for (DWORD i = 0; i < equal.size() && epsilon > 0; ++i) {
    const auto step = [&](double coordinate) { return std::floor(coordinate / epsilon); };
    const formats::Vec3 p = positions[i];
    if (equal[i] == i && std::isfinite(length(p)))
      points.push_back({{step(p.x), step(p.y), step(p.z)}, p, i});
  }
  join_near_points(std::move(points), epsilon, sets);
  return std::move(sets).firsts();
}

std::vector<DWORD> point_reps_by_adjacency(const MeshContents& mesh, const DWORD* adjacency) {
  PointSets sets(unchanged_order(mesh.vertex_count()));
  for (std::size_t corner = 0; adjacency && corner < mesh.indices.size(); ++corner) {
    require_face(adjacency[corner], mesh.attributes.size());
    if (adjacency[corner] == UNUSED32) continue;
    // The neighbour runs along the shared edge the other way. Two faces that share several edges,
    // as the sides of a leaf do, do not say which is which.
    const DWORD* const sides = adjacency + std::size_t{adjacency[corner]} * 3;
    if (std::count(sides, sides + 3, corner / 3) != 1) continue;
    const auto other =
        static_cast<std::size_t>(std::find(sides, sides + 3, corner / 3) - adjacency);
    sets.join(mesh.indices[corner], mesh.indices[next_corner(other)]);
  }
  return std::move(sets).firsts();
}

std::vector<DWORD> find_adjacency(const MeshContents& mesh, const DWORD* point_reps) {
  struct Edge {
    DWORD low, high;
    bool descends;
    DWORD corner;
    auto operator<=>(const Edge&) const = default;
  };
  const auto point = [&](std::size_t corner) -> DWORD {
    return point_reps ? point_reps[mesh.indices[corner]] : mesh.indices[corner];
  };
  std::vector<Edge> edges;
  edges.reserve(mesh.indices.size());
  for (DWORD corner = 0; corner < mesh.indices.size(); ++corner) {
    const DWORD from = point(corner), to = point(next_corner(corner));
    const DWORD third = point(next_corner(next_corner(corner)));
    if (from == to || third == from || third == to) continue;
    edges.push_back({std::min(from, to), std::max(from, to), from > to, corner});
  }
  std::ranges::sort(edges);

  std::vector<DWORD> adjacency(mesh.indices.size(), UNUSED32);
  for (auto first = edges.begin(), end = first; first != edges.end(); first = end) {
    end = std::find_if(first, edges.end(), [&](const Edge& edge) {
      return edge.low != first->low || edge.high != first->high;
    });
    const auto middle = std::find_if(first, end, [](const Edge& edge) { return edge.descends; });
    for (auto up = first, down = middle; up != middle && down != end; ++up, ++down) {
      adjacency[up->corner] = down->corner / 3;
      adjacency[down->corner] = up->corner / 3;
    }
  }
  return adjacency;
}

std::vector<DWORD> remap_adjacency(const DWORD* adjacency, std::span<const DWORD> face_remap) {
  std::vector<DWORD> new_number(face_remap.size());
  for (DWORD face = 0; face < face_remap.size(); ++face) new_number[face_remap[face]] = face;
  std::vector<DWORD> remapped;
  for (const std::size_t face : face_remap) {
    for (const DWORD neighbour : std::span(adjacency + face * 3, 3)) {
      require_face(neighbour, face_remap.size());
      remapped.push_back(neighbour == UNUSED32 ? UNUSED32 : new_number[neighbour]);
    }
  }
  return remapped;
}

}  // namespace rast8::d3dx
