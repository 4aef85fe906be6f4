// Loading surfaces: filters, formats, colour keys, rectangles and palettes.
#include <algorithm>
#include <random>

#include "tests/d3dx/fixture.h"

namespace rast8 {
namespace {

using D3dxSurfaces = D3dxTest;

TEST_F(D3dxSurfaces, EachFilterHasItsWeights) {
  constexpr DWORD kMirror = D3DX_FILTER_MIRROR;
  const struct {
    DWORD filter;
    Colors from, to;
  } cases[] = {
      {D3DX_FILTER_NONE, {1, 2}, {1, 2, 0}},
      {D3DX_FILTER_NONE, {1, 2, 3}, {1, 2}},
      {D3DX_FILTER_POINT, {1, 2}, {1, 1, 2, 2}},
      {D3DX_FILTER_POINT, {1, 2, 3, 4}, {1, 3}},
      {D3DX_FILTER_LINEAR, {0, 200}, {50, 50, 150, 150}},
      {D3DX_FILTER_LINEAR | kMirror, {0, 200}, {0, 50, 150, 200}},
      {D3DX_FILTER_LINEAR, {0, 40, 80, 240}, {60}},
      {D3DX_FILTER_TRIANGLE, {0, 0, 0, 160}, {20, 60}},  // Eighths: 1, 3, 3, 1.
      {D3DX_FILTER_TRIANGLE | kMirror, {0, 0, 0, 160}, {0, 80}},
      {D3DX_DEFAULT, {0, 0, 0, 160}, {20, 60}},
      {D3DX_FILTER_BOX, {10, 21, 100, 200}, {16, 150}},
      {D3DX_FILTER_BOX, {30, 60, 240}, {40, 180}},
  };
  for (const auto& [filter, from, to] : cases) {
    const auto length = static_cast<UINT>(to.size());
    const auto row = blank_surface(length, 1);
    const auto column = blank_surface(1, length);
    ASSERT_EQ(load(row, nullptr, static_cast<LONG>(from.size()), from, filter), D3D_OK);
    ASSERT_EQ(load(column, nullptr, 1, from, filter), D3D_OK);
    EXPECT_EQ(colors_of(row), to) << filter;
    EXPECT_EQ(colors_of(column), to) << filter;
  }
}

TEST_F(D3dxSurfaces, HalvingIsTheSameByEitherPath) {
  std::mt19937 random(1);
  Colors noise(std::size_t{22} * 6);
  for (D3DCOLOR& color : noise) color = static_cast<D3DCOLOR>(random());
  const auto box = blank_surface(11, 3);
  const auto linear = blank_surface(11, 3);
  ASSERT_EQ(load(box, nullptr, 22, noise, D3DX_FILTER_BOX), D3D_OK);
  ASSERT_EQ(load(linear, nullptr, 22, noise, D3DX_FILTER_LINEAR), D3D_OK);
  EXPECT_EQ(colors_of(box), colors_of(linear));
}

TEST_F(D3dxSurfaces, DitheringKeepsTheMeanAndExactValues) {
  const auto surface = blank_surface(4, 4, D3DFMT_A4R4G4B4);
  ASSERT_EQ(load(surface, nullptr, 4, Colors(16, 0xff330004), D3DX_DEFAULT), D3D_OK);
  const Colors dithered = colors_of(surface);
  EXPECT_EQ(std::ranges::count(dithered, 0xff330011), 4);  // 4 is about a quarter of 17.
  EXPECT_EQ(std::ranges::count(dithered, 0xff330000), 12);
  ASSERT_EQ(load(surface, nullptr, 4, Colors(16, 0xff330004)), D3D_OK);
  EXPECT_EQ(colors_of(surface), Colors(16, 0xff330000));
}

TEST_F(D3dxSurfaces, AColourKeyIncludesAlpha) {
  const auto surface = blank_surface(3, 1);
  ASSERT_EQ(load(surface, nullptr, 3, {kRed, 0x80ff0000, kBlue}, D3DX_FILTER_NONE, kRed), D3D_OK);
  EXPECT_EQ(colors_of(surface), (Colors{0, 0x80ff0000, kBlue}));
}

TEST_F(D3dxSurfaces, ASurfaceMayBeLoadedFromItself) {
  const auto surface = blank_surface(2, 3);
  ASSERT_EQ(load(surface, nullptr, 2, {1, 2, 3, 4, 5, 6}), D3D_OK);
  const RECT from = {1, 0, 2, 2}, to = {1, 1, 2, 3};
  ASSERT_EQ(D3DXLoadSurfaceFromSurface(surface.get(), nullptr, &to, surface.get(), nullptr, &from,
                                       D3DX_DEFAULT, 0),
            D3D_OK);
  EXPECT_EQ(colors_of(surface), (Colors{1, 2, 3, 2, 5, 4}));
}

TEST_F(D3dxSurfaces, RectanglesMayCutDxtBlocks) {
  const auto compressed = blank_surface(8, 4, D3DFMT_DXT1);
  ASSERT_EQ(load(compressed, nullptr, 8, Colors(32, kBlue)), D3D_OK);
  const RECT middle = {3, 1, 5, 2}, around = {2, 1, 6, 2};
  ASSERT_EQ(load(compressed, &middle, 2, {kRed, kGreen}), D3D_OK);
  const auto row = blank_surface(4, 1);
  ASSERT_EQ(D3DXLoadSurfaceFromSurface(row.get(), nullptr, nullptr, compressed.get(), nullptr,
                                       &around, D3DX_DEFAULT, 0),
            D3D_OK);
  EXPECT_EQ(colors_of(row), (Colors{kBlue, kRed, kGreen, kBlue}));
}

TEST_F(D3dxSurfaces, Dxt2IsPremultiplied) {
  const auto compressed = blank_surface(4, 4, D3DFMT_DXT2);
  ASSERT_EQ(load(compressed, nullptr, 4, Colors(16, 0x55ff0000)), D3D_OK);
  EXPECT_EQ(colors_of(compressed)[0], 0x55550000u);
  const auto plain = blank_surface(1, 1);
  ASSERT_EQ(D3DXLoadSurfaceFromSurface(plain.get(), nullptr, nullptr, compressed.get(), nullptr,
                                       nullptr, D3DX_FILTER_POINT, 0),
            D3D_OK);
  EXPECT_EQ(colors_of(plain)[0], 0x55ff0000u);
}

TEST_F(D3dxSurfaces, PalettesMapBothWays) {
  const PALETTEENTRY first[256] = {{255, 0, 0, 255}, {0, 0, 255, 255}};
  const PALETTEENTRY second[256] = {{0, 0, 250, 255}, {0, 9, 0, 255}, {250, 0, 0, 255}};
  const BYTE indices[] = {0, 1};
  const RECT all = {0, 0, 2, 1};
  const auto indexed = blank_surface(2, 1, D3DFMT_P8);
  const auto plain = blank_surface(2, 1);
  ASSERT_EQ(D3DXLoadSurfaceFromMemory(indexed.get(), second, nullptr, indices, D3DFMT_P8, 2, first,
                                      &all, D3DX_DEFAULT, 0),
            D3D_OK);
  ASSERT_EQ(D3DXLoadSurfaceFromSurface(plain.get(), nullptr, nullptr, indexed.get(), second,
                                       nullptr, D3DX_DEFAULT, 0),
            D3D_OK);
  EXPECT_EQ(colors_of(plain), (Colors{0xfffa0000, 0xff0000fa}));
  EXPECT_EQ(D3DXLoadSurfaceFromSurface(plain.get(), nullptr, nullptr, indexed.get(), nullptr,
                                       nullptr, D3DX_DEFAULT, 0),
            D3DERR_INVALIDCALL);
  // A failure with the destination locked does not leave it so.
  EXPECT_EQ(load(indexed, nullptr, 2, {kRed, kRed}), D3DERR_INVALIDCALL);
  D3DLOCKED_RECT locked;
  EXPECT_EQ(indexed->LockRect(&locked, nullptr, 0), D3D_OK);
}

TEST_F(D3dxSurfaces, TheBackBufferNeedsNoLock) {
  ComPtr<IDirect3DSurface8> back;
  ASSERT_EQ(device->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, back.put()), D3D_OK);
  device->Clear(0, nullptr, D3DCLEAR_TARGET, kBlue, 1, 0);
  const RECT spot = {2, 3, 3, 4}, around = {1, 3, 4, 4};
  ASSERT_EQ(load(back, &spot, 1, {kRed}), D3D_OK);
  ASSERT_EQ(
      D3DXSaveSurfaceToFile(path_of("shot.bmp").c_str(), D3DXIFF_BMP, back.get(), nullptr, &around),
      D3D_OK);
  EXPECT_THAT(load_picture(path_of("shot.bmp")).pixels, ::testing::ElementsAre(kBlue, kRed, kBlue));
}

TEST_F(D3dxSurfaces, BadArgumentsChangeNothingAndSayWhy) {
  const auto surface = blank_surface(2, 2);
  for (const RECT& rect :
       {RECT{0, 0, 3, 1}, RECT{-1, 0, 1, 1}, RECT{1, 1, 1, 2}, RECT{2, 0, 1, 1}}) {
    EXPECT_EQ(load(surface, &rect, 1, {kRed}), D3DERR_INVALIDCALL);
    EXPECT_THAT(rast8_d3dx_last_error(), ::testing::HasSubstr("rectangle"));
  }
  EXPECT_EQ(load(surface, nullptr, 1, {kRed}, 6), D3DERR_INVALIDCALL);
  EXPECT_EQ(load(surface, nullptr, 8193, Colors(8193)), D3DERR_INVALIDCALL);
  EXPECT_EQ(load({}, nullptr, 1, {kRed}), D3DERR_INVALIDCALL);
  EXPECT_EQ(colors_of(surface), Colors(4, 0));

  ComPtr<IDirect3DSurface8> depth;
  ASSERT_EQ(device->GetDepthStencilSurface(depth.put()), D3D_OK);
  EXPECT_EQ(load(depth, nullptr, 1, {kRed}), D3DERR_INVALIDCALL);
  EXPECT_EQ(D3DXSaveSurfaceToFile(path_of("no/folder.bmp").c_str(), D3DXIFF_BMP, surface.get(),
                                  nullptr, nullptr),
            D3DXERR_INVALIDDATA);
}

}  // namespace
}  // namespace rast8
