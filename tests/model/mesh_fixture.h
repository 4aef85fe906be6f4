// A device, and ways to load D3DX meshes and look inside them.
#pragma once

#include <rast8/testing.h>

#include <cstring>

#include "tests/model/fixture.h"

namespace rast8::test {

// The three floats at `offset` in each vertex.
inline std::vector<D3DXVECTOR3> vectors_of(ID3DXMesh& mesh, std::size_t offset = 0) {
  std::vector<D3DXVECTOR3> vectors;
  BYTE* data = nullptr;
  mesh.LockVertexBuffer(D3DLOCK_READONLY, &data);
  for (DWORD i = 0; i < mesh.GetNumVertices(); ++i, data += D3DXGetFVFVertexSize(mesh.GetFVF())) {
    vectors.emplace_back(reinterpret_cast<const float*>(data + offset));
  }
  mesh.UnlockVertexBuffer();
  return vectors;
}

inline std::vector<WORD> indices_of(ID3DXMesh& mesh) {
  std::vector<WORD> indices(std::size_t{mesh.GetNumFaces()} * 3);
  BYTE* data = nullptr;
  mesh.LockIndexBuffer(D3DLOCK_READONLY, &data);
  std::memcpy(indices.data(), data, indices.size() * sizeof(WORD));
  mesh.UnlockIndexBuffer();
  return indices;
}

template <class Element>
std::vector<Element> elements_of(ID3DXBuffer& buffer) {
  const auto* const first = static_cast<const Element*>(buffer.GetBufferPointer());
  return {first, first + buffer.GetBufferSize() / sizeof(Element)};
}

class MeshFixture : public testing::Test {
 protected:
  // Every mesh must have given its references back.
  void TearDown() override { EXPECT_EQ(device_.release()->Release(), 0u); }

  IDirect3DDevice8* device() const { return device_.get(); }

  ComPtr<ID3DXMesh> load(const std::string& file) const {
    ComPtr<ID3DXMesh> mesh;
    if (FAILED(D3DXLoadMeshFromXInMemory(file.data(), static_cast<DWORD>(file.size()),
                                         D3DXMESH_MANAGED, device(), nullptr, nullptr, nullptr,
                                         mesh.put()))) {
      throw std::runtime_error(rast8_d3dx_last_error());
    }
    return mesh;
  }

 private:
  ComPtr<IDirect3DDevice8> device_ = headless_device(8, 8);
};

}  // namespace rast8::test
