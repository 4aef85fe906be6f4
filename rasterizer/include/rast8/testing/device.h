// Makes a device with no window, and reads pictures back from any device.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>
#include <rast8/testing/picture.h>

#include <new>

namespace rast8 {

// `depth` may be D3DFMT_UNKNOWN, for no depth buffer.
RAST8_API ComPtr<IDirect3DDevice8> headless_device(IDirect3D8& direct3d, int width, int height,
                                                   D3DFORMAT color = D3DFMT_X8R8G8B8,
                                                   D3DFORMAT depth = D3DFMT_D24S8);

// The same, on the Direct3D that the program links: rast8::d3d8, usually.
inline ComPtr<IDirect3DDevice8> headless_device(int width, int height,
                                                D3DFORMAT color = D3DFMT_X8R8G8B8,
                                                D3DFORMAT depth = D3DFMT_D24S8) {
  const ComPtr<IDirect3D8> direct3d(Direct3DCreate8(D3D_SDK_VERSION));
  if (!direct3d) throw std::bad_alloc();
  return headless_device(*direct3d, width, height, color, depth);
}

// Reads a colour surface, lockable or not. A format with no alpha gives an opaque picture.
RAST8_API Picture read_surface(IDirect3DSurface8& surface, Alpha alpha = Alpha::kDrop);

// Call it before Present, which may discard the back buffer.
RAST8_API Picture read_back_buffer(IDirect3DDevice8& device, Alpha alpha = Alpha::kDrop);

}  // namespace rast8
