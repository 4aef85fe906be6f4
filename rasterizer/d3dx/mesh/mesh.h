// ID3DXMesh, and what it shares with ID3DXSkinMesh.
#pragma once

#include <span>

#include "d3dx/core/buffer.h"
#include "d3dx/mesh/buffers.h"

namespace rast8::d3dx {

// The methods that both interfaces have, though neither derives from the other.
template <class Interface>
class MeshObject : public ComObject<Interface> {
 public:
  MeshObject(MeshBuffers buffers, std::vector<DWORD> attributes)
      : buffers_(std::move(buffers)), attributes_(std::move(attributes)) {}

  MeshContents contents() const { return buffers_.read(attributes_); }
  const MeshBuffers& buffers() const { return buffers_; }

  DWORD WINAPI GetNumFaces() override { return buffers_.face_count; }
  DWORD WINAPI GetNumVertices() override { return buffers_.vertex_count; }
  DWORD WINAPI GetFVF() override { return buffers_.layout.fvf(); }
  DWORD WINAPI GetOptions() override { return buffers_.options; }
  HRESULT WINAPI GetDeclaration(DWORD* declaration) override {
    return D3DXDeclaratorFromFVF(GetFVF(), declaration);
  }
  HRESULT WINAPI GetDevice(IDirect3DDevice8** device) override {
    return give(buffers_.device, device);
  }
  HRESULT WINAPI GetVertexBuffer(IDirect3DVertexBuffer8** buffer) override {
    return give(buffers_.vertices, buffer);
  }
  HRESULT WINAPI GetIndexBuffer(IDirect3DIndexBuffer8** buffer) override {
    return give(buffers_.indices, buffer);
  }
  HRESULT WINAPI LockVertexBuffer(DWORD flags, BYTE** data) override {
    return buffers_.vertices->Lock(0, 0, data, flags);
  }
  HRESULT WINAPI UnlockVertexBuffer() override { return buffers_.vertices->Unlock(); }
  HRESULT WINAPI LockIndexBuffer(DWORD flags, BYTE** data) override {
    return buffers_.indices->Lock(0, 0, data, flags);
  }
  HRESULT WINAPI UnlockIndexBuffer() override { return buffers_.indices->Unlock(); }
  HRESULT WINAPI LockAttributeBuffer(DWORD flags, DWORD** data) override {
    if (!data) return D3DERR_INVALIDCALL;
    if (!(flags & D3DLOCK_READONLY)) attribute_table_.clear();
    *data = attributes_.data();
    return D3D_OK;
  }
  HRESULT WINAPI UnlockAttributeBuffer() override { return D3D_OK; }

 protected:
  MeshBuffers buffers_;
  std::vector<DWORD> attributes_;
  // In order of attribute. Empty unless the faces are known to be sorted.
  std::vector<D3DXATTRIBUTERANGE> attribute_table_;

 private:
  template <class Object>
  static HRESULT give(const ComPtr<Object>& object, Object** out) {
    if (!out) return D3DERR_INVALIDCALL;
    *out = ComPtr(object).release();
    return D3D_OK;
  }
};

// The mesh has an attribute table if the faces are sorted by attribute and `tabulate` is set.
ComPtr<ID3DXMesh> make_mesh(IDirect3DDevice8* device, DWORD options, const MeshContents& contents,
                            bool tabulate = true);
ComPtr<ID3DXSkinMesh> make_skin_mesh(IDirect3DDevice8* device, DWORD options,
                                     const MeshContents& contents,
                                     std::vector<formats::Bone> bones);

// Throws unless `mesh` is one that this library made.
const MeshObject<ID3DXMesh>& own_mesh(ID3DXBaseMesh* mesh);

// Gives the caller the faces' adjacency, if it asked.
void give_adjacency(const MeshContents& contents, ID3DXBuffer** adjacency);

}  // namespace rast8::d3dx
