// Creates and fills a scene's textures.
#include "app/scene/play/device_texture.h"

#include <d3dx8.h>

#include <cstring>

#include "base/pixel_format.h"

namespace rast8::scene {
namespace {

// Runs `create`, which takes an out parameter of the given interface.
template <class Interface, class Create>
ComPtr<IDirect3DBaseTexture8> created(const Texture& texture, Create create) {
  Interface* object = nullptr;
  const std::string format =
      texture.format == D3DFMT_UNKNOWN ? "" : format_name(texture.format) + " ";
  require(create(&object), "creating the " + format + "texture '" + texture.name + "'");
  return ComPtr<IDirect3DBaseTexture8>(object);
}

ComPtr<IDirect3DBaseTexture8> load_texture(IDirect3DDevice8& device, const Texture& texture) {
  const auto side = [&](std::size_t axis) {
    return texture.size[axis] != 0 ? texture.size[axis] : static_cast<UINT>(D3DX_DEFAULT);
  };
  const auto load = [&](auto function, auto... sides) {
    return [&, function, sides...](auto** out) {
      const HRESULT result = function(
          &device, texture.file.data(), static_cast<UINT>(texture.file.size()), sides...,
          texture.levels, 0, texture.format, D3DPOOL_MANAGED, texture.filter.value_or(D3DX_DEFAULT),
          texture.mip_filter.value_or(D3DX_DEFAULT), texture.color_key, nullptr, nullptr, out);
      if (result == D3DXERR_INVALIDDATA) {
        throw DeviceError("the texture '" + texture.name + "': " + rast8_d3dx_last_error());
      }
      return result;
    };
  };
  switch (texture.type) {
    case D3DRTYPE_CUBETEXTURE:
      return created<IDirect3DCubeTexture8>(texture,
                                            load(D3DXCreateCubeTextureFromFileInMemoryEx, side(0)));
    case D3DRTYPE_VOLUMETEXTURE:
      return created<IDirect3DVolumeTexture8>(
          texture, load(D3DXCreateVolumeTextureFromFileInMemoryEx, side(0), side(1), side(2)));
    default:
      return created<IDirect3DTexture8>(
          texture, load(D3DXCreateTextureFromFileInMemoryEx, side(0), side(1)));
  }
}

ComPtr<IDirect3DBaseTexture8> create_texture(IDirect3DDevice8& device, const Texture& texture) {
  const DWORD usage = texture.render_target ? D3DUSAGE_RENDERTARGET : 0;
  const D3DPOOL pool = texture.render_target ? D3DPOOL_DEFAULT : D3DPOOL_MANAGED;
  const auto create = [&](auto method, auto... sides) {
    return [&, method, sides...](auto** out) {
      return (device.*method)(sides..., texture.levels, usage, texture.format, pool, out);
    };
  };
  const auto [width, height, depth] = texture.size;
  switch (texture.type) {
    case D3DRTYPE_CUBETEXTURE:
      return created<IDirect3DCubeTexture8>(texture,
                                            create(&IDirect3DDevice8::CreateCubeTexture, width));
    case D3DRTYPE_VOLUMETEXTURE:
      return created<IDirect3DVolumeTexture8>(
          texture, create(&IDirect3DDevice8::CreateVolumeTexture, width, height, depth));
    default:
      return created<IDirect3DTexture8>(texture,
                                        create(&IDirect3DDevice8::CreateTexture, width, height));
  }
}

void copy_image(const Texture& texture, DWORD face, DWORD level, const D3DLOCKED_BOX& box) {
  const Bytes& image = texture.images[level * texture.faces() + face];
  const PixelFormat format = find_format(texture.format)->format;
  const std::size_t width = row_bytes(format, static_cast<int>(texture.side(0, level)));
  const int rows = row_count(format, static_cast<int>(texture.side(1, level)));
  const auto slices = static_cast<int>(texture.side(2, level));
  const std::size_t piece = std::min(width, image.size());  // A row, or the texel that fills it.
  std::size_t from = 0;
  for (std::ptrdiff_t slice = 0; slice < slices; ++slice) {
    for (std::ptrdiff_t row = 0; row < rows; ++row) {
      auto* to = static_cast<std::byte*>(box.pBits) + slice * box.SlicePitch + row * box.RowPitch;
      for (std::size_t x = 0; x < width; x += piece) std::memcpy(to + x, &image[from], piece);
      from = (from + piece) % image.size();
    }
  }
}

}  // namespace

DeviceTexture::DeviceTexture(IDirect3DDevice8& device, const Texture& texture)
    : type_(texture.type),
      texture_(texture.file.empty() ? create_texture(device, texture)
                                    : load_texture(device, texture)) {
  if (!texture.images.empty()) upload(texture);
  if (texture.lod != 0) texture_->SetLOD(texture.lod);
  if (texture.depth != D3DFMT_UNKNOWN) {
    require(device.CreateDepthStencilSurface(texture.size[0], texture.size[1], texture.depth,
                                             D3DMULTISAMPLE_NONE, depth_.put()),
            "CreateDepthStencilSurface");
  }
}

ComPtr<IDirect3DSurface8> DeviceTexture::surface(DWORD face, DWORD level) const {
  ComPtr<IDirect3DSurface8> surface;
  if (type_ == D3DRTYPE_CUBETEXTURE) {
    auto* cube = static_cast<IDirect3DCubeTexture8*>(get());
    require(cube->GetCubeMapSurface(static_cast<D3DCUBEMAP_FACES>(face), level, surface.put()),
            "GetCubeMapSurface");
  } else {
    auto* flat = static_cast<IDirect3DTexture8*>(get());
    require(flat->GetSurfaceLevel(level, surface.put()), "GetSurfaceLevel");
  }
  return surface;
}

void DeviceTexture::upload(const Texture& texture) const {
  for (DWORD level = 0; level < texture.levels; ++level) {
    if (type_ == D3DRTYPE_VOLUMETEXTURE) {
      auto* volume = static_cast<IDirect3DVolumeTexture8*>(get());
      D3DLOCKED_BOX box;
      require(volume->LockBox(level, &box, nullptr, 0), "LockBox");
      copy_image(texture, 0, level, box);
      require(volume->UnlockBox(level), "UnlockBox");
      continue;
    }
    for (DWORD face = 0; face < texture.faces(); ++face) {
      const ComPtr<IDirect3DSurface8> image = surface(face, level);
      D3DLOCKED_RECT rect;
      require(image->LockRect(&rect, nullptr, 0), "LockRect");
      copy_image(texture, face, level, {rect.Pitch, 0, rect.pBits});
      require(image->UnlockRect(), "UnlockRect");
    }
  }
}

}  // namespace rast8::scene
