// The classic mistakes that Direct3D accepts without a word, and that end in a black screen.
#pragma once

#include "d3d8/resource/targets.h"
#include "d3d8/state/device_state.h"

namespace rast8::d3d8 {

void advise_on_light(Boundary& boundary, DWORD index, const D3DLIGHT8& light);
// Costs time, so call it only while the log is on.
void advise_on_draw(Context& context, const DeviceState& state, const Targets& targets,
                    const Definitions& definitions);
void advise_on_empty_draw(Boundary& boundary, engine::EmptyDraw cause);

}  // namespace rast8::d3d8
