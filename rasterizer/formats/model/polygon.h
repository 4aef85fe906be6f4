// Cuts a polygon into triangles.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/model/geometry.h"

namespace rast8::formats {

// Replaces `triangles` with size - 2 of them, as places in `outline`, wound as it is. A convex
// outline gives a fan from its first point, and so does one too large or tangled to cut properly.
void triangulate(std::span<const Vec3> outline,
                 std::vector<std::array<std::uint32_t, 3>>& triangles);

}  // namespace rast8::formats
