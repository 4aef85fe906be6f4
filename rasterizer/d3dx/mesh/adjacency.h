// Which faces share edges, and which vertices share points.
#pragma once

#include <span>
#include <vector>

#include "d3dx/mesh/buffers.h"

namespace rast8::d3dx {

// For each vertex, the first that steps of at most `epsilon` on every axis join it to.
std::vector<DWORD> point_reps_by_position(const MeshContents& mesh, float epsilon);
// For each vertex, the first that edges shared by faces join it to.
std::vector<DWORD> point_reps_by_adjacency(const MeshContents& mesh, const DWORD* adjacency);

// For each corner of each face, the face across the edge that starts there, or UNUSED32.
// `point_reps` may be null.
std::vector<DWORD> find_adjacency(const MeshContents& mesh, const DWORD* point_reps);

// The adjacency of faces that are put in the order of `face_remap`.
std::vector<DWORD> remap_adjacency(const DWORD* adjacency, std::span<const DWORD> face_remap);

}  // namespace rast8::d3dx
