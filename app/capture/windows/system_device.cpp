// Loads the system's Direct3D 8 and draws on it.
#include <rast8/testing/device.h>

#include <stdexcept>
#include <system_error>

#include "app/capture/identify.h"
#include "app/capture/needs.h"
#include "app/capture/system.h"
#include "app/capture/windows/modules.h"
#include "app/scene/forwarding_device.h"
#include "app/scene/player.h"
#include "formats/file/file.h"
#include "formats/file/path.h"

namespace rast8::capture {
namespace {

std::filesystem::path runtime_path() {
  std::filesystem::path beside = module_path(nullptr).replace_filename(L"d3d8.dll");
  if (std::filesystem::exists(beside)) return beside;
  std::wstring folder(MAX_PATH, L'\0');
  folder.resize(GetSystemDirectoryW(folder.data(), MAX_PATH));
  return std::filesystem::path(folder) / L"d3d8.dll";
}

// It stays loaded until the process ends.
HMODULE load_runtime() {
  const std::filesystem::path path = runtime_path();
  const std::string name = formats::to_utf8(path);
  HMODULE module = LoadLibraryW(path.c_str());
  if (!module) {
    const auto code = static_cast<int>(GetLastError());
    const char* hint = sizeof(void*) == 8 ? " (Microsoft's needs the 32-bit rast8.exe)" : "";
    throw std::system_error(code, std::system_category(), "cannot load " + name + hint);
  }
  if (is_wine_builtin(module)) {
    formats::Bytes file = formats::read_file(path);
    file.resize(2 * sizeof(IMAGE_DOS_HEADER));
    if (!is_wine_builtin(file.data())) {
      throw std::runtime_error("Wine loaded its own d3d8.dll in place of " + name +
                               "; set WINEDLLOVERRIDES=d3d8=n, or move that file away");
    }
  }
  return module;
}

ComPtr<IDirect3D8> create_system_direct3d() {
  using Create = IDirect3D8* WINAPI(UINT);
  auto* create = find_export<Create>(load_runtime(), "Direct3DCreate8");
  // DirectX 8.0 knows only its own SDK version.
  for (const UINT version : {220U, 120U}) {
    if (IDirect3D8* direct3d = create ? create(version) : nullptr) return ComPtr(direct3d);
  }
  throw std::runtime_error("Direct3DCreate8 failed");
}

// A windowed back buffer must have the desktop's format, so a scene that asks for another draws to
// a render target that stands in for it.
class OffscreenDevice final : public scene::ForwardingDevice {
 public:
  OffscreenDevice(IDirect3DDevice8& inner, const scene::Target& target) : ForwardingDevice(inner) {
    scene::require(inner.CreateRenderTarget(target.size.width, target.size.height, target.format,
                                            D3DMULTISAMPLE_NONE, FALSE, surface_.put()),
                   "CreateRenderTarget with " + scene::format_name(target.format));
    ComPtr<IDirect3DSurface8> depth;
    inner.GetDepthStencilSurface(depth.put());
    scene::require(inner.SetRenderTarget(surface_.get(), depth.get()), "SetRenderTarget");
  }

  HRESULT WINAPI GetBackBuffer(UINT, D3DBACKBUFFER_TYPE, IDirect3DSurface8** surface) override {
    *surface = ComPtr(surface_).release();
    return D3D_OK;
  }

 private:
  ComPtr<IDirect3DSurface8> surface_;
};

// A device on a hidden window, known to be of the kind that was asked for.
class SystemDevice {
 public:
  SystemDevice(D3DDEVTYPE type, scene::Target target) : type_(type) {
    scene::require(direct3d_->GetAdapterDisplayMode(D3DADAPTER_DEFAULT, &desktop_),
                   "GetAdapterDisplayMode");
    target.format = desktop_.Format;
    create_device(target);
    describe();
    require_genuine(provenance_);
  }

  const Provenance& provenance() const { return provenance_; }

  Picture draw(const scene::Scene& scene) {
    if (const auto need = find_unmet_need(scene, caps_)) throw scene::DeviceError(*need);
    for (const scene::Texture& texture : scene.textures) require_format(texture);
    if (scene.target.format == desktop_.Format) return play(*device_, scene);
    OffscreenDevice offscreen(*device_, scene.target);
    return play(offscreen, scene);
  }

 private:
  static Picture play(IDirect3DDevice8& device, const scene::Scene& scene) {
    scene::Player player(device, scene);
    player.draw({scene.time});
    return read_back_buffer(device, scene.target.alpha ? Alpha::kKeep : Alpha::kDrop);
  }

  void create_device(const scene::Target& target) {
    window_.reset(CreateWindowExW(
        0, L"STATIC", L"rast8 capture", WS_POPUP, 0, 0, static_cast<int>(target.size.width),
        static_cast<int>(target.size.height), nullptr, nullptr, nullptr, nullptr));
    if (!window_) throw std::runtime_error("cannot create a window; is there a display?");
    device_ = scene::create_device(*direct3d_, target, {std::nullopt, type_, window_.get()});
  }

  // D3DX would quietly put another format in the place of one that the device lacks.
  void require_format(const scene::Texture& texture) const {
    if (texture.format == D3DFMT_UNKNOWN) return;
    const DWORD usage = texture.render_target ? D3DUSAGE_RENDERTARGET : 0;
    if (FAILED(direct3d_->CheckDeviceFormat(D3DADAPTER_DEFAULT, type_, desktop_.Format, usage,
                                            texture.type, texture.format))) {
      throw scene::DeviceError("the texture '" + texture.name + "' needs the format " +
                               scene::format_name(texture.format) + ", which the device lacks");
    }
  }

  void describe() {
    D3DADAPTER_IDENTIFIER8 identifier{};
    scene::require(
        direct3d_->GetAdapterIdentifier(D3DADAPTER_DEFAULT, D3DENUM_NO_WHQL_LEVEL, &identifier),
        "GetAdapterIdentifier");
    scene::require(device_->GetDeviceCaps(&caps_), "GetDeviceCaps");
    provenance_.device = type_ == D3DDEVTYPE_REF ? "REF" : "HAL";
    provenance_.adapter = describe_adapter(identifier);
    provenance_.caps = describe_caps(caps_);
    provenance_.libraries = loaded_graphics_libraries(provenance_.adapter.driver);
    provenance_.os = windows_version();
    provenance_.wine = wine_version();
    provenance_.bits = 8 * sizeof(void*);
  }

  struct WindowDestroyer {
    void operator()(HWND window) const { DestroyWindow(window); }
  };

  D3DDEVTYPE type_;
  std::unique_ptr<std::remove_pointer_t<HWND>, WindowDestroyer> window_;
  ComPtr<IDirect3D8> direct3d_ = create_system_direct3d();
  ComPtr<IDirect3DDevice8> device_;
  D3DDISPLAYMODE desktop_{};
  D3DCAPS8 caps_{};
  Provenance provenance_;
};

}  // namespace

Provenance probe_system_device(D3DDEVTYPE type) {
  try {
    return SystemDevice(type, {{64, 64}, D3DFMT_X8R8G8B8, D3DFMT_UNKNOWN}).provenance();
  } catch (const scene::DeviceError& error) {
    if (type != D3DDEVTYPE_REF) throw;
    throw std::runtime_error(with_ref_advice(std::string("no REF device: ") + error.what()));
  }
}

Picture draw_on_system_device(const scene::Scene& scene, D3DDEVTYPE type) {
  return SystemDevice(type, scene.target).draw(scene);
}

}  // namespace rast8::capture
