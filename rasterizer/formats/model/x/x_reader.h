// What the readers of a .x file's meshes, frames and animations share.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/model/model.h"
#include "formats/model/vertices.h"
#include "formats/model/x/x_values.h"

namespace rast8::formats {

// A mesh whose vertices are not yet split by the attributes that have their own indices.
struct XMesh {
  Mesh mesh;
  Indexed<Vec3> normals;
  Indexed<Vec2> tex_coords;
};

class XReader {
 public:
  explicit XReader(const XFile& file);

  const XFile& file() const { return file_; }
  Model& model() { return model_; }

  const Mesh& add_mesh(XMesh mesh);
  // Splits the meshes' vertices. It does not look at the file, which may be gone by then.
  Model finish();

  XValues values(const XObject& object);
  // With references replaced by their objects. One that names nothing stays a reference.
  std::vector<const XObject*> children(const XObject& object);

  // The object's place in the model's materials, to which it is added the first time.
  std::uint32_t material(const XObject& object);

  // Says each message once, of the first object that earns it.
  void warn(const XObject& object, const std::string& message);
  // For an object that has no part in the picture. Warns if no template explains it.
  void ignore(const XObject& object);

 private:
  void spend(const XObject& object, std::size_t bytes);

  const XFile& file_;
  Model model_;
  std::vector<std::pair<Indexed<Vec3>, Indexed<Vec2>>> unassigned_;  // For each mesh.
  std::uint64_t budget_;
  std::set<std::string> warned_;
  std::unordered_map<XId, std::uint32_t> materials_;
};

XMesh read_x_mesh(XReader& reader, const XObject& object);
// FVFData and DeclData, which add to what `mesh` has.
void read_x_vertex_data(XReader& reader, const XObject& object, Mesh& mesh);
// Adds all of the file's animation sets to the model.
void read_x_animations(XReader& reader);

}  // namespace rast8::formats
