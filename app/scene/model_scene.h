// Models in scenes, and the scene that shows a model file by itself.
#pragma once

#include <rast8/model.h>

#include "app/scene/load.h"

namespace rast8::scene {

// Adds a model to `scene`, with its files and warnings.
const Model& adopt_model(Scene& scene, const std::string& name, Model loaded);

Scene model_scene(const std::filesystem::path& path, const LoadOptions& options);

// Gives such a scene a target with alpha, which is 0 where the model is not.
void remove_backdrop(Scene& scene);

}  // namespace rast8::scene
