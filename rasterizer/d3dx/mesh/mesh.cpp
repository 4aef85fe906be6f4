// ID3DXMesh, and the calls that make an empty one.
#include "d3dx/mesh/mesh.h"

#include <algorithm>

#include "d3dx/mesh/adjacency.h"

namespace rast8::d3dx {
namespace {

// Only our own meshes answer to this.
RAST8_DEFINE_GUID(kOwnMeshId, 0x7c1e5a90, 0x52d4, 0x4b6b, 0x9a, 0x31, 0x0e, 0x6d, 0x8f, 0x27, 0xc4,
                  0x18);

constexpr DWORD kSortFlags =
    D3DXMESHOPT_ATTRSORT | D3DXMESHOPT_VERTEXCACHE | D3DXMESHOPT_STRIPREORDER;
constexpr DWORD kOptimizeFlags = kSortFlags | D3DXMESHOPT_COMPACT | D3DXMESHOPT_IGNOREVERTS;

// Puts the vertices in the order in which faces first use them. Returns where each one was.
std::vector<DWORD> sort_vertices(MeshContents& mesh, bool drop_unused) {
  std::vector<DWORD> order, new_number(mesh.vertex_count(), UNUSED32);
  const auto renumber = [&](DWORD vertex) {
    if (new_number[vertex] == UNUSED32) {
      new_number[vertex] = formats::next_index(order);
      order.push_back(vertex);
    }
    return new_number[vertex];
  };
  for (std::uint32_t& index : mesh.indices) index = renumber(index);
  for (DWORD vertex = 0; vertex < new_number.size() && !drop_unused; ++vertex) renumber(vertex);

  const std::size_t stride = mesh.layout.stride();
  formats::Bytes sorted(order.size() * stride);
  for (std::size_t i = 0; i < order.size(); ++i) {
    std::copy_n(&mesh.vertices[order[i] * stride], stride, &sorted[i * stride]);
  }
  mesh.vertices = std::move(sorted);
  return order;
}

class PlainMesh final : public MeshObject<ID3DXMesh> {
 public:
  PlainMesh(MeshBuffers buffers, const MeshContents& contents, bool tabulate)
      : MeshObject(std::move(buffers), contents.attributes) {
    if (tabulate && std::ranges::is_sorted(attributes_))
      attribute_table_ = attribute_runs(contents);
  }

  HRESULT WINAPI DrawSubset(DWORD attribute) override {
    return guard("DrawSubset", [&] {
      buffers_.bind();
      const auto range =
          std::ranges::lower_bound(attribute_table_, attribute, {}, &D3DXATTRIBUTERANGE::AttribId);
      if (range != attribute_table_.end() && range->AttribId == attribute) buffers_.draw(*range);
      if (!attribute_table_.empty()) return;
      for (DWORD first = 0, end = 0; first < attributes_.size(); first = end + 1) {
        for (end = first; end < attributes_.size() && attributes_[end] == attribute;) ++end;
        if (end > first) buffers_.draw({attribute, first, end - first, 0, buffers_.vertex_count});
      }
    });
  }

  HRESULT WINAPI CloneMeshFVF(DWORD options, DWORD fvf, IDirect3DDevice8* device,
                              ID3DXMesh** clone) override {
    return guard("CloneMeshFVF", [&] {
      clear_output(clone);
      const bool shares = options & D3DXMESH_VB_SHARE;
      require(!shares || (fvf == GetFVF() && device == buffers_.device.get()),
              "D3DXMESH_VB_SHARE needs the same format and device");
      MeshContents copy = contents();
      const VertexLayout layout(fvf);
      copy.vertices = convert_vertices(copy.vertices, copy.layout, layout);
      copy.layout = layout;
      *clone = new PlainMesh({device, options, copy, shares ? buffers_.vertices.get() : nullptr},
                             copy, !attribute_table_.empty());
    });
  }

  HRESULT WINAPI CloneMesh(DWORD options, const DWORD* declaration, IDirect3DDevice8* device,
                           ID3DXMesh** clone) override {
    clear_optional(clone);
    DWORD fvf = 0;
    const HRESULT result = D3DXFVFFromDeclarator(declaration, &fvf);
    return FAILED(result) ? result : CloneMeshFVF(options, fvf, device, clone);
  }

  HRESULT WINAPI GetAttributeTable(D3DXATTRIBUTERANGE* table, DWORD* size) override {
    if (table) std::ranges::copy(attribute_table_, table);
    if (size) *size = formats::next_index(attribute_table_);
    return D3D_OK;
  }

  HRESULT WINAPI ConvertPointRepsToAdjacency(const DWORD* point_reps, DWORD* adjacency) override {
    return guard("ConvertPointRepsToAdjacency", [&] {
      require(adjacency, "the adjacency is null");
      std::ranges::copy(find_adjacency(contents(), point_reps), adjacency);
    });
  }

  HRESULT WINAPI ConvertAdjacencyToPointReps(const DWORD* adjacency, DWORD* point_reps) override {
    return guard("ConvertAdjacencyToPointReps", [&] {
      require(adjacency && point_reps, "a list is null");
      std::ranges::copy(point_reps_by_adjacency(contents(), adjacency), point_reps);
    });
  }

  HRESULT WINAPI GenerateAdjacency(FLOAT epsilon, DWORD* adjacency) override {
    return guard("GenerateAdjacency", [&] {
      require(adjacency, "the adjacency is null");
      const MeshContents mesh = contents();
      std::ranges::copy(find_adjacency(mesh, point_reps_by_position(mesh, epsilon).data()),
                        adjacency);
    });
  }

  HRESULT WINAPI Optimize(DWORD flags, const DWORD* adjacency_in, DWORD* adjacency_out,
                          DWORD* face_remap, ID3DXBuffer** vertex_remap,
                          ID3DXMesh** optimized) override {
    return guard("Optimize", [&] {
      clear_optional(vertex_remap);
      clear_output(optimized);
      const DWORD options = flags & ~kOptimizeFlags ? flags & ~kOptimizeFlags : GetOptions();
      *optimized =
          optimize(flags, options, adjacency_in, adjacency_out, face_remap, vertex_remap).release();
    });
  }

  HRESULT WINAPI OptimizeInplace(DWORD flags, const DWORD* adjacency_in, DWORD* adjacency_out,
                                 DWORD* face_remap, ID3DXBuffer** vertex_remap) override {
    return guard("OptimizeInplace", [&] {
      clear_optional(vertex_remap);
      const ComPtr<PlainMesh> result =
          optimize(flags, GetOptions(), adjacency_in, adjacency_out, face_remap, vertex_remap);
      std::swap(buffers_, result->buffers_);
      attributes_.swap(result->attributes_);
      attribute_table_.swap(result->attribute_table_);
    });
  }

 private:
  bool implements(const GUID& id) const override {
    return id == IID_ID3DXMesh || id == IID_ID3DXBaseMesh || id == kOwnMeshId;
  }

  ComPtr<PlainMesh> optimize(DWORD flags, DWORD options, const DWORD* adjacency_in,
                             DWORD* adjacency_out, DWORD* face_remap, ID3DXBuffer** vertex_remap) {
    MeshContents mesh = contents();
    const std::vector<DWORD> faces =
        flags & kSortFlags ? sort_faces(mesh) : unchanged_order(mesh.attributes.size());
    const bool keeps_vertices = (flags & D3DXMESHOPT_IGNOREVERTS) || !(flags & kOptimizeFlags);
    const std::vector<DWORD> vertices = keeps_vertices
                                            ? unchanged_order(mesh.vertex_count())
                                            : sort_vertices(mesh, flags & D3DXMESHOPT_COMPACT);
    auto result = ComPtr<PlainMesh>(
        new PlainMesh({buffers_.device.get(), options | index_option(mesh), mesh}, mesh, true));
    ComPtr<ID3DXBuffer> old_numbers = buffer_of(vertices);

    // `adjacency_out` may be `adjacency_in`, so nothing may fail once it is written.
    if (adjacency_out) {
      std::ranges::copy(adjacency_in ? remap_adjacency(adjacency_in, faces)
                                     : find_adjacency(mesh, point_reps_by_position(mesh, 0).data()),
                        adjacency_out);
    }
    if (face_remap) std::ranges::copy(faces, face_remap);
    if (vertex_remap) *vertex_remap = old_numbers.release();
    return result;
  }
};

}  // namespace

ComPtr<ID3DXMesh> make_mesh(IDirect3DDevice8* device, DWORD options, const MeshContents& contents,
                            bool tabulate) {
  return ComPtr<ID3DXMesh>(new PlainMesh({device, options, contents}, contents, tabulate));
}

const MeshObject<ID3DXMesh>& own_mesh(ID3DXBaseMesh* mesh) {
  void* object = nullptr;
  require(mesh && SUCCEEDED(mesh->QueryInterface(kOwnMeshId, &object)),
          "the mesh is null, or another library's");
  mesh->Release();
  return *static_cast<PlainMesh*>(static_cast<ID3DXMesh*>(object));
}

void give_adjacency(const MeshContents& contents, ID3DXBuffer** adjacency) {
  if (!adjacency) return;
  *adjacency =
      buffer_of(find_adjacency(contents, point_reps_by_position(contents, 0).data())).release();
}

}  // namespace rast8::d3dx

namespace d3dx = rast8::d3dx;

HRESULT WINAPI D3DXCreateMeshFVF(DWORD faces, DWORD vertices, DWORD options, DWORD fvf,
                                 IDirect3DDevice8* device, ID3DXMesh** mesh) {
  return d3dx::guard(__func__, [&] {
    d3dx::clear_output(mesh);
    const d3dx::VertexLayout layout(fvf);
    const UINT vertex_bytes = d3dx::buffer_size(std::uint64_t{vertices} * layout.stride());
    const UINT index_bytes = d3dx::buffer_size(std::uint64_t{faces} * 3 * sizeof(DWORD));
    const d3dx::MeshContents zeros{layout, rast8::formats::Bytes(vertex_bytes),
                                   std::vector<std::uint32_t>(index_bytes / sizeof(DWORD)),
                                   std::vector<DWORD>(faces)};
    *mesh = make_mesh(device, options, zeros, false).release();
  });
}

HRESULT WINAPI D3DXCreateMesh(DWORD faces, DWORD vertices, DWORD options, const DWORD* declaration,
                              IDirect3DDevice8* device, ID3DXMesh** mesh) {
  d3dx::clear_optional(mesh);
  DWORD fvf = 0;
  const HRESULT result = D3DXFVFFromDeclarator(declaration, &fvf);
  return FAILED(result) ? result : D3DXCreateMeshFVF(faces, vertices, options, fvf, device, mesh);
}
