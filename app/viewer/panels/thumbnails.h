// Small pictures of textures, made when they are first shown.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>

#include <cstdint>
#include <map>

#include "app/viewer/session/session.h"
#include "app/viewer/window/window.h"

namespace rast8::viewer {

class Thumbnails {
 public:
  explicit Thumbnails(const Window& window) : window_(window) {}

  // Between frames: lets go of those that the last frame did not show, or that may have changed.
  void sweep(const Session& session);

  // A square with the top level, or a cube's first face. Pointing at it shows it larger.
  void show(IDirect3DBaseTexture8* texture);

 private:
  struct Thumbnail {
    ComPtr<IDirect3DBaseTexture8> texture;  // Held, so that its address means no other.
    Image image;
    bool is_render_target = false;
    bool shown = false;
  };

  Thumbnail& find(IDirect3DBaseTexture8& texture);

  const Window& window_;
  std::map<IDirect3DBaseTexture8*, Thumbnail> thumbnails_;
  std::uint64_t picture_count_ = 0;
};

}  // namespace rast8::viewer
