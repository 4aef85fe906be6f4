// IDirect3DSurface8, for colour and for depth, and IDirect3DVolume8.
#include "d3d8/resource/surface.h"

#include "d3d8/adapter/formats.h"

namespace rast8::d3d8 {

Surface::Surface(const LevelOwner& owner)
    : DataCarrier(owner.store.lifetime().context(), owner.store.request().pool,
                  &owner.store.lifetime()),
      container_(owner.texture) {}

HRESULT Surface::GetContainer(REFIID iid, void** container) {
  return container_.QueryInterface(iid, container);
}

HRESULT Surface::GetDesc(D3DSURFACE_DESC* result) {
  return call(__func__, [&] { output(result) = desc(); });
}

engine::Rect Surface::bounds() const {
  const D3DSURFACE_DESC size = desc();
  return {0, 0, static_cast<int>(size.Width), static_cast<int>(size.Height)};
}

ColorSurface::ColorSurface(Context& context, const PixelRequest& request, bool lockable_target)
    : Surface(context, request.pool),
      own_store_(std::make_unique<PixelStore>(*this, request)),
      level_(*own_store_, {}, lockable_target) {}

ColorSurface::ColorSurface(const LevelOwner& owner, engine::Subresource which)
    : Surface(owner), level_(owner.store, which) {}

ColorSurface& ColorSurface::from(const Context& context, IDirect3DSurface8* surface,
                                 const char* role) {
  Surface* ours = own(context, static_cast<Surface*>(&required(surface, role)));
  require(!(ours->desc().Usage & D3DUSAGE_DEPTHSTENCIL), "%s is a depth-stencil surface", role);
  return static_cast<ColorSurface&>(*ours);
}

HRESULT ColorSurface::LockRect(D3DLOCKED_RECT* locked, const RECT* rect, DWORD flags) {
  return call(__func__, [&] {
    D3DLOCKED_RECT& result = level_.is_lenient() ? output(locked) : cleared_output(locked);
    const D3DLOCKED_BOX box = level_.lock(box_or_whole(rect, level_.image()), flags);
    result = {box.RowPitch, box.pBits};
  });
}

HRESULT ColorSurface::UnlockRect() {
  return call(__func__, [&] { level_.unlock(); });
}

D3DSURFACE_DESC ColorSurface::desc() const {
  const PixelRequest& request = level_.store().request();
  const PixelView& pixels = level_.image().pixels;
  return {request.format,
          D3DRTYPE_SURFACE,
          request.usage,
          request.pool,
          level_.size_in_bytes(),
          D3DMULTISAMPLE_NONE,
          static_cast<UINT>(pixels.width),
          static_cast<UINT>(pixels.height)};
}

const engine::Image& ColorSurface::unlocked_image() const {
  require(!level_.locked(), "a surface is still locked");
  return level_.store().resolved_image(level_.which());
}

DepthSurface::DepthSurface(Context& context, UINT width, UINT height, D3DFORMAT format)
    : Surface(context, D3DPOOL_DEFAULT), format_(format) {
  require(is_depth_format(format), "%s is not a depth format", format_name(format));
  require_surface_size(width, height);
  storage_ = std::make_shared<engine::DepthBuffer>(pixel_format(format), static_cast<int>(width),
                                                   static_cast<int>(height));
}

DepthSurface* DepthSurface::from(const Context& context, IDirect3DSurface8* surface) {
  Surface* ours = own(context, static_cast<Surface*>(surface));
  require(!ours || (ours->desc().Usage & D3DUSAGE_DEPTHSTENCIL),
          "the depth-stencil surface has a colour format");
  return static_cast<DepthSurface*>(ours);
}

std::size_t DepthSurface::pitch() const {
  return (row_bytes(pixel_format(format_), storage_->bounds().width()) + 3) / 4 * 4;
}

void DepthSurface::for_each_depth(const engine::Rect& rect, auto visit) {
  context().renderer.finish();
  for (int y = rect.top; y < rect.bottom; ++y) {
    std::uint16_t* row = &rows_[static_cast<std::size_t>(y) * pitch() / 2];
    for (int x = rect.left; x < rect.right; ++x) visit(row[x], storage_->depth().at(x, y));
  }
}

HRESULT DepthSurface::LockRect(D3DLOCKED_RECT* locked, const RECT* rect, DWORD flags) {
  return call(__func__, [&] {
    D3DLOCKED_RECT& result = cleared_output(locked);
    require(format_ == D3DFMT_D16_LOCKABLE,
            "of the depth formats, only D3DFMT_D16_LOCKABLE can be locked");
    require(!locked_rect_, "it is locked already");
    const engine::Rect area = rect ? to_rect(*rect) : bounds();
    require(!area.empty() && intersect(area, bounds()) == area,
            "the area to lock is empty or reaches outside the surface");
    rows_.resize(desc().Size / 2);
    for_each_depth(area, [](std::uint16_t& plain, std::int32_t stored) {
      plain = static_cast<std::uint16_t>(stored);
    });
    locked_rect_ = flags & D3DLOCK_READONLY ? engine::Rect{} : area;
    const INT row = static_cast<INT>(pitch());
    result = {row, rows_.data() + std::ptrdiff_t{area.top} * row / 2 + area.left};
  });
}

HRESULT DepthSurface::UnlockRect() {
  return call(__func__, [&] {
    if (!locked_rect_) reject(D3DERR_INVALIDCALL, "it is not locked");
    const engine::Rect area = *locked_rect_;
    locked_rect_.reset();
    for_each_depth(area, [](std::uint16_t plain, std::int32_t& stored) { stored = plain; });
  });
}

D3DSURFACE_DESC DepthSurface::desc() const {
  const auto width = static_cast<UINT>(storage_->bounds().width());
  const auto height = static_cast<UINT>(storage_->bounds().height());
  return {format_,
          D3DRTYPE_SURFACE,
          D3DUSAGE_DEPTHSTENCIL,
          D3DPOOL_DEFAULT,
          static_cast<UINT>(pitch()) * height,
          D3DMULTISAMPLE_NONE,
          width,
          height};
}

Volume::Volume(const LevelOwner& owner, engine::Subresource which)
    : DataCarrier(owner.store.lifetime().context(), owner.store.request().pool,
                  &owner.store.lifetime()),
      container_(owner.texture),
      level_(owner.store, which) {}

HRESULT Volume::GetContainer(REFIID iid, void** container) {
  return container_.QueryInterface(iid, container);
}

HRESULT Volume::GetDesc(D3DVOLUME_DESC* desc) {
  return call(__func__, [&] {
    const PixelRequest& request = level_.store().request();
    const engine::Image& image = level_.image();
    output(desc) = {request.format,
                    D3DRTYPE_VOLUME,
                    request.usage,
                    request.pool,
                    level_.size_in_bytes(),
                    static_cast<UINT>(image.pixels.width),
                    static_cast<UINT>(image.pixels.height),
                    static_cast<UINT>(image.depth)};
  });
}

HRESULT Volume::LockBox(D3DLOCKED_BOX* locked, const D3DBOX* box, DWORD flags) {
  return call(__func__, [&] {
    D3DLOCKED_BOX& result = cleared_output(locked);
    result = level_.lock(box_or_whole(box, level_.image()), flags);
  });
}

HRESULT Volume::UnlockBox() {
  return call(__func__, [&] { level_.unlock(); });
}

}  // namespace rast8::d3d8
