// Creates and fills the Direct3D objects that the benchmarks draw with.
#include "tests/bench/common/direct3d.h"

#include <cstring>
#include <stdexcept>
#include <string>

namespace rast8::bench {
namespace {

// A device other than ours needs a window, though it need not be shown.
HWND hidden_window() {
#ifdef _WIN32
  static const HWND window =
      CreateWindowA("static", "rast8", WS_POPUP, 0, 0, 64, 64, nullptr, nullptr, nullptr, nullptr);
  return window;
#else
  return nullptr;
#endif
}

}  // namespace

void check(HRESULT result, std::source_location where) {
  if (SUCCEEDED(result)) return;
  throw std::runtime_error(std::string(where.file_name()) + ":" + std::to_string(where.line()) +
                           ": Direct3D refused the call");
}

ComPtr<IDirect3DDevice8> create_device(Size size, D3DFORMAT color, D3DFORMAT depth) {
  const ComPtr<IDirect3D8> direct3d(Direct3DCreate8(D3D_SDK_VERSION));
  check(direct3d ? D3D_OK : E_FAIL);
  D3DPRESENT_PARAMETERS parameters{};
  parameters.BackBufferWidth = static_cast<UINT>(size.width);
  parameters.BackBufferHeight = static_cast<UINT>(size.height);
  parameters.BackBufferFormat = color;
  parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
  parameters.Windowed = TRUE;
  parameters.EnableAutoDepthStencil = depth != D3DFMT_UNKNOWN;
  parameters.AutoDepthStencilFormat = depth;
  parameters.Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
  ComPtr<IDirect3DDevice8> device;
  check(direct3d->CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, hidden_window(),
                               D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_FPU_PRESERVE,
                               &parameters, device.put()));
  return device;
}

ComPtr<IDirect3DTexture8> create_texture(IDirect3DDevice8& device, const Texture& texture,
                                         D3DFORMAT format) {
  const auto side = static_cast<UINT>(texture[0].width);
  ComPtr<IDirect3DTexture8> result;
  check(device.CreateTexture(side, side, 0, 0, format, D3DPOOL_MANAGED, result.put()));
  for (UINT level = 0; level < texture.size(); ++level) {
    ComPtr<IDirect3DSurface8> surface;
    check(result->GetSurfaceLevel(level, surface.put()));
    fill_surface(*surface, texture[level]);
  }
  return result;
}

void fill_surface(IDirect3DSurface8& surface, const Picture& picture) {
  const RECT all{0, 0, picture.width, picture.height};
  check(D3DXLoadSurfaceFromMemory(&surface, nullptr, nullptr, picture.pixels.data(),
                                  D3DFMT_A8R8G8B8, static_cast<UINT>(picture.width) * 4, nullptr,
                                  &all, D3DX_FILTER_NONE, 0));
}

ComPtr<IDirect3DVertexBuffer8> create_vertices(IDirect3DDevice8& device, const Mesh& mesh) {
  const DWORD usage = D3DUSAGE_WRITEONLY | (mesh.dynamic ? D3DUSAGE_DYNAMIC : 0);
  ComPtr<IDirect3DVertexBuffer8> buffer;
  check(device.CreateVertexBuffer(mesh.vertex_count() * mesh.stride(), usage, mesh.fvf,
                                  D3DPOOL_DEFAULT, buffer.put()));
  fill_vertices(*buffer, mesh.words, 0);
  return buffer;
}

ComPtr<IDirect3DIndexBuffer8> create_indices(IDirect3DDevice8& device, const Mesh& mesh) {
  ComPtr<IDirect3DIndexBuffer8> buffer;
  if (mesh.indices.empty()) return buffer;
  const std::vector<std::byte> bytes = mesh.packed_indices();
  const D3DFORMAT format = mesh.index_size() == 2 ? D3DFMT_INDEX16 : D3DFMT_INDEX32;
  check(device.CreateIndexBuffer(static_cast<UINT>(bytes.size()), D3DUSAGE_WRITEONLY, format,
                                 D3DPOOL_DEFAULT, buffer.put()));
  BYTE* data = nullptr;
  check(buffer->Lock(0, 0, &data, 0));
  std::memcpy(data, bytes.data(), bytes.size());
  check(buffer->Unlock());
  return buffer;
}

void fill_vertices(IDirect3DVertexBuffer8& buffer, std::span<const std::uint32_t> words,
                   DWORD lock_flags) {
  BYTE* data = nullptr;
  check(buffer.Lock(0, 0, &data, lock_flags));
  std::memcpy(data, words.data(), words.size_bytes());
  check(buffer.Unlock());
}

ComPtr<IDirect3DSurface8> back_buffer_of(IDirect3DDevice8& device) {
  ComPtr<IDirect3DSurface8> surface;
  check(device.GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, surface.put()));
  return surface;
}

void wait_for_pixels(IDirect3DSurface8& surface) {
  D3DLOCKED_RECT locked{};
  check(surface.LockRect(&locked, nullptr, D3DLOCK_READONLY));
  check(surface.UnlockRect());
}

Picture back_buffer_picture(IDirect3DDevice8& device) {
  const ComPtr<IDirect3DSurface8> surface = back_buffer_of(device);
  D3DSURFACE_DESC description{};
  check(surface->GetDesc(&description));
  ComPtr<IDirect3DSurface8> copy;
  check(device.CreateImageSurface(description.Width, description.Height, D3DFMT_X8R8G8B8,
                                  copy.put()));
  check(D3DXLoadSurfaceFromSurface(copy.get(), nullptr, nullptr, surface.get(), nullptr, nullptr,
                                   D3DX_FILTER_NONE, 0));
  Picture picture(static_cast<int>(description.Width), static_cast<int>(description.Height));
  D3DLOCKED_RECT locked{};
  check(copy->LockRect(&locked, nullptr, D3DLOCK_READONLY));
  const auto* row = static_cast<const std::byte*>(locked.pBits);
  for (int y = 0; y < picture.height; ++y, row += locked.Pitch) {
    std::memcpy(&picture.at(0, y), row, std::size_t{description.Width} * 4);
  }
  check(copy->UnlockRect());
  return picture;
}

}  // namespace rast8::bench
