// Option values from text. Each function throws std::invalid_argument with what it expected.
#pragma once

#include <rast8/testing/compare.h>

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <utility>

#include "app/debug/pixel.h"
#include "app/scene/scene.h"

namespace rast8::cli {

// Refuses an empty one, such as a script's unset variable, which would pass for the default.
std::filesystem::path parse_path(std::string_view text);

// Unlike CLI11's conversions, these refuse NaN and round alike on every machine.
double parse_number(std::string_view text);
double parse_positive(std::string_view text);
double parse_fov(std::string_view text);
scene::Size parse_size(std::string_view text);                               // "640x480"
debug::Pixel parse_pixel(std::string_view text);                             // "320,240"
scene::Vector3 parse_vector(std::string_view text);                          // "0,1.5,-4"
std::pair<std::uint32_t, std::uint32_t> parse_range(std::string_view text);  // "10-19"
PixelRect parse_rect(std::string_view text);                                 // "8,31,640,480"
double parse_percentage(std::string_view text);                              // "10%" is 0.1
// A Tolerance's `budget` and `budget_share`, from "20" or "0.5%".
std::pair<std::size_t, double> parse_budget(std::string_view text);

}  // namespace rast8::cli
