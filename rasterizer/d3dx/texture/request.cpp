// Fits a texture's size and format to a device, and creates it.
#include "d3dx/texture/request.h"

#include <bit>
#include <limits>

#include "d3dx/core/failure.h"
#include "d3dx/texture/level.h"

namespace rast8::d3dx {
namespace {

using formats::ImageShape;

// Red, green, blue and alpha, as a format gives them to a picture.
std::array<int, 4> visible_bits(const FormatInfo& format) {
  const int red = format.red.bits;
  if (format.kind == FormatKind::kLuminance) return {red, red, red, format.alpha.bits};
  if (format.kind == FormatKind::kPalette) return {8, 8, 8, 8};
  return {red, format.green.bits, format.blue.bits, format.alpha.bits};
}

// How poorly `offer` stands in for `wanted`, or nothing if it cannot. A lost channel counts for
// more than lost bits, and those for more than waste.
std::optional<int> substitution_cost(const FormatInfo& wanted, const FormatInfo& offer) {
  const bool is_picture = wanted.kind != FormatKind::kBump && wanted.kind != FormatKind::kDepth;
  const bool is_akin = offer.kind == wanted.kind && offer.kind != FormatKind::kCompressed &&
                       offer.kind != FormatKind::kPalette;
  if (!is_akin && !(is_picture && offer.kind == FormatKind::kColor)) return std::nullopt;

  const auto cost_of = [](int need, int have) {
    return have >= need ? have - need : 100 * (need - have) + (have == 0 ? 10000 : 0);
  };
  int cost = offer.block_bytes + cost_of(wanted.depth_bits, offer.depth_bits) +
             cost_of(wanted.stencil_bits, offer.stencil_bits);
  for (std::size_t c = 0; c < 4; ++c)
    cost += cost_of(visible_bits(wanted)[c], visible_bits(offer)[c]);
  return cost;
}

D3DFORMAT fit_format(IDirect3DDevice8& device, const D3DCAPS8& caps,
                     const TextureRequest& request) {
  ComPtr<IDirect3D8> direct3d;
  D3DDISPLAYMODE mode;
  check(device.GetDirect3D(direct3d.put()), "GetDirect3D");
  check(device.GetDisplayMode(&mode), "GetDisplayMode");
  const auto is_supported = [&](D3DFORMAT format) {
    const DWORD usage = request.usage & (D3DUSAGE_RENDERTARGET | D3DUSAGE_DEPTHSTENCIL);
    return SUCCEEDED(direct3d->CheckDeviceFormat(caps.AdapterOrdinal, caps.DeviceType, mode.Format,
                                                 usage, resource_type(request.shape), format));
  };
  const D3DFORMAT format = request.has_format() ? request.format : D3DFMT_A8R8G8B8;
  if (request.pool == D3DPOOL_SCRATCH || is_supported(format)) return format;

  const FormatInfo* wanted = find_format(static_cast<std::uint32_t>(format));
  D3DFORMAT best = D3DFMT_UNKNOWN;
  int least_cost = std::numeric_limits<int>::max();
  for (const FormatInfo& offer : all_formats()) {
    const std::optional<int> cost = wanted ? substitution_cost(*wanted, offer) : std::nullopt;
    if (!cost || *cost >= least_cost || !is_supported(static_cast<D3DFORMAT>(offer.format)))
      continue;
    best = static_cast<D3DFORMAT>(offer.format);
    least_cost = *cost;
  }
  if (best == D3DFMT_UNKNOWN)
    throw Failure(D3DERR_NOTAVAILABLE, "the device has no format like the one asked for");
  return best;
}

void fill_default_sides(TextureRequest& request) {
  constexpr UINT kDefaultSide = 256;
  if (request.width == D3DX_DEFAULT)
    request.width = request.height == D3DX_DEFAULT ? kDefaultSide : request.height;
  if (request.height == D3DX_DEFAULT || request.shape == ImageShape::kCube)
    request.height = request.width;
  if (request.depth == D3DX_DEFAULT || request.shape != ImageShape::kVolume) request.depth = 1;
}

// The caps that bear on one shape of texture.
struct ShapeCaps {
  ShapeCaps(const D3DCAPS8& caps, const TextureRequest& request)
      : max_width(caps.MaxTextureWidth), max_height(caps.MaxTextureHeight) {
    const auto has = [&](DWORD cap) { return (caps.TextureCaps & cap) != 0; };
    switch (request.shape) {
      case ImageShape::kFlat:
        has_mips = has(D3DPTEXTURECAPS_MIPMAP);
        needs_power_of_two = has(D3DPTEXTURECAPS_POW2) &&
                             !(has(D3DPTEXTURECAPS_NONPOW2CONDITIONAL) && request.levels == 1);
        max_ratio = has(D3DPTEXTURECAPS_SQUAREONLY) ? 1 : caps.MaxTextureAspectRatio;
        break;
      case ImageShape::kCube:
        exists = has(D3DPTEXTURECAPS_CUBEMAP);
        has_mips = has(D3DPTEXTURECAPS_MIPCUBEMAP);
        needs_power_of_two = has(D3DPTEXTURECAPS_CUBEMAP_POW2);
        max_width = max_height = std::min(max_width, max_height);
        break;
      case ImageShape::kVolume:
        exists = has(D3DPTEXTURECAPS_VOLUMEMAP);
        has_mips = has(D3DPTEXTURECAPS_MIPVOLUMEMAP);
        needs_power_of_two = has(D3DPTEXTURECAPS_VOLUMEMAP_POW2);
        max_width = max_height = max_depth = caps.MaxVolumeExtent;
        break;
    }
  }

  UINT max_width, max_height;
  UINT max_depth = 1;
  UINT max_ratio = 0;  // 0 is any.
  bool exists = true;
  bool has_mips = false;
  bool needs_power_of_two = false;
};

void fit_size(const ShapeCaps& caps, TextureRequest& request) {
  const FormatInfo* format = find_format(static_cast<std::uint32_t>(request.format));
  const UINT block = format ? format->block_side : 1;
  const auto fit = [&](UINT side, UINT limit, UINT multiple) {
    side = (std::max(std::min(side, limit), 1u) + multiple - 1) / multiple * multiple;
    return caps.needs_power_of_two ? std::bit_ceil(side) : side;
  };
  const auto shortest = [&](UINT other) {
    return caps.max_ratio ? (other + caps.max_ratio - 1) / caps.max_ratio : 1;
  };
  const UINT width = fit(request.width, caps.max_width, block);
  const UINT height = fit(request.height, caps.max_height, block);
  request.width = fit(std::max(width, shortest(height)), caps.max_width, block);
  request.height = fit(std::max(height, shortest(width)), caps.max_height, block);
  request.depth = fit(request.depth, caps.max_depth, 1);

  const auto full =
      static_cast<UINT>(std::bit_width(std::max({request.width, request.height, request.depth})));
  request.levels = !caps.has_mips ? 1 : request.levels == 0 ? full : std::min(request.levels, full);
}

}  // namespace

TextureRequest fit_to_device(IDirect3DDevice8* device, TextureRequest request) {
  require(device, "the device is null");
  require(static_cast<UINT>(request.pool) <= D3DPOOL_SCRATCH, "the pool is not one of D3DPOOL_*");
  if (request.usage == D3DX_DEFAULT) request.usage = 0;
  D3DCAPS8 caps;
  check(device->GetDeviceCaps(&caps), "GetDeviceCaps");
  const ShapeCaps shape_caps(caps, request);
  if (!shape_caps.exists)
    throw Failure(D3DERR_NOTAVAILABLE, "the device has no textures of this kind");
  request.format = fit_format(*device, caps, request);
  fill_default_sides(request);
  fit_size(shape_caps, request);
  return request;
}

ComPtr<IDirect3DBaseTexture8> create_texture(IDirect3DDevice8& device,
                                             const TextureRequest& request) {
  const auto& [shape, width, height, depth, levels, usage, format, pool] = request;
  if (shape == ImageShape::kCube) {
    ComPtr<IDirect3DCubeTexture8> cube;
    check(device.CreateCubeTexture(width, levels, usage, format, pool, cube.put()),
          "CreateCubeTexture");
    return ComPtr<IDirect3DBaseTexture8>(cube.release());
  }
  if (shape == ImageShape::kVolume) {
    ComPtr<IDirect3DVolumeTexture8> volume;
    check(
        device.CreateVolumeTexture(width, height, depth, levels, usage, format, pool, volume.put()),
        "CreateVolumeTexture");
    return ComPtr<IDirect3DBaseTexture8>(volume.release());
  }
  ComPtr<IDirect3DTexture8> flat;
  check(device.CreateTexture(width, height, levels, usage, format, pool, flat.put()),
        "CreateTexture");
  return ComPtr<IDirect3DBaseTexture8>(flat.release());
}

}  // namespace rast8::d3dx
