// Turns the objects of a .x file into a model.
#pragma once

#include "formats/model/model.h"
#include "formats/model/x/x_file.h"

namespace rast8::formats {

// The whole file, with its animations.
Model read_x_model(XFile file);
// One Mesh or Frame object, and all that it holds or refers to.
Model read_x_model(const XFile& file, XId object);

}  // namespace rast8::formats
