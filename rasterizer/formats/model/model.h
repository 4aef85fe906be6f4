// A model as plain data, whatever file it came from. Left-handed, with clockwise front faces.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "base/vertex_element.h"
#include "formats/model/geometry.h"

namespace rast8::formats {

inline constexpr std::uint32_t kNoIndex = 0xFFFFFFFF;

// The index that the next element of `list` will have. The limits keep it within 32 bits.
template <class List>
std::uint32_t next_index(const List& list) {
  return static_cast<std::uint32_t>(list.size());
}

inline constexpr std::uint32_t kOpaqueWhite = 0xFFFFFFFF;

struct Material {
  std::string name;
  std::array<float, 4> diffuse = {1, 1, 1, 1};
  std::array<float, 3> specular = {};
  std::array<float, 3> emissive = {};
  float power = 0;
  std::string texture;           // As written.
  std::filesystem::path folder;  // Of the material's own file, if that is not the model's.
};

struct TexCoordSet {
  std::size_t size = 2;  // Floats a vertex, from 1 to 4.
  std::vector<float> values;
};

struct Influence {
  std::uint32_t vertex;
  float weight;
};

struct Bone {
  std::string name;
  Matrix offset = kIdentityMatrix;  // From the mesh's space to the bone's.
  std::vector<Influence> influences;
};

// Each list of vertex attributes is empty or has an entry for every position.
struct Mesh {
  std::string name;
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
  std::vector<std::uint32_t> diffuse;
  std::vector<std::uint32_t> specular;
  std::vector<TexCoordSet> tex_coords;  // Up to kTextureSetCount.
  std::vector<Bone> bones;

  std::vector<std::uint32_t> indices;     // Three a triangle.
  std::vector<std::uint32_t> attributes;  // One a triangle: its place in `materials`.
  // Into the model's materials, or kNoIndex for plain white. Never empty.
  std::vector<std::uint32_t> materials = {kNoIndex};

  std::size_t triangle_count() const { return indices.size() / 3; }
  // Towards the front, and twice the triangle's area long.
  Vec3 face_normal(std::size_t triangle) const {
    const auto corner = [&](std::size_t i) { return positions[indices[triangle * 3 + i]]; };
    return cross(corner(1) - corner(0), corner(2) - corner(0));
  }
};

// One placement of a frame. Parents come before their children.
struct Frame {
  std::string name;
  Matrix transform = kIdentityMatrix;
  std::uint32_t parent = kNoIndex;
  std::uint32_t source = kNoIndex;  // Equal for all placements of one frame of the file.
};

// One placement of a mesh.
struct Instance {
  std::uint32_t mesh = 0;
  std::uint32_t frame = kNoIndex;
  std::vector<std::uint32_t> bone_frames;  // For each of the mesh's bones; kNoIndex if it has none.
};

template <std::size_t kSize>
struct Key {
  double tick;
  std::array<float, kSize> value;
};

// The keys of one frame, each list in order of time.
struct Track {
  std::uint32_t source = kNoIndex;  // The frames that it moves; kNoIndex if the file lacks them.
  std::vector<Key<4>> rotations;    // x, y, z, w, as D3DXMatrixRotationQuaternion takes them.
  std::vector<Key<3>> scales;
  std::vector<Key<3>> positions;
  std::vector<Key<16>> matrices;
};

struct Animation {
  std::string name;
  double ticks_per_second = 0;
  double last_tick = 0;
  std::vector<Track> tracks;  // In order of `source`.
};

struct Model {
  std::string format;
  std::vector<Material> materials;
  std::vector<Mesh> meshes;
  std::vector<Frame> frames;
  std::vector<Instance> instances;
  std::vector<Animation> animations;
  std::vector<std::filesystem::path> libraries;  // Other files that were read.
  std::vector<std::string> warnings;

  // Adds a warning, unless it is there already or there are too many to read.
  void warn(const std::string& message);
};

// Throws an Error of kind kLimit if that is more than a model may have.
void check_triangle_limit(std::uint64_t triangles);

}  // namespace rast8::formats
