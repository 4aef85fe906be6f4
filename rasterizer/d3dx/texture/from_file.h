// Makes a texture from an image.
#pragma once

#include "d3dx/texture/request.h"

namespace rast8::d3dx {

// The arguments of D3DXCreateTextureFromFileEx, with the values that the short form passes.
struct LoadOptions {
  DWORD filter = D3DX_DEFAULT;
  DWORD mip_filter = D3DX_DEFAULT;
  D3DCOLOR color_key = 0;
  D3DXIMAGE_INFO* info = nullptr;
  PALETTEENTRY* palette = nullptr;  // Receives the image's, or opaque white.
};

// What `request` leaves open is taken from the image.
ComPtr<IDirect3DBaseTexture8> texture_from_image(IDirect3DDevice8* device,
                                                 const formats::Image& image,
                                                 TextureRequest request,
                                                 const LoadOptions& options);

}  // namespace rast8::d3dx
