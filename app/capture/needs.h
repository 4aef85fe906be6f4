// What a scene needs of a device. Direct3D ignores a state that the device lacks and reports
// success, so without this a capture would hold pictures of something else.
#pragma once

#include <d3d8.h>

#include <optional>
#include <string>

#include "app/scene/scene.h"

namespace rast8::capture {

// The first thing that the scene uses and `caps` lacks: "line 12 needs D3DPRASTERCAPS_ZBIAS".
std::optional<std::string> find_unmet_need(const scene::Scene& scene, const D3DCAPS8& caps);

}  // namespace rast8::capture
