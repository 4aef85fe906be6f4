// Lays out the canvas and the panels, and draws one frame of the window.
#pragma once

#include "app/viewer/panels/canvas.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/viewer.h"
#include "app/viewer/window/gui.h"
#include "app/viewer/window/window.h"

namespace rast8::viewer {

class Screen {
 public:
  explicit Screen(const Window& window) : window_(window), gui_(window), thumbnails_(window) {}

  void handle(const SDL_Event& event) { gui_.handle(event); }
  void draw(Viewer& viewer, double elapsed_seconds);

 private:
  void show_sidebar(Viewer& viewer, const Area& area);

  const Window& window_;
  Gui gui_;
  Canvas canvas_;
  Thumbnails thumbnails_;
  DrawsPanel draws_;
};

}  // namespace rast8::viewer
