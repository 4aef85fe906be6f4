// A model file's material as Direct3D's.
#pragma once

#include <d3d8.h>

#include "formats/model/model.h"

namespace rast8::d3dx {

// The files have no ambient colour, so it is black.
inline D3DMATERIAL8 to_material(const formats::Material& material) {
  const auto opaque = [](const std::array<float, 3>& c) {
    return D3DCOLORVALUE{c[0], c[1], c[2], 1};
  };
  const auto [red, green, blue, alpha] = material.diffuse;
  return {{red, green, blue, alpha},
          opaque({}),
          opaque(material.specular),
          opaque(material.emissive),
          material.power};
}

}  // namespace rast8::d3dx
