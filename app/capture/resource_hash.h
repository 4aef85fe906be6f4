// Adds the description and contents of Direct3D resources to a checksum.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>

#include <vector>

#include "app/capture/checksum.h"

namespace rast8::capture {

// Each takes null for "none".
class ResourceHasher {
 public:
  explicit ResourceHasher(Checksum& sum) : sum_(sum) {}

  void add(IDirect3DSurface8* surface);
  void add(IDirect3DBaseTexture8* texture);
  void add(IDirect3DVertexBuffer8* buffer);
  void add(IDirect3DIndexBuffer8* buffer);

 private:
  void add_volume_level(IDirect3DVolumeTexture8& texture, UINT level);
  void add_rows(const void* data, INT pitch, D3DFORMAT format, UINT width, UINT height);
  template <class Buffer>
  void add_contents(Buffer& buffer, UINT size);

  Checksum& sum_;
  // What a device draws or copies into is its own work, so those surfaces count by their place in
  // this list and not by their contents.
  std::vector<ComPtr<IDirect3DSurface8>> device_surfaces_;
};

}  // namespace rast8::capture
