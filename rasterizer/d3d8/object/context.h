// What a device shares with the objects that it creates.
#pragma once

#include <d3d8.h>

#include <atomic>
#include <cstdint>
#include <unordered_set>

#include "d3d8/object/boundary.h"
#include "engine/renderer.h"

namespace rast8::d3d8 {

class PixelStore;

struct Context {
  Context(IDirect3DDevice8& owner, bool multithreaded) : device(owner), boundary(multithreaded) {}

  IDirect3DDevice8& device;
  Boundary boundary;
  engine::Renderer renderer;
  // Objects in D3DPOOL_DEFAULT that the program still refers to. Reset fails while there are any.
  std::atomic<unsigned> default_pool_objects = 0;
  std::unordered_set<PixelStore*> managed_textures;
  // About how much memory the program has released that queued draws were still using.
  std::uint64_t orphaned_bytes = 0;
};

}  // namespace rast8::d3d8
