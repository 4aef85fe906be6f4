// Adds the description and contents of Direct3D resources to a checksum.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>

#include <map>
#include <vector>

#include "app/capture/checksum.h"

namespace rast8::capture {

// Each `add` takes null for "none". A texture or buffer is read once, however many draws use it.
class ResourceHasher {
 public:
  explicit ResourceHasher(Checksum& sum) : sum_(sum) {}

  void add(IDirect3DSurface8* surface);
  void add(IDirect3DBaseTexture8* texture);
  void add(IDirect3DVertexBuffer8* buffer);
  void add(IDirect3DIndexBuffer8* buffer);

  // While set, vertex buffers are read each time: skinning rewrites them between draws.
  bool vertices_may_change = false;

 private:
  template <class Read>
  void add_remembered(IDirect3DResource8& resource, const Read& read);
  void add_levels(IDirect3DBaseTexture8& texture);
  void add_volume_level(IDirect3DVolumeTexture8& texture, UINT level);
  void add_rows(const void* data, INT pitch, D3DFORMAT format, UINT width, UINT height);
  template <class Buffer>
  void add_contents(Buffer& buffer, UINT size);

  Checksum& sum_;
  // What a device draws or copies into is its own work, so those surfaces count by their place in
  // this list and not by their contents.
  std::vector<ComPtr<IDirect3DSurface8>> device_surfaces_;

  struct Remembered {
    ComPtr<IDirect3DResource8> resource;  // Held, so that no other takes its address.
    Checksum sum;
  };
  std::map<IDirect3DResource8*, Remembered> remembered_;
};

}  // namespace rast8::capture
