// A scene's texture on a device.
#pragma once

#include "app/scene/device.h"

namespace rast8::scene {

class DeviceTexture {
 public:
  DeviceTexture(IDirect3DDevice8& device, const Texture& texture);

  IDirect3DBaseTexture8* get() const { return texture_.get(); }

  // For a render target. It may have no depth buffer.
  ComPtr<IDirect3DSurface8> surface(DWORD face, DWORD level) const;
  IDirect3DSurface8* depth() const { return depth_.get(); }

 private:
  void upload(const Texture& texture) const;

  D3DRESOURCETYPE type_;
  ComPtr<IDirect3DBaseTexture8> texture_;
  ComPtr<IDirect3DSurface8> depth_;
};

}  // namespace rast8::scene
