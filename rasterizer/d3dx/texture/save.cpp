// The entry points that save surfaces, volumes and textures.
#include "d3dx/core/failure.h"
#include "d3dx/core/file_name.h"
#include "d3dx/texture/convert.h"
#include "d3dx/texture/level.h"

namespace rast8::d3dx {
namespace {

// Gathers texels into an image of `layout`, and writes it.
class ImageWriter {
 public:
  ImageWriter(const formats::ImageLayout& layout, const PALETTEENTRY* palette)
      : pixels_(static_cast<std::size_t>(layout.offset(layout.faces(), 0))),
        image_{{}, layout, pixels_.data(), palette_from(palette), nullptr} {
    image_.file.layout = layout;
    require(palette || format_info(layout.format).kind != FormatKind::kPalette,
            "a palettised format needs a palette");
  }

  void add(int face, int level, const TexelSource& source) {
    const formats::ImageLayout& layout = image_.layout;
    const Texels place = {&pixels_[static_cast<std::size_t>(layout.offset(face, level))],
                          row_bytes(layout.format, source.box.size.width),
                          layout.slice_bytes(level), source.box.size, layout.format};
    if (source.texels.format == layout.format && source.box.left == 0 && source.box.top == 0) {
      copy_texels(source.texels.part(source.box), place);
    } else {
      encode_colors(to_colors(source, 0).texels, image_.palette, false, place);
    }
  }

  void write(const std::filesystem::path& path, D3DXIMAGE_FILEFORMAT type) const {
    require(static_cast<UINT>(type) <= D3DXIFF_DIB, "the file format is not one of D3DXIFF_*");
    formats::write_file(path,
                        formats::encode_image(image_, static_cast<formats::ImageFileType>(type)));
  }

 private:
  formats::Bytes pixels_;
  formats::Image image_;
};

template <class Char, class Resource, class Region>
HRESULT save_level(const Char* name, D3DXIMAGE_FILEFORMAT type, Resource* source,
                   const PALETTEENTRY* palette, const Region* region) {
  constexpr bool kIsVolume = std::is_same_v<Region, D3DBOX>;
  return guard(kIsVolume ? "D3DXSaveVolumeToFile" : "D3DXSaveSurfaceToFile", [&] {
    const TextureLevel level(source, palette);
    const TexelBox box = checked_box(region, level.size());
    ImageWriter writer({box.size, level.format(), 1,
                        kIsVolume ? formats::ImageShape::kVolume : formats::ImageShape::kFlat},
                       palette);
    writer.add(0, 0, level.read(box));
    writer.write(resolve_file_name(name), type);
  });
}

template <class Char>
HRESULT save_texture(const Char* name, D3DXIMAGE_FILEFORMAT type, IDirect3DBaseTexture8* texture,
                     const PALETTEENTRY* palette) {
  return guard("D3DXSaveTextureToFile", [&] {
    const TextureLevels levels(texture, palette);
    const formats::ImageLayout& layout = levels.layout();
    ImageWriter writer(layout, palette);
    for (int face = 0; face < layout.faces(); ++face) {
      for (int level = 0; level < layout.levels; ++level) {
        writer.add(face, level,
                   levels.at(face, level).read({.size = layout.extent.at_level(level)}));
      }
    }
    writer.write(resolve_file_name(name), type);
  });
}

}  // namespace
}  // namespace rast8::d3dx

HRESULT WINAPI D3DXSaveSurfaceToFileA(const char* path, D3DXIMAGE_FILEFORMAT file_format,
                                      IDirect3DSurface8* source, const PALETTEENTRY* source_palette,
                                      const RECT* source_rect) {
  return rast8::d3dx::save_level(path, file_format, source, source_palette, source_rect);
}

HRESULT WINAPI D3DXSaveVolumeToFileA(const char* path, D3DXIMAGE_FILEFORMAT file_format,
                                     IDirect3DVolume8* source, const PALETTEENTRY* source_palette,
                                     const D3DBOX* source_box) {
  return rast8::d3dx::save_level(path, file_format, source, source_palette, source_box);
}

HRESULT WINAPI D3DXSaveTextureToFileA(const char* path, D3DXIMAGE_FILEFORMAT file_format,
                                      IDirect3DBaseTexture8* source,
                                      const PALETTEENTRY* source_palette) {
  return rast8::d3dx::save_texture(path, file_format, source, source_palette);
}

HRESULT WINAPI D3DXSaveSurfaceToFileW(const WCHAR* path, D3DXIMAGE_FILEFORMAT file_format,
                                      IDirect3DSurface8* source, const PALETTEENTRY* source_palette,
                                      const RECT* source_rect) {
  return rast8::d3dx::save_level(path, file_format, source, source_palette, source_rect);
}

HRESULT WINAPI D3DXSaveVolumeToFileW(const WCHAR* path, D3DXIMAGE_FILEFORMAT file_format,
                                     IDirect3DVolume8* source, const PALETTEENTRY* source_palette,
                                     const D3DBOX* source_box) {
  return rast8::d3dx::save_level(path, file_format, source, source_palette, source_box);
}

HRESULT WINAPI D3DXSaveTextureToFileW(const WCHAR* path, D3DXIMAGE_FILEFORMAT file_format,
                                      IDirect3DBaseTexture8* source,
                                      const PALETTEENTRY* source_palette) {
  return rast8::d3dx::save_texture(path, file_format, source, source_palette);
}
