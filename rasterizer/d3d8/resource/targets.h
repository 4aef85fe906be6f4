// What a device draws to.
#pragma once

#include "d3d8/resource/surface.h"

namespace rast8::d3d8 {

struct Targets {
  Hold<ColorSurface> color;
  Hold<DepthSurface> depth;

  // Tells the renderer to draw to `pixels`, which are `color`'s or are about to be.
  void bind(engine::Renderer& renderer, const Level& pixels) const {
    renderer.set_target(pixels.store().storage(), pixels.which(),
                        depth ? depth->storage() : nullptr);
  }
};

}  // namespace rast8::d3d8
