#include "tests/support/upload.h"

#include <cstring>
#include <sstream>
#include <stdexcept>

namespace rast8::test {
namespace {

ComPtr<IDirect3DBaseTexture8> create_texture(IDirect3DDevice8& device, const Texture& texture) {
  const auto width = static_cast<UINT>(texture.extent.width);
  const auto height = static_cast<UINT>(texture.extent.height);
  const auto depth = static_cast<UINT>(texture.extent.depth);
  const auto levels = static_cast<UINT>(texture.levels);
  const DWORD usage = texture.is_render_target() ? D3DUSAGE_RENDERTARGET : 0;
  const D3DPOOL pool = texture.is_render_target() ? D3DPOOL_DEFAULT : D3DPOOL_MANAGED;
  if (texture.type == D3DRTYPE_CUBETEXTURE) {
    IDirect3DCubeTexture8* cube = nullptr;
    require(device.CreateCubeTexture(width, levels, usage, texture.format, pool, &cube),
            "CreateCubeTexture");
    return ComPtr<IDirect3DBaseTexture8>(cube);
  }
  if (texture.type == D3DRTYPE_VOLUMETEXTURE) {
    IDirect3DVolumeTexture8* volume = nullptr;
    require(device.CreateVolumeTexture(width, height, depth, levels, usage, texture.format, pool,
                                       &volume),
            "CreateVolumeTexture");
    return ComPtr<IDirect3DBaseTexture8>(volume);
  }
  IDirect3DTexture8* flat = nullptr;
  require(device.CreateTexture(width, height, levels, usage, texture.format, pool, &flat),
          "CreateTexture");
  return ComPtr<IDirect3DBaseTexture8>(flat);
}

void copy_image(const Texture& texture, int face, int level, const D3DLOCKED_BOX& box) {
  const Extent blocks = in_blocks(texture.extent.at_level(level), texture.format);
  const std::size_t row_size = static_cast<std::size_t>(blocks.width) * block_bytes(texture.format);
  const std::uint8_t* source = texture.image(face, level).data();
  for (std::ptrdiff_t z = 0; z < blocks.depth; ++z) {
    for (std::ptrdiff_t y = 0; y < blocks.height; ++y, source += row_size) {
      std::memcpy(static_cast<char*>(box.pBits) + z * box.SlicePitch + y * box.RowPitch, source,
                  row_size);
    }
  }
}

void fill_level(IDirect3DBaseTexture8& object, const Texture& texture, int face, int level) {
  if (texture.type == D3DRTYPE_VOLUMETEXTURE) {
    auto& volume = static_cast<IDirect3DVolumeTexture8&>(object);
    D3DLOCKED_BOX box{};
    require(volume.LockBox(static_cast<UINT>(level), &box, nullptr, 0), "LockBox");
    copy_image(texture, face, level, box);
    require(volume.UnlockBox(static_cast<UINT>(level)), "UnlockBox");
    return;
  }
  const ComPtr<IDirect3DSurface8> surface = surface_of(object, face, level);
  D3DLOCKED_RECT rect{};
  require(surface->LockRect(&rect, nullptr, 0), "LockRect");
  copy_image(texture, face, level, {rect.Pitch, 0, rect.pBits});
  require(surface->UnlockRect(), "UnlockRect");
}

template <class Buffer>
void fill_buffer(Buffer& buffer, const Bytes& bytes) {
  BYTE* data = nullptr;
  require(buffer.Lock(0, 0, &data, 0), "Lock");
  std::ranges::copy(bytes, data);
  require(buffer.Unlock(), "Unlock");
}

}  // namespace

void require(HRESULT result, std::string_view call) {
  if (SUCCEEDED(result)) return;
  std::ostringstream message;
  message << call << " failed with 0x" << std::hex << result;
  throw std::runtime_error(message.str());
}

ComPtr<IDirect3DBaseTexture8> upload(IDirect3DDevice8& device, const Texture& texture) {
  ComPtr<IDirect3DBaseTexture8> object = create_texture(device, texture);
  if (texture.is_render_target()) return object;
  for (int face = 0; face < texture.faces(); ++face) {
    for (int level = 0; level < texture.levels; ++level) fill_level(*object, texture, face, level);
  }
  object->SetLOD(texture.lod);
  return object;
}

ComPtr<IDirect3DVertexBuffer8> upload_vertices(IDirect3DDevice8& device, const Bytes& bytes) {
  ComPtr<IDirect3DVertexBuffer8> buffer;
  require(device.CreateVertexBuffer(static_cast<UINT>(bytes.size()), 0, 0, D3DPOOL_MANAGED,
                                    buffer.put()),
          "CreateVertexBuffer");
  fill_buffer(*buffer, bytes);
  return buffer;
}

ComPtr<IDirect3DIndexBuffer8> upload_indices(IDirect3DDevice8& device, const Bytes& bytes,
                                             D3DFORMAT format) {
  ComPtr<IDirect3DIndexBuffer8> buffer;
  require(device.CreateIndexBuffer(static_cast<UINT>(bytes.size()), 0, format, D3DPOOL_MANAGED,
                                   buffer.put()),
          "CreateIndexBuffer");
  fill_buffer(*buffer, bytes);
  return buffer;
}

ComPtr<IDirect3DSurface8> surface_of(IDirect3DBaseTexture8& texture, int face, int level) {
  ComPtr<IDirect3DSurface8> surface;
  if (texture.GetType() == D3DRTYPE_CUBETEXTURE) {
    require(static_cast<IDirect3DCubeTexture8&>(texture).GetCubeMapSurface(
                static_cast<D3DCUBEMAP_FACES>(face), static_cast<UINT>(level), surface.put()),
            "GetCubeMapSurface");
  } else {
    require(static_cast<IDirect3DTexture8&>(texture).GetSurfaceLevel(static_cast<UINT>(level),
                                                                     surface.put()),
            "GetSurfaceLevel");
  }
  return surface;
}

}  // namespace rast8::test
