// The viewer's state, and what keys, buttons and the mouse can do to it.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "app/viewer/session/magnifier.h"
#include "app/viewer/session/navigation.h"
#include "app/viewer/session/session.h"
#include "app/viewer/session/switches.h"

namespace rast8::viewer {

enum class Tab { kScene, kSwitches, kDraws, kPixel };

// Shown for a few seconds: a failure over the picture, and anything else in the status line.
struct Notice {
  std::string text;
  bool failure = false;
  std::chrono::steady_clock::time_point expiry;
};

struct Viewer {
  explicit Viewer(Source source);

  // The name of the file that is shown, and of one that could not take its place.
  std::string title() const;

  void open(const std::filesystem::path& path);
  void open_neighbour(Direction direction);
  void save_screenshot();

  // Does nothing if the scene has no camera.
  void move_camera(const auto& move) {
    if (const std::optional<scene::Camera> camera = session.camera()) {
      session.edit().frame.camera = with_room_behind(move(*camera));
    }
  }

  void orbit(float azimuth, float elevation);
  void roll(float angle);
  void zoom(float factor);
  // Looks at the surface that `pixel` shows, if there is one.
  void centre_on(debug::Pixel pixel, Centring centring);
  void look_from(FixedView view);
  void toggle_projection();
  void reset_view();

  // Whether the mouse moves the picture, as opposed to the camera.
  bool moves_picture() const { return flat || !session.scene().camera; }
  void set_flat(bool on);
  void magnify(int steps, Point anchor);

  void toggle_playing();
  // An index, or one past the last for the rest pose.
  void choose_animation(std::size_t index);
  void next_animation();
  void toggle(SwitchId id);

  bool has_channel(Channel channel) const;
  void next_channel();
  // Shows `channel`, or the colours if it is shown already.
  void toggle_channel(Channel channel);
  void stop_at_call(std::optional<std::size_t> call);
  void step_calls(int count);
  void pick(debug::Pixel pixel);
  // Picks the pixel, and magnifies the picture round it.
  void go_to(debug::Pixel pixel);

  void notify(std::string text, bool failure = false);

  Session session;
  Magnifier magnifier;
  Tab tab = Tab::kScene;
  bool flat = false;
  bool show_panels = true;
  bool show_help = false;
  bool show_timing = true;
  bool quit = false;
  float speed = 1;
  std::optional<Notice> notice;

 private:
  scene::Camera home_camera() const;  // What a reset goes back to.
};

}  // namespace rast8::viewer
