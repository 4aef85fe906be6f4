// The vertex and index buffers of a mesh, on a device.
#pragma once

#include <d3dx8mesh.h>

#include <span>
#include <vector>

#include "d3dx/core/com.h"
#include "d3dx/core/failure.h"
#include "d3dx/mesh/vertex_layout.h"

namespace rast8::d3dx {

// A mesh in plain memory.
struct MeshContents {
  VertexLayout layout;
  formats::Bytes vertices;
  std::vector<std::uint32_t> indices;
  std::vector<DWORD> attributes;  // One a face.

  std::size_t vertex_count() const { return vertices.size() / layout.stride(); }
  std::vector<formats::Vec3> vectors(Attribute use) const {
    return read_vectors(vertices, layout, use);
  }
};

MeshContents contents_of(const formats::Mesh& mesh, DWORD fvf);
// D3DXMESH_32BIT, if the contents need it.
DWORD index_option(const MeshContents& contents);

// 0, 1, 2 and so on: the remap that moves nothing.
std::vector<DWORD> unchanged_order(std::size_t count);
// Sorts the faces by attribute, keeping their order otherwise. Returns where each one was.
std::vector<DWORD> sort_faces(MeshContents& contents);
// Each run of faces that share an attribute.
std::vector<D3DXATTRIBUTERANGE> attribute_runs(const MeshContents& contents);

inline UINT buffer_size(std::uint64_t bytes) {
  if (bytes > 0xFFFFFFFF) throw Failure(E_OUTOFMEMORY, "the mesh needs a buffer of over 4 GiB");
  return static_cast<UINT>(bytes);
}

// All of a vertex or index buffer, for as long as this lives.
template <class Buffer>
class BufferLock {
 public:
  BufferLock(Buffer& buffer, std::size_t size, DWORD flags) : buffer_(buffer) {
    BYTE* data = nullptr;
    check(buffer.Lock(0, 0, &data, flags), "Lock");
    bytes_ = {reinterpret_cast<std::byte*>(data), size};
  }
  BufferLock(const BufferLock&) = delete;
  BufferLock& operator=(const BufferLock&) = delete;
  ~BufferLock() { buffer_.Unlock(); }

  std::span<std::byte> bytes() const { return bytes_; }

 private:
  Buffer& buffer_;
  std::span<std::byte> bytes_;
};

struct MeshBuffers {
  // `options` are D3DXMESH flags. With `shared_vertices`, the contents' own are not used.
  MeshBuffers(IDirect3DDevice8* device, DWORD options, const MeshContents& contents,
              IDirect3DVertexBuffer8* shared_vertices = nullptr);

  // Throws if an index is out of range.
  MeshContents read(std::vector<DWORD> attributes) const;
  BufferLock<IDirect3DVertexBuffer8> lock_vertices(DWORD flags = 0) const {
    return {*vertices, std::size_t{vertex_count} * layout.stride(), flags};
  }

  // Replaces the positions and the normals. Either may be empty, and then stays.
  void write(std::span<const formats::Vec3> positions,
             std::span<const formats::Vec3> normals) const;

  // Sets the vertex format, stream 0 and the indices.
  void bind() const;
  void draw(const D3DXATTRIBUTERANGE& range) const;

  ComPtr<IDirect3DDevice8> device;
  DWORD options;
  VertexLayout layout;
  DWORD vertex_count, face_count;
  ComPtr<IDirect3DVertexBuffer8> vertices;
  ComPtr<IDirect3DIndexBuffer8> indices;
};

}  // namespace rast8::d3dx
