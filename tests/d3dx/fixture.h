// A device, and short ways to put texels in surfaces and read them back.
#pragma once

#include <d3dx8.h>
#include <gmock/gmock.h>
#include <rast8/testing/device.h>

#include <cstring>
#include <vector>

#include "tests/images/scratch_folder.h"

namespace rast8 {

using Colors = std::vector<D3DCOLOR>;

class D3dxTest : public ::testing::Test {
 protected:
  static constexpr D3DCOLOR kRed = 0xffff0000, kGreen = 0xff00ff00, kBlue = 0xff0000ff;

  ComPtr<IDirect3DSurface8> blank_surface(UINT width, UINT height,
                                          D3DFORMAT format = D3DFMT_A8R8G8B8) {
    ComPtr<IDirect3DSurface8> surface;
    EXPECT_EQ(device->CreateImageSurface(width, height, format, surface.put()), D3D_OK);
    return surface;
  }

  static HRESULT load(const ComPtr<IDirect3DSurface8>& surface, const RECT* place, LONG width,
                      const Colors& colors, DWORD filter = D3DX_FILTER_NONE, D3DCOLOR key = 0) {
    const RECT all = {0, 0, width, static_cast<LONG>(colors.size()) / width};
    return D3DXLoadSurfaceFromMemory(surface.get(), nullptr, place, colors.data(), D3DFMT_A8R8G8B8,
                                     static_cast<UINT>(4 * width), nullptr, &all, filter, key);
  }

  static Colors colors_of(const ComPtr<IDirect3DSurface8>& surface) {
    const Picture picture = read_surface(*surface, Alpha::kKeep);
    return {picture.pixels.begin(), picture.pixels.end()};
  }

  static ComPtr<IDirect3DSurface8> level_of(const ComPtr<IDirect3DTexture8>& texture,
                                            UINT level = 0) {
    ComPtr<IDirect3DSurface8> surface;
    EXPECT_EQ(texture->GetSurfaceLevel(level, surface.put()), D3D_OK);
    return surface;
  }

  ComPtr<IDirect3DTexture8> texture_of(UINT width, const Colors& colors, UINT levels = 1) {
    ComPtr<IDirect3DTexture8> texture;
    const UINT height = static_cast<UINT>(colors.size()) / width;
    EXPECT_EQ(D3DXCreateTexture(device.get(), width, height, levels, 0, D3DFMT_A8R8G8B8,
                                D3DPOOL_MANAGED, texture.put()),
              D3D_OK);
    EXPECT_EQ(load(level_of(texture), nullptr, static_cast<LONG>(width), colors), D3D_OK);
    return texture;
  }

  std::string path_of(const char* name) const { return (scratch.path / name).string(); }

  ComPtr<IDirect3DDevice8> device = headless_device(4, 4);
  test::ScratchFolder scratch;
};

}  // namespace rast8
