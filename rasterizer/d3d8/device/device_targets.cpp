// IDirect3DDevice8: render targets, the viewport, scenes and Clear.
#include <algorithm>

#include "d3d8/device/device.h"

namespace rast8::d3d8 {
namespace {

engine::ClearValues checked_clear_values(const DepthSurface* depth, DWORD flags, D3DCOLOR color,
                                         float z, DWORD stencil) {
  require(flags & (D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL),
          "the flags name nothing to clear");
  engine::ClearValues values;
  if (flags & D3DCLEAR_TARGET) values.color = color;
  if (flags & D3DCLEAR_ZBUFFER) {
    require(depth, "D3DCLEAR_ZBUFFER is set but there is no depth buffer, so nothing was cleared");
    values.depth = z > 0 ? std::min(z, 1.0F) : 0.0F;  // NaN becomes 0.
  }
  if (flags & D3DCLEAR_STENCIL) {
    require(depth && depth->storage()->max_stencil() > 0,
            "D3DCLEAR_STENCIL is set but there are no stencil bits, so nothing was cleared");
    values.stencil = static_cast<std::uint8_t>(stencil & depth->storage()->max_stencil());
  }
  return values;
}

}  // namespace

void Device::set_targets(Targets targets) {
  targets.bind(context_.renderer, targets.color->level());
  targets_ = std::move(targets);
}

void Device::reset_viewport() {
  const D3DSURFACE_DESC desc = targets_.color->desc();
  state_.apply(ViewportSetting{{0, 0, desc.Width, desc.Height, 0, 1}});
}

HRESULT Device::SetRenderTarget(IDirect3DSurface8* target, IDirect3DSurface8* depth_stencil) {
  return api(__func__, [&] {
    ColorSurface& color =
        target ? ColorSurface::from(context_, target, "the render target") : *targets_.color;
    require(color.desc().Usage & D3DUSAGE_RENDERTARGET,
            "the surface was not created as a render target");
    DepthSurface* depth = DepthSurface::from(context_, depth_stencil);
    require(!depth || intersect(depth->bounds(), color.bounds()) == color.bounds(),
            "the depth-stencil surface is smaller than the render target");
    set_targets({&color, depth});
    if (target) reset_viewport();
  });
}

HRESULT Device::GetRenderTarget(IDirect3DSurface8** target) {
  return api(__func__, [&] {
    IDirect3DSurface8*& result = output(target);
    result = referenced(targets_.color.get());
  });
}

HRESULT Device::GetDepthStencilSurface(IDirect3DSurface8** depth_stencil) {
  return api(__func__, [&] {
    IDirect3DSurface8*& result = output(depth_stencil);
    result = referenced(targets_.depth.get());
    return result ? D3D_OK : D3DERR_NOTFOUND;
  });
}

HRESULT Device::SetViewport(const D3DVIEWPORT8* viewport) {
  return api(__func__, [&] {
    const D3DVIEWPORT8& wanted = required(viewport, "the viewport");
    const D3DSURFACE_DESC target = targets_.color->desc();
    require(std::uint64_t{wanted.X} + wanted.Width <= target.Width &&
                std::uint64_t{wanted.Y} + wanted.Height <= target.Height,
            "the viewport reaches outside the %ux%u render target", target.Width, target.Height);
    set(ViewportSetting{wanted});
  });
}

HRESULT Device::GetViewport(D3DVIEWPORT8* viewport) {
  return api(__func__, [&] { output(viewport) = state_.current(ViewportSetting{}).viewport; });
}

HRESULT Device::BeginScene() {
  return api(__func__,
             [&] { require(!std::exchange(in_scene_, true), "a scene has begun already"); });
}

HRESULT Device::EndScene() {
  return api(__func__, [&] {
    require(std::exchange(in_scene_, false), "no scene has begun");
    // Only drawing tells whether a draw was wholly culled or clipped.
    if (log_enabled()) context_.renderer.finish();
  });
}

HRESULT Device::Clear(DWORD count, const D3DRECT* rects, DWORD flags, D3DCOLOR color, float z,
                      DWORD stencil) {
  return api(__func__, [&] {
    const engine::ClearValues values =
        checked_clear_values(targets_.depth.get(), flags, color, z, stencil);
    const engine::Rect viewport = context_.renderer.state().camera().viewport.area;
    if (!rects) return context_.renderer.clear(viewport, values);
    for (const D3DRECT& rect : std::span(rects, count)) {
      const engine::Rect part = intersect(to_rect({rect.x1, rect.y1, rect.x2, rect.y2}), viewport);
      if (!part.empty()) context_.renderer.clear(part, values);
    }
  });
}

}  // namespace rast8::d3d8
