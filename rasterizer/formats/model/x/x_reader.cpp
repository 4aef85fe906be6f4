// Follows references within a budget, reads materials, and words warnings.
#include "formats/model/x/x_reader.h"

#include <algorithm>

namespace rast8::formats {

XReader::XReader(const XFile& file)
    : file_(file), budget_(std::uint64_t{16} * file.contents().size() + (64 << 20)) {}

const Mesh& XReader::add_mesh(XMesh mesh) {
  unassigned_.emplace_back(std::move(mesh.normals), std::move(mesh.tex_coords));
  return model_.meshes.emplace_back(std::move(mesh.mesh));
}

Model XReader::finish() {
  for (std::size_t i = 0; i < model_.meshes.size(); ++i) {
    Mesh& mesh = model_.meshes[i];
    auto& [normals, tex_coords] = unassigned_[i];
    assign_normals(mesh, std::move(normals));
    assign_tex_coords(mesh, std::move(tex_coords));
    mesh.tex_coords.resize(std::min(mesh.tex_coords.size(), kTextureSetCount));
  }
  return std::move(model_);
}

// References can make a small file have the same objects read without end.
void XReader::spend(const XObject& object, std::size_t bytes) {
  if (bytes > budget_) {
    file_.fail(object.offset,
               "references repeat more data than the limit of 16 times the file's size",
               ErrorKind::kLimit);
  }
  budget_ -= bytes;
}

XValues XReader::values(const XObject& object) {
  spend(object, object.values_end - object.values_begin);
  return {file_, object};
}

std::vector<const XObject*> XReader::children(const XObject& object) {
  spend(object, object.children.size() * 8 + object.name.size());
  std::vector<const XObject*> found;
  for (const XId id : object.children) {
    const XObject& child = file_[id];
    found.push_back(child.target == kNoIndex ? &child : &file_[child.target]);
    // Animations are often kept in files of their own, or shared among models.
    if (child.target == kNoIndex && !object.is("Animation"))
      warn(child, "names nothing in this file");
  }
  return found;
}

std::uint32_t XReader::material(const XObject& object) {
  const auto [entry, is_new] = materials_.try_emplace(object.target, next_index(model_.materials));
  if (!is_new) return entry->second;
  Material material;
  material.name = object.name;
  XValues list = values(object);
  const auto read_any = [&](std::span<float> numbers) {
    for (float& number : numbers) number = list.more() ? list.number() : number;
  };
  read_any(material.diffuse);
  read_any({&material.power, 1});
  read_any(material.specular);
  read_any(material.emissive);
  for (const XObject* child : children(object)) {
    if (!child->is("TextureFilename") || !material.texture.empty()) continue;
    if (XValues name = values(*child); name.more()) material.texture = name.string();
  }
  model_.materials.push_back(std::move(material));
  return entry->second;
}

void XReader::warn(const XObject& object, const std::string& message) {
  if (warned_.insert(message).second) {
    model_.warn(file_.place(object.offset) + ": " + describe(object) + " " + message);
  }
}

void XReader::ignore(const XObject& object) {
  // Files often leave out the templates of these.
  constexpr std::string_view kStandardTypes[] = {"Animation",
                                                 "AnimationSet",
                                                 "AnimTicksPerSecond",
                                                 "Camera",
                                                 "EffectInstance",
                                                 "FaceAdjacency",
                                                 "Header",
                                                 "Light",
                                                 "Material",
                                                 "MeshFaceWraps",
                                                 "VertexDuplicationIndices",
                                                 "XSkinMeshHeader"};
  const bool is_standard =
      std::ranges::any_of(kStandardTypes, [&](auto type) { return object.is(type); });
  if (!object.is_reference() && !is_standard && !file_.has_template(object.type)) {
    warn(object, "is skipped, as are any other objects of unknown type");
  }
}

}  // namespace rast8::formats
