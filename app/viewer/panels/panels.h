// The panels round the canvas. Each fills the window that its caller has begun.
#pragma once

#include <optional>

#include "app/viewer/panels/thumbnails.h"
#include "app/viewer/panels/widgets.h"
#include "app/viewer/viewer.h"

namespace rast8::viewer {

void show_toolbar(Viewer& viewer);
bool has_timeline(const Session& session);
void show_timeline(Viewer& viewer);
void show_status(const Viewer& viewer, std::optional<debug::Pixel> hovered);

void show_scene_panel(Viewer& viewer, Thumbnails& thumbnails);
void show_switches_panel(Viewer& viewer);
void show_pixel_panel(Viewer& viewer);

class DrawsPanel {
 public:
  void show(Viewer& viewer, Thumbnails& thumbnails);

 private:
  void show_calls(Viewer& viewer);

  bool all_states_ = false;
  std::size_t scrolled_to_ = 0;  // The number of played calls that the list last brought into view.
};

// These float over the canvas, in windows of their own.
void show_problems(const Viewer& viewer, const Area& canvas);
void show_legend(Viewer& viewer, const Area& canvas);
void show_help(Viewer& viewer);

}  // namespace rast8::viewer
