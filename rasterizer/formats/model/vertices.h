// Gives each vertex of a mesh one set of attributes, as a vertex buffer needs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "formats/model/model.h"

namespace rast8::formats {

// An attribute that has its own index at each corner of each triangle.
template <class Value>
struct Indexed {
  std::vector<Value> values;
  std::vector<std::uint32_t> corners;  // Parallel to the mesh's indices; empty if there is none.
};

TexCoordSet tex_coord_set(std::span<const Vec2> pairs);

// These set the mesh's normals, or put a first set before its texture coordinates. A vertex keeps
// its index for the first value that it meets; for each other value a copy is added at the end.
void assign_normals(Mesh& mesh, Indexed<Vec3> normals);
void assign_tex_coords(Mesh& mesh, Indexed<Vec2> tex_coords);

// For each position, the index of the first that is equal to it.
std::vector<std::uint32_t> first_equal_positions(std::span<const Vec3> positions);

// Normals for a mesh that has none: smooth, but for edges as sharp as a box's.
void compute_normals(Mesh& mesh);

}  // namespace rast8::formats
