// A texture that a program asks for, and the nearest that a device can make.
#pragma once

#include "d3dx/core/com.h"
#include "d3dx/texture/texels.h"

namespace rast8::d3dx {

// Any of the numbers may be D3DX_DEFAULT or 0, and the format D3DFMT_UNKNOWN.
struct TextureRequest {
  formats::ImageShape shape = formats::ImageShape::kFlat;
  UINT width = D3DX_DEFAULT;
  UINT height = D3DX_DEFAULT;
  UINT depth = D3DX_DEFAULT;
  UINT levels = D3DX_DEFAULT;
  DWORD usage = 0;
  D3DFORMAT format = D3DFMT_UNKNOWN;
  D3DPOOL pool = D3DPOOL_MANAGED;

  bool has_format() const {
    return format != D3DFMT_UNKNOWN && static_cast<UINT>(format) != D3DX_DEFAULT;
  }
};

TextureRequest fit_to_device(IDirect3DDevice8* device, TextureRequest request);

// `request` has been fitted.
ComPtr<IDirect3DBaseTexture8> create_texture(IDirect3DDevice8& device,
                                             const TextureRequest& request);

}  // namespace rast8::d3dx
