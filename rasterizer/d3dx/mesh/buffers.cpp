// Moves meshes between plain memory and a device's buffers.
#include "d3dx/mesh/buffers.h"

#include <algorithm>
#include <numeric>

namespace rast8::d3dx {
namespace {

constexpr std::size_t kMax16BitVertices = 0xFFFF;

// Which D3DXMESH flags speak of one of the two buffers.
struct BufferFlags {
  DWORD system_memory, managed, write_only, dynamic, software;

  D3DPOOL pool(DWORD options) const {
    return options & system_memory ? D3DPOOL_SYSTEMMEM
           : options & managed     ? D3DPOOL_MANAGED
                                   : D3DPOOL_DEFAULT;
  }

  DWORD usage(DWORD options) const {
    const auto when = [&](DWORD option, DWORD usage) { return options & option ? usage : 0; };
    return when(write_only, D3DUSAGE_WRITEONLY) | when(dynamic, D3DUSAGE_DYNAMIC) |
           when(software, D3DUSAGE_SOFTWAREPROCESSING) |
           when(D3DXMESH_DONOTCLIP, D3DUSAGE_DONOTCLIP) | when(D3DXMESH_POINTS, D3DUSAGE_POINTS) |
           when(D3DXMESH_RTPATCHES, D3DUSAGE_RTPATCHES) |
           when(D3DXMESH_NPATCHES, D3DUSAGE_NPATCHES);
  }
};

constexpr BufferFlags kVertexBufferFlags = {D3DXMESH_VB_SYSTEMMEM, D3DXMESH_VB_MANAGED,
                                            D3DXMESH_VB_WRITEONLY, D3DXMESH_VB_DYNAMIC,
                                            D3DXMESH_VB_SOFTWAREPROCESSING};
constexpr BufferFlags kIndexBufferFlags = {D3DXMESH_IB_SYSTEMMEM, D3DXMESH_IB_MANAGED,
                                           D3DXMESH_IB_WRITEONLY, D3DXMESH_IB_DYNAMIC,
                                           D3DXMESH_IB_SOFTWAREPROCESSING};

template <class Index>
ComPtr<IDirect3DIndexBuffer8> make_index_buffer(IDirect3DDevice8& device, DWORD options,
                                                std::span<const std::uint32_t> indices) {
  const UINT size = buffer_size(std::uint64_t{indices.size()} * sizeof(Index));
  ComPtr<IDirect3DIndexBuffer8> buffer;
  check(device.CreateIndexBuffer(size, kIndexBufferFlags.usage(options),
                                 sizeof(Index) == 2 ? D3DFMT_INDEX16 : D3DFMT_INDEX32,
                                 kIndexBufferFlags.pool(options), buffer.put()),
        "CreateIndexBuffer");
  const BufferLock lock(*buffer, size, 0);
  std::ranges::transform(indices, reinterpret_cast<Index*>(lock.bytes().data()),
                         [](std::uint32_t index) { return static_cast<Index>(index); });
  return buffer;
}

template <class Index>
std::vector<std::uint32_t> read_index_buffer(IDirect3DIndexBuffer8& buffer, std::size_t count) {
  const BufferLock lock(buffer, count * sizeof(Index), D3DLOCK_READONLY);
  const auto* const first = reinterpret_cast<const Index*>(lock.bytes().data());
  return {first, first + count};
}

}  // namespace

MeshContents contents_of(const formats::Mesh& mesh, DWORD fvf) {
  const VertexLayout layout(fvf);
  return {layout, pack_vertices(mesh, layout), mesh.indices,
          std::vector<DWORD>(mesh.attributes.begin(), mesh.attributes.end())};
}

DWORD index_option(const MeshContents& contents) {
  return contents.vertex_count() > kMax16BitVertices ? D3DXMESH_32BIT : 0;
}

std::vector<DWORD> unchanged_order(std::size_t count) {
  std::vector<DWORD> order(count);
  std::iota(order.begin(), order.end(), DWORD{0});
  return order;
}

std::vector<DWORD> sort_faces(MeshContents& contents) {
  std::vector<DWORD> order = unchanged_order(contents.attributes.size());
  if (std::ranges::is_sorted(contents.attributes)) return order;
  const std::vector<DWORD> attributes = contents.attributes;
  const std::vector<std::uint32_t> indices = contents.indices;
  std::stable_sort(order.begin(), order.end(),
                   [&](DWORD a, DWORD b) { return attributes[a] < attributes[b]; });
  for (std::size_t face = 0; face < order.size(); ++face) {
    contents.attributes[face] = attributes[order[face]];
    std::copy_n(&indices[std::size_t{order[face]} * 3], 3, &contents.indices[face * 3]);
  }
  return order;
}

std::vector<D3DXATTRIBUTERANGE> attribute_runs(const MeshContents& contents) {
  std::vector<D3DXATTRIBUTERANGE> runs;
  const std::vector<DWORD>& attributes = contents.attributes;
  for (DWORD first = 0, end = 0; first < attributes.size(); first = end) {
    while (end < attributes.size() && attributes[end] == attributes[first]) ++end;
    const auto [low, high] = std::ranges::minmax(
        std::span(contents.indices).subspan(std::size_t{first} * 3, std::size_t{end - first} * 3));
    runs.push_back({attributes[first], first, end - first, low, high - low + 1});
  }
  return runs;
}

MeshBuffers::MeshBuffers(IDirect3DDevice8* device, DWORD options, const MeshContents& contents,
                         IDirect3DVertexBuffer8* shared_vertices)
    : device(ComPtr<IDirect3DDevice8>::share(device)),
      options(options),
      layout(contents.layout),
      vertex_count(static_cast<DWORD>(contents.vertex_count())),
      face_count(static_cast<DWORD>(contents.attributes.size())),
      vertices(ComPtr<IDirect3DVertexBuffer8>::share(shared_vertices)) {
  require(device, "the device is null");
  require(vertex_count > 0 && face_count > 0, "a mesh needs vertices and faces");
  require((index_option(contents) & ~options) == 0, "over 65,535 vertices need D3DXMESH_32BIT");
  if (!vertices) {
    check(device->CreateVertexBuffer(buffer_size(contents.vertices.size()),
                                     kVertexBufferFlags.usage(options), layout.fvf(),
                                     kVertexBufferFlags.pool(options), vertices.put()),
          "CreateVertexBuffer");
    std::ranges::copy(contents.vertices, lock_vertices().bytes().begin());
  }
  indices = options & D3DXMESH_32BIT
                ? make_index_buffer<std::uint32_t>(*device, options, contents.indices)
                : make_index_buffer<std::uint16_t>(*device, options, contents.indices);
}

MeshContents MeshBuffers::read(std::vector<DWORD> attributes) const {
  const auto lock = lock_vertices(D3DLOCK_READONLY);
  const std::size_t count = std::size_t{face_count} * 3;
  MeshContents contents{layout,
                        {lock.bytes().begin(), lock.bytes().end()},
                        options & D3DXMESH_32BIT
                            ? read_index_buffer<std::uint32_t>(*indices, count)
                            : read_index_buffer<std::uint16_t>(*indices, count),
                        std::move(attributes)};
  if (std::ranges::max(contents.indices) >= vertex_count) {
    throw Failure(D3DXERR_INVALIDMESH, "an index is past the mesh's last vertex");
  }
  return contents;
}

void MeshBuffers::write(std::span<const formats::Vec3> positions,
                        std::span<const formats::Vec3> normals) const {
  const auto lock = lock_vertices();
  write_vectors(positions, layout, Attribute::kPosition, lock.bytes());
  write_vectors(normals, layout, Attribute::kNormal, lock.bytes());
}

void MeshBuffers::bind() const {
  check(device->SetVertexShader(layout.fvf()), "SetVertexShader");
  check(device->SetStreamSource(0, vertices.get(), layout.stride()), "SetStreamSource");
  check(device->SetIndices(indices.get(), 0), "SetIndices");
}

void MeshBuffers::draw(const D3DXATTRIBUTERANGE& range) const {
  check(device->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, range.VertexStart, range.VertexCount,
                                     range.FaceStart * 3, range.FaceCount),
        "DrawIndexedPrimitive");
}

}  // namespace rast8::d3dx
