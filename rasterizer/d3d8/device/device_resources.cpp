// IDirect3DDevice8: making resources and copying between them.
#include "d3d8/adapter/caps.h"
#include "d3d8/adapter/formats.h"
#include "d3d8/device/device.h"
#include "d3d8/resource/texture.h"

namespace rast8::d3d8 {
namespace {

// Windows clears the result of a failed creation, unless this is why it failed.
template <class Interface>
Interface*& creation_output(Interface** result, D3DFORMAT format) {
  require(format != D3DFMT_UNKNOWN, "the format is D3DFMT_UNKNOWN");
  return cleared_output(result);
}

struct RectCopy {
  engine::Rect from, to;
};

// CopyRects neither clips nor splits DXT blocks.
RectCopy checked_copy(const engine::Image& source, const RECT* rect,
                      const engine::Image& destination, const POINT* point) {
  const Box from = box_or_whole(rect, source);
  require(lies_in(from, source), "a rectangle is empty or reaches outside the source");
  Box to = from;
  if (point &&
      destination.bounds().contains(static_cast<int>(point->x), static_cast<int>(point->y))) {
    to.rect = from.rect.moved(static_cast<int>(point->x) - from.rect.left,
                              static_cast<int>(point->y) - from.rect.top);
  } else if (point) {
    to = {};
  }
  require(lies_in(to, destination), "a rectangle would reach outside the destination");
  require(covering_blocks(from, source) == from && covering_blocks(to, destination) == to,
          "DXT rectangles must be whole 4x4 blocks");
  return {from.rect, to.rect};
}

}  // namespace

HRESULT Device::CreateTexture(UINT width, UINT height, UINT levels, DWORD usage, D3DFORMAT format,
                              D3DPOOL pool, IDirect3DTexture8** texture) {
  return api(__func__, [&] {
    auto& result = creation_output(texture, format);
    result = create_flat_texture(context_,
                                 {D3DRTYPE_TEXTURE, width, height, 1, levels, usage, format, pool});
  });
}

HRESULT Device::CreateVolumeTexture(UINT width, UINT height, UINT depth, UINT levels, DWORD usage,
                                    D3DFORMAT format, D3DPOOL pool,
                                    IDirect3DVolumeTexture8** texture) {
  return api(__func__, [&] {
    auto& result = creation_output(texture, format);
    result = create_volume_texture(
        context_, {D3DRTYPE_VOLUMETEXTURE, width, height, depth, levels, usage, format, pool});
  });
}

HRESULT Device::CreateCubeTexture(UINT edge, UINT levels, DWORD usage, D3DFORMAT format,
                                  D3DPOOL pool, IDirect3DCubeTexture8** texture) {
  return api(__func__, [&] {
    auto& result = creation_output(texture, format);
    result = create_cube_texture(
        context_, {D3DRTYPE_CUBETEXTURE, edge, edge, 1, levels, usage, format, pool});
  });
}

HRESULT Device::CreateVertexBuffer(UINT size, DWORD usage, DWORD fvf, D3DPOOL pool,
                                   IDirect3DVertexBuffer8** buffer) {
  return api(__func__, [&] {
    auto& result = cleared_output(buffer);
    check_fvf(fvf);
    require(size >= decode_fvf(fvf).extents.bytes[0], "%u bytes cannot hold one vertex of FVF 0x%X",
            size, fvf);
    result = referenced(new VertexBuffer(context_, size, usage, fvf, pool));
  });
}

HRESULT Device::CreateIndexBuffer(UINT size, DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                  IDirect3DIndexBuffer8** buffer) {
  return api(__func__, [&] {
    auto& result = cleared_output(buffer);
    result = referenced(new IndexBuffer(context_, size, usage, format, pool));
  });
}

HRESULT Device::CreateRenderTarget(UINT width, UINT height, D3DFORMAT format,
                                   D3DMULTISAMPLE_TYPE samples, BOOL lockable,
                                   IDirect3DSurface8** surface) {
  return api(__func__, [&] {
    auto& result = creation_output(surface, format);
    require_no_multisampling(samples);
    const PixelRequest request{D3DRTYPE_SURFACE,      width,  height,         1, 1,
                               D3DUSAGE_RENDERTARGET, format, D3DPOOL_DEFAULT};
    result = referenced(new ColorSurface(context_, request, lockable));
  });
}

HRESULT Device::CreateDepthStencilSurface(UINT width, UINT height, D3DFORMAT format,
                                          D3DMULTISAMPLE_TYPE samples,
                                          IDirect3DSurface8** surface) {
  return api(__func__, [&] {
    auto& result = creation_output(surface, format);
    require_no_multisampling(samples);
    result = referenced(new DepthSurface(context_, width, height, format));
  });
}

HRESULT Device::CreateImageSurface(UINT width, UINT height, D3DFORMAT format,
                                   IDirect3DSurface8** surface) {
  return api(__func__, [&] {
    auto& result = cleared_output(surface);
    const PixelRequest request{D3DRTYPE_SURFACE, width, height, 1, 1, 0, format, D3DPOOL_SYSTEMMEM};
    result = referenced(new ColorSurface(context_, request, /*lockable_target=*/false));
  });
}

HRESULT Device::CopyRects(IDirect3DSurface8* source, const RECT* rects, UINT count,
                          IDirect3DSurface8* destination, const POINT* points) {
  return api(__func__, [&] {
    const ColorSurface& from = ColorSurface::from(context_, source, "the source");
    ColorSurface& to = ColorSurface::from(context_, destination, "the destination");
    require(&from != &to, "the source and the destination are the same surface");
    if (from.desc().Format != to.desc().Format) {
      reject(D3DERR_INVALIDCALL,
             "the source is %s but the destination is %s, and CopyRects never converts",
             format_name(from.desc().Format), format_name(to.desc().Format));
    }
    const engine::Image &from_image = from.unlocked_image(), &to_image = to.unlocked_image();
    const auto copy_number = [&](UINT i) {
      return checked_copy(from_image, rects ? rects + i : nullptr, to_image,
                          points ? points + i : nullptr);
    };
    const UINT copies = rects ? count : 1;
    for (UINT i = 0; i < copies; ++i) copy_number(i);  // All are checked before any is made.
    for (UINT i = 0; i < copies; ++i) {
      const RectCopy copy = copy_number(i);
      copy_pixels(from_image.view(copy.from), to_image.view(copy.to));
      to.wrote(copy.to);
    }
  });
}

HRESULT Device::UpdateTexture(IDirect3DBaseTexture8* source, IDirect3DBaseTexture8* destination) {
  return api(__func__, [&] {
    PixelStore& from = required(own(context_, store_of(source)), "the source");
    required(own(context_, store_of(destination)), "the destination").update_from(from);
  });
}

}  // namespace rast8::d3d8
