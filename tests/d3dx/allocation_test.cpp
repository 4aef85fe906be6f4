// What D3DX allocates: how it grows with a file, and what happens when each allocation fails.
#include <new>

#include "tests/d3dx/fixture.h"
#include "tests/support/memory_cap.h"
#include "tests/support/repeated.h"

namespace {

// Negative if there is no end to them.
thread_local std::ptrdiff_t allocations_left = -1;
thread_local bool allocation_failed = false;
thread_local std::size_t bytes_allocated = 0;

}  // namespace

// Sanitizers bring their own.
#ifdef RAST8_TEST_CAPS_MEMORY
void* operator new(std::size_t size) {
  void* const block = allocations_left == 0 ? nullptr : std::malloc(std::max<std::size_t>(size, 1));
  if (allocations_left > 0) --allocations_left;
  bytes_allocated += size;
  if (block) return block;
  allocation_failed = true;
  throw std::bad_alloc();
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t) noexcept { std::free(block); }
#endif

namespace rast8 {
namespace {

class D3dxAllocation : public test::NeedsMemoryCap<D3dxTest> {
 protected:
  // A failed call must say why, and keep none of the resources that hold the device.
  void starve(const char* name, const std::function<HRESULT()>& call) {
    for (std::ptrdiff_t allowed = 0;; ++allowed) {
      const ULONG holders = device_references();
      allocation_failed = false;
      allocations_left = allowed;
      const HRESULT result = call();
      allocations_left = -1;
      if (allowed > 0 && result == D3D_OK) return;
      ASSERT_TRUE(allocation_failed) << name << ": " << rast8_d3dx_last_error();
      ASSERT_EQ(result, E_OUTOFMEMORY) << name << ", after " << allowed << " allocations";
      ASSERT_EQ(device_references(), holders) << name << ", after " << allowed << " allocations";
    }
  }

  ULONG device_references() {
    device->AddRef();
    return device->Release();
  }
};

#define STARVE(call) starve(#call, [&] { return call; })

TEST_F(D3dxAllocation, Textures) {
  IDirect3DDevice8* const on = device.get();
  const auto source = texture_of(3, {kRed, kGreen, kBlue}, 0);
  const auto from = level_of(source), to = blank_surface(8, 8, D3DFMT_R5G6B5);
  const std::string path = path_of("image"), windows_path = path_of("IMAGE");
  for (const auto kind :
       {D3DXIFF_BMP, D3DXIFF_JPG, D3DXIFF_TGA, D3DXIFF_PNG, D3DXIFF_PPM, D3DXIFF_DDS}) {
    ComPtr<IDirect3DTexture8> texture;
    STARVE(D3DXSaveTextureToFileA(path.c_str(), kind, source.get(), nullptr));
    STARVE(D3DXCreateTextureFromFileA(on, windows_path.c_str(), texture.put()));
  }
  STARVE(D3DXGetImageInfoFromFileA(path.c_str(), nullptr));
  STARVE(D3DXSaveSurfaceToFileA(path.c_str(), D3DXIFF_PNG, from.get(), nullptr, nullptr));
  STARVE(D3DXLoadSurfaceFromFileA(to.get(), nullptr, nullptr, path.c_str(), nullptr, D3DX_DEFAULT,
                                  0, nullptr));
  STARVE(D3DXLoadSurfaceFromSurface(to.get(), nullptr, nullptr, from.get(), nullptr, nullptr,
                                    D3DX_DEFAULT, kRed));
  STARVE(D3DXFilterTexture(source.get(), nullptr, 0, D3DX_DEFAULT));
  STARVE(D3DXFillTexture(
      source.get(), [](D3DXVECTOR4*, D3DXVECTOR2*, D3DXVECTOR2*, void*) {}, nullptr));

  ComPtr<IDirect3DTexture8> unlockable;
  ComPtr<IDirect3DCubeTexture8> cube;
  ComPtr<IDirect3DVolumeTexture8> volume;
  STARVE(D3DXCreateTextureFromFileExA(on, path.c_str(), 8, 8, 0, 0, D3DFMT_DXT1, D3DPOOL_DEFAULT,
                                      D3DX_DEFAULT, D3DX_DEFAULT, 0, nullptr, nullptr,
                                      unlockable.put()));
  STARVE(D3DXCreateCubeTexture(on, 4, 0, 0, D3DFMT_UNKNOWN, D3DPOOL_MANAGED, cube.put()));
  STARVE(D3DXCreateVolumeTextureFromFileA(on, path.c_str(), volume.put()));
}

TEST_F(D3dxAllocation, Meshes) {
  ComPtr<ID3DXMesh> box, blank, clone, optimized;
  ComPtr<ID3DXBuffer> buffer;
  DWORD adjacency[36], points[24];
  BOOL hit = FALSE;
  D3DXVECTOR3 origin(0, 0, -5), ahead(0, 0, 1);
  float radius = 0;
  STARVE(D3DXCreateBuffer(8, buffer.put()));
  STARVE(D3DXCreateMeshFVF(1, 3, 0, D3DFVF_XYZ, device.get(), blank.put()));
  STARVE(D3DXCreateBox(device.get(), 1, 1, 1, box.put(), buffer.put()));
  STARVE(box->CloneMeshFVF(0, D3DFVF_XYZ, device.get(), clone.put()));
  STARVE(box->GenerateAdjacency(0.01f, adjacency));
  STARVE(box->ConvertAdjacencyToPointReps(adjacency, points));
  STARVE(box->ConvertPointRepsToAdjacency(points, adjacency));
  STARVE(box->Optimize(D3DXMESHOPT_COMPACT, adjacency, adjacency, nullptr, buffer.put(),
                       optimized.put()));
  STARVE(box->OptimizeInplace(D3DXMESHOPT_ATTRSORT, nullptr, adjacency, nullptr, buffer.put()));
  STARVE(D3DXComputeNormals(box.get(), adjacency));
  STARVE(D3DXIntersect(box.get(), &origin, &ahead, &hit, nullptr, nullptr, nullptr, nullptr,
                       buffer.put(), nullptr));
  STARVE(D3DXComputeBoundingSphere(&ahead, 1, D3DFVF_XYZ, &origin, &radius));
}

TEST_F(D3dxAllocation, XFiles) {
  const char* const path = RAST8_SOURCE_DIR "/tests/model/X-Cases/skin-bone-without-frame.x";
  ComPtr<ID3DXMesh> mesh, posed;
  ComPtr<ID3DXBuffer> adjacency, materials, names, offsets;
  STARVE(D3DXLoadMeshFromX(path, 0, device.get(), adjacency.put(), materials.put(), nullptr,
                           mesh.put()));

  std::string text =
      "xof 0303txt 0032 Mesh M { 1; 0;0;0; 1; 3;0,0,0; SkinWeights { \"B\"; 1; 0; 1; 1,0,0,0, "
      "0,1,0,0, 0,0,1,0, 0,0,0,1; } }";
  const DXFILELOADMEMORY memory{text.data(), static_cast<DWORD>(text.size())};
  ComPtr<IDirectXFile> library;
  ComPtr<IDirectXFileEnumObject> objects;
  ComPtr<IDirectXFileData> object;
  ComPtr<IDirectXFileObject> child;
  DWORD count = 0;
  void* data = nullptr;
  const GUID* type = nullptr;
  STARVE(DirectXFileCreate(library.put()));
  STARVE(library->CreateEnumObject(&memory, DXFILELOAD_FROMMEMORY, objects.put()));
  STARVE(objects->GetDataObjectByName("M", object.put()));
  STARVE(objects->GetNextDataObject(object.put()));
  STARVE(object->GetNextObject(child.put()));
  STARVE(object->GetData(nullptr, &count, &data));
  STARVE(object->GetType(&type));

  ComPtr<ID3DXSkinMesh> skin;
  D3DXMATRIX bone;
  STARVE(D3DXLoadSkinMeshFromXof(object.get(), 0, device.get(), adjacency.put(), materials.put(),
                                 &count, names.put(), offsets.put(), skin.put()));
  STARVE(skin->GetMaxFaceInfluences(&count));
  STARVE(skin->GenerateSkinnedMesh(0, 0, nullptr, nullptr, nullptr, nullptr, posed.put()));
  STARVE(skin->UpdateSkinnedMesh(D3DXMatrixIdentity(&bone), nullptr, posed.get()));
}

TEST_F(D3dxAllocation, SpritesAndMatrixStacks) {
  ComPtr<ID3DXSprite> sprite;
  ComPtr<ID3DXMatrixStack> stack;
  STARVE(D3DXCreateMatrixStack(0, stack.put()));
  STARVE(stack->Push());
  STARVE(D3DXCreateSprite(device.get(), sprite.put()));
  STARVE(sprite->Begin());
  EXPECT_EQ(sprite->End(), D3D_OK);
  DWORD blending = TRUE;
  device->GetRenderState(D3DRS_ALPHABLENDENABLE, &blending);
  EXPECT_FALSE(blending);
}

#undef STARVE

// A list that doubles may have twice the room that it needs. The square would be 100 times.
TEST_F(D3dxAllocation, TenTimesTheFileTakesAboutTenTimesTheMemory) {
  const auto bytes_to_load = [&](std::size_t count) {
    const std::string file =
        "xof 0303txt 0032 Material M { TextureFilename { \"" + std::string(100 * count, 'a') +
        "\"; } }" +
        test::repeated(
            "Frame B { Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2; MeshMaterialList { 1; 1; 0; {M} }"
            "SkinWeights { \"B\"; 1; 0; 1; 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1; } } }"
            "AnimationSet { Animation { {B} AnimationKey { 2; 1; 0; 3; 1,2,3; } } }",
            count);
    ComPtr<ID3DXMesh> mesh;
    ComPtr<ID3DXBuffer> adjacency, materials;
    bytes_allocated = 0;
    EXPECT_EQ(
        D3DXLoadMeshFromXInMemory(file.data(), static_cast<DWORD>(file.size()), 0, device.get(),
                                  adjacency.put(), materials.put(), nullptr, mesh.put()),
        D3D_OK);
    return bytes_allocated;
  };
  EXPECT_LT(bytes_to_load(1000), 20 * bytes_to_load(100));
}

}  // namespace
}  // namespace rast8
