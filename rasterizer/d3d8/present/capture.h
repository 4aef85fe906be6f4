// RAST8_CAPTURE: writes chosen frames of any program as PNG.
#pragma once

#include <rast8/present.h>

namespace rast8::d3d8 {

bool capture_enabled();

// Counts a presented frame, writes it if it was chosen, and ends the program after the last.
void capture_frame(const Frame& frame);

}  // namespace rast8::d3d8
