// Makes a device with no window, and reads pictures back from any device.
#include <rast8/testing/device.h>

#include <array>
#include <cstdio>
#include <new>
#include <stdexcept>
#include <string>

#include "base/pixel_format.h"

namespace rast8 {
namespace {

void require_success(HRESULT result, const std::string& call) {
  if (SUCCEEDED(result)) return;
  if (result == E_OUTOFMEMORY) throw std::bad_alloc();
  std::array<char, 16> code{};
  std::snprintf(code.data(), code.size(), "0x%08X", static_cast<unsigned>(result));
  throw std::runtime_error(call + " failed with " + code.data());
}

// Render targets need not be lockable, but they can always be copied to a surface that is.
ComPtr<IDirect3DSurface8> lockable_copy(IDirect3DSurface8& surface, const D3DSURFACE_DESC& desc) {
  ComPtr<IDirect3DDevice8> device;
  require_success(surface.GetDevice(device.put()), "GetDevice");
  ComPtr<IDirect3DSurface8> copy;
  require_success(device->CreateImageSurface(desc.Width, desc.Height, desc.Format, copy.put()),
                  "CreateImageSurface");
  require_success(device->CopyRects(&surface, nullptr, 0, copy.get(), nullptr), "CopyRects");
  return copy;
}

}  // namespace

ComPtr<IDirect3DDevice8> headless_device(IDirect3D8& direct3d, int width, int height,
                                         D3DFORMAT color, D3DFORMAT depth) {
  D3DPRESENT_PARAMETERS parameters{};
  parameters.BackBufferWidth = static_cast<UINT>(width);
  parameters.BackBufferHeight = static_cast<UINT>(height);
  parameters.BackBufferFormat = color;
  parameters.SwapEffect = D3DSWAPEFFECT_COPY;
  parameters.Windowed = TRUE;
  parameters.EnableAutoDepthStencil = depth != D3DFMT_UNKNOWN;
  parameters.AutoDepthStencilFormat = depth;
  parameters.Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
  ComPtr<IDirect3DDevice8> device;
  require_success(
      direct3d.CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, nullptr,
                            D3DCREATE_SOFTWARE_VERTEXPROCESSING | D3DCREATE_FPU_PRESERVE,
                            &parameters, device.put()),
      "CreateDevice for " + std::to_string(width) + "x" + std::to_string(height) + " pixels");
  return device;
}

Picture read_surface(IDirect3DSurface8& surface, Alpha alpha) {
  D3DSURFACE_DESC desc{};
  require_success(surface.GetDesc(&desc), "GetDesc");
  const FormatInfo* format = find_format(static_cast<std::uint32_t>(desc.Format));
  if (!format || format->kind == FormatKind::kDepth || format->kind == FormatKind::kPalette) {
    throw std::runtime_error("a surface of format " +
                             (format ? std::string(format->name) : std::to_string(desc.Format)) +
                             " holds no colours to read");
  }
  Picture picture(static_cast<int>(desc.Width), static_cast<int>(desc.Height));

  const ComPtr<IDirect3DSurface8> source = desc.Pool == D3DPOOL_DEFAULT
                                               ? lockable_copy(surface, desc)
                                               : ComPtr<IDirect3DSurface8>::share(&surface);
  D3DLOCKED_RECT lock{};
  require_success(source->LockRect(&lock, nullptr, D3DLOCK_READONLY), "LockRect");
  decode_pixels({static_cast<const std::byte*>(lock.pBits), static_cast<std::size_t>(lock.Pitch),
                 picture.width, picture.height, format->format},
                nullptr, picture.pixels.data(), desc.Width);
  source->UnlockRect();

  picture.has_alpha = format->alpha.bits > 0 || format->kind == FormatKind::kCompressed;
  if (alpha == Alpha::kDrop) picture.drop_alpha();
  return picture;
}

Picture read_back_buffer(IDirect3DDevice8& device, Alpha alpha) {
  ComPtr<IDirect3DSurface8> back_buffer;
  require_success(device.GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, back_buffer.put()),
                  "GetBackBuffer");
  return read_surface(*back_buffer, alpha);
}

}  // namespace rast8
