// Creates the device that a scene asks for, on any Direct3D 8, and turns its failures into errors.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>

#include <optional>
#include <stdexcept>
#include <string_view>

#include "app/scene/scene.h"

namespace rast8::scene {

// A Direct3D call failed, or the device lacks something that the scene needs.
class DeviceError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws DeviceError, naming `call` and the code, if `result` is a failure.
void require(HRESULT result, std::string_view call);

struct DeviceOptions {
  std::optional<Size> size;  // In place of the target's.
  D3DDEVTYPE type = D3DDEVTYPE_HAL;
  HWND window = nullptr;  // Null is headless, which only rast8 allows.
};

// Windowed, with a copying swap and a lockable back buffer. Also what Reset takes.
D3DPRESENT_PARAMETERS present_parameters(const Target& target, const DeviceOptions& options = {});

ComPtr<IDirect3DDevice8> create_device(IDirect3D8& direct3d, const Target& target,
                                       const DeviceOptions& options = {});

}  // namespace rast8::scene
