// The D3DXLoadMeshFromX family.
#include <algorithm>

#include "d3dx/core/file_name.h"
#include "d3dx/mesh/material.h"
#include "d3dx/mesh/mesh.h"
#include "d3dx/mesh/pose.h"
#include "d3dx/xfile/x_document.h"
#include "formats/file/path.h"
#include "formats/model/vertices.h"
#include "formats/model/x/x_model.h"

namespace rast8::d3dx {
namespace {

struct MergedMesh {
  MeshContents contents;
  std::vector<formats::Material> materials;  // One for each attribute.
};

// A format with room for what any of the placed meshes holds.
DWORD common_fvf(const formats::Model& model) {
  formats::Mesh widest;
  DWORD flags = 0;
  for (const formats::Instance& instance : model.instances) {
    const formats::Mesh& mesh = model.meshes[instance.mesh];
    flags |= fvf_of(mesh) & (D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_SPECULAR);
    for (std::size_t set = 0; set < mesh.tex_coords.size(); ++set) {
      if (set == widest.tex_coords.size()) widest.tex_coords.push_back({1, {}});
      widest.tex_coords[set].size =
          std::max(widest.tex_coords[set].size, mesh.tex_coords[set].size);
    }
  }
  return flags | fvf_of(widest);
}

void append_instance(MeshContents& merged, const formats::Mesh& mesh, const D3DXMATRIX& transform,
                     DWORD first_attribute) {
  const auto first_vertex = static_cast<std::uint32_t>(merged.vertex_count());
  formats::Bytes vertices = pack_vertices(mesh, merged.layout);
  if (transform != to_matrix(formats::kIdentityMatrix)) {
    const PosedVertices placed = place_vertices(mesh.positions, mesh.normals, Placement(transform));
    write_vectors(placed.positions, merged.layout, D3DVSDE_POSITION, vertices);
    write_vectors(placed.normals, merged.layout, D3DVSDE_NORMAL, vertices);
  }
  merged.vertices.insert(merged.vertices.end(), vertices.begin(), vertices.end());
  for (const std::uint32_t index : mesh.indices) merged.indices.push_back(first_vertex + index);
  for (const DWORD attribute : mesh.attributes)
    merged.attributes.push_back(first_attribute + attribute);
}

MergedMesh merge_meshes(formats::Model& model) {
  MergedMesh merged{{VertexLayout(common_fvf(model))}, {}};
  const Pose rest(model);
  std::vector<DWORD> first_attributes(model.meshes.size(), UNUSED32);
  for (const formats::Instance& instance : model.instances) {
    formats::Mesh& mesh = model.meshes[instance.mesh];
    if (mesh.indices.empty()) continue;
    if (first_attributes[instance.mesh] == UNUSED32) {
      first_attributes[instance.mesh] = formats::next_index(merged.materials);
      for (const std::uint32_t material : mesh.materials) {
        merged.materials.push_back(material == formats::kNoIndex ? formats::Material{}
                                                                 : model.materials[material]);
      }
      if (mesh.normals.empty() && merged.contents.layout.find(D3DVSDE_NORMAL))
        compute_normals(mesh);
    }
    append_instance(merged.contents, mesh, rest.transform(instance.frame),
                    first_attributes[instance.mesh]);
  }
  if (merged.contents.indices.empty()) {
    throw Failure(D3DXERR_LOADEDMESHASNODATA, "there are no faces to load");
  }
  sort_faces(merged.contents);
  return merged;
}

// An array of records, followed by the strings to which `describe` makes them point.
template <class Record, class Source, class Describe>
ComPtr<ID3DXBuffer> buffer_with_strings(const std::vector<Source>& sources,
                                        std::string Source::* text, const Describe& describe) {
  std::size_t size = 0;
  for (const Source& source : sources) size += sizeof(Record) + (source.*text).size() + 1;
  ComPtr<ID3DXBuffer> buffer = make_buffer(size);
  auto* record = static_cast<Record*>(buffer->GetBufferPointer());
  auto* string = reinterpret_cast<char*>(record + sources.size());
  for (const Source& source : sources) {
    *record++ = describe(source, string);
    string = std::ranges::copy(source.*text, string).out + 1;
  }
  return buffer;
}

// The outputs that all the loaders have besides the mesh.
struct MeshExtras {
  void clear() const {
    clear_optional(adjacency, materials);
    if (material_count) *material_count = 0;
  }

  // Sets all or none, so call it when nothing else can fail.
  void give(const MergedMesh& merged) const {
    ComPtr<ID3DXBuffer> list = buffer_with_strings<D3DXMATERIAL>(
        merged.materials, &formats::Material::texture,
        [](const formats::Material& material, char* name) {
          return D3DXMATERIAL{to_material(material), material.texture.empty() ? nullptr : name};
        });
    give_adjacency(merged.contents, adjacency);
    if (materials) *materials = list.release();
    if (material_count) *material_count = formats::next_index(merged.materials);
  }

  ID3DXBuffer** adjacency;
  ID3DXBuffer** materials;
  DWORD* material_count;
};

template <class ReadModel>
HRESULT load_mesh(const char* function, const ReadModel& read_model, DWORD options,
                  IDirect3DDevice8* device, const MeshExtras& extras, ID3DXMesh** mesh) {
  return guard(function, [&] {
    extras.clear();
    clear_optional(mesh);
    require(device && mesh, "the device or the place for the mesh is null");
    formats::Model model = read_model();
    const MergedMesh merged = merge_meshes(model);
    ComPtr<ID3DXMesh> made =
        make_mesh(device, options | index_option(merged.contents), merged.contents);
    extras.give(merged);
    *mesh = made.release();
  });
}

formats::Model read_x_object(IDirectXFileData* data, bool may_be_frame) {
  const auto [file, id] = object_of(data);
  require(file[id].is("Mesh") || (may_be_frame && file[id].is("Frame")),
          "the object is not a mesh");
  return formats::read_x_model(file, id);
}

}  // namespace
}  // namespace rast8::d3dx

namespace d3dx = rast8::d3dx;
namespace formats = rast8::formats;

HRESULT WINAPI D3DXLoadMeshFromX(const char* file_name, DWORD options, IDirect3DDevice8* device,
                                 ID3DXBuffer** adjacency, ID3DXBuffer** materials,
                                 DWORD* material_count, ID3DXMesh** mesh) {
  const auto read = [&] {
    const std::filesystem::path path = d3dx::resolve_file_name(file_name);
    formats::Bytes bytes = formats::read_file(path);
    return formats::naming_file(path,
                                [&] { return read_x_model(formats::XFile(std::move(bytes))); });
  };
  return d3dx::load_mesh("D3DXLoadMeshFromX", read, options, device,
                         {adjacency, materials, material_count}, mesh);
}

HRESULT WINAPI D3DXLoadMeshFromXInMemory(const void* file, DWORD file_bytes, DWORD options,
                                         IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                         ID3DXBuffer** materials, DWORD* material_count,
                                         ID3DXMesh** mesh) {
  const auto read = [&] { return read_x_model(formats::XFile(d3dx::copy_of(file, file_bytes))); };
  return d3dx::load_mesh("D3DXLoadMeshFromXInMemory", read, options, device,
                         {adjacency, materials, material_count}, mesh);
}

HRESULT WINAPI D3DXLoadMeshFromXof(IDirectXFileData* object, DWORD options,
                                   IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                   ID3DXBuffer** materials, DWORD* material_count,
                                   ID3DXMesh** mesh) {
  const auto read = [&] { return d3dx::read_x_object(object, true); };
  return d3dx::load_mesh("D3DXLoadMeshFromXof", read, options, device,
                         {adjacency, materials, material_count}, mesh);
}

HRESULT WINAPI D3DXLoadSkinMeshFromXof(IDirectXFileData* object, DWORD options,
                                       IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                       ID3DXBuffer** materials, DWORD* material_count,
                                       ID3DXBuffer** bone_names, ID3DXBuffer** bone_offsets,
                                       ID3DXSkinMesh** mesh) {
  return d3dx::guard("D3DXLoadSkinMeshFromXof", [&] {
    const d3dx::MeshExtras extras{adjacency, materials, material_count};
    extras.clear();
    d3dx::clear_optional(bone_names, bone_offsets, mesh);
    d3dx::require(device && mesh, "the device or the place for the mesh is null");
    formats::Model model = d3dx::read_x_object(object, false);
    const d3dx::MergedMesh merged = d3dx::merge_meshes(model);
    const std::vector<formats::Bone>& bones = model.meshes[0].bones;

    auto made =
        make_skin_mesh(device, options | index_option(merged.contents), merged.contents, bones);
    auto names = d3dx::buffer_with_strings<char*>(
        bones, &formats::Bone::name, [](const formats::Bone&, char* name) { return name; });
    std::vector<formats::Matrix> matrices(bones.size());
    std::ranges::transform(bones, matrices.begin(), &formats::Bone::offset);
    auto offsets = d3dx::buffer_of(matrices);

    extras.give(merged);
    if (bone_names && !bones.empty()) *bone_names = names.release();
    if (bone_offsets && !bones.empty()) *bone_offsets = offsets.release();
    *mesh = made.release();
  });
}
