// Reads a Mesh object and its children.
#include <algorithm>

#include "base/float_color.h"
#include "formats/file/limits.h"
#include "formats/file/reserve.h"
#include "formats/model/x/x_reader.h"

namespace rast8::formats {
namespace {

// The triangles of a face, which D3DX cuts as a fan. Points and lines have none.
std::size_t fan_size(std::uint32_t corners) { return corners < 3 ? 0 : corners - 2; }

// Reads a face's indices, and appends those of its triangles.
void read_fan(XValues& values, std::uint32_t corners, std::size_t limit, const char* what,
              std::vector<std::uint32_t>& indices) {
  if (indices.size() / 3 + std::uint64_t{fan_size(corners)} > kMaxTriangles) {
    values.check_count(corners, 1, "corners");
    check_triangle_limit(indices.size() / 3 + std::uint64_t{fan_size(corners)});
  }
  std::uint32_t first = 0, previous = 0;
  for (std::uint32_t i = 0; i < corners; ++i) {
    const std::uint32_t index = values.index(limit, what);
    if (i == 0) first = index;
    if (i >= 2) {
      for (const std::uint32_t corner : {first, previous, index}) indices.push_back(corner);
    }
    previous = index;
  }
}

// Reads a count and up to that many elements: as many as there are.
template <class Read>
auto read_list(XValues& values, std::size_t values_each, const char* what, const Read& read) {
  const std::size_t count = values.more() ? values.count(1, what) : 0;
  std::vector<decltype(read())> list;
  reserve_large(list, std::min(count, values.most_left() / values_each));
  while (list.size() < count && values.more()) list.push_back(read());
  return list;
}

class XMeshReader {
 public:
  XMeshReader(XReader& reader, const XObject& object) : reader_(reader), object_(object) {}

  XMesh read() {
    mesh_.name = object_.name;
    read_geometry(reader_.values(object_));
    mesh_.attributes.resize(mesh_.triangle_count());

    const XObject* material_list = nullptr;
    std::vector<const XObject*> vertex_data;
    for (const XObject* child : reader_.children(object_)) {
      if (child->is("MeshNormals")) {
        read_normals(*child);
      } else if (child->is("MeshTextureCoords") || child->is("MeshTextureCoord")) {
        read_tex_coords(*child);
      } else if (child->is("MeshVertexColors")) {
        read_colors(*child);
      } else if (child->is("MeshMaterialList")) {
        material_list = child;
      } else if (child->is("SkinWeights")) {
        read_bone(*child);
      } else if (child->is("FVFData") || child->is("DeclData")) {
        vertex_data.push_back(child);
      } else {
        reader_.ignore(*child);
      }
    }
    if (material_list) read_materials(*material_list);
    for (const XObject* child : vertex_data) read_x_vertex_data(reader_, *child, mesh_);
    return {std::move(mesh_), std::move(normals_), std::move(tex_coords_)};
  }

 private:
  std::size_t vertex_count() const { return mesh_.positions.size(); }

  void read_geometry(XValues values) {
    if (!values.more()) return;
    const std::size_t vertices = values.count(3, "vertices");
    reserve_large(mesh_.positions, std::min(vertices, values.most_left() / 3));
    while (vertex_count() < vertices) mesh_.positions.push_back(values.vector());
    if (vertices == 0 && !values.more()) return;

    const std::size_t faces = values.count(1, "faces");
    reserve_large(mesh_.indices, std::min(faces, values.most_left() / 4) * 3);
    reserve_large(face_sizes_, mesh_.indices.capacity() / 3);
    while (face_sizes_.size() < faces && values.more()) {
      face_sizes_.push_back(values.integer());
      read_fan(values, face_sizes_.back(), vertices, "vertices", mesh_.indices);
    }
    if (face_sizes_.size() < faces) reader_.warn(object_, "has fewer faces than its count says");
    if (values.more()) reader_.warn(object_, "has more faces than its count; they are left out");
    // If what is left is not faces, then what was read was not faces either.
    for (std::vector<std::uint32_t> unused; values.more(); unused.clear()) {
      const std::uint32_t corners = values.integer();
      if (corners < 3) values.fail("the numbers do not match the counts of vertices and faces");
      read_fan(values, corners, vertices, "vertices", unused);
    }
  }

  // An attribute's own list of faces. Empty unless it has the shape of the mesh's.
  std::vector<std::uint32_t> read_corners(XValues& values, std::size_t limit, const char* what) {
    std::vector<std::uint32_t> corners;
    if (limit == 0 || !values.more() || values.count(1, "faces") == 0) return corners;
    reserve_large(corners, std::min(mesh_.indices.size(), values.most_left()));
    for (const std::uint32_t size : face_sizes_) {
      if (!values.more() || values.integer() != size) return {};
      read_fan(values, size, limit, what, corners);
    }
    return corners;
  }

  void read_normals(const XObject& object) {
    XValues values = reader_.values(object);
    std::vector<Vec3> normals = read_list(values, 3, "normals", [&] { return values.vector(); });
    std::vector<std::uint32_t> corners = read_corners(values, normals.size(), "normals");
    if (normals.size() == vertex_count() && (corners.empty() || corners == mesh_.indices)) {
      mesh_.normals = std::move(normals);
    } else if (!corners.empty()) {
      normals_ = {std::move(normals), std::move(corners)};
    } else if (!normals.empty() && !mesh_.indices.empty()) {
      reader_.warn(object, "matches neither the faces nor the vertices, and is left out");
    }
  }

  void read_tex_coords(const XObject& object) {
    XValues values = reader_.values(object);
    const auto read_pair = [&] { return Vec2{values.number(), values.number()}; };
    std::vector<Vec2> pairs = read_list(values, 2, "texture coordinates", read_pair);
    if (pairs.empty() || mesh_.tex_coords.size() == kTextureSetCount) return;
    // An old dialect gives them a list of faces, as normals have.
    if (has_face_list(values) && mesh_.tex_coords.empty()) {
      tex_coords_.corners = read_corners(values, pairs.size(), "texture coordinates");
      if (!tex_coords_.corners.empty()) {
        tex_coords_.values = std::move(pairs);
        return;
      }
    }
    if (pairs.size() < vertex_count()) reader_.warn(object, "is short; the rest are (0, 0)");
    pairs.resize(vertex_count());
    mesh_.tex_coords.push_back(tex_coord_set(pairs));
  }

  bool has_face_list(XValues values) const {
    return values.more() && values.any_number() == static_cast<double>(face_sizes_.size());
  }

  void read_colors(const XObject& object) {
    XValues values = reader_.values(object);
    const std::size_t count = values.more() ? values.count(1, "colours") : 0;
    for (std::size_t i = 0; i < count && values.more(); ++i) {
      const std::uint32_t vertex = values.integer();
      const std::uint32_t color = pack_color(values.numbers<4>());
      mesh_.diffuse.resize(vertex_count(), kOpaqueWhite);
      if (vertex < vertex_count()) {
        mesh_.diffuse[vertex] = color;
      } else {
        reader_.warn(object, "colours vertices that the mesh does not have");
      }
    }
  }

  void read_materials(const XObject& object) {
    mesh_.materials.clear();
    for (const XObject* child : reader_.children(object)) {
      if (child->is("Material")) mesh_.materials.push_back(reader_.material(*child));
      if (child->is_reference()) mesh_.materials.push_back(kNoIndex);
    }
    const std::uint32_t listed = next_index(mesh_.materials);
    const bool overran = read_face_materials(reader_.values(object), listed);
    if (overran && listed > 0) reader_.warn(object, "lacks materials that its faces use");
    if (overran || listed == 0) mesh_.materials.push_back(kNoIndex);
  }

  // Faces past the end of the list take its last index. Those whose material is not among the
  // `listed` get the next after them; returns whether there were any.
  bool read_face_materials(XValues values, std::uint32_t listed) {
    if (values.more()) values.count(1, "materials");
    std::uint32_t left = values.more() ? values.integer() : 0;
    if (left > face_sizes_.size()) values.check_count(left, 1, "material indices");
    std::uint32_t attribute = 0;
    bool overran = false;
    auto triangle = mesh_.attributes.begin();
    for (const std::uint32_t size : face_sizes_) {
      if (left > 0 && values.more()) {
        --left;
        attribute = std::min(values.integer(), listed);
        overran |= attribute == listed;
      }
      triangle = std::fill_n(triangle, fan_size(size), attribute);
    }
    return overran;
  }

  void read_bone(const XObject& object) {
    XValues values = reader_.values(object);
    Bone& bone = mesh_.bones.emplace_back();
    bone.name = values.string();
    const std::size_t count = values.count(2, "weights");
    while (bone.influences.size() < count) {
      bone.influences.push_back({values.index(vertex_count(), "vertices"), 0});
    }
    for (Influence& influence : bone.influences) influence.weight = values.number();
    // The matrix is the last 16 numbers: some exporters put a dummy entry in an empty list.
    bone.offset = values.numbers<16>();
    while (values.more()) {
      std::shift_left(bone.offset.begin(), bone.offset.end(), 1);
      bone.offset.back() = values.number();
    }
  }

  XReader& reader_;
  const XObject& object_;
  Mesh mesh_;
  std::vector<std::uint32_t> face_sizes_;
  Indexed<Vec3> normals_;
  Indexed<Vec2> tex_coords_;
};

}  // namespace

XMesh read_x_mesh(XReader& reader, const XObject& object) {
  return XMeshReader(reader, object).read();
}

}  // namespace rast8::formats
