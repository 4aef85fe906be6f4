// The files that the viewer's tests open.
#include "tests/viewer/workspace.h"

#include <rast8/testing/device.h>

#include <fstream>

#include "app/scene/load.h"

namespace rast8::viewer {

std::string box_scene(std::string_view background) {
  return R"(format = 1
target.size = [600, 450]
camera.eye = [-3, 3, -5]
lights.sun.direction = [1, -3, 2]
[[step]]
clear = )" +
         std::string(background) +
         R"(
[[step]]
name = "box"
shape = "box"
stage0.texture = "skin.png"
material.diffuse = [1, 1, 1]
)";
}

const std::string_view kSlidingModel = R"(xof 0303txt 0032
AnimTicksPerSecond { 1; }
Frame Base { Frame Arm { Mesh Sail { 3; 0;0;0;, 0;1;0;, 1;0;1;; 1; 3;0,1,2;; } } }
AnimationSet Slide { Animation { { Arm } AnimationKey { 2; 2; 0;3;0,0,0;;, 2;3;1,0,0;;; } } }
)";

Workspace::Workspace() {
  Picture skin(2, 2, 0xFFFFFFFF);
  skin.at(0, 0) = skin.at(1, 1) = 0xFFE06020;
  write("skin.png", skin);
}

std::filesystem::path Workspace::write(const std::filesystem::path& name, std::string_view text) {
  std::ofstream(folder() / name, std::ios::binary) << text;
  return touch(folder() / name);
}

std::filesystem::path Workspace::write(const std::filesystem::path& name, const Picture& picture) {
  save_picture(picture, folder() / name);
  return touch(folder() / name);
}

std::filesystem::path Workspace::touch(const std::filesystem::path& file) {
  clock_ += std::chrono::seconds(2);
  std::filesystem::last_write_time(file, clock_);
  std::filesystem::last_write_time(folder(), clock_);
  return file;
}

Picture rendered(const std::filesystem::path& file, const scene::Frame& frame,
                 std::optional<scene::Size> size) {
  const scene::Scene scene = scene::load_scene(file);
  const ComPtr<IDirect3D8> direct3d(Direct3DCreate8(D3D_SDK_VERSION));
  const auto device = scene::create_device(*direct3d, scene.target, {.size = size});
  scene::Player(*device, scene).draw(frame);
  return read_back_buffer(*device);
}

}  // namespace rast8::viewer
