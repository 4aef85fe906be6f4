// The entry points that load surfaces and volumes from files, from memory and from each other.
#include "d3dx/core/failure.h"
#include "d3dx/texture/image_file.h"
#include "d3dx/texture/level.h"
#include "formats/file/limits.h"

namespace rast8::d3dx {
namespace {

// Where a load goes. `Region` is a RECT for a surface and a D3DBOX for a volume.
template <class Resource, class Region>
struct LoadTarget {
  Resource* resource;
  const PALETTEENTRY* palette;
  const Region* region;
  DWORD filter;
  D3DCOLOR color_key;

  HRESULT from_file(ImageFile file, const Region* source_region, D3DXIMAGE_INFO* info) const {
    return guard(kName, [&] {
      const formats::Image image = file.decode(info);
      TexelSource source = source_of(image);
      source.box = checked_box(source_region, source.texels.size);
      load(source);
    });
  }

  HRESULT from_resource(Resource* source, const PALETTEENTRY* source_palette,
                        const Region* source_region) const {
    return guard(kName, [&] {
      const TextureLevel level(source, source_palette);
      load(level.read(checked_box(source_region, level.size())));
    });
  }

  HRESULT from_memory(const void* data, D3DFORMAT format, UINT row_pitch, UINT slice_pitch,
                      const PALETTEENTRY* source_palette, const Region* source_region) const {
    return guard(kName, [&] {
      require(data && source_region, "the source or its extent is null");
      // Nothing says how large the memory is, so it is taken to end where the region does.
      const TexelBox box = checked_box(source_region, {kFarthest, kFarthest, kFarthest});
      const int limit = box.size.depth > 1 ? formats::kMaxVolumeSide : formats::kMaxImageSide;
      require(std::max({box.size.width, box.size.height, box.size.depth}) <= limit,
              "the source is over the limit of 8192 a side, or 512 for a volume");
      const Extent size = {box.left + box.size.width, box.top + box.size.height,
                           box.front + box.size.depth};
      load({{static_cast<const std::byte*>(data), row_pitch, slice_pitch, size,
             color_format(format)},
            box,
            palette_from(source_palette),
            std::nullopt});
    });
  }

  void load(const TexelSource& source) const {
    const TextureLevel level(resource, palette);
    level.load(checked_box(region, level.size()), source, TexelFilter(filter, kDefaultFilter),
               color_key);
  }

  static constexpr const char* kName =
      std::is_same_v<Region, RECT> ? "D3DXLoadSurface" : "D3DXLoadVolume";
  static constexpr int kFarthest = 1 << 24;
};

using SurfaceTarget = LoadTarget<IDirect3DSurface8, RECT>;
using VolumeTarget = LoadTarget<IDirect3DVolume8, D3DBOX>;

}  // namespace
}  // namespace rast8::d3dx

namespace dx = rast8::d3dx;

HRESULT WINAPI D3DXLoadSurfaceFromFileA(IDirect3DSurface8* destination,
                                        const PALETTEENTRY* destination_palette,
                                        const RECT* destination_rect, const char* path,
                                        const RECT* source_rect, DWORD filter, D3DCOLOR color_key,
                                        D3DXIMAGE_INFO* info) {
  return dx::SurfaceTarget{destination, destination_palette, destination_rect, filter, color_key}
      .from_file(path, source_rect, info);
}

HRESULT WINAPI D3DXLoadSurfaceFromFileW(IDirect3DSurface8* destination,
                                        const PALETTEENTRY* destination_palette,
                                        const RECT* destination_rect, const WCHAR* path,
                                        const RECT* source_rect, DWORD filter, D3DCOLOR color_key,
                                        D3DXIMAGE_INFO* info) {
  return dx::SurfaceTarget{destination, destination_palette, destination_rect, filter, color_key}
      .from_file(path, source_rect, info);
}

HRESULT WINAPI D3DXLoadSurfaceFromFileInMemory(IDirect3DSurface8* destination,
                                               const PALETTEENTRY* destination_palette,
                                               const RECT* destination_rect, const void* file,
                                               UINT file_bytes, const RECT* source_rect,
                                               DWORD filter, D3DCOLOR color_key,
                                               D3DXIMAGE_INFO* info) {
  return dx::SurfaceTarget{destination, destination_palette, destination_rect, filter, color_key}
      .from_file({file, file_bytes}, source_rect, info);
}

HRESULT WINAPI D3DXLoadSurfaceFromSurface(IDirect3DSurface8* destination,
                                          const PALETTEENTRY* destination_palette,
                                          const RECT* destination_rect, IDirect3DSurface8* source,
                                          const PALETTEENTRY* source_palette,
                                          const RECT* source_rect, DWORD filter,
                                          D3DCOLOR color_key) {
  return dx::SurfaceTarget{destination, destination_palette, destination_rect, filter, color_key}
      .from_resource(source, source_palette, source_rect);
}

HRESULT WINAPI D3DXLoadSurfaceFromMemory(
    IDirect3DSurface8* destination, const PALETTEENTRY* destination_palette,
    const RECT* destination_rect, const void* source, D3DFORMAT source_format, UINT source_pitch,
    const PALETTEENTRY* source_palette, const RECT* source_rect, DWORD filter, D3DCOLOR color_key) {
  return dx::SurfaceTarget{destination, destination_palette, destination_rect, filter, color_key}
      .from_memory(source, source_format, source_pitch, 0, source_palette, source_rect);
}

HRESULT WINAPI D3DXLoadVolumeFromFileA(IDirect3DVolume8* destination,
                                       const PALETTEENTRY* destination_palette,
                                       const D3DBOX* destination_box, const char* path,
                                       const D3DBOX* source_box, DWORD filter, D3DCOLOR color_key,
                                       D3DXIMAGE_INFO* info) {
  return dx::VolumeTarget{destination, destination_palette, destination_box, filter, color_key}
      .from_file(path, source_box, info);
}

HRESULT WINAPI D3DXLoadVolumeFromFileW(IDirect3DVolume8* destination,
                                       const PALETTEENTRY* destination_palette,
                                       const D3DBOX* destination_box, const WCHAR* path,
                                       const D3DBOX* source_box, DWORD filter, D3DCOLOR color_key,
                                       D3DXIMAGE_INFO* info) {
  return dx::VolumeTarget{destination, destination_palette, destination_box, filter, color_key}
      .from_file(path, source_box, info);
}

HRESULT WINAPI D3DXLoadVolumeFromFileInMemory(IDirect3DVolume8* destination,
                                              const PALETTEENTRY* destination_palette,
                                              const D3DBOX* destination_box, const void* file,
                                              UINT file_bytes, const D3DBOX* source_box,
                                              DWORD filter, D3DCOLOR color_key,
                                              D3DXIMAGE_INFO* info) {
  return dx::VolumeTarget{destination, destination_palette, destination_box, filter, color_key}
      .from_file({file, file_bytes}, source_box, info);
}

HRESULT WINAPI D3DXLoadVolumeFromVolume(IDirect3DVolume8* destination,
                                        const PALETTEENTRY* destination_palette,
                                        const D3DBOX* destination_box, IDirect3DVolume8* source,
                                        const PALETTEENTRY* source_palette,
                                        const D3DBOX* source_box, DWORD filter,
                                        D3DCOLOR color_key) {
  return dx::VolumeTarget{destination, destination_palette, destination_box, filter, color_key}
      .from_resource(source, source_palette, source_box);
}

HRESULT WINAPI D3DXLoadVolumeFromMemory(IDirect3DVolume8* destination,
                                        const PALETTEENTRY* destination_palette,
                                        const D3DBOX* destination_box, const void* source,
                                        D3DFORMAT source_format, UINT source_row_pitch,
                                        UINT source_slice_pitch, const PALETTEENTRY* source_palette,
                                        const D3DBOX* source_box, DWORD filter,
                                        D3DCOLOR color_key) {
  return dx::VolumeTarget{destination, destination_palette, destination_box, filter, color_key}
      .from_memory(source, source_format, source_row_pitch, source_slice_pitch, source_palette,
                   source_box);
}
