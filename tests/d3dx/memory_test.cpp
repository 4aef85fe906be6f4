// D3DX with too little memory.
#include "tests/d3dx/fixture.h"
#include "tests/support/memory_cap.h"

namespace rast8 {
namespace {

class D3dxLowMemory : public test::NeedsMemoryCap<D3dxTest> {
 protected:
  void starve(const std::function<HRESULT()>& attempt) {
    test::starve(attempt,
                 [this] { EXPECT_EQ(colors_of(level_of(texture_of(1, {kRed}))), Colors{kRed}); });
  }
};

TEST_F(D3dxLowMemory, ImagesFailToSaveAndLoad) {
  const auto surface = blank_surface(256, 256);
  const std::string path = path_of("image");
  for (const D3DXIMAGE_FILEFORMAT format : {D3DXIFF_BMP, D3DXIFF_PNG, D3DXIFF_DDS}) {
    SCOPED_TRACE(format);
    starve([&] {
      return D3DXSaveSurfaceToFileA(path.c_str(), format, surface.get(), nullptr, nullptr);
    });
    starve([&] {
      ComPtr<IDirect3DTexture8> texture;
      return D3DXCreateTextureFromFileA(device.get(), path.c_str(), texture.put());
    });
  }
}

TEST_F(D3dxLowMemory, MeshesFailToBeMadeAndLoad) {
  starve([&] {
    ComPtr<ID3DXMesh> mesh;
    ComPtr<ID3DXBuffer> adjacency;
    return D3DXCreateSphere(device.get(), 1, 64, 64, mesh.put(), adjacency.put());
  });
  starve([&] {
    ComPtr<ID3DXMesh> mesh;
    ComPtr<ID3DXBuffer> materials;
    DWORD count = 0;
    return D3DXLoadMeshFromX(RAST8_SOURCE_DIR "/assets/models/figure.x", D3DXMESH_MANAGED,
                             device.get(), nullptr, materials.put(), &count, mesh.put());
  });
}

}  // namespace
}  // namespace rast8
