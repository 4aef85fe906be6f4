// Surfaces, volumes and the three kinds of texture, behind one way to read and write their texels.
#pragma once

#include <functional>

#include "d3dx/core/com.h"
#include "d3dx/texture/resample.h"

namespace rast8::d3dx {

// A surface or a volume, with the palette that its texels are read and written through.
class TextureLevel {
 public:
  TextureLevel(IDirect3DSurface8* surface, const PALETTEENTRY* palette);
  TextureLevel(IDirect3DVolume8* volume, const PALETTEENTRY* palette);

  const Extent& size() const { return size_; }
  PixelFormat format() const { return format_; }

  // A copy, so that a level may be loaded from itself.
  TexelSource read(const TexelBox& box) const;
  // Scales and converts `source` into `box`.
  void load(const TexelBox& box, const TexelSource& source, const TexelFilter& filter,
            D3DCOLOR color_key = 0) const;
  void load(const TexelSource& source, const TexelFilter& filter, D3DCOLOR color_key = 0) const {
    load({.size = size_}, source, filter, color_key);
  }

 private:
  enum class Access { kRead, kWrite };
  using UseTexels = std::function<void(const Texels&)>;

  bool is_whole_blocks(const TexelBox& box) const {
    return box == box.in_whole_blocks(format_, size_);
  }
  void write_colors(const TexelBox& box, const ConstTexels& colors, bool dither) const;
  // `blocks` is whole blocks. A writer sets all of them.
  void access(const TexelBox& blocks, Access mode, const UseTexels& use) const;
  void access_through_copy(const TexelBox& blocks, Access mode, const UseTexels& use) const;

  ComPtr<IDirect3DSurface8> surface_;  // One of these two is set.
  ComPtr<IDirect3DVolume8> volume_;
  Extent size_;
  PixelFormat format_{};
  bool is_lockable_ = true;
  std::optional<Palette> palette_;
};

class TextureLevels {
 public:
  TextureLevels(IDirect3DBaseTexture8* texture, const PALETTEENTRY* palette);

  const formats::ImageLayout& layout() const { return layout_; }
  TextureLevel at(int face, int level) const;
  // Fills the levels of `face` that follow `level`, given that level's texels.
  void make_mips(int face, int level, const TexelSource& texels, const TexelFilter& filter) const;

 private:
  IDirect3DBaseTexture8* texture_;
  const PALETTEENTRY* palette_;
  formats::ImageLayout layout_;
};

D3DRESOURCETYPE resource_type(formats::ImageShape shape);
// Only dynamic resources can be locked in the default pool.
inline bool is_lockable(D3DPOOL pool, DWORD usage) {
  return pool != D3DPOOL_DEFAULT || (usage & D3DUSAGE_DYNAMIC);
}

}  // namespace rast8::d3dx
