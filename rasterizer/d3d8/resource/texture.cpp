// IDirect3DTexture8, IDirect3DCubeTexture8 and IDirect3DVolumeTexture8.
#include "d3d8/resource/texture.h"

#include <memory>
#include <vector>

#include "d3d8/resource/surface.h"

namespace rast8::d3d8 {
namespace {

// Programs and overlays replace a texture's method table, and Windows' SetTexture never calls
// through it. So every kind of texture keeps a pointer to its pixels straight after that table.
template <class Interface>
struct WithStorePointer : Interface {
  PixelStore* store_pointer = nullptr;
};
static_assert(sizeof(WithStorePointer<IDirect3DBaseTexture8>) == 2 * sizeof(void*));

// `Part` is a level's class: ColorSurface or Volume.
template <class Interface, D3DRESOURCETYPE kType, class Part>
class BaseTexture : public Resource<WithStorePointer<Interface>, kType> {
 public:
  BaseTexture(Context& context, const PixelRequest& request)
      : Resource<WithStorePointer<Interface>, kType>(context, request.pool),
        store_(*this, request) {
    this->store_pointer = &store_;
    for (int face = 0; face < storage().shape().faces(); ++face) {
      for (int level = 0; level < storage().shape().levels; ++level) {
        parts_.push_back(
            std::make_unique<Part>(LevelOwner{*this, store_}, engine::Subresource{face, level}));
      }
    }
  }

  DWORD WINAPI SetLOD(DWORD lod) override {
    const auto lock = this->context().boundary.lock();
    const DWORD old = GetLOD();
    if (this->pool() == D3DPOOL_MANAGED) {
      storage().set_first_level(static_cast<int>(std::min(lod, GetLevelCount() - 1)));
    }
    return old;
  }
  DWORD WINAPI GetLOD() override {
    const auto lock = this->context().boundary.lock();
    return static_cast<DWORD>(storage().first_level());
  }
  DWORD WINAPI GetLevelCount() override { return static_cast<DWORD>(storage().shape().levels); }

 protected:
  Part& part(UINT level, UINT face = 0) {
    const UINT levels = GetLevelCount();
    require(level < levels, "there is no level %u in a texture of %u", level, levels);
    require(face < 6, "%u is not a D3DCUBEMAP_FACES", face);
    return *parts_[face * levels + level];
  }

  template <class PartInterface>
  void get_part(UINT level, UINT face, PartInterface** result) {
    PartInterface*& cleared = cleared_output(result);
    cleared = referenced(&part(level, face));
  }

  template <class Area>
  void add_dirty_area(UINT face, const Area* area) {
    part(0, face);
    const Box box = box_or_whole(area, store_.image({}));
    require(lies_in(box, store_.image({})), "the area is empty or reaches outside the texture");
    store_.add_dirty_box(static_cast<int>(face), box);
  }

 private:
  engine::Texture& storage() const { return *store_.storage(); }

  PixelStore store_;
  std::vector<std::unique_ptr<Part>> parts_;  // Face after face.
};

class FlatTexture final : public BaseTexture<IDirect3DTexture8, D3DRTYPE_TEXTURE, ColorSurface> {
 public:
  using BaseTexture::BaseTexture;

  HRESULT WINAPI GetLevelDesc(UINT level, D3DSURFACE_DESC* desc) override {
    return call(__func__, [&] { return part(level).GetDesc(desc); });
  }
  HRESULT WINAPI GetSurfaceLevel(UINT level, IDirect3DSurface8** surface) override {
    return call(__func__, [&] { get_part(level, 0, surface); });
  }
  HRESULT WINAPI LockRect(UINT level, D3DLOCKED_RECT* locked, const RECT* rect,
                          DWORD flags) override {
    return call(__func__, [&] { return part(level).LockRect(locked, rect, flags); });
  }
  HRESULT WINAPI UnlockRect(UINT level) override {
    return call(__func__, [&] { return part(level).UnlockRect(); });
  }
  HRESULT WINAPI AddDirtyRect(const RECT* rect) override {
    return call(__func__, [&] { add_dirty_area(0, rect); });
  }
};

class CubeTexture final
    : public BaseTexture<IDirect3DCubeTexture8, D3DRTYPE_CUBETEXTURE, ColorSurface> {
 public:
  using BaseTexture::BaseTexture;

  HRESULT WINAPI GetLevelDesc(UINT level, D3DSURFACE_DESC* desc) override {
    return call(__func__, [&] { return part(level).GetDesc(desc); });
  }
  HRESULT WINAPI GetCubeMapSurface(D3DCUBEMAP_FACES face, UINT level,
                                   IDirect3DSurface8** surface) override {
    return call(__func__, [&] { get_part(level, face, surface); });
  }
  HRESULT WINAPI LockRect(D3DCUBEMAP_FACES face, UINT level, D3DLOCKED_RECT* locked,
                          const RECT* rect, DWORD flags) override {
    return call(__func__, [&] { return part(level, face).LockRect(locked, rect, flags); });
  }
  HRESULT WINAPI UnlockRect(D3DCUBEMAP_FACES face, UINT level) override {
    return call(__func__, [&] { return part(level, face).UnlockRect(); });
  }
  HRESULT WINAPI AddDirtyRect(D3DCUBEMAP_FACES face, const RECT* rect) override {
    return call(__func__, [&] { add_dirty_area(face, rect); });
  }
};

class VolumeTexture final
    : public BaseTexture<IDirect3DVolumeTexture8, D3DRTYPE_VOLUMETEXTURE, Volume> {
 public:
  using BaseTexture::BaseTexture;

  HRESULT WINAPI GetLevelDesc(UINT level, D3DVOLUME_DESC* desc) override {
    return call(__func__, [&] { return part(level).GetDesc(desc); });
  }
  HRESULT WINAPI GetVolumeLevel(UINT level, IDirect3DVolume8** volume) override {
    return call(__func__, [&] { get_part(level, 0, volume); });
  }
  HRESULT WINAPI LockBox(UINT level, D3DLOCKED_BOX* locked, const D3DBOX* box,
                         DWORD flags) override {
    return call(__func__, [&] { return part(level).LockBox(locked, box, flags); });
  }
  HRESULT WINAPI UnlockBox(UINT level) override {
    return call(__func__, [&] { return part(level).UnlockBox(); });
  }
  HRESULT WINAPI AddDirtyBox(const D3DBOX* box) override {
    return call(__func__, [&] { add_dirty_area(0, box); });
  }
};

}  // namespace

IDirect3DTexture8* create_flat_texture(Context& context, const PixelRequest& request) {
  return referenced(new FlatTexture(context, request));
}

IDirect3DCubeTexture8* create_cube_texture(Context& context, const PixelRequest& request) {
  return referenced(new CubeTexture(context, request));
}

IDirect3DVolumeTexture8* create_volume_texture(Context& context, const PixelRequest& request) {
  return referenced(new VolumeTexture(context, request));
}

PixelStore* store_of(IDirect3DBaseTexture8* texture) {
  if (!texture) return nullptr;
  return *reinterpret_cast<PixelStore**>(reinterpret_cast<std::byte*>(texture) + sizeof *texture);
}

IDirect3DBaseTexture8* texture_of(PixelStore* store) {
  if (!store) return nullptr;
  Lifetime* owner = &store->lifetime();
  switch (store->request().type) {
    case D3DRTYPE_CUBETEXTURE: return static_cast<CubeTexture*>(owner);
    case D3DRTYPE_VOLUMETEXTURE: return static_cast<VolumeTexture*>(owner);
    default: return static_cast<FlatTexture*>(owner);
  }
}

}  // namespace rast8::d3d8
