// IDirect3DSurface8, for colour and for depth, and IDirect3DVolume8.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "d3d8/object/child.h"
#include "d3d8/resource/level.h"

namespace rast8::d3d8 {

// The texture that a surface or a volume is a level of.
struct LevelOwner {
  IUnknown& texture;
  PixelStore& store;
};

class Surface : public DataCarrier<IDirect3DSurface8> {
 public:
  HRESULT WINAPI GetContainer(REFIID iid, void** container) override;
  HRESULT WINAPI GetDesc(D3DSURFACE_DESC* result) override;

  virtual D3DSURFACE_DESC desc() const = 0;
  engine::Rect bounds() const;

 protected:
  // A lone surface, whose container is the device.
  Surface(Context& context, D3DPOOL pool)
      : DataCarrier(context, pool), container_(context.device) {}
  explicit Surface(const LevelOwner& owner);

 private:
  IUnknown& container_;
};

class ColorSurface final : public Surface {
 public:
  ColorSurface(Context& context, const PixelRequest& request, bool lockable_target);
  ColorSurface(const LevelOwner& owner, engine::Subresource which);

  // Rejects null, a depth surface, or another device's. `role` names it for the log.
  static ColorSurface& from(const Context& context, IDirect3DSurface8* surface, const char* role);

  HRESULT WINAPI LockRect(D3DLOCKED_RECT* locked, const RECT* rect, DWORD flags) override;
  HRESULT WINAPI UnlockRect() override;

  D3DSURFACE_DESC desc() const override;
  const Level& level() const { return level_; }
  // The pixels with all drawing finished. Rejects the call while the program has them locked.
  const engine::Image& unlocked_image() const;
  // Call after writing to unlocked_image().
  void wrote(const engine::Rect& rect) { level_.store().wrote(level_.which(), {rect}, true); }

 private:
  std::unique_ptr<PixelStore> own_store_;  // Null in a texture.
  Level level_;
};

class DepthSurface final : public Surface {
 public:
  DepthSurface(Context& context, UINT width, UINT height, D3DFORMAT format);

  // Null stays null. Rejects a colour surface, or another device's.
  static DepthSurface* from(const Context& context, IDirect3DSurface8* surface);

  HRESULT WINAPI LockRect(D3DLOCKED_RECT* locked, const RECT* rect, DWORD flags) override;
  HRESULT WINAPI UnlockRect() override;

  D3DSURFACE_DESC desc() const override;
  const std::shared_ptr<engine::DepthBuffer>& storage() const { return storage_; }

 private:
  std::size_t pitch() const;
  // Calls `visit(plain, stored)` for each depth value in `rect`.
  void for_each_depth(const engine::Rect& rect, auto visit);

  D3DFORMAT format_;
  std::shared_ptr<engine::DepthBuffer> storage_;
  // The engine's depth is tiled, so a lock of D3DFMT_D16_LOCKABLE sees a copy in plain rows.
  std::vector<std::uint16_t> rows_;
  std::optional<engine::Rect> locked_rect_;  // Empty, but not absent, under a read-only lock.
};

class Volume final : public DataCarrier<IDirect3DVolume8> {
 public:
  Volume(const LevelOwner& owner, engine::Subresource which);

  HRESULT WINAPI GetContainer(REFIID iid, void** container) override;
  HRESULT WINAPI GetDesc(D3DVOLUME_DESC* desc) override;
  HRESULT WINAPI LockBox(D3DLOCKED_BOX* locked, const D3DBOX* box, DWORD flags) override;
  HRESULT WINAPI UnlockBox() override;

 private:
  IUnknown& container_;
  Level level_;
};

}  // namespace rast8::d3d8
