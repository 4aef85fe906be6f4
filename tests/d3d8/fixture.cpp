// A small headless device that keeps its log, for tests of the API's own rules.
#include "tests/d3d8/fixture.h"

#include <cstdlib>
#include <cstring>

namespace rast8::test {

Strip columns(D3DCOLOR color, float left, float right) {
  const auto corner = [&](float x, float y) {
    return ScreenVertex{x - 0.5F, y - 0.5F, 0.5F, 1, color, x / 8, y / 8};
  };
  return {corner(left, 0), corner(right, 0), corner(left, 8), corner(right, 8)};
}

D3DPRESENT_PARAMETERS small_parameters() {
  D3DPRESENT_PARAMETERS parameters{};
  parameters.BackBufferWidth = parameters.BackBufferHeight = 8;
  parameters.BackBufferFormat = D3DFMT_A8R8G8B8;
  parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
  parameters.Windowed = parameters.EnableAutoDepthStencil = TRUE;
  parameters.AutoDepthStencilFormat = D3DFMT_D24S8;
  parameters.Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
  return parameters;
}

ULONG references_to(IUnknown& object) {
  object.AddRef();
  return object.Release();
}

void set_environment(const char* name, const std::filesystem::path& value) {
#ifdef _WIN32
  _wputenv_s(std::filesystem::path(name).c_str(), value.c_str());
#else
  setenv(name, value.c_str(), /*replace=*/1);
#endif
}

void fill(IDirect3DSurface8& surface, D3DCOLOR color, DWORD flags, const RECT* rect) {
  D3DSURFACE_DESC desc;
  require(surface.GetDesc(&desc), "GetDesc");
  const RECT area =
      rect ? *rect : RECT{0, 0, static_cast<LONG>(desc.Width), static_cast<LONG>(desc.Height)};
  D3DLOCKED_RECT locked;
  require(surface.LockRect(&locked, rect, flags), "LockRect");
  for (std::ptrdiff_t y = 0; y < area.bottom - area.top; ++y) {
    std::fill_n(static_cast<D3DCOLOR*>(locked.pBits) + y * locked.Pitch / 4, area.right - area.left,
                color);
  }
  require(surface.UnlockRect(), "UnlockRect");
}

void write_strip(IDirect3DVertexBuffer8& buffer, const Strip& strip, DWORD flags, UINT offset) {
  BYTE* data = nullptr;
  require(buffer.Lock(offset, sizeof strip, &data, flags), "Lock");
  std::memcpy(data, strip.data(), sizeof strip);
  require(buffer.Unlock(), "Unlock");
}

DeviceTest::DeviceTest() {
  set_log_callback(
      [](const char* message, void* lines) {
        static_cast<std::vector<std::string>*>(lines)->emplace_back(message);
      },
      &log);
  require(create(small_parameters()), "CreateDevice");
}

DeviceTest::~DeviceTest() { set_log_callback(nullptr); }

HRESULT DeviceTest::create(D3DPRESENT_PARAMETERS parameters, DWORD behavior) {
  const HRESULT result = direct3d->CreateDevice(
      0, D3DDEVTYPE_HAL, nullptr, behavior | D3DCREATE_FPU_PRESERVE, &parameters, device.put());
  if (FAILED(result)) return result;
  device->Clear(0, nullptr,
                D3DCLEAR_TARGET | (parameters.EnableAutoDepthStencil ? D3DCLEAR_ZBUFFER : 0), 0, 1,
                0);
  device->SetVertexShader(ScreenVertex::kFvf);
  return device->BeginScene();
}

ComPtr<IDirect3DTexture8> DeviceTest::make_texture(D3DPOOL pool, UINT levels, DWORD usage,
                                                   D3DFORMAT format, UINT side) {
  ComPtr<IDirect3DTexture8> texture;
  require(device->CreateTexture(side, side, levels, usage, format, pool, texture.put()),
          "CreateTexture");
  return texture;
}

ComPtr<IDirect3DSurface8> DeviceTest::make_image(D3DFORMAT format, UINT side) {
  ComPtr<IDirect3DSurface8> surface;
  require(device->CreateImageSurface(side, side, format, surface.put()), "CreateImageSurface");
  return surface;
}

ComPtr<IDirect3DVertexBuffer8> DeviceTest::make_stream(D3DPOOL pool, DWORD usage) {
  ComPtr<IDirect3DVertexBuffer8> buffer;
  require(
      device->CreateVertexBuffer(2 * sizeof(Strip), usage, ScreenVertex::kFvf, pool, buffer.put()),
      "CreateVertexBuffer");
  require(device->SetStreamSource(0, buffer.get(), sizeof(ScreenVertex)), "SetStreamSource");
  return buffer;
}

ComPtr<IDirect3DSurface8> DeviceTest::back_buffer(UINT index) {
  ComPtr<IDirect3DSurface8> surface;
  require(device->GetBackBuffer(index, D3DBACKBUFFER_TYPE_MONO, surface.put()), "GetBackBuffer");
  return surface;
}

void DeviceTest::draw(const Strip& strip) {
  require(device->DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, strip.data(), sizeof(ScreenVertex)),
          "DrawPrimitiveUP");
}

std::string DeviceTest::top_row() {
  return sketch(read_back_buffer(*device, Alpha::kKeep)).front();
}

std::string DeviceTest::show(IDirect3DBaseTexture8& texture) {
  require(device->SetTexture(0, &texture), "SetTexture");
  draw(columns(kWhite));
  return top_row();
}

DWORD DeviceTest::render_state(D3DRENDERSTATETYPE type) {
  DWORD value = 0;
  require(device->GetRenderState(type, &value), "GetRenderState");
  return value;
}

}  // namespace rast8::test
