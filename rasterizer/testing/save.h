// Saves a picture, for those who choose how surely.
#pragma once

#include <rast8/testing/picture.h>

#include "base/whole_file.h"

namespace rast8 {

void save_picture(const Picture& picture, const std::filesystem::path& file, Durability durability);

}  // namespace rast8
