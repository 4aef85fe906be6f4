// Adds the description and contents of Direct3D resources to a checksum.
#include "app/capture/resource_hash.h"

#include <algorithm>
#include <utility>

#include "app/scene/device.h"
#include "base/pixel_format.h"

namespace rast8::capture {

using scene::require;

void ResourceHasher::add(IDirect3DSurface8* surface) {
  sum_.add(surface != nullptr);
  if (!surface) return;
  D3DSURFACE_DESC desc{};
  require(surface->GetDesc(&desc), "GetDesc");
  sum_.add(desc.Format, desc.Width, desc.Height);

  if (desc.Pool == D3DPOOL_DEFAULT) {
    const auto found =
        std::ranges::find(device_surfaces_, surface, &ComPtr<IDirect3DSurface8>::get);
    sum_.add(static_cast<std::uint32_t>(found - device_surfaces_.begin()));
    if (found == device_surfaces_.end()) {
      device_surfaces_.push_back(ComPtr<IDirect3DSurface8>::share(surface));
    }
    return;
  }
  D3DLOCKED_RECT lock{};
  require(surface->LockRect(&lock, nullptr, D3DLOCK_READONLY), "LockRect");
  add_rows(lock.pBits, lock.Pitch, desc.Format, desc.Width, desc.Height);
  surface->UnlockRect();
}

void ResourceHasher::add(IDirect3DBaseTexture8* texture) {
  sum_.add(texture != nullptr);
  if (texture) add_remembered(*texture, [&] { add_levels(*texture); });
}

void ResourceHasher::add(IDirect3DVertexBuffer8* buffer) {
  sum_.add(buffer != nullptr);
  if (!buffer) return;
  D3DVERTEXBUFFER_DESC desc{};
  require(buffer->GetDesc(&desc), "GetDesc");
  const auto read = [&] { add_contents(*buffer, desc.Size); };
  if (vertices_may_change) return read();
  add_remembered(*buffer, read);
}

void ResourceHasher::add(IDirect3DIndexBuffer8* buffer) {
  sum_.add(buffer != nullptr);
  if (!buffer) return;
  D3DINDEXBUFFER_DESC desc{};
  require(buffer->GetDesc(&desc), "GetDesc");
  sum_.add(desc.Format);
  add_remembered(*buffer, [&] { add_contents(*buffer, desc.Size); });
}

template <class Read>
void ResourceHasher::add_remembered(IDirect3DResource8& resource, const Read& read) {
  Remembered& remembered = remembered_[&resource];
  if (!remembered.resource) {
    remembered.resource = ComPtr<IDirect3DResource8>::share(&resource);
    const Checksum so_far = std::exchange(sum_, {});
    read();
    remembered.sum = std::exchange(sum_, so_far);
  }
  sum_.append(remembered.sum);
}

void ResourceHasher::add_levels(IDirect3DBaseTexture8& texture) {
  const D3DRESOURCETYPE type = texture.GetType();
  sum_.add(type, texture.GetLevelCount(), texture.GetLOD());

  for (UINT level = 0; level < texture.GetLevelCount(); ++level) {
    ComPtr<IDirect3DSurface8> surface;
    if (type == D3DRTYPE_VOLUMETEXTURE) {
      add_volume_level(static_cast<IDirect3DVolumeTexture8&>(texture), level);
    } else if (type == D3DRTYPE_CUBETEXTURE) {
      auto& cube = static_cast<IDirect3DCubeTexture8&>(texture);
      for (DWORD face = D3DCUBEMAP_FACE_POSITIVE_X; face <= D3DCUBEMAP_FACE_NEGATIVE_Z; ++face) {
        require(cube.GetCubeMapSurface(static_cast<D3DCUBEMAP_FACES>(face), level, surface.put()),
                "GetCubeMapSurface");
        add(surface.get());
      }
    } else {
      require(static_cast<IDirect3DTexture8&>(texture).GetSurfaceLevel(level, surface.put()),
              "GetSurfaceLevel");
      add(surface.get());
    }
  }
}

void ResourceHasher::add_volume_level(IDirect3DVolumeTexture8& texture, UINT level) {
  D3DVOLUME_DESC desc{};
  require(texture.GetLevelDesc(level, &desc), "GetLevelDesc");
  sum_.add(desc.Format, desc.Width, desc.Height, desc.Depth);
  D3DLOCKED_BOX lock{};
  require(texture.LockBox(level, &lock, nullptr, D3DLOCK_READONLY), "LockBox");
  const auto* slice = static_cast<const std::byte*>(lock.pBits);
  for (UINT z = 0; z < desc.Depth; ++z, slice += lock.SlicePitch) {
    add_rows(slice, lock.RowPitch, desc.Format, desc.Width, desc.Height);
  }
  texture.UnlockBox(level);
}

void ResourceHasher::add_rows(const void* data, INT pitch, D3DFORMAT format, UINT width,
                              UINT height) {
  const auto pixel_format = static_cast<PixelFormat>(format);
  const std::size_t size = row_bytes(pixel_format, static_cast<int>(width));
  const auto* row = static_cast<const std::byte*>(data);
  for (int rows = row_count(pixel_format, static_cast<int>(height)); rows > 0; --rows) {
    sum_.add_bytes(row, size);
    row += pitch;
  }
}

template <class Buffer>
void ResourceHasher::add_contents(Buffer& buffer, UINT size) {
  BYTE* data = nullptr;
  require(buffer.Lock(0, 0, &data, D3DLOCK_READONLY), "Lock");
  sum_.add(size);
  sum_.add_bytes(data, size);
  buffer.Unlock();
}

}  // namespace rast8::capture
