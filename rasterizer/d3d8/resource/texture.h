// The three kinds of texture, seen from the device.
#pragma once

#include "d3d8/resource/pixel_store.h"

namespace rast8::d3d8 {

// Each has one reference, the caller's.
IDirect3DTexture8* create_flat_texture(Context& context, const PixelRequest& request);
IDirect3DCubeTexture8* create_cube_texture(Context& context, const PixelRequest& request);
IDirect3DVolumeTexture8* create_volume_texture(Context& context, const PixelRequest& request);

// The pixels of a texture of any kind, and back again. Null gives null.
PixelStore* store_of(IDirect3DBaseTexture8* texture);
IDirect3DBaseTexture8* texture_of(PixelStore* store);

}  // namespace rast8::d3d8
