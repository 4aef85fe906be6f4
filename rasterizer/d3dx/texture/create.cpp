// The entry points that check, create and load textures, cube textures and volume textures.
#include "d3dx/core/failure.h"
#include "d3dx/texture/from_file.h"
#include "d3dx/texture/image_file.h"

namespace rast8::d3dx {
namespace {

HRESULT check_requirements(IDirect3DDevice8* device, formats::ImageShape shape, UINT* width,
                           UINT* height, UINT* depth, UINT* levels, DWORD usage, D3DFORMAT* format,
                           D3DPOOL pool) {
  return guard("D3DXCheckTextureRequirements", [&] {
    const auto asked = [](const UINT* value) { return value ? *value : D3DX_DEFAULT; };
    const TextureRequest fitted =
        fit_to_device(device, {shape, asked(width), asked(height), asked(depth), asked(levels),
                               usage, format ? *format : D3DFMT_UNKNOWN, pool});
    if (width) *width = fitted.width;
    if (height) *height = fitted.height;
    if (depth) *depth = fitted.depth;
    if (levels) *levels = fitted.levels;
    if (format) *format = fitted.format;
  });
}

template <class Texture>
HRESULT create_blank(IDirect3DDevice8* device, const TextureRequest& request, Texture** texture) {
  return guard("D3DXCreateTexture", [&] {
    clear_output(texture);
    const TextureRequest fitted = fit_to_device(device, request);
    *texture = static_cast<Texture*>(create_texture(*device, fitted).release());
  });
}

template <class Texture>
HRESULT create_from_file(IDirect3DDevice8* device, ImageFile file, const TextureRequest& request,
                         const LoadOptions& options, Texture** texture) {
  return guard("D3DXCreateTextureFromFile", [&] {
    clear_output(texture);
    require(device, "the device is null");
    *texture = static_cast<Texture*>(
        texture_from_image(device, file.decode(options.info), request, options).release());
  });
}

}  // namespace
}  // namespace rast8::d3dx

namespace dx = rast8::d3dx;
using rast8::formats::ImageShape;

HRESULT WINAPI D3DXCheckTextureRequirements(IDirect3DDevice8* device, UINT* width, UINT* height,
                                            UINT* levels, DWORD usage, D3DFORMAT* format,
                                            D3DPOOL pool) {
  return dx::check_requirements(device, ImageShape::kFlat, width, height, nullptr, levels, usage,
                                format, pool);
}

HRESULT WINAPI D3DXCreateTexture(IDirect3DDevice8* device, UINT width, UINT height, UINT levels,
                                 DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                 IDirect3DTexture8** texture) {
  return dx::create_blank(
      device, {ImageShape::kFlat, width, height, 1, levels, usage, format, pool}, texture);
}

HRESULT WINAPI D3DXCreateTextureFromFileA(IDirect3DDevice8* device, const char* path,
                                          IDirect3DTexture8** texture) {
  return dx::create_from_file(device, path, {ImageShape::kFlat}, {}, texture);
}

HRESULT WINAPI D3DXCreateTextureFromFileW(IDirect3DDevice8* device, const WCHAR* path,
                                          IDirect3DTexture8** texture) {
  return dx::create_from_file(device, path, {ImageShape::kFlat}, {}, texture);
}

HRESULT WINAPI D3DXCreateTextureFromFileInMemory(IDirect3DDevice8* device, const void* file,
                                                 UINT file_bytes, IDirect3DTexture8** texture) {
  return dx::create_from_file(device, {file, file_bytes}, {ImageShape::kFlat}, {}, texture);
}

HRESULT WINAPI D3DXCreateTextureFromFileExA(IDirect3DDevice8* device, const char* path, UINT width,
                                            UINT height, UINT levels, DWORD usage, D3DFORMAT format,
                                            D3DPOOL pool, DWORD filter, DWORD mip_filter,
                                            D3DCOLOR color_key, D3DXIMAGE_INFO* info,
                                            PALETTEENTRY* palette, IDirect3DTexture8** texture) {
  return dx::create_from_file(device, path,
                              {ImageShape::kFlat, width, height, 1, levels, usage, format, pool},
                              {filter, mip_filter, color_key, info, palette}, texture);
}

HRESULT WINAPI D3DXCreateTextureFromFileExW(IDirect3DDevice8* device, const WCHAR* path, UINT width,
                                            UINT height, UINT levels, DWORD usage, D3DFORMAT format,
                                            D3DPOOL pool, DWORD filter, DWORD mip_filter,
                                            D3DCOLOR color_key, D3DXIMAGE_INFO* info,
                                            PALETTEENTRY* palette, IDirect3DTexture8** texture) {
  return dx::create_from_file(device, path,
                              {ImageShape::kFlat, width, height, 1, levels, usage, format, pool},
                              {filter, mip_filter, color_key, info, palette}, texture);
}

HRESULT WINAPI D3DXCreateTextureFromFileInMemoryEx(
    IDirect3DDevice8* device, const void* file, UINT file_bytes, UINT width, UINT height,
    UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DTexture8** texture) {
  return dx::create_from_file(device, {file, file_bytes},
                              {ImageShape::kFlat, width, height, 1, levels, usage, format, pool},
                              {filter, mip_filter, color_key, info, palette}, texture);
}

HRESULT WINAPI D3DXCheckCubeTextureRequirements(IDirect3DDevice8* device, UINT* size, UINT* levels,
                                                DWORD usage, D3DFORMAT* format, D3DPOOL pool) {
  return dx::check_requirements(device, ImageShape::kCube, size, nullptr, nullptr, levels, usage,
                                format, pool);
}

HRESULT WINAPI D3DXCreateCubeTexture(IDirect3DDevice8* device, UINT size, UINT levels, DWORD usage,
                                     D3DFORMAT format, D3DPOOL pool,
                                     IDirect3DCubeTexture8** texture) {
  return dx::create_blank(device, {ImageShape::kCube, size, size, 1, levels, usage, format, pool},
                          texture);
}

HRESULT WINAPI D3DXCreateCubeTextureFromFileA(IDirect3DDevice8* device, const char* path,
                                              IDirect3DCubeTexture8** texture) {
  return dx::create_from_file(device, path, {ImageShape::kCube}, {}, texture);
}

HRESULT WINAPI D3DXCreateCubeTextureFromFileW(IDirect3DDevice8* device, const WCHAR* path,
                                              IDirect3DCubeTexture8** texture) {
  return dx::create_from_file(device, path, {ImageShape::kCube}, {}, texture);
}

HRESULT WINAPI D3DXCreateCubeTextureFromFileInMemory(IDirect3DDevice8* device, const void* file,
                                                     UINT file_bytes,
                                                     IDirect3DCubeTexture8** texture) {
  return dx::create_from_file(device, {file, file_bytes}, {ImageShape::kCube}, {}, texture);
}

HRESULT WINAPI D3DXCreateCubeTextureFromFileExA(IDirect3DDevice8* device, const char* path,
                                                UINT size, UINT levels, DWORD usage,
                                                D3DFORMAT format, D3DPOOL pool, DWORD filter,
                                                DWORD mip_filter, D3DCOLOR color_key,
                                                D3DXIMAGE_INFO* info, PALETTEENTRY* palette,
                                                IDirect3DCubeTexture8** texture) {
  return dx::create_from_file(device, path,
                              {ImageShape::kCube, size, size, 1, levels, usage, format, pool},
                              {filter, mip_filter, color_key, info, palette}, texture);
}

HRESULT WINAPI D3DXCreateCubeTextureFromFileExW(IDirect3DDevice8* device, const WCHAR* path,
                                                UINT size, UINT levels, DWORD usage,
                                                D3DFORMAT format, D3DPOOL pool, DWORD filter,
                                                DWORD mip_filter, D3DCOLOR color_key,
                                                D3DXIMAGE_INFO* info, PALETTEENTRY* palette,
                                                IDirect3DCubeTexture8** texture) {
  return dx::create_from_file(device, path,
                              {ImageShape::kCube, size, size, 1, levels, usage, format, pool},
                              {filter, mip_filter, color_key, info, palette}, texture);
}

HRESULT WINAPI D3DXCreateCubeTextureFromFileInMemoryEx(
    IDirect3DDevice8* device, const void* file, UINT file_bytes, UINT size, UINT levels,
    DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DCubeTexture8** texture) {
  return dx::create_from_file(device, {file, file_bytes},
                              {ImageShape::kCube, size, size, 1, levels, usage, format, pool},
                              {filter, mip_filter, color_key, info, palette}, texture);
}

HRESULT WINAPI D3DXCheckVolumeTextureRequirements(IDirect3DDevice8* device, UINT* width,
                                                  UINT* height, UINT* depth, UINT* levels,
                                                  DWORD usage, D3DFORMAT* format, D3DPOOL pool) {
  return dx::check_requirements(device, ImageShape::kVolume, width, height, depth, levels, usage,
                                format, pool);
}

HRESULT WINAPI D3DXCreateVolumeTexture(IDirect3DDevice8* device, UINT width, UINT height,
                                       UINT depth, UINT levels, DWORD usage, D3DFORMAT format,
                                       D3DPOOL pool, IDirect3DVolumeTexture8** texture) {
  return dx::create_blank(
      device, {ImageShape::kVolume, width, height, depth, levels, usage, format, pool}, texture);
}

HRESULT WINAPI D3DXCreateVolumeTextureFromFileA(IDirect3DDevice8* device, const char* path,
                                                IDirect3DVolumeTexture8** texture) {
  return dx::create_from_file(device, path, {ImageShape::kVolume}, {}, texture);
}

HRESULT WINAPI D3DXCreateVolumeTextureFromFileW(IDirect3DDevice8* device, const WCHAR* path,
                                                IDirect3DVolumeTexture8** texture) {
  return dx::create_from_file(device, path, {ImageShape::kVolume}, {}, texture);
}

HRESULT WINAPI D3DXCreateVolumeTextureFromFileInMemory(IDirect3DDevice8* device, const void* file,
                                                       UINT file_bytes,
                                                       IDirect3DVolumeTexture8** texture) {
  return dx::create_from_file(device, {file, file_bytes}, {ImageShape::kVolume}, {}, texture);
}

HRESULT WINAPI D3DXCreateVolumeTextureFromFileExA(
    IDirect3DDevice8* device, const char* path, UINT width, UINT height, UINT depth, UINT levels,
    DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DVolumeTexture8** texture) {
  return dx::create_from_file(
      device, path, {ImageShape::kVolume, width, height, depth, levels, usage, format, pool},
      {filter, mip_filter, color_key, info, palette}, texture);
}

HRESULT WINAPI D3DXCreateVolumeTextureFromFileExW(
    IDirect3DDevice8* device, const WCHAR* path, UINT width, UINT height, UINT depth, UINT levels,
    DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DVolumeTexture8** texture) {
  return dx::create_from_file(
      device, path, {ImageShape::kVolume, width, height, depth, levels, usage, format, pool},
      {filter, mip_filter, color_key, info, palette}, texture);
}

HRESULT WINAPI D3DXCreateVolumeTextureFromFileInMemoryEx(
    IDirect3DDevice8* device, const void* file, UINT file_bytes, UINT width, UINT height,
    UINT depth, UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter,
    DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO* info, PALETTEENTRY* palette,
    IDirect3DVolumeTexture8** texture) {
  return dx::create_from_file(
      device, {file, file_bytes},
      {ImageShape::kVolume, width, height, depth, levels, usage, format, pool},
      {filter, mip_filter, color_key, info, palette}, texture);
}
