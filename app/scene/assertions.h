// Holds a picture to its scene's inline assertions.
#pragma once

#include <rast8/testing/picture.h>

#include <string>
#include <vector>

#include "app/scene/scene.h"

namespace rast8::scene {

// A line for each assertion about `time` that fails. The picture has the size of the scene's
// target.
std::vector<std::string> failed_assertions(const Scene& scene, double time, const Picture& picture);

}  // namespace rast8::scene
