// Runs the viewer in a window.
#pragma once

#include <SDL.h>

#include <chrono>

#include "app/viewer/panels/screen.h"
#include "app/viewer/viewer.h"
#include "app/viewer/window/window.h"

namespace rast8::viewer {

class EventLoop {
 public:
  // Opens the window. Throws if there is no display.
  explicit EventLoop(Viewer& viewer) : viewer_(viewer), screen_(window_) {}

  // Waits for input, a saved file or the next frame of an animation, and draws if anything changed.
  // Says whether it drew.
  bool turn();

 private:
  using Clock = std::chrono::steady_clock;

  void take_events(Clock::duration patience);
  void handle(const SDL_Event& event);
  void poll();
  bool wants_frame() const;
  void draw();

  Viewer& viewer_;
  Window window_;
  Screen screen_;
  int frames_owed_ = 1;
  bool was_moving_ = false;
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point last_poll_ = Clock::now();
};

}  // namespace rast8::viewer
