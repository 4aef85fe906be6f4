// Splits vertices where their attributes differ, and computes normals.
#include "formats/model/vertices.h"

#include <bit>
#include <numeric>

#include "formats/file/error.h"
#include "formats/file/reserve.h"
#include "formats/model/text.h"

namespace rast8::formats {
namespace {

constexpr int kMostWeightsCopied = 256;

// Appends a copy of each vertex in `sources`.
void copy_vertices(Mesh& mesh, std::span<const std::uint32_t> sources) {
  if (sources.empty()) return;
  const auto extend = [&](auto& values, std::size_t size) {
    if (values.empty()) return;
    std::size_t next = values.size();
    reserve_large(values, next + sources.size() * size);
    values.resize(next + sources.size() * size);
    for (const std::uint32_t source : sources) {
      for (std::size_t i = 0; i < size; ++i) values[next++] = values[source * size + i];
    }
  };
  extend(mesh.positions, 1);
  extend(mesh.normals, 1);
  extend(mesh.diffuse, 1);
  extend(mesh.specular, 1);
  for (TexCoordSet& set : mesh.tex_coords) extend(set.values, set.size);
}

// `earlier_copy` links each vertex to its latest copy, and each copy to the one before.
void copy_influences(Mesh& mesh, std::span<const std::uint32_t> earlier_copy) {
  // Many weights on a vertex that has many copies would take quadratic memory.
  std::uint64_t allowance = std::uint64_t{kMostWeightsCopied} * mesh.positions.size();
  for (Bone& bone : mesh.bones) {
    for (std::size_t i = 0, count = bone.influences.size(); i < count; ++i) {
      const auto [vertex, weight] = bone.influences[i];
      for (auto copy = earlier_copy[vertex]; copy != kNoIndex; copy = earlier_copy[copy]) {
        if (allowance-- == 0) {
          throw Error(ErrorKind::kLimit, "the mesh " + in_quotes(mesh.name) +
                                             " has more than the limit of " +
                                             std::to_string(kMostWeightsCopied) +
                                             " skin weights a vertex, on average");
        }
        bone.influences.push_back({copy, weight});
      }
    }
  }
}

// Splits the mesh's vertices by `attribute`, and returns each vertex's value.
template <class Value>
std::vector<Value> split_vertices(Mesh& mesh, Indexed<Value> attribute) {
  if (attribute.corners == mesh.indices) {
    attribute.values.resize(mesh.positions.size());
    return std::move(attribute.values);
  }
  std::vector<Value> values;
  std::vector<std::uint32_t> earlier_copy, sources;
  // Flat shading copies a vertex at nearly every corner. Room that is not used is never touched.
  reserve_large(values, mesh.positions.size() + mesh.indices.size());
  reserve_large(earlier_copy, values.capacity());
  reserve_large(sources, mesh.indices.size());
  values.resize(mesh.positions.size());
  earlier_copy.resize(mesh.positions.size(), kNoIndex);
  std::vector<bool> is_set(mesh.positions.size());

  const auto vertex_with = [&](std::uint32_t vertex, const Value& value) {
    if (!is_set[vertex]) values[vertex] = value;
    is_set[vertex] = true;
    // The tip of a cone may have thousands of copies. Missing a match only costs a vertex.
    constexpr int kCopiesSearched = 16;
    std::uint32_t copy = vertex;
    for (int i = 0; i < kCopiesSearched && copy != kNoIndex; ++i, copy = earlier_copy[copy]) {
      if (values[copy] == value) return copy;
    }
    earlier_copy.push_back(earlier_copy[vertex]);
    earlier_copy[vertex] = next_index(values);
    values.push_back(value);
    sources.push_back(vertex);
    return earlier_copy[vertex];
  };
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    mesh.indices[i] = vertex_with(mesh.indices[i], attribute.values[attribute.corners[i]]);
  }
  attribute = {};
  copy_vertices(mesh, sources);
  copy_influences(mesh, earlier_copy);
  return values;
}

// By their bits, so that even NaNs are equal. Adding zero gives -0 the bits of +0.
std::array<std::uint32_t, 3> position_key(Vec3 position) {
  return std::bit_cast<std::array<std::uint32_t, 3>>(position + Vec3{});
}

std::uint64_t hash_position(Vec3 position) {
  std::uint64_t hash = 0;
  for (const std::uint32_t bits : position_key(position)) {
    hash = (std::rotl(hash, 29) ^ bits) * 0x9E3779B97F4A7C15;
  }
  return hash >> 32;
}

// The corners that meet at each point: those of point p are corners[starts[p]..starts[p + 1]).
struct CornersByPoint {
  explicit CornersByPoint(const Mesh& mesh)
      : starts(mesh.positions.size() + 1), corners(mesh.indices.size()) {
    const std::vector<std::uint32_t> points = first_equal_positions(mesh.positions);
    for (const std::uint32_t vertex : mesh.indices) ++starts[points[vertex]];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::uint32_t i = next_index(corners); i-- > 0;) {
      corners[--starts[points[mesh.indices[i]]]] = i;
    }
  }

  std::span<const std::uint32_t> at(std::size_t point) const {
    return std::span(corners).subspan(starts[point], starts[point + 1] - starts[point]);
  }

  std::vector<std::uint32_t> starts, corners;
};

}  // namespace

TexCoordSet tex_coord_set(std::span<const Vec2> pairs) {
  TexCoordSet set{2, std::vector<float>(pairs.size() * 2)};
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    set.values[2 * i] = pairs[i].u;
    set.values[2 * i + 1] = pairs[i].v;
  }
  return set;
}

void assign_normals(Mesh& mesh, Indexed<Vec3> normals) {
  if (!normals.corners.empty()) mesh.normals = split_vertices(mesh, std::move(normals));
}

void assign_tex_coords(Mesh& mesh, Indexed<Vec2> tex_coords) {
  if (tex_coords.corners.empty()) return;
  TexCoordSet set = tex_coord_set(split_vertices(mesh, std::move(tex_coords)));
  mesh.tex_coords.insert(mesh.tex_coords.begin(), std::move(set));
}

std::vector<std::uint32_t> first_equal_positions(std::span<const Vec3> positions) {
  std::vector<std::uint32_t> table(std::bit_ceil(positions.size() * 2 + 1), kNoIndex);
  std::vector<std::uint32_t> firsts(positions.size());
  for (std::uint32_t i = 0; i < positions.size(); ++i) {
    auto slot = static_cast<std::size_t>(hash_position(positions[i])) & (table.size() - 1);
    while (table[slot] != kNoIndex &&
           position_key(positions[table[slot]]) != position_key(positions[i])) {
      slot = (slot + 1) & (table.size() - 1);
    }
    if (table[slot] == kNoIndex) table[slot] = i;
    firsts[i] = table[slot];
  }
  return firsts;
}

void compute_normals(Mesh& mesh) {
  constexpr float kCreaseCosine = 0.35f;          // Faces over 70 degrees apart do not blend.
  constexpr std::size_t kMostFacesCompared = 64;  // Comparing all pairs takes quadratic time.

  struct FaceNormal {
    Vec3 by_area, unit;
  };
  std::vector<FaceNormal> faces(mesh.triangle_count());
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const Vec3 normal = mesh.face_normal(i);
    faces[i] = {normal, normalized(normal)};
  }

  Indexed<Vec3> normals{.values = {}, .corners = std::vector<std::uint32_t>(mesh.indices.size())};
  const CornersByPoint by_point(mesh);
  for (std::size_t point = 0; point < mesh.positions.size(); ++point) {
    const std::span<const std::uint32_t> corners = by_point.at(point);
    Vec3 previous;
    for (const std::uint32_t corner : corners) {
      const FaceNormal& own = faces[corner / 3];
      Vec3 sum;
      if (corners.size() > kMostFacesCompared) {
        sum = own.by_area;
      } else {
        for (const std::uint32_t other : corners) {
          const FaceNormal& face = faces[other / 3];
          if (dot(own.unit, face.unit) > kCreaseCosine) sum = sum + face.by_area;
        }
      }
      if (corner == corners[0] || sum != previous) {
        normals.values.push_back(normalized(sum));
      }
      previous = sum;
      normals.corners[corner] = next_index(normals.values) - 1;
    }
  }
  assign_normals(mesh, std::move(normals));
}

}  // namespace rast8::formats
