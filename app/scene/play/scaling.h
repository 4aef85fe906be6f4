// Takes a scene's pixel positions to a back buffer of another size.
#pragma once

#include <algorithm>

#include "app/scene/scene.h"

namespace rast8::scene {

struct Scaling {
  Size from{1, 1};
  Size to{1, 1};

  bool changes() const { return from != to; }

  D3DRECT rect(const D3DRECT& r) const {
    return {edge(r.x1, from.width, to.width), edge(r.y1, from.height, to.height),
            edge(r.x2, from.width, to.width), edge(r.y2, from.height, to.height)};
  }

  // At least one pixel, since Direct3D has no empty viewport.
  D3DVIEWPORT8 viewport(D3DVIEWPORT8 v) const {
    span(v.X, v.Width, from.width, to.width);
    span(v.Y, v.Height, from.height, to.height);
    return v;
  }

  // The target's corner, which stays put, is half a pixel before the first pixel's centre.
  float x(float position) const { return centre(position, from.width, to.width); }
  float y(float position) const { return centre(position, from.height, to.height); }

 private:
  static LONG edge(std::int64_t position, std::int64_t before, std::int64_t after) {
    return static_cast<LONG>((std::clamp<std::int64_t>(position, 0, before) * after + before / 2) /
                             before);
  }

  static void span(DWORD& start, DWORD& length, DWORD before, DWORD after) {
    const auto end = static_cast<DWORD>(edge(start + length, before, after));
    start = std::min(static_cast<DWORD>(edge(start, before, after)), after - 1);
    length = std::max(end, start + 1) - start;
  }

  static float centre(float position, DWORD before, DWORD after) {
    return (position + 0.5F) * static_cast<float>(after) / static_cast<float>(before) - 0.5F;
  }
};

}  // namespace rast8::scene
