// A frame as an opaque PNG. The device has its own encoder so that it needs no other library.
#pragma once

#include <rast8/present.h>

#include <cstddef>
#include <vector>

namespace rast8::d3d8 {

std::vector<std::byte> encode_frame_as_png(const Frame& frame);

}  // namespace rast8::d3d8
