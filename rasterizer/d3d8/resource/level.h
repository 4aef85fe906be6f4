// One image of a PixelStore, and Direct3D's rules for locking it.
#pragma once

#include <optional>

#include "d3d8/resource/pixel_store.h"

namespace rast8::d3d8 {

class Level {
 public:
  // `lockable_target` opens a render target to locks, which D3DPOOL_DEFAULT otherwise forbids.
  Level(PixelStore& store, engine::Subresource which, bool lockable_target = false);

  PixelStore& store() const { return store_; }
  engine::Subresource which() const { return which_; }
  const engine::Image& image() const { return store_.image(which_); }
  UINT size_in_bytes() const;
  bool locked() const { return lock_.has_value(); }

  // Windows checks less for the levels of a 2D texture than for anything else.
  bool is_lenient() const { return store_.request().type == D3DRTYPE_TEXTURE; }

  D3DLOCKED_BOX lock(const Box& box, DWORD flags);
  void unlock();

 private:
  struct Lock {
    Box box;
    DWORD flags;
  };

  void check_lock_box(const Box& box) const;

  PixelStore& store_;
  engine::Subresource which_;
  bool lockable_;
  std::optional<Lock> lock_;
};

}  // namespace rast8::d3d8
