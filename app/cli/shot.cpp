// From a command's options to a scene and a frame.
#include "app/cli/shot.h"

#include "app/cli/command.h"

namespace rast8::cli {
namespace {

float radians(float degrees) { return degrees * (scene::kPi / 180); }

scene::Camera moved_camera(scene::Camera camera, const CameraOptions& options) {
  if (options.eye || options.at) {
    camera = scene::aim(camera, options.eye.value_or(camera.eye), options.at.value_or(camera.at));
  }
  camera.up = options.up.value_or(camera.up);
  if (options.fov) camera.fov = radians(*options.fov);
  camera.orthographic |= options.orthographic;
  if (const char* fault = scene::camera_fault(camera)) throw std::runtime_error(fault);
  return scene::zoom(scene::orbit(camera, radians(options.azimuth), radians(options.elevation)),
                     options.zoom);
}

}  // namespace

scene::Scene load_shot(const ShotOptions& options) {
  scene::Scene scene = scene::load_scene(options.file, options.load);
  for (const std::string& warning : scene.warnings) print_warning(warning);
  return scene;
}

scene::Frame shot_frame(const scene::Scene& scene, const ShotOptions& options) {
  scene::Frame frame{options.time.value_or(scene.time)};
  if (options.camera == CameraOptions{}) return frame;
  if (!scene.camera) throw std::runtime_error("the scene has no [camera] to move");
  frame.camera = moved_camera(scene.camera->at(frame.time), options.camera);
  return frame;
}

}  // namespace rast8::cli
