// One image of a PixelStore, and Direct3D's rules for locking it.
#include "d3d8/resource/level.h"

#include <bit>
#include <cstdint>

namespace rast8::d3d8 {

Level::Level(PixelStore& store, engine::Subresource which, bool lockable_target)
    : store_(store),
      which_(which),
      lockable_(lockable_target || store.request().pool != D3DPOOL_DEFAULT ||
                (store.request().usage & D3DUSAGE_DYNAMIC)) {}

UINT Level::size_in_bytes() const {
  const PixelView& pixels = image().pixels;
  return static_cast<UINT>(pixels.pitch) *
         static_cast<UINT>(row_count(pixels.format, pixels.height) * image().depth);
}

void Level::check_lock_box(const Box& box) const {
  const bool in_video_memory = store_.request().pool == D3DPOOL_DEFAULT;
  const PixelView& pixels = image().pixels;
  if (!lies_in(box, image())) {
    constexpr const char* kOutside = "the area to lock is empty or reaches outside the %dx%d image";
    require(is_lenient() && !in_video_memory, kOutside, pixels.width, pixels.height);
    store_.lifetime().context().boundary.warn(kOutside, pixels.width, pixels.height);
  } else if (in_video_memory || store_.request().type == D3DRTYPE_VOLUMETEXTURE) {
    require(covering_blocks(box, image()) == box, "the area to lock must be whole 4x4 blocks");
  }
}

D3DLOCKED_BOX Level::lock(const Box& box, DWORD flags) {
  require(lockable_,
          "in D3DPOOL_DEFAULT only dynamic textures, and render targets and back buffers "
          "created as lockable, can be locked; use CopyRects or UpdateTexture");
  require(!locked(), "it is locked already");
  check_lock_box(box);
  const engine::Image& image = store_.resolved_image(which_);
  lock_ = {box, flags};

  // In integers, since a lenient lock may start outside the image.
  const FormatInfo& format = format_info(image.pixels.format);
  const auto step = [](int count, std::size_t bytes) {
    return static_cast<std::uintptr_t>(count) * bytes;
  };
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(image.pixels.data) +
                                 step(box.front, image.slice_pitch) +
                                 step(box.rect.top / format.block_side, image.pixels.pitch) +
                                 step(box.rect.left / format.block_side, format.block_bytes);
  return {static_cast<INT>(image.pixels.pitch), static_cast<INT>(image.slice_pitch),
          std::bit_cast<void*>(address)};
}

void Level::unlock() {
  if (!lock_) {
    require(is_lenient() && lockable_, "it is not locked");
    return;
  }
  const auto [box, flags] = *lock_;
  // Programs do write through a read-only lock, and a managed texture shows it once it is evicted.
  const bool read_only = flags & D3DLOCK_READONLY;
  if (!read_only || store_.request().pool == D3DPOOL_MANAGED) {
    store_.wrote(which_, box, !read_only && !(flags & D3DLOCK_NO_DIRTY_UPDATE));
  }
  lock_.reset();
}

}  // namespace rast8::d3d8
