// Reads the material library of a Wavefront .obj file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/model/model.h"

namespace rast8::formats {

// Adds the materials to `model`. Their textures are looked for in `folder`.
void parse_mtl(std::string_view text, const std::filesystem::path& folder, Model& model);
// Likewise from a file, which errors name.
void read_mtl(const std::filesystem::path& file, const std::string& encoding, Model& model);

}  // namespace rast8::formats
