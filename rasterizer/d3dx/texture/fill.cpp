// D3DXFill*Texture and D3DXFilterTexture, which compute a texture's levels.
#include "d3dx/core/failure.h"
#include "d3dx/texture/level.h"

namespace rast8::d3dx {
namespace {

// Where a texel is, and how large.
struct FillPoint {
  D3DXVECTOR3 position;
  D3DXVECTOR3 texel_size;
};

// From a face's own coordinates to the surface of the cube from -1 to 1.
FillPoint on_cube_face(int face, const FillPoint& flat) {
  const float u = 2 * flat.position.x - 1;
  const float v = 2 * flat.position.y - 1;
  const float step = 2 * flat.texel_size.x;
  switch (face) {
    case D3DCUBEMAP_FACE_POSITIVE_X: return {{1, -v, -u}, {0, step, step}};
    case D3DCUBEMAP_FACE_NEGATIVE_X: return {{-1, -v, u}, {0, step, step}};
    case D3DCUBEMAP_FACE_POSITIVE_Y: return {{u, 1, v}, {step, 0, step}};
    case D3DCUBEMAP_FACE_NEGATIVE_Y: return {{u, -1, -v}, {step, 0, step}};
    case D3DCUBEMAP_FACE_POSITIVE_Z: return {{u, -v, 1}, {step, step, 0}};
    default: return {{-u, -v, -1}, {step, step, 0}};
  }
}

// Signed channels run from -1 to 1, and the codecs take them biased.
Argb filled_color(const D3DXVECTOR4& value, const FormatInfo& format) {
  const auto biased = [](float x, BitField field) {
    return field.is_signed ? (128 + 127 * x) / 255 : x;
  };
  return D3DXCOLOR(biased(value.x, format.red), biased(value.y, format.green),
                   biased(value.z, format.blue), biased(value.w, format.alpha));
}

D3DXVECTOR4 call_fill(LPD3DXFILL2D function, const FillPoint& point, void* data) {
  D3DXVECTOR4 value(0, 0, 0, 0);
  function(&value, &D3DXVECTOR2(point.position.x, point.position.y),
           &D3DXVECTOR2(point.texel_size.x, point.texel_size.y), data);
  return value;
}

D3DXVECTOR4 call_fill(LPD3DXFILL3D function, FillPoint point, void* data) {
  D3DXVECTOR4 value(0, 0, 0, 0);
  function(&value, &point.position, &point.texel_size, data);
  return value;
}

template <class Function>
void fill_level(const TextureLevel& level, std::optional<int> cube_face, Function function,
                void* data) {
  const Extent size = level.size();
  const FormatInfo& format = format_info(level.format());
  const auto part = [](double texels, int length) { return static_cast<float>(texels / length); };
  const D3DXVECTOR3 texel_size(part(1, size.width), part(1, size.height), part(1, size.depth));
  const TexelBuffer buffer(size);
  Argb* out = buffer.colors().data();
  for (int z = 0; z < size.depth; ++z) {
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const FillPoint point = {
            {part(x + 0.5, size.width), part(y + 0.5, size.height), part(z + 0.5, size.depth)},
            texel_size};
        *out++ = filled_color(
            call_fill(function, cube_face ? on_cube_face(*cube_face, point) : point, data), format);
      }
    }
  }
  level.load(source_of(buffer), TexelFilter(D3DX_FILTER_NONE, 0));
}

template <class Function>
HRESULT fill_texture(IDirect3DBaseTexture8* texture, Function function, void* data) {
  return guard("D3DXFillTexture", [&] {
    require(function, "the function is null");
    const TextureLevels levels(texture, nullptr);
    const int faces = levels.layout().faces();
    for (int face = 0; face < faces; ++face) {
      for (int level = 0; level < levels.layout().levels; ++level) {
        fill_level(levels.at(face, level), faces > 1 ? std::optional(face) : std::nullopt, function,
                   data);
      }
    }
  });
}

}  // namespace
}  // namespace rast8::d3dx

HRESULT WINAPI D3DXFillTexture(IDirect3DTexture8* texture, LPD3DXFILL2D function, void* data) {
  return rast8::d3dx::fill_texture(texture, function, data);
}

HRESULT WINAPI D3DXFillCubeTexture(IDirect3DCubeTexture8* texture, LPD3DXFILL3D function,
                                   void* data) {
  return rast8::d3dx::fill_texture(texture, function, data);
}

HRESULT WINAPI D3DXFillVolumeTexture(IDirect3DVolumeTexture8* texture, LPD3DXFILL3D function,
                                     void* data) {
  return rast8::d3dx::fill_texture(texture, function, data);
}

HRESULT WINAPI D3DXFilterTexture(IDirect3DBaseTexture8* texture, const PALETTEENTRY* palette,
                                 UINT source_level, DWORD filter) {
  using namespace rast8::d3dx;
  return guard(__func__, [&] {
    const TextureLevels levels(texture, palette);
    const TexelFilter mip_filter(filter, kDefaultMipFilter);
    if (source_level == D3DX_DEFAULT) source_level = 0;
    require(source_level < texture->GetLevelCount(), "the texture has no such level");
    const auto level = static_cast<int>(source_level);
    for (int face = 0; face < levels.layout().faces(); ++face) {
      const TextureLevel source = levels.at(face, level);
      levels.make_mips(face, level, source.read({.size = source.size()}), mip_filter);
    }
  });
}
