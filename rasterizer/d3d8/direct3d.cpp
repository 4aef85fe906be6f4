// IDirect3D8: the one adapter, what it supports, and the way to a device.
#include <d3d8.h>

#include <atomic>
#include <bit>
#include <new>

#include "d3d8/adapter/caps.h"
#include "d3d8/adapter/display.h"
#include "d3d8/adapter/formats.h"
#include "d3d8/device/device.h"
#include "d3d8/object/unknown.h"
#include "d3d8/platform/platform.h"

namespace rast8::d3d8 {
namespace {

void require_adapter(UINT adapter) {
  require(adapter == D3DADAPTER_DEFAULT, "there is no adapter %u, only adapter 0", adapter);
}

// Every device type gets the same device.
void require_adapter(UINT adapter, D3DDEVTYPE type) {
  require_adapter(adapter);
  require(type >= D3DDEVTYPE_HAL && type <= D3DDEVTYPE_SW, "%u is not a D3DDEVTYPE", type);
}

// "No" is an answer and not a mistake, so it is not logged.
HRESULT availability(bool available) { return available ? D3D_OK : D3DERR_NOTAVAILABLE; }

D3DFORMAT without_alpha(D3DFORMAT format) {
  if (format == D3DFMT_A8R8G8B8) return D3DFMT_X8R8G8B8;
  return format == D3DFMT_A1R5G5B5 ? D3DFMT_X1R5G5B5 : format;
}

bool supports_format(DWORD usage, D3DRESOURCETYPE type, D3DFORMAT format) {
  if (usage & D3DUSAGE_DEPTHSTENCIL) return type == D3DRTYPE_SURFACE && is_depth_format(format);
  if (usage & D3DUSAGE_RENDERTARGET) {
    return type != D3DRTYPE_VOLUME && type != D3DRTYPE_VOLUMETEXTURE && is_target_format(format);
  }
  return is_texture_format(format);
}

class Direct3D final : public IDirect3D8 {
 public:
  HRESULT WINAPI QueryInterface(REFIID iid, void** result) override {
    return query_interface<IDirect3D8>(this, iid, result);
  }
  ULONG WINAPI AddRef() override { return ++references_; }
  ULONG WINAPI Release() override {
    const ULONG count = --references_;
    if (count == 0) delete this;
    return count;
  }

  HRESULT WINAPI RegisterSoftwareDevice(void* /*initialize*/) override {
    return boundary_.call(__func__, [] {
      reject(D3DERR_INVALIDCALL, "there are no plug-in devices; D3DDEVTYPE_SW works without one");
    });
  }

  UINT WINAPI GetAdapterCount() override { return 1; }

  HRESULT WINAPI GetAdapterIdentifier(UINT adapter, DWORD /*flags*/,
                                      D3DADAPTER_IDENTIFIER8* identifier) override {
    return boundary_.call(__func__, [&] {
      require_adapter(adapter);
      // With no vendor's ID, programs apply no vendor's workarounds.
      output(identifier) = {
          "rast8", "rast8 software rasterizer",
          {},      0,
          0,       0,
          0,       {0x72617374, 0x3861, 0x4470, {0x9d, 0x1c, 0x52, 0x8b, 0x0e, 0x67, 0xa4, 0x3f}},
          0};
    });
  }

  UINT WINAPI GetAdapterModeCount(UINT adapter) override {
    UINT count = 0;
    boundary_.call(__func__, [&] {
      require_adapter(adapter);
      count = static_cast<UINT>(display_modes().size());
    });
    return count;
  }

  HRESULT WINAPI EnumAdapterModes(UINT adapter, UINT index, D3DDISPLAYMODE* mode) override {
    return boundary_.call(__func__, [&] {
      require_adapter(adapter);
      const std::vector<D3DDISPLAYMODE> modes = display_modes();
      require(index < modes.size(), "there is no mode %u", index);
      output(mode) = modes[index];
    });
  }

  HRESULT WINAPI GetAdapterDisplayMode(UINT adapter, D3DDISPLAYMODE* mode) override {
    return boundary_.call(__func__, [&] {
      require_adapter(adapter);
      output(mode) = display_.mode();
    });
  }

  HRESULT WINAPI CheckDeviceType(UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,
                                 D3DFORMAT back_buffer_format, BOOL windowed) override {
    return boundary_.call(__func__, [&] {
      require_adapter(adapter, type);
      const bool has_modes = display_format == D3DFMT_X8R8G8B8 || display_format == D3DFMT_R5G6B5;
      return availability((windowed ? is_display_format(display_format) : has_modes) &&
                          without_alpha(back_buffer_format) == display_format);
    });
  }

  HRESULT WINAPI CheckDeviceFormat(UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,
                                   DWORD usage, D3DRESOURCETYPE resource_type,
                                   D3DFORMAT format) override {
    return boundary_.call(__func__, [&] {
      require_adapter(adapter, type);
      require(display_format != D3DFMT_UNKNOWN, "the adapter format is D3DFMT_UNKNOWN");
      require(resource_type >= D3DRTYPE_SURFACE && resource_type <= D3DRTYPE_CUBETEXTURE,
              "only surfaces, volumes and textures have formats to check");
      return availability(is_display_format(display_format) &&
                          supports_format(usage, resource_type, format));
    });
  }

  HRESULT WINAPI CheckDeviceMultiSampleType(UINT adapter, D3DDEVTYPE type, D3DFORMAT format,
                                            BOOL /*windowed*/,
                                            D3DMULTISAMPLE_TYPE samples) override {
    return boundary_.call(__func__, [&] {
      require_adapter(adapter, type);
      require(format != D3DFMT_UNKNOWN, "the format is D3DFMT_UNKNOWN");
      require(samples <= D3DMULTISAMPLE_16_SAMPLES, "%u is not a D3DMULTISAMPLE_TYPE", samples);
      return availability(samples == D3DMULTISAMPLE_NONE &&
                          (is_target_format(format) || is_depth_format(format)));
    });
  }

  HRESULT WINAPI CheckDepthStencilMatch(UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,
                                        D3DFORMAT target_format, D3DFORMAT depth_format) override {
    return boundary_.call(__func__, [&] {
      require_adapter(adapter, type);
      // D32 works, but Windows' drivers never offer it, and programs that are offered it take it
      // in place of the format that they were tested with.
      return availability(is_display_format(display_format) && is_target_format(target_format) &&
                          is_depth_format(depth_format) && depth_format != D3DFMT_D32);
    });
  }

  HRESULT WINAPI GetDeviceCaps(UINT adapter, D3DDEVTYPE type, D3DCAPS8* caps) override {
    return boundary_.call(__func__, [&] {
      require_adapter(adapter, type);
      output(caps) = device_caps(type);
    });
  }

  HMONITOR WINAPI GetAdapterMonitor(UINT adapter) override {
    return adapter == D3DADAPTER_DEFAULT ? platform::primary_monitor() : nullptr;
  }

  HRESULT WINAPI CreateDevice(UINT adapter, D3DDEVTYPE type, HWND focus_window, DWORD behavior,
                              D3DPRESENT_PARAMETERS* parameters,
                              IDirect3DDevice8** device) override {
    return boundary_.call(__func__, [&] {
      IDirect3DDevice8*& result = cleared_output(device);
      require_adapter(adapter, type);
      constexpr DWORD kVertexProcessing = D3DCREATE_SOFTWARE_VERTEXPROCESSING |
                                          D3DCREATE_HARDWARE_VERTEXPROCESSING |
                                          D3DCREATE_MIXED_VERTEXPROCESSING;
      require(std::has_single_bit(behavior & kVertexProcessing),
              "the behaviour flags must have exactly one D3DCREATE_*_VERTEXPROCESSING");
      result = new Device(*this, display_, {adapter, type, focus_window, behavior},
                          required(parameters, "D3DPRESENT_PARAMETERS"));
      if (!(behavior & D3DCREATE_FPU_PRESERVE)) platform::set_direct3d_fpu_mode();
    });
  }

 private:
  std::atomic<ULONG> references_ = 1;
  Boundary boundary_{/*multithreaded=*/true};
  Display display_;
};

}  // namespace
}  // namespace rast8::d3d8

// DirectX 8.0 passes 120 and 8.1 passes 220, for the same interfaces. Windows has long accepted
// any.
IDirect3D8* WINAPI Direct3DCreate8(UINT /*sdk_version*/) {
  try {
    return new rast8::d3d8::Direct3D;
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}
