// A device with work for several threads. It is also built as a library for a test to unload.
#include "tests/d3d8/busy_device.h"

#include <rast8/com_ptr.h>
#include <rast8/inspect.h>

#include <algorithm>
#include <array>

namespace {

constexpr int kBusySide = 512;

}  // namespace

IDirect3DDevice8* start_busy_device() {
  D3DPRESENT_PARAMETERS parameters{};
  parameters.BackBufferWidth = parameters.BackBufferHeight = kBusySide;
  parameters.BackBufferFormat = D3DFMT_A8R8G8B8;
  parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
  parameters.Windowed = TRUE;
  parameters.Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
  IDirect3DDevice8* device = nullptr;
  const rast8::ComPtr<IDirect3D8> direct3d(Direct3DCreate8(D3D_SDK_VERSION));
  direct3d->CreateDevice(0, D3DDEVTYPE_HAL, nullptr,
                         D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_FPU_PRESERVE, &parameters,
                         &device);
  rast8::inspect(device)->set_threads(3);
  draw_and_check(device, 0xFF808080);
  return device;
}

bool draw_and_check(IDirect3DDevice8* device, D3DCOLOR color) {
  struct Corner {
    float x, y, z, rhw;
    D3DCOLOR color;
  };
  const std::array<Corner, 3> triangle = {
      {{-1, -1, 0, 1, color}, {2000, -1, 0, 1, color}, {-1, 2000, 0, 1, color}}};
  device->SetVertexShader(D3DFVF_XYZRHW | D3DFVF_DIFFUSE);
  device->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 1, triangle.data(), sizeof(Corner));

  rast8::ComPtr<IDirect3DSurface8> target;
  D3DLOCKED_RECT locked;
  device->GetRenderTarget(target.put());
  target->LockRect(&locked, nullptr, D3DLOCK_READONLY);
  constexpr std::ptrdiff_t kPixels = std::ptrdiff_t{kBusySide} * kBusySide;
  const auto* pixels = static_cast<const D3DCOLOR*>(locked.pBits);
  const bool filled = std::count(pixels, pixels + kPixels, color) == kPixels;
  target->UnlockRect();
  return filled;
}
