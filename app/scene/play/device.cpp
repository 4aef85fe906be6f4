// Creates the device that a scene asks for.
#include "app/scene/device.h"

#include <d3dx8.h>
#include <fmt/format.h>

#include <array>

namespace rast8::scene {

void require(HRESULT result, std::string_view call) {
  if (SUCCEEDED(result)) return;
  std::array<char, 64> name{};
  D3DXGetErrorStringA(result, name.data(), UINT{name.size()});
  throw DeviceError(
      fmt::format("{} failed with {} (0x{:08X})", call, name.data(), static_cast<DWORD>(result)));
}

D3DPRESENT_PARAMETERS present_parameters(const Target& target, const DeviceOptions& options) {
  const Size size = options.size.value_or(target.size);
  D3DPRESENT_PARAMETERS parameters{};
  parameters.BackBufferWidth = size.width;
  parameters.BackBufferHeight = size.height;
  parameters.BackBufferFormat = target.format;
  parameters.BackBufferCount = 1;
  parameters.SwapEffect = D3DSWAPEFFECT_COPY;
  parameters.hDeviceWindow = options.window;
  parameters.Windowed = TRUE;
  parameters.EnableAutoDepthStencil = target.depth != D3DFMT_UNKNOWN ? TRUE : FALSE;
  parameters.AutoDepthStencilFormat = target.depth;
  parameters.Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
  return parameters;
}

ComPtr<IDirect3DDevice8> create_device(IDirect3D8& direct3d, const Target& target,
                                       const DeviceOptions& options) {
  // With software vertex processing, Microsoft's runtime would transform and light in REF's place.
  constexpr DWORD kBehavior = D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_FPU_PRESERVE;
  D3DPRESENT_PARAMETERS parameters = present_parameters(target, options);
  ComPtr<IDirect3DDevice8> device;
  require(direct3d.CreateDevice(D3DADAPTER_DEFAULT, options.type, options.window, kBehavior,
                                &parameters, device.put()),
          fmt::format("CreateDevice with format {} and depth {}", format_name(target.format),
                      format_name(target.depth)));
  return device;
}

}  // namespace rast8::scene
