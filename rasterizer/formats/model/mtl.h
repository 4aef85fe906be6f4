// Reads the material library of a Wavefront .obj file.
#pragma once

#include <filesystem>
#include <string>

#include "formats/model/model.h"

namespace rast8::formats {

// Adds the file's materials to `model`. Errors name the file.
void read_mtl(const std::filesystem::path& file, const std::string& encoding, Model& model);

}  // namespace rast8::formats
