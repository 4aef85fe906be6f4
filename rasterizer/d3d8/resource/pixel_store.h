// The pixels of a texture or of a lone surface, and which of them are dirty.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "d3d8/object/lifetime.h"
#include "d3d8/resource/box.h"

namespace rast8::d3d8 {

// The parameters of a Create call. A lone surface is D3DRTYPE_SURFACE with one level.
struct PixelRequest {
  D3DRESOURCETYPE type;
  UINT width, height, depth;
  UINT levels;  // 0 for a full chain.
  DWORD usage;
  D3DFORMAT format;
  D3DPOOL pool;
};

void require_surface_size(UINT width, UINT height);

// Copies pixels between views of the same size, converting them if the formats differ.
void copy_pixels(const PixelView& source, const PixelView& destination);

class PixelStore {
 public:
  // Rejects a request that Direct3D would. `owner` is the texture or surface that this is part of.
  PixelStore(Lifetime& owner, const PixelRequest& request);
  PixelStore(const PixelStore&) = delete;
  ~PixelStore();

  Lifetime& lifetime() const { return owner_; }
  const PixelRequest& request() const { return request_; }
  const std::shared_ptr<engine::Texture>& storage() const { return storage_; }
  const engine::Image& image(engine::Subresource which) const { return storage_->image(which); }
  void swap_storage(PixelStore& other) { storage_.swap(other.storage_); }

  // The image with all drawing to it finished, to read or write.
  const engine::Image& resolved_image(engine::Subresource which);
  // Call after a write. One that is not `dirtying` is hidden from UpdateTexture, and from draws
  // with a managed texture. It needs no memory, since no program tries an Unlock again.
  void wrote(engine::Subresource which, const Box& box, bool dirtying);
  // `box` is on the top level, and stands for the same part of every level.
  void add_dirty_box(int face, const Box& box);
  // What a managed texture undergoes when it leaves video memory: its next use uploads it all.
  void evict();
  // UpdateTexture.
  void update_from(PixelStore& source);

 private:
  void copy_dirty_box(const PixelStore& source, engine::Subresource from, int level,
                      const Box& top_box);

  Lifetime& owner_;
  const PixelRequest request_;
  std::shared_ptr<engine::Texture> storage_;
  std::array<std::vector<Box>, 6> dirty_;  // By face, in D3DPOOL_SYSTEMMEM.
  bool has_hidden_writes_ = false;         // In D3DPOOL_MANAGED, until it is evicted.
};

}  // namespace rast8::d3d8
