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

  // Dear ImGui shows a click's effect, or a new letter, a frame later, and a new window takes a
  // frame to find its size.
  static constexpr int kFramesToSettle = 3;

  void take_events(Clock::duration patience);
  void handle(const SDL_Event& event);
  void poll();
  bool wants_frame() const;
  void draw();

  Viewer& viewer_;
  Window window_;
  Screen screen_;
  int frames_owed_ = kFramesToSettle;
  bool was_moving_ = false;
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point last_poll_ = Clock::now();
};

}  // namespace rast8::viewer
