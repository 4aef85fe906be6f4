// Creating, locking and copying textures and surfaces.
#include <cstring>

#include "tests/d3d8/fixture.h"

namespace rast8::test {
namespace {

using Resources = DeviceTest;

constexpr RECT kMiddleColumns = {2, 0, 4, 8};

TEST_F(Resources, BadTexturesAreRefusedWithAReason) {
  struct Case {
    UINT side, levels;
    DWORD usage;
    D3DFORMAT format;
    D3DPOOL pool;
    const char* reason;
  };
  for (const Case& bad : std::initializer_list<Case>{
           {0, 1, 0, D3DFMT_L8, D3DPOOL_MANAGED, "from 1 to 8192"},
           {8193, 1, 0, D3DFMT_L8, D3DPOOL_MANAGED, "from 1 to 8192"},
           {8, 5, 0, D3DFMT_L8, D3DPOOL_MANAGED, "at most 4 levels"},
           {6, 1, 0, D3DFMT_DXT1, D3DPOOL_MANAGED, "multiples of 4"},
           {8, 1, 0, D3DFMT_YUY2, D3DPOOL_MANAGED, "not a supported colour format"},
           {8, 1, 0, D3DFMT_D16, D3DPOOL_DEFAULT, "D3DFMT_D16 is not"},
           {8, 1, D3DUSAGE_DYNAMIC, D3DFMT_L8, D3DPOOL_MANAGED, "dynamic"},
           {8, 1, D3DUSAGE_WRITEONLY, D3DFMT_L8, D3DPOOL_MANAGED, "for buffers"},
           {8, 1, D3DUSAGE_RENDERTARGET, D3DFMT_R5G6B5, D3DPOOL_MANAGED, "D3DPOOL_DEFAULT"},
           {8, 1, D3DUSAGE_RENDERTARGET, D3DFMT_L8, D3DPOOL_DEFAULT, "cannot be rendered to"}}) {
    log.clear();
    ComPtr<IDirect3DTexture8> texture;
    EXPECT_INVALID(device->CreateTexture(bad.side, bad.side, bad.levels, bad.usage, bad.format,
                                         bad.pool, texture.put()));
    EXPECT_FALSE(texture);
    EXPECT_THAT(log, ElementsAre(HasSubstr(bad.reason)));
  }
}

TEST_F(Resources, TheScratchPoolHoldsWhatNoDrawCanUse) {
  D3DSURFACE_DESC desc;
  EXPECT_OK(make_image(D3DFMT_UYVY)->GetDesc(&desc));
  EXPECT_EQ(desc.Format, D3DFMT_UYVY);
  EXPECT_EQ(desc.Size, 128U);
  EXPECT_OK(device->SetTexture(0, make_texture(D3DPOOL_SCRATCH, 1, 0, D3DFMT_YUY2).get()));
  draw(columns(kRed));
  EXPECT_EQ(top_row(), "RRRRRRRR");
  EXPECT_THAT(log, ElementsAre(HasSubstr("D3DPOOL_SCRATCH")));
}

TEST_F(Resources, TheLimitsThemselvesAreAllowed) {
  ComPtr<IDirect3DVolumeTexture8> volume;
  EXPECT_OK(
      device->CreateVolumeTexture(512, 1, 512, 0, 0, D3DFMT_L8, D3DPOOL_MANAGED, volume.put()));
  EXPECT_INVALID(
      device->CreateVolumeTexture(1, 1, 513, 0, 0, D3DFMT_L8, D3DPOOL_MANAGED, volume.put()));
  ComPtr<IDirect3DSurface8> target;
  EXPECT_OK(
      device->CreateRenderTarget(8192, 1, D3DFMT_R5G6B5, D3DMULTISAMPLE_NONE, TRUE, target.put()));
  EXPECT_INVALID(
      device->CreateDepthStencilSurface(1, 8193, D3DFMT_D16, D3DMULTISAMPLE_NONE, target.put()));
  EXPECT_THAT(log, ElementsAre(HasSubstr("512"), HasSubstr("8192")));
}

TEST_F(Resources, CheckDeviceFormatAgreesWithCreation) {
  for (DWORD code = 1; code < 103; ++code) {
    for (const DWORD usage : std::initializer_list<DWORD>{
             0, D3DUSAGE_RENDERTARGET, D3DUSAGE_DEPTHSTENCIL, D3DUSAGE_DYNAMIC}) {
      const auto format = static_cast<D3DFORMAT>(code);
      ComPtr<IDirect3DTexture8> texture;
      EXPECT_EQ(
          SUCCEEDED(direct3d->CheckDeviceFormat(0, D3DDEVTYPE_HAL, D3DFMT_X8R8G8B8, usage,
                                                D3DRTYPE_TEXTURE, format)),
          SUCCEEDED(device->CreateTexture(4, 4, 1, usage, format, D3DPOOL_DEFAULT, texture.put())))
          << "format " << code << ", usage " << usage;
    }
  }
}

TEST_F(Resources, LevelsLieInARowWithPitchesRoundedToFour) {
  const auto texture = make_texture(D3DPOOL_SYSTEMMEM, 0, 0, D3DFMT_R8G8B8, 5);
  std::array<D3DLOCKED_RECT, 3> locked{};
  for (UINT level = 0; level < 3; ++level)
    EXPECT_OK(texture->LockRect(level, &locked[level], nullptr, 0));
  EXPECT_THAT((std::array{locked[0].Pitch, locked[1].Pitch, locked[2].Pitch}),
              ElementsAre(16, 8, 4));
  EXPECT_EQ(locked[1].pBits, static_cast<BYTE*>(locked[0].pBits) + 80);
  EXPECT_EQ(locked[2].pBits, static_cast<BYTE*>(locked[0].pBits) + 96);
  EXPECT_THAT(std::vector(static_cast<BYTE*>(locked[0].pBits), static_cast<BYTE*>(locked[2].pBits)),
              ::testing::Each(0));
}

TEST_F(Resources, LocksFollowWindowsRules) {
  D3DLOCKED_RECT locked;
  EXPECT_INVALID(make_texture(D3DPOOL_DEFAULT)->LockRect(0, &locked, nullptr, 0));
  const auto image = make_image();
  EXPECT_INVALID(image->UnlockRect());
  const RECT outside = {4, 4, 12, 8};
  EXPECT_INVALID(image->LockRect(&locked, &outside, 0));
  EXPECT_EQ(locked.pBits, nullptr);
  EXPECT_OK(image->LockRect(&locked, nullptr, 0));
  EXPECT_INVALID(image->LockRect(&locked, nullptr, 0));
  EXPECT_INVALID(device->CopyRects(image.get(), nullptr, 0, back_buffer().get(), nullptr));

  const auto lenient = make_texture(D3DPOOL_MANAGED);
  EXPECT_OK(lenient->UnlockRect(0));
  EXPECT_OK(lenient->LockRect(0, &locked, &outside, 0));
  EXPECT_OK(lenient->UnlockRect(0));
  EXPECT_INVALID(lenient->AddDirtyRect(&outside));
  EXPECT_EQ(show(*lenient), "........");

  const auto blocks = make_texture(D3DPOOL_DEFAULT, 1, D3DUSAGE_DYNAMIC, D3DFMT_DXT1);
  EXPECT_INVALID(blocks->LockRect(0, &locked, &kMiddleColumns, 0));
}

TEST_F(Resources, AChangeNeverAltersAnEarlierDraw) {
  const auto texture = make_texture(D3DPOOL_MANAGED);
  EXPECT_OK(device->SetTexture(0, texture.get()));
  float left = 0;
  for (const D3DCOLOR color : {kRed, kGreen, kBlue}) {
    fill(*surface_of(*texture, 0, 0), color);
    draw(columns(kWhite, left, left + 2));
    left += 2;
  }
  EXPECT_EQ(top_row(), "RRGGBB..");
}

TEST_F(Resources, AManagedTextureShowsOnlyWhatIsDirty) {
  const auto texture = make_texture(D3DPOOL_MANAGED);
  const auto surface = surface_of(*texture, 0, 0);
  fill(*surface, kRed, D3DLOCK_READONLY);
  EXPECT_EQ(show(*texture), "RRRRRRRR");
  fill(*surface, kGreen, D3DLOCK_NO_DIRTY_UPDATE);
  EXPECT_EQ(show(*texture), "RRRRRRRR");
  EXPECT_OK(texture->AddDirtyRect(&kMiddleColumns));
  EXPECT_EQ(show(*texture), "RRGGRRRR");
  EXPECT_OK(device->ResourceManagerDiscardBytes(0));
  EXPECT_EQ(show(*texture), "GGGGGGGG");
}

TEST_F(Resources, UpdateTextureCopiesTheDirtyRegionOnce) {
  const auto source = make_texture(D3DPOOL_SYSTEMMEM);
  const auto first = make_texture(D3DPOOL_DEFAULT), second = make_texture(D3DPOOL_DEFAULT);
  fill(*surface_of(*source, 0, 0), kRed, D3DLOCK_NO_DIRTY_UPDATE);
  EXPECT_OK(device->UpdateTexture(source.get(), first.get()));
  EXPECT_OK(device->UpdateTexture(source.get(), second.get()));
  EXPECT_EQ(show(*first), "RRRRRRRR");
  EXPECT_EQ(show(*second), "........");

  const RECT last_column = {7, 0, 8, 8};
  fill(*surface_of(*source, 0, 0), kGreen, 0, &kMiddleColumns);
  fill(*surface_of(*source, 0, 0), kBlue, 0, &last_column);
  EXPECT_OK(device->UpdateTexture(source.get(), second.get()));
  EXPECT_EQ(show(*second), "..GG...B");
  EXPECT_INVALID(device->UpdateTexture(first.get(), second.get()));
}

TEST_F(Resources, UpdateTextureSkipsTheSourcesLargerLevels) {
  const auto source = make_texture(D3DPOOL_SYSTEMMEM, 0, 0, D3DFMT_A8R8G8B8, 16);
  const auto destination = make_texture(D3DPOOL_DEFAULT, 0);
  fill(*surface_of(*source, 0, 0), kRed);
  fill(*surface_of(*source, 0, 1), kGreen);
  EXPECT_OK(device->UpdateTexture(source.get(), destination.get()));
  EXPECT_EQ(show(*destination), "GGGGGGGG");
}

TEST_F(Resources, CopyRectsMovesRectanglesOrNothing) {
  const auto image = make_image();
  fill(*image, kRed);
  const std::array<RECT, 2> rects = {kMiddleColumns, {0, 0, 1, 1}};
  std::array<POINT, 2> points = {{{6, 0}, {8, 0}}};
  const auto target = back_buffer();
  EXPECT_INVALID(device->CopyRects(image.get(), rects.data(), 2, target.get(), points.data()));
  EXPECT_INVALID(device->CopyRects(image.get(), nullptr, 0, image.get(), nullptr));
  EXPECT_INVALID(
      device->CopyRects(make_image(D3DFMT_X8R8G8B8).get(), nullptr, 0, target.get(), nullptr));
  EXPECT_EQ(top_row(), "........");

  draw(columns(kGreen));
  points[1].x = 4;
  EXPECT_OK(device->CopyRects(image.get(), rects.data(), 2, target.get(), points.data()));
  EXPECT_OK(device->CopyRects(image.get(), rects.data(), 1, target.get(), nullptr));
  draw(columns(kBlue, 7, 8));
  EXPECT_EQ(top_row(), "GGRRRGRB");
}

TEST_F(Resources, LockableDepthIsReadAndWritten) {
  ComPtr<IDirect3DSurface8> depth;
  D3DLOCKED_RECT locked;
  EXPECT_OK(device->GetDepthStencilSurface(depth.put()));
  EXPECT_INVALID(depth->LockRect(&locked, nullptr, 0));
  EXPECT_OK(device->CreateDepthStencilSurface(8, 8, D3DFMT_D16_LOCKABLE, D3DMULTISAMPLE_NONE,
                                              depth.put()));
  EXPECT_OK(device->SetRenderTarget(nullptr, depth.get()));
  EXPECT_OK(device->Clear(0, nullptr, D3DCLEAR_ZBUFFER, 0, 1, 0));
  ASSERT_EQ(depth->LockRect(&locked, &kMiddleColumns, 0), D3D_OK);
  EXPECT_EQ(std::exchange(*static_cast<WORD*>(locked.pBits), WORD{0}), 0xFFFF);
  EXPECT_OK(depth->UnlockRect());
  draw(columns(kRed));
  EXPECT_EQ(top_row(), "RR.RRRRR");
}

TEST_F(Resources, AStateBlockCanRestoreHavingNoPalette) {
  DWORD block = 0;
  EXPECT_OK(device->CreateStateBlock(D3DSBT_ALL, &block));
  const std::array<PALETTEENTRY, 256> entries{{{255, 0, 0, 255}}};
  EXPECT_OK(device->SetPaletteEntries(3, entries.data()));
  EXPECT_OK(device->SetCurrentTexturePalette(3));
  EXPECT_OK(device->ApplyStateBlock(block));
  EXPECT_EQ(show(*make_texture(D3DPOOL_MANAGED, 1, 0, D3DFMT_P8)), "########");  // White.
}

TEST_F(Resources, APaletteIsLookedUpAtEachDraw) {
  EXPECT_INVALID(device->SetCurrentTexturePalette(0x10000));
  EXPECT_OK(device->SetCurrentTexturePalette(3));  // Before it has entries.
  EXPECT_OK(device->SetTexture(0, make_texture(D3DPOOL_MANAGED, 1, 0, D3DFMT_P8).get()));
  std::array<PALETTEENTRY, 256> entries{{{255, 0, 0, 255}}};
  EXPECT_OK(device->SetPaletteEntries(3, entries.data()));
  draw(columns(kWhite, 0, 4));
  entries[0] = {0, 0, 255, 255};
  EXPECT_OK(device->SetPaletteEntries(3, entries.data()));
  draw(columns(kWhite, 4, 8));
  EXPECT_EQ(top_row(), "RRRRBBBB");

  std::array<PALETTEENTRY, 256> read{};
  EXPECT_OK(device->GetPaletteEntries(3, read.data()));
  EXPECT_EQ(std::memcmp(read.data(), entries.data(), sizeof read), 0);
}

}  // namespace
}  // namespace rast8::test
