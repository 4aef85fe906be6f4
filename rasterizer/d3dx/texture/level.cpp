// Reads and writes the texels of surfaces, volumes and textures.
#include "d3dx/texture/level.h"

#include "d3dx/core/failure.h"
#include "d3dx/texture/convert.h"

namespace rast8::d3dx {
namespace {

using formats::ImageShape;

RECT rect_of(const TexelBox& box) {
  return {box.left, box.top, box.left + box.size.width, box.top + box.size.height};
}

D3DBOX d3d_box_of(const TexelBox& box) {
  const auto edge = [](int value) { return static_cast<UINT>(value); };
  return {edge(box.left),
          edge(box.top),
          edge(box.left + box.size.width),
          edge(box.top + box.size.height),
          edge(box.front),
          edge(box.front + box.size.depth)};
}

// A DXT surface that is not whole blocks can exist only as a mip level, so that is what it is.
ComPtr<IDirect3DSurface8> make_staging_surface(IDirect3DDevice8& device, const Extent& size,
                                               PixelFormat format) {
  const auto width = static_cast<UINT>(size.width);
  const auto height = static_cast<UINT>(size.height);
  UINT level = 0;
  while (((width | height) << level) % format_info(format).block_side != 0) ++level;

  ComPtr<IDirect3DSurface8> surface;
  const auto code = static_cast<D3DFORMAT>(format);
  if (level == 0) {
    check(device.CreateImageSurface(width, height, code, surface.put()), "CreateImageSurface");
    return surface;
  }
  ComPtr<IDirect3DTexture8> texture;
  check(device.CreateTexture(width << level, height << level, level + 1, 0, code, D3DPOOL_SYSTEMMEM,
                             texture.put()),
        "CreateTexture");
  check(texture->GetSurfaceLevel(level, surface.put()), "GetSurfaceLevel");
  return surface;
}

}  // namespace

TextureLevel::TextureLevel(IDirect3DSurface8* surface, const PALETTEENTRY* palette)
    : surface_(ComPtr<IDirect3DSurface8>::share(surface)), palette_(palette_from(palette)) {
  require(surface, "the surface is null");
  D3DSURFACE_DESC desc;
  check(surface->GetDesc(&desc), "GetDesc");
  size_ = {static_cast<int>(desc.Width), static_cast<int>(desc.Height)};
  format_ = color_format(desc.Format);
  is_lockable_ = is_lockable(desc.Pool, desc.Usage);
}

TextureLevel::TextureLevel(IDirect3DVolume8* volume, const PALETTEENTRY* palette)
    : volume_(ComPtr<IDirect3DVolume8>::share(volume)), palette_(palette_from(palette)) {
  require(volume, "the volume is null");
  D3DVOLUME_DESC desc;
  check(volume->GetDesc(&desc), "GetDesc");
  size_ = {static_cast<int>(desc.Width), static_cast<int>(desc.Height),
           static_cast<int>(desc.Depth)};
  format_ = color_format(desc.Format);
  require(is_lockable(desc.Pool, desc.Usage), "a volume in the default pool must be dynamic");
}

TexelSource TextureLevel::read(const TexelBox& box) const {
  const TexelBox blocks = box.in_whole_blocks(format_, size_);
  const TexelBuffer copy(blocks.size, format_);
  access(blocks, Access::kRead,
         [&](const Texels& texels) { copy_texels(texels.read_only(), copy.texels()); });
  return {copy.texels().read_only(), box.within(blocks), palette_, copy};
}

void TextureLevel::load(const TexelBox& box, const TexelSource& source, const TexelFilter& filter,
                        D3DCOLOR color_key) const {
  const bool same_palette =
      format_info(format_).kind != FormatKind::kPalette || !palette_ || palette_ == source.palette;
  const bool same_texels = source.texels.format == format_ && same_palette && color_key == 0 &&
                           source.box.size == box.size;
  if (same_texels && is_whole_blocks(box) &&
      source.box == source.box.in_whole_blocks(format_, source.texels.size)) {
    access(box, Access::kWrite,
           [&](const Texels& texels) { copy_texels(source.texels.part(source.box), texels); });
    return;
  }
  TexelSource colors = to_colors(source, color_key);
  if (colors.box.size != box.size) colors = source_of(resample(colors.texels, box.size, filter));
  write_colors(box, colors.texels, filter.dither);
}

void TextureLevel::write_colors(const TexelBox& box, const ConstTexels& colors, bool dither) const {
  if (is_whole_blocks(box)) {
    access(box, Access::kWrite,
           [&](const Texels& texels) { encode_colors(colors, palette_, dither, texels); });
    return;
  }
  // The blocks that the box cuts are compressed again, with the texels that they keep.
  const TexelBox blocks = box.in_whole_blocks(format_, size_);
  const TexelBuffer merged(blocks.size);
  copy_texels(to_colors(read(blocks), 0).texels, merged.texels());
  copy_texels(colors, merged.texels().part(box.within(blocks)));
  write_colors(blocks, merged.texels().read_only(), dither);
}

void TextureLevel::access(const TexelBox& blocks, Access mode, const UseTexels& use) const {
  if (!is_lockable_) return access_through_copy(blocks, mode, use);
  const DWORD flags = mode == Access::kRead ? D3DLOCK_READONLY : 0;
  const bool is_all = blocks.size == size_;
  D3DLOCKED_BOX locked{};
  if (surface_) {
    const RECT rect = rect_of(blocks);
    D3DLOCKED_RECT rows;
    check(surface_->LockRect(&rows, is_all ? nullptr : &rect, flags), "LockRect");
    locked = {rows.Pitch, 0, rows.pBits};
  } else {
    const D3DBOX box = d3d_box_of(blocks);
    check(volume_->LockBox(&locked, is_all ? nullptr : &box, flags), "LockBox");
  }
  const auto unlock = [&] { return surface_ ? surface_->UnlockRect() : volume_->UnlockBox(); };
  try {
    use({static_cast<std::byte*>(locked.pBits), static_cast<std::size_t>(locked.RowPitch),
         static_cast<std::size_t>(locked.SlicePitch), blocks.size, format_});
  } catch (...) {
    unlock();
    throw;
  }
  check(unlock(), surface_ ? "UnlockRect" : "UnlockBox");
}

void TextureLevel::access_through_copy(const TexelBox& blocks, Access mode,
                                       const UseTexels& use) const {
  ComPtr<IDirect3DDevice8> device;
  check(surface_->GetDevice(device.put()), "GetDevice");
  const ComPtr<IDirect3DSurface8> copy = make_staging_surface(*device, blocks.size, format_);
  const TexelBox all = {.size = blocks.size};

  const auto copy_rect = [&](IDirect3DSurface8* from, const TexelBox& box, IDirect3DSurface8* to,
                             const TexelBox& place) {
    const RECT rect = rect_of(box);
    const POINT corner = {place.left, place.top};
    check(device->CopyRects(from, &rect, 1, to, &corner), "CopyRects");
  };
  if (mode == Access::kRead) copy_rect(surface_.get(), blocks, copy.get(), all);
  TextureLevel(copy.get(), nullptr).access(all, mode, use);
  if (mode == Access::kWrite) copy_rect(copy.get(), all, surface_.get(), blocks);
}

TextureLevels::TextureLevels(IDirect3DBaseTexture8* texture, const PALETTEENTRY* palette)
    : texture_(texture), palette_(palette) {
  require(texture, "the texture is null");
  for (const ImageShape shape : {ImageShape::kCube, ImageShape::kVolume}) {
    if (texture->GetType() == resource_type(shape)) layout_.shape = shape;
  }
  const TextureLevel top = at(0, 0);
  layout_ = {top.size(), top.format(), static_cast<int>(texture->GetLevelCount()), layout_.shape};
}

TextureLevel TextureLevels::at(int face, int level) const {
  const auto index = static_cast<UINT>(level);
  if (layout_.shape == ImageShape::kVolume) {
    ComPtr<IDirect3DVolume8> volume;
    check(static_cast<IDirect3DVolumeTexture8*>(texture_)->GetVolumeLevel(index, volume.put()),
          "GetVolumeLevel");
    return {volume.get(), palette_};
  }
  ComPtr<IDirect3DSurface8> surface;
  if (layout_.shape == ImageShape::kCube) {
    check(static_cast<IDirect3DCubeTexture8*>(texture_)->GetCubeMapSurface(
              static_cast<D3DCUBEMAP_FACES>(face), index, surface.put()),
          "GetCubeMapSurface");
  } else {
    check(static_cast<IDirect3DTexture8*>(texture_)->GetSurfaceLevel(index, surface.put()),
          "GetSurfaceLevel");
  }
  return {surface.get(), palette_};
}

// Each level is made from 8-bit colours, so a coarse format's error does not grow down the chain.
void TextureLevels::make_mips(int face, int level, const TexelSource& texels,
                              const TexelFilter& filter) const {
  if (level + 1 >= layout_.levels) return;
  TexelSource colors = to_colors(texels, 0);
  while (++level < layout_.levels) {
    const TextureLevel next = at(face, level);
    colors = source_of(resample(colors.texels, next.size(), filter));
    next.load(colors, filter);
  }
}

D3DRESOURCETYPE resource_type(ImageShape shape) {
  return shape == ImageShape::kCube     ? D3DRTYPE_CUBETEXTURE
         : shape == ImageShape::kVolume ? D3DRTYPE_VOLUMETEXTURE
                                        : D3DRTYPE_TEXTURE;
}

}  // namespace rast8::d3dx
