// Creating, filling and saving textures, cube textures and volume textures.
#include "tests/d3dx/fixture.h"

namespace rast8 {
namespace {

constexpr std::string_view kThreeTexels = "P3 3 1 255  255 0 0  0 255 0  0 0 255";

class D3dxTextures : public D3dxTest {
 protected:
  struct Options {
    UINT side = D3DX_DEFAULT;
    D3DFORMAT format = D3DFMT_UNKNOWN;
    D3DPOOL pool = D3DPOOL_MANAGED;
    DWORD filter = D3DX_DEFAULT;
    D3DCOLOR key = 0;
  };

  ComPtr<IDirect3DTexture8> from_text(std::string_view file, const Options& options) {
    ComPtr<IDirect3DTexture8> texture;
    EXPECT_EQ(D3DXCreateTextureFromFileInMemoryEx(
                  device.get(), file.data(), static_cast<UINT>(file.size()), options.side,
                  options.side, D3DX_DEFAULT, 0, options.format, options.pool, options.filter,
                  D3DX_DEFAULT, options.key, &info, nullptr, texture.put()),
              D3D_OK)
        << rast8_d3dx_last_error();
    return texture;
  }

  static D3DSURFACE_DESC desc_of(const ComPtr<IDirect3DTexture8>& texture) {
    D3DSURFACE_DESC desc;
    texture->GetLevelDesc(0, &desc);
    return desc;
  }

  D3DXIMAGE_INFO info{};
};

void fill_with_position(D3DXVECTOR4* out, D3DXVECTOR3* position, D3DXVECTOR3*, void*) {
  *out = {(position->x + 1) / 2, (position->y + 1) / 2, (position->z + 1) / 2, 1};
}

TEST_F(D3dxTextures, RequirementsAreFittedToTheDevice) {
  using Sizes = std::array<UINT, 3>;  // Width, height and levels.
  const auto fitted = [&](Sizes sizes, D3DFORMAT format) {
    EXPECT_EQ(D3DXCheckTextureRequirements(device.get(), &sizes[0], &sizes[1], &sizes[2], 0,
                                           &format, D3DPOOL_MANAGED),
              D3D_OK);
    return sizes;
  };
  EXPECT_EQ(fitted({D3DX_DEFAULT, D3DX_DEFAULT, D3DX_DEFAULT}, D3DFMT_UNKNOWN),
            (Sizes{256, 256, 9}));
  EXPECT_EQ(fitted({D3DX_DEFAULT, 20, 99}, D3DFMT_R5G6B5), (Sizes{20, 20, 5}));
  EXPECT_EQ(fitted({100000, 0, 2}, D3DFMT_R5G6B5), (Sizes{8192, 1, 2}));
  EXPECT_EQ(fitted({5, 1, 0}, D3DFMT_DXT1), (Sizes{8, 4, 4}));

  D3DFORMAT format = D3DFMT_DXT5;
  EXPECT_EQ(D3DXCheckTextureRequirements(device.get(), nullptr, nullptr, nullptr,
                                         D3DUSAGE_RENDERTARGET, &format, D3DPOOL_DEFAULT),
            D3D_OK);
  EXPECT_EQ(format, D3DFMT_A8R8G8B8);
  format = D3DFMT_YUY2;
  EXPECT_EQ(
      D3DXCheckCubeTextureRequirements(device.get(), nullptr, nullptr, 0, &format, D3DPOOL_MANAGED),
      D3DERR_NOTAVAILABLE);
  UINT depth = 9999;
  EXPECT_EQ(D3DXCheckVolumeTextureRequirements(device.get(), nullptr, nullptr, &depth, nullptr, 0,
                                               nullptr, D3DPOOL_MANAGED),
            D3D_OK);
  EXPECT_EQ(depth, 512u);
}

TEST_F(D3dxTextures, TheDefaultIsAPowerOfTwoWithAFullChain) {
  const auto texture = from_text(kThreeTexels, {});
  EXPECT_EQ(desc_of(texture).Width, 4u);
  EXPECT_EQ(desc_of(texture).Format, D3DFMT_X8R8G8B8);
  EXPECT_EQ(texture->GetLevelCount(), 3u);
  EXPECT_EQ(colors_of(level_of(texture))[0], 0xffdf0020);  // An eighth wraps round from blue.
  EXPECT_EQ(info.Width, 3u);
  EXPECT_EQ(info.Format, D3DFMT_R8G8B8);
  EXPECT_EQ(info.ImageFileFormat, D3DXIFF_PPM);
  EXPECT_EQ(colors_of(level_of(from_text(kThreeTexels, {.side = 0}))),
            (Colors{kRed, kGreen, kBlue}));
}

TEST_F(D3dxTextures, AColourKeyBringsAlphaToEveryLevel) {
  for (const D3DPOOL pool : {D3DPOOL_MANAGED, D3DPOOL_DEFAULT}) {
    const auto texture =
        from_text(kThreeTexels, {.pool = pool, .filter = D3DX_FILTER_NONE, .key = kGreen});
    EXPECT_EQ(desc_of(texture).Pool, pool);
    EXPECT_EQ(colors_of(level_of(texture)), (Colors{kRed, 0, kBlue, 0}));
    EXPECT_EQ(colors_of(level_of(texture, 1)), (Colors{0x80800000, 0x80000080}));
    EXPECT_EQ(colors_of(level_of(texture, 2)), Colors{0x80400040});
  }
}

TEST_F(D3dxTextures, FormatsFollowTheFileOrTheCaller) {
  EXPECT_EQ(desc_of(from_text("P2 1 1 9 9", {})).Format, D3DFMT_L8);
  EXPECT_EQ(desc_of(from_text("P2 1 1 9 9", {.key = kRed})).Format, D3DFMT_A8L8);
  const auto compressed = from_text("P3 1 1 1 1 0 0", {.format = D3DFMT_DXT1});
  EXPECT_EQ(colors_of(level_of(compressed)), Colors(16, kRed));
  EXPECT_EQ(colors_of(level_of(compressed, 2)), Colors{kRed});
}

TEST_F(D3dxTextures, DdsKeepsItsOwnLevelsAndIsFoundInAnyCase) {
  const auto original = texture_of(4, Colors(16, kRed), 2);
  ASSERT_EQ(load(level_of(original, 1), nullptr, 2, Colors(4, kBlue)), D3D_OK);
  ASSERT_EQ(D3DXSaveTextureToFileW((scratch.path.wstring() + L"\\Ba\u00f1o.dds").c_str(),
                                   D3DXIFF_DDS, original.get(), nullptr),
            D3D_OK);
  EXPECT_TRUE(std::filesystem::exists(scratch.path / u8"Ba\u00f1o.dds"));

  ComPtr<IDirect3DTexture8> texture;
  ASSERT_EQ(D3DXCreateTextureFromFileW(
                device.get(), (scratch.path.wstring() + L"\\bA\u00f1o.DDS").c_str(), texture.put()),
            D3D_OK);
  EXPECT_EQ(colors_of(level_of(texture)), Colors(16, kRed));
  EXPECT_EQ(colors_of(level_of(texture, 1)), Colors(4, kBlue));
  EXPECT_EQ(colors_of(level_of(texture, 2)), Colors{kBlue});
}

TEST_F(D3dxTextures, APalettisedFileStaysSoOnlyOnRequest) {
  const PALETTEENTRY palette[256] = {{255, 0, 0, 255}, {0, 0, 255, 255}};
  const std::string path = path_of("p8.dds");
  ASSERT_EQ(D3DXSaveSurfaceToFile(path.c_str(), D3DXIFF_DDS, blank_surface(2, 2, D3DFMT_P8).get(),
                                  palette, nullptr),
            D3D_OK);
  ComPtr<IDirect3DTexture8> texture;
  ASSERT_EQ(D3DXCreateTextureFromFile(device.get(), path.c_str(), texture.put()), D3D_OK);
  EXPECT_EQ(colors_of(level_of(texture)), Colors(4, kRed));

  PALETTEENTRY given[256];
  ASSERT_EQ(D3DXCreateTextureFromFileEx(device.get(), path.c_str(), 0, 0, 0, 0, D3DFMT_P8,
                                        D3DPOOL_MANAGED, D3DX_DEFAULT, D3DX_DEFAULT, 0, nullptr,
                                        given, texture.put()),
            D3D_OK);
  EXPECT_EQ(desc_of(texture).Format, D3DFMT_P8);
  EXPECT_EQ(std::memcmp(given, palette, sizeof palette), 0);
}

TEST_F(D3dxTextures, FilterTextureStartsAtItsSourceLevel) {
  const auto texture = texture_of(4, {10, 20, 30, 40}, 0);
  ASSERT_EQ(D3DXFilterTexture(texture.get(), nullptr, D3DX_DEFAULT, D3DX_DEFAULT), D3D_OK);
  EXPECT_EQ(colors_of(level_of(texture, 1)), (Colors{15, 35}));
  ASSERT_EQ(D3DXFilterTexture(texture.get(), nullptr, 1, D3DX_FILTER_POINT), D3D_OK);
  EXPECT_EQ(colors_of(level_of(texture, 2)), Colors{15});
  EXPECT_EQ(D3DXFilterTexture(texture.get(), nullptr, 3, D3DX_DEFAULT), D3DERR_INVALIDCALL);
}

TEST_F(D3dxTextures, DxtLevelsSmallerThanABlockNeedNoLock) {
  ComPtr<IDirect3DTexture8> texture;
  ASSERT_EQ(
      D3DXCreateTexture(device.get(), 12, 4, 0, 0, D3DFMT_DXT1, D3DPOOL_DEFAULT, texture.put()),
      D3D_OK);
  ASSERT_EQ(load(level_of(texture), nullptr, 12, Colors(48, kGreen)), D3D_OK);
  ASSERT_EQ(D3DXFilterTexture(texture.get(), nullptr, 0, D3DX_DEFAULT), D3D_OK);
  const auto row = blank_surface(3, 1);
  ASSERT_EQ(D3DXLoadSurfaceFromSurface(row.get(), nullptr, nullptr, level_of(texture, 2).get(),
                                       nullptr, nullptr, D3DX_DEFAULT, 0),
            D3D_OK);
  EXPECT_EQ(colors_of(row), Colors(3, kGreen));
}

TEST_F(D3dxTextures, FillGivesTexelCentres) {
  const auto texture = texture_of(2, {0, 0}, 0);
  const LPD3DXFILL2D fill = [](D3DXVECTOR4* out, D3DXVECTOR2* position, D3DXVECTOR2* size, void*) {
    *out = {position->x, position->y, size->x, size->y};
  };
  ASSERT_EQ(D3DXFillTexture(texture.get(), fill, nullptr), D3D_OK);
  EXPECT_EQ(colors_of(level_of(texture)), (Colors{0xff408080, 0xffbf8080}));
  EXPECT_EQ(colors_of(level_of(texture, 1)), Colors{0xff8080ff});
}

TEST_F(D3dxTextures, ACubeIsFilledSavedAndLoaded) {
  ComPtr<IDirect3DCubeTexture8> cube;
  ASSERT_EQ(
      D3DXCreateCubeTexture(device.get(), 2, 1, 0, D3DFMT_X8R8G8B8, D3DPOOL_MANAGED, cube.put()),
      D3D_OK);
  ASSERT_EQ(D3DXFillCubeTexture(cube.get(), fill_with_position, nullptr), D3D_OK);
  ASSERT_EQ(D3DXSaveTextureToFile(path_of("cube.dds").c_str(), D3DXIFF_DDS, cube.get(), nullptr),
            D3D_OK);
  ASSERT_EQ(D3DXCreateCubeTextureFromFile(device.get(), path_of("cube.dds").c_str(), cube.put()),
            D3D_OK);
  EXPECT_EQ(cube->GetLevelCount(), 2u);

  const Colors top_left = {0xffffbfbf, 0xff00bf40, 0xff40ff40, 0xff4000bf, 0xff40bfff, 0xffbfbf00};
  for (std::size_t face = 0; face < 6; ++face) {
    ComPtr<IDirect3DSurface8> surface;
    cube->GetCubeMapSurface(static_cast<D3DCUBEMAP_FACES>(face), 0, surface.put());
    EXPECT_EQ(colors_of(surface)[0], top_left[face]) << face;
  }
  EXPECT_EQ(D3DXCreateCubeTextureFromFileInMemory(device.get(), kThreeTexels.data(),
                                                  kThreeTexels.size(), cube.put()),
            D3DXERR_INVALIDDATA);
}

TEST_F(D3dxTextures, AVolumeIsFilteredInDepthToo) {
  ComPtr<IDirect3DVolumeTexture8> texture;
  ComPtr<IDirect3DVolume8> volume;
  ASSERT_EQ(D3DXCreateVolumeTexture(device.get(), 2, 2, 2, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED,
                                    texture.put()),
            D3D_OK);
  texture->GetVolumeLevel(0, volume.put());
  const Colors texels = {0, 10, 20, 30, 40, 50, 60, 70};
  const D3DBOX all = {0, 0, 2, 2, 0, 2};
  ASSERT_EQ(D3DXLoadVolumeFromMemory(volume.get(), nullptr, nullptr, texels.data(), D3DFMT_A8R8G8B8,
                                     8, 16, nullptr, &all, D3DX_DEFAULT, 0),
            D3D_OK);
  const std::string path = path_of("volume.dds");
  ASSERT_EQ(D3DXSaveVolumeToFile(path.c_str(), D3DXIFF_DDS, volume.get(), nullptr, nullptr),
            D3D_OK);
  ASSERT_EQ(D3DXGetImageInfoFromFile(path.c_str(), &info), D3D_OK);
  EXPECT_EQ(info.ResourceType, D3DRTYPE_VOLUMETEXTURE);
  EXPECT_EQ(info.Depth, 2u);

  ASSERT_EQ(D3DXCreateVolumeTextureFromFile(device.get(), path.c_str(), texture.put()), D3D_OK);
  D3DLOCKED_BOX locked;
  ASSERT_EQ(texture->LockBox(1, &locked, nullptr, D3DLOCK_READONLY), D3D_OK);
  EXPECT_EQ(*static_cast<D3DCOLOR*>(locked.pBits), 35u);
  texture->UnlockBox(1);

  ComPtr<IDirect3DTexture8> first_slice;
  ASSERT_EQ(D3DXCreateTextureFromFile(device.get(), path.c_str(), first_slice.put()), D3D_OK);
  EXPECT_EQ(colors_of(level_of(first_slice)), (Colors{0, 10, 20, 30}));
}

TEST_F(D3dxTextures, FailuresLeaveANullTexture) {
  const auto held = texture_of(1, {kRed});
  IDirect3DTexture8* texture = held.get();
  EXPECT_EQ(D3DXCreateTextureFromFile(device.get(), path_of("absent.bmp").c_str(), &texture),
            D3DXERR_INVALIDDATA);
  EXPECT_EQ(texture, nullptr);
  EXPECT_THAT(rast8_d3dx_last_error(), ::testing::HasSubstr("absent.bmp"));
  EXPECT_EQ(D3DXCreateTextureFromFileA(device.get(), nullptr, &texture), D3DERR_INVALIDCALL);
  EXPECT_EQ(D3DXCreateTextureFromFileW(device.get(), nullptr, &texture), D3DERR_INVALIDCALL);
  EXPECT_EQ(D3DXCreateTextureFromFileInMemory(device.get(), nullptr, 9, &texture),
            D3DERR_INVALIDCALL);
  EXPECT_EQ(D3DXCreateTextureFromFileInMemory(device.get(), "BM", 2, &texture),
            D3DXERR_INVALIDDATA);
  EXPECT_EQ(D3DXCreateTexture(nullptr, 1, 1, 1, 0, D3DFMT_L8, D3DPOOL_MANAGED, &texture),
            D3DERR_INVALIDCALL);
  EXPECT_EQ(D3DXCreateTexture(device.get(), 1, 1, 1, 0, D3DFMT_L8, D3DPOOL_MANAGED, nullptr),
            D3DERR_INVALIDCALL);
}

}  // namespace
}  // namespace rast8
