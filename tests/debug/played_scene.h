// A scene given as text, with a debugger that has played it.
#pragma once

#include <string_view>

#include "app/debug/debugger.h"
#include "app/scene/load.h"

namespace rast8::debug {

struct PlayedScene {
  explicit PlayedScene(std::string_view text)
      : scene(scene::parse_scene(text, "test.toml")), debugger(scene, scene.target.size) {
    debugger.play({});
  }

  scene::Scene scene;
  Debugger debugger;
};

}  // namespace rast8::debug
