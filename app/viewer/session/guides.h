// Lines that show a scene's normals, bones and bounds.
#pragma once

#include <cstddef>
#include <optional>

#include "app/debug/debugger.h"

namespace rast8::viewer {

// A node of the frame tree of one of Scene::models.
struct FrameChoice {
  std::size_t model = 0;
  std::size_t frame = 0;
  bool operator==(const FrameChoice&) const = default;
};

struct Guides {
  bool normals = false;
  bool bones = false;
  bool bounds = false;
  std::optional<FrameChoice> axes;

  bool any() const { return normals || bones || bounds || axes; }
};

// Draws over the picture that `debugger` has just played of `frame`, for each step that reached it.
void draw_guides(const Guides& guides, debug::Debugger& debugger, const scene::Frame& frame);

}  // namespace rast8::viewer
