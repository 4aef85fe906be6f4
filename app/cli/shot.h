// The options that choose one picture of a scene or model, which several commands take.
#pragma once

#include <filesystem>
#include <optional>

#include "app/scene/load.h"
#include "app/scene/player.h"

namespace rast8::cli {

// Changes to the scene's camera, made in this order. Angles are in degrees.
struct CameraOptions {
  std::optional<scene::Vector3> eye;
  std::optional<scene::Vector3> at;
  std::optional<scene::Vector3> up;
  std::optional<float> fov;
  bool orthographic = false;
  float azimuth = 0;
  float elevation = 0;
  float zoom = 1;

  bool operator==(const CameraOptions&) const = default;
};

struct ShotOptions {
  std::filesystem::path file;  // Empty for the built-in room.
  scene::LoadOptions load;
  std::optional<scene::Size> size;
  std::optional<double> time;
  CameraOptions camera;
};

// Loads the scene and prints its warnings.
scene::Scene load_shot(const ShotOptions& options);

// Throws if the options move a camera that the scene does not have.
scene::Frame shot_frame(const scene::Scene& scene, const ShotOptions& options);

}  // namespace rast8::cli
