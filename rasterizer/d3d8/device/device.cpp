// IDirect3DDevice8: its life, and what it says about itself.
#include "d3d8/device/device.h"

#include "d3d8/adapter/caps.h"
#include "d3d8/device/advice.h"

namespace rast8::d3d8 {

Device::Device(IDirect3D8& direct3d, Display& display,
               const D3DDEVICE_CREATION_PARAMETERS& creation, D3DPRESENT_PARAMETERS& parameters)
    : direct3d_(direct3d),
      display_(display),
      creation_(creation),
      context_(*this, creation.BehaviorFlags & D3DCREATE_MULTITHREADED) {
  context_.renderer.on_empty_draw(
      [this](engine::EmptyDraw cause) { advise_on_empty_draw(context_.boundary, cause); });
  start_over(parameters);
  direct3d_.AddRef();
}

// Nothing changes unless the new surfaces can all be made.
void Device::start_over(D3DPRESENT_PARAMETERS& given) {
  const Hold<SwapChain> swap_chain =
      new SwapChain(context_, targets_, given, creation_.hFocusWindow);
  const D3DPRESENT_PARAMETERS& parameters = swap_chain->parameters();
  Hold<DepthSurface> depth;
  if (parameters.EnableAutoDepthStencil) {
    depth = new DepthSurface(context_, parameters.BackBufferWidth, parameters.BackBufferHeight,
                             parameters.AutoDepthStencilFormat);
  }
  set_targets({&swap_chain->back_buffer(), depth});

  state_ = DeviceState(context_, definitions_);
  recording_ = {};
  in_scene_ = false;
  state_.apply(RenderSetting{find_render_state(D3DRS_ZENABLE),
                             depth ? DWORD{D3DZB_TRUE} : DWORD{D3DZB_FALSE}});
  state_.apply(RenderSetting{find_render_state(D3DRS_SOFTWAREVERTEXPROCESSING),
                             (creation_.BehaviorFlags & D3DCREATE_SOFTWARE_VERTEXPROCESSING) != 0});
  reset_viewport();
  auto_depth_ = std::move(depth);
  // Moving the window runs the program's window procedure, which may Reset again. So this is last,
  // and `swap_chain` stays held.
  swap_chain_ = swap_chain;
  set_full_screen(!swap_chain_->parameters().Windowed);
}

HRESULT Device::QueryInterface(REFIID iid, void** result) {
  if (iid != kInspectorId || !result) return query_interface<IDirect3DDevice8>(this, iid, result);
  *result = static_cast<Inspector*>(&inspector_);
  return S_OK;
}

ULONG Device::AddRef() { return ++references_; }

ULONG Device::Release() {
  if (const ULONG count = --references_) return count;
  // Restoring the window runs the program's window procedure, which may still call the device.
  references_ = 1;
  set_full_screen(false);
  if (const Hold<SwapChain> held = swap_chain_) held->uncover_desktop();
  IDirect3D8& direct3d = direct3d_;
  delete this;
  direct3d.Release();
  return 0;
}

HRESULT Device::Reset(D3DPRESENT_PARAMETERS* parameters) {
  return api(__func__, [&] {
    awaits_reset_ = true;
    if (const unsigned count = context_.default_pool_objects) {
      reject(
          D3DERR_DEVICELOST,
          "first release every swap chain, back buffer and resource in D3DPOOL_DEFAULT; %u remain",
          count);
    }
    start_over(required(parameters, "D3DPRESENT_PARAMETERS"));
    awaits_reset_ = false;
    return ResourceManagerDiscardBytes(0);
  });
}

// The device is never lost, except by a Reset that fails.
HRESULT Device::TestCooperativeLevel() {
  return api(__func__, [&] { return awaits_reset_ ? D3DERR_DEVICENOTRESET : D3D_OK; });
}

// Memory is the host's. Programs keep this figure in an int, and choose their detail by it.
UINT Device::GetAvailableTextureMem() { return UINT{1} << 30; }

HRESULT Device::ResourceManagerDiscardBytes(DWORD /*bytes*/) {
  return api(__func__, [&] {
    for (PixelStore* texture : context_.managed_textures) texture->evict();
  });
}

HRESULT Device::GetDirect3D(IDirect3D8** direct3d) {
  return api(__func__, [&] {
    IDirect3D8*& result = output(direct3d);
    result = referenced(&direct3d_);
  });
}

HRESULT Device::GetDeviceCaps(D3DCAPS8* caps) {
  return api(__func__, [&] { output(caps) = device_caps(creation_.DeviceType); });
}

HRESULT Device::GetDisplayMode(D3DDISPLAYMODE* mode) {
  return api(__func__, [&] { output(mode) = display_.mode(); });
}

HRESULT Device::GetCreationParameters(D3DDEVICE_CREATION_PARAMETERS* parameters) {
  return api(__func__, [&] { output(parameters) = creation_; });
}

// Every combination of states takes one pass.
HRESULT Device::ValidateDevice(DWORD* passes) {
  return api(__func__, [&] { output(passes) = 1; });
}

// As the retail runtime: the first four numbers are reserved, and there is no answer to the rest.
HRESULT Device::GetInfo(DWORD id, void* /*info*/, DWORD /*size*/) {
  return api(__func__, [&] {
    if (id < 4) reject(E_FAIL, "%u is not a D3DDEVINFOID", id);
    return S_FALSE;
  });
}

}  // namespace rast8::d3d8
