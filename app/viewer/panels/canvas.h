// The part of the window that shows the picture and takes the mouse.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <optional>

#include "app/viewer/panels/widgets.h"
#include "app/viewer/viewer.h"
#include "app/viewer/window/window.h"

namespace rast8::viewer {

class Canvas {
 public:
  // Follows the mouse, and lays out what goes over the picture.
  void show(Viewer& viewer, const Area& area);
  // Paints the picture itself, under the panels.
  void paint(const Viewer& viewer, const Window& window);

  std::optional<debug::Pixel> hovered() const { return hovered_; }

 private:
  struct Drag {
    ImGuiMouseButton button;
    Point start;
    Point last;
    bool moved = false;  // Too far for a click.
  };

  void follow_buttons(Viewer& viewer, Point pointer, bool inside);
  void apply_drag(Viewer& viewer, const Drag& drag, Point offset);
  void apply_zoom(Viewer& viewer, float notches, Point anchor, bool magnify);

  Area area_{};
  std::optional<Drag> drag_;
  float spare_notches_ = 0;  // A touchpad sends fractions, and the magnifier takes whole steps.
  std::optional<debug::Pixel> hovered_;
  Image image_;
  std::uint64_t uploaded_ = 0;
};

}  // namespace rast8::viewer
