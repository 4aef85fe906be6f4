// Makes a texture from an image: chooses its size and format, and fills every level.
#include "d3dx/texture/from_file.h"

#include <bit>

#include "base/channels.h"
#include "d3dx/core/failure.h"
#include "d3dx/texture/convert.h"
#include "d3dx/texture/level.h"

namespace rast8::d3dx {
namespace {

// 0 is the image's own length, and D3DX_DEFAULT rounds that up to a power of two.
UINT side_for_image(UINT asked, int length) {
  const auto own = static_cast<UINT>(length);
  return asked == 0 ? own : asked == D3DX_DEFAULT ? std::bit_ceil(own) : asked;
}

// The nearest format in which a colour key can make a texel transparent.
PixelFormat with_alpha_channel(PixelFormat format) {
  if (format_info(format).alpha.bits > 0 || format_info(format).kind == FormatKind::kBump)
    return format;
  switch (format) {
    case PixelFormat::kX1R5G5B5: return PixelFormat::kA1R5G5B5;
    case PixelFormat::kX4R4G4B4: return PixelFormat::kA4R4G4B4;
    case PixelFormat::kR3G3B2: return PixelFormat::kA8R3G3B2;
    case PixelFormat::kL8: return PixelFormat::kA8L8;
    default: return PixelFormat::kA8R8G8B8;
  }
}

D3DFORMAT format_for_image(const formats::Image& image, const TextureRequest& request,
                           const LoadOptions& options) {
  const FormatInfo& format =
      format_info(request.has_format() ? color_format(request.format) : image.file.layout.format);
  const bool has_palette = format.kind == FormatKind::kPalette;
  // A palettised texture is made only for a program that asks for one and takes its palette.
  if (request.has_format() && (!has_palette || (image.palette && options.palette)))
    return request.format;

  PixelFormat chosen = format.format;
  if (has_palette) {
    const bool is_opaque =
        format.alpha.bits == 0 && image.palette && std::ranges::min(*image.palette) >= kAlphaMask;
    chosen = is_opaque ? PixelFormat::kX8R8G8B8 : PixelFormat::kA8R8G8B8;
  }
  if (chosen == PixelFormat::kR8G8B8)
    chosen = PixelFormat::kX8R8G8B8;  // As on nearly all hardware.
  return static_cast<D3DFORMAT>(options.color_key ? with_alpha_channel(chosen) : chosen);
}

void give_palette(const formats::Image& image, const LoadOptions& options) {
  for (std::size_t i = 0; options.palette && i < 256; ++i) {
    const Argb color = image.palette ? (*image.palette)[i] : 0xffffffff;
    store_unaligned(&options.palette[i], color == options.color_key ? 0 : swap_red_and_blue(color));
  }
}

void fill_from_image(const TextureLevels& texture, const formats::Image& image,
                     const LoadOptions& options) {
  const TexelFilter filter(options.filter, kDefaultFilter);
  const TexelFilter mip_filter(options.mip_filter, kDefaultMipFilter);
  const formats::ImageLayout& layout = texture.layout();
  // The image's own levels are kept unless it is resized.
  const int kept =
      image.layout.extent == layout.extent ? std::min(image.layout.levels, layout.levels) : 1;

  for (int face = 0; face < layout.faces(); ++face) {
    TexelSource texels;
    for (int level = 0; level < kept; ++level) {
      texels = source_of(image, face, level);
      if (layout.shape != formats::ImageShape::kVolume) texels.box.size.depth = 1;
      const Extent size = layout.extent.at_level(level);
      if (options.color_key || texels.box.size != size)
        texels = to_colors(texels, options.color_key);
      if (texels.box.size != size) texels = source_of(resample(texels.texels, size, filter));
      texture.at(face, level).load(texels, filter);
    }
    texture.make_mips(face, kept - 1, texels, mip_filter);
  }
}

}  // namespace

ComPtr<IDirect3DBaseTexture8> texture_from_image(IDirect3DDevice8* device,
                                                 const formats::Image& image,
                                                 TextureRequest request,
                                                 const LoadOptions& options) {
  if (request.shape == formats::ImageShape::kCube && image.layout.shape != request.shape) {
    throw Failure(D3DXERR_INVALIDDATA, "the image is not a cube map");
  }
  request.width = side_for_image(request.width, image.layout.extent.width);
  request.height = side_for_image(request.height, image.layout.extent.height);
  request.depth = side_for_image(request.depth, image.layout.extent.depth);
  request.format = format_for_image(image, request, options);
  request = fit_to_device(device, request);
  give_palette(image, options);

  ComPtr<IDirect3DBaseTexture8> texture = create_texture(*device, request);
  ComPtr<IDirect3DBaseTexture8> lockable = texture;
  if (!is_lockable(request.pool, request.usage)) {
    request.pool = D3DPOOL_SYSTEMMEM;
    request.usage = 0;
    lockable = create_texture(*device, request);
  }
  fill_from_image(TextureLevels(lockable.get(), options.palette), image, options);
  if (lockable.get() != texture.get())
    check(device->UpdateTexture(lockable.get(), texture.get()), "UpdateTexture");
  return texture;
}

}  // namespace rast8::d3dx
