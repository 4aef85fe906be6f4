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
  std::vector<std::uint32_t> materials;  // For each attribute: its place in the model's, if any.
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
    write_vectors(placed.positions, merged.layout, Attribute::kPosition, vertices);
    write_vectors(placed.normals, merged.layout, Attribute::kNormal, vertices);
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
      merged.materials.insert(merged.materials.end(), mesh.materials.begin(), mesh.materials.end());
      if (mesh.normals.empty() && merged.contents.layout.find(Attribute::kNormal))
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

// A buffer of records that are yet to be set, followed by the strings that they are to point at.
template <class Record>
struct RecordBuffer {
  template <class Source>
  RecordBuffer(std::size_t count, const std::vector<Source>& sources, std::string Source::* text) {
    std::size_t size = count * sizeof(Record);
    for (const Source& source : sources) size += (source.*text).size() + 1;
    buffer = make_buffer(size);
    records = static_cast<Record*>(buffer->GetBufferPointer());
    auto* next = reinterpret_cast<char*>(records + count);
    for (const Source& source : sources) {
      strings.push_back(next);
      next = std::ranges::copy(source.*text, next).out + 1;
    }
  }

  ComPtr<ID3DXBuffer> buffer;
  Record* records;
  std::vector<char*> strings;  // One for each source.
};

// A texture's name is stored once, however many attributes have its material.
ComPtr<ID3DXBuffer> material_buffer(const formats::Model& model, const MergedMesh& merged) {
  RecordBuffer<D3DXMATERIAL> list(merged.materials.size(), model.materials,
                                  &formats::Material::texture);
  std::ranges::transform(merged.materials, list.records, [&](std::uint32_t i) -> D3DXMATERIAL {
    if (i == formats::kNoIndex) return {to_material({}), nullptr};
    const formats::Material& material = model.materials[i];
    return {to_material(material), material.texture.empty() ? nullptr : list.strings[i]};
  });
  return list.buffer;
}

// The outputs that all the loaders have besides the mesh.
struct MeshExtras {
  void clear() const {
    clear_optional(adjacency, materials);
    if (material_count) *material_count = 0;
  }

  // Sets all or none, so call it when nothing else can fail.
  void give(const formats::Model& model, const MergedMesh& merged) const {
    ComPtr<ID3DXBuffer> list = material_buffer(model, merged);
    give_adjacency(merged.contents, adjacency);
    if (materials) *materials = list.release();
    if (material_count) *material_count = formats::next_index(merged.materials);
  }

  ID3DXBuffer** adjacency;
  ID3DXBuffer** materials;
  DWORD* material_count;
};

void log_warnings(const char* function, const formats::Model& model) {
  for (const std::string& warning : model.warnings) log_reason(function, warning.c_str());
}

template <class ReadModel>
HRESULT load_mesh(const char* function, const ReadModel& read_model, DWORD options,
                  IDirect3DDevice8* device, const MeshExtras& extras, ID3DXMesh** mesh) {
  return guard(function, [&] {
    extras.clear();
    clear_optional(mesh);
    require(device && mesh, "the device or the place for the mesh is null");
    formats::Model model = read_model();
    log_warnings(function, model);
    const MergedMesh merged = merge_meshes(model);
    ComPtr<ID3DXMesh> made =
        make_mesh(device, options | index_option(merged.contents), merged.contents);
    extras.give(model, merged);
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
  return d3dx::load_mesh(__func__, read, options, device, {adjacency, materials, material_count},
                         mesh);
}

HRESULT WINAPI D3DXLoadMeshFromXInMemory(const void* file, DWORD file_bytes, DWORD options,
                                         IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                         ID3DXBuffer** materials, DWORD* material_count,
                                         ID3DXMesh** mesh) {
  const auto read = [&] { return read_x_model(formats::XFile(d3dx::copy_of(file, file_bytes))); };
  return d3dx::load_mesh(__func__, read, options, device, {adjacency, materials, material_count},
                         mesh);
}

HRESULT WINAPI D3DXLoadMeshFromXof(IDirectXFileData* object, DWORD options,
                                   IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                   ID3DXBuffer** materials, DWORD* material_count,
                                   ID3DXMesh** mesh) {
  const auto read = [&] { return d3dx::read_x_object(object, true); };
  return d3dx::load_mesh(__func__, read, options, device, {adjacency, materials, material_count},
                         mesh);
}

HRESULT WINAPI D3DXLoadSkinMeshFromXof(IDirectXFileData* object, DWORD options,
                                       IDirect3DDevice8* device, ID3DXBuffer** adjacency,
                                       ID3DXBuffer** materials, DWORD* material_count,
                                       ID3DXBuffer** bone_names, ID3DXBuffer** bone_offsets,
                                       ID3DXSkinMesh** mesh) {
  return d3dx::guard(__func__, [&] {
    const d3dx::MeshExtras extras{adjacency, materials, material_count};
    extras.clear();
    d3dx::clear_optional(bone_names, bone_offsets, mesh);
    d3dx::require(device && mesh, "the device or the place for the mesh is null");
    formats::Model model = d3dx::read_x_object(object, false);
    d3dx::log_warnings("D3DXLoadSkinMeshFromXof", model);
    const d3dx::MergedMesh merged = d3dx::merge_meshes(model);
    const std::vector<formats::Bone>& bones = model.meshes[0].bones;

    auto made =
        make_skin_mesh(device, options | index_option(merged.contents), merged.contents, bones);
    d3dx::RecordBuffer<char*> names(bones.size(), bones, &formats::Bone::name);
    std::ranges::copy(names.strings, names.records);
    std::vector<formats::Matrix> matrices(bones.size());
    std::ranges::transform(bones, matrices.begin(), &formats::Bone::offset);
    auto offsets = d3dx::buffer_of(matrices);

    extras.give(model, merged);
    if (bone_names && !bones.empty()) *bone_names = names.buffer.release();
    if (bone_offsets && !bones.empty()) *bone_offsets = offsets.release();
    *mesh = made.release();
  });
}
