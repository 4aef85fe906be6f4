// What the readers of a .x file's meshes, frames and animations share.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/model/model.h"
#include "formats/model/x/x_values.h"

namespace rast8::formats {

class XReader {
 public:
  explicit XReader(const XFile& file);

  const XFile& file() const { return file_; }
  Model& model() { return model_; }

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
  std::uint64_t budget_;
  std::set<std::string> known_types_;
  std::set<std::string> warned_;
  std::unordered_map<XId, std::uint32_t> materials_;
};

Mesh read_x_mesh(XReader& reader, const XObject& object);
// FVFData and DeclData, which add to what `mesh` has.
void read_x_vertex_data(XReader& reader, const XObject& object, Mesh& mesh);
// Adds all of the file's animation sets to the model.
void read_x_animations(XReader& reader);

}  // namespace rast8::formats
