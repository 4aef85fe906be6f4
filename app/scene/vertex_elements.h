// The parts of a scene's vertex.
#pragma once

#include <vector>

#include "base/fvf.h"

namespace rast8::scene {

// In memory order: the FVF's, then for tweening a second position and, if it has a first, normal.
inline std::vector<FvfElement> vertex_elements(std::uint32_t fvf, bool tween) {
  const FvfLayout layout(fvf);
  std::vector<FvfElement> elements(layout.begin(), layout.end());
  const auto append = [&](Attribute attribute) {
    const std::uint32_t end = elements.back().offset + elements.back().bytes();
    elements.push_back({attribute, ElementType::kFloat3, end});
  };
  if (tween) append(Attribute::kPosition2);
  if (tween && layout.find(Attribute::kNormal)) append(Attribute::kNormal2);
  return elements;
}

}  // namespace rast8::scene
