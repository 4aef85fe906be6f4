// The viewer's actions.
#include "app/viewer/viewer.h"

#include <rast8/model.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "formats/file/path.h"
#include "formats/model/text.h"

namespace rast8::viewer {
namespace {

// A window keeps its old title if the new one is not valid UTF-8, which a file's name need not be.
std::string shown_name(const std::filesystem::path& file) {
  return formats::printable(formats::to_utf8(file.filename()));
}

}  // namespace

Viewer::Viewer(Source source) : session(std::move(source)) {
  if (has_channel(Channel::kReference)) flat = true;
}

std::string Viewer::title() const {
  const std::filesystem::path& shown = session.scene().path;
  const std::filesystem::path& wanted = session.source().file;
  std::string name = shown.empty() ? session.scene().name : shown_name(shown);
  if (session.error().empty()) return name;
  if (wanted == shown) return name + " (error)";
  return name + " (cannot open " + shown_name(wanted) + ")";
}

void Viewer::open(const std::filesystem::path& path) try {
  notice.reset();
  session.open(path);
  if (session.error().empty()) set_flat(has_channel(Channel::kReference));
} catch (const std::exception& error) {
  notify(error.what(), true);
}

void Viewer::open_neighbour(Direction direction) {
  const std::filesystem::path& file = session.source().file;
  if (file.empty()) return notify("The built-in scene has no folder. Drop a file on the window.");
  open(neighbour(file, direction));
}

void Viewer::save_screenshot() {
  session.refresh();
  try {
    const std::filesystem::path file =
        unused_picture_name(formats::path_from_utf8(session.scene().name));
    save_picture(session.view().picture, file);
    notify("Saved " + formats::to_utf8(std::filesystem::absolute(file)));
  } catch (const std::exception& error) {
    notify(error.what(), true);
  }
}

void Viewer::orbit(float azimuth, float elevation) {
  move_camera([=](const scene::Camera& camera) { return orbit_right(camera, azimuth, elevation); });
}

void Viewer::roll(float angle) {
  move_camera([angle](const scene::Camera& camera) { return viewer::roll(camera, angle); });
}

void Viewer::zoom(float factor) {
  move_camera([&](const scene::Camera& camera) {
    return zoom_within_reach(camera, factor, home_camera());
  });
}

void Viewer::centre_on(debug::Pixel pixel, Centring centring) {
  if (const std::optional<scene::Vector3> point = session.point_at(pixel)) {
    move_camera([&](const scene::Camera& camera) { return centre(camera, *point, centring); });
  }
}

void Viewer::look_from(FixedView view) {
  move_camera([&](scene::Camera camera) {
    camera.up = home_camera().up;  // Whatever roll there has been since.
    return viewer::look_from(camera, view);
  });
}

scene::Camera Viewer::home_camera() const {
  const Settings& settings = session.settings();
  const std::optional<scene::CameraTrack>& track = session.scene().camera;
  return settings.first_camera.value_or(track ? track->at(settings.frame.time) : scene::Camera());
}

void Viewer::toggle_projection() {
  move_camera([](scene::Camera camera) {
    camera.orthographic = !camera.orthographic;
    return camera;
  });
}

void Viewer::reset_view() {
  session.edit().frame.camera = session.settings().first_camera;
  set_flat(has_channel(Channel::kReference));
}

void Viewer::set_flat(bool on) {
  flat = on;
  magnifier.fit();
}

void Viewer::magnify(int steps, Point anchor) {
  flat = true;
  magnifier.magnify(steps, anchor);
}

void Viewer::toggle_playing() { session.edit().playing = !session.settings().playing; }

void Viewer::choose_animation(std::size_t index) {
  scene::Frame& frame = session.edit().frame;
  frame.animation = index;
  frame.time = 0;
}

void Viewer::next_animation() {
  const Model* model = session.only_model();
  if (model == nullptr || model->animations().empty()) return;
  const std::optional<std::size_t> current = session.animation();
  choose_animation(current ? *current + 1 : 0);
}

void Viewer::toggle(SwitchId id) {
  session.refresh();
  const Switch& control = switches()[static_cast<std::size_t>(id)];
  const debug::DeviceState& state = session.state();
  scene::Overrides& overrides = session.edit().frame.overrides;
  control.toggle(overrides, state);
  const std::optional<DWORD> value = control.forced(overrides);
  notify(std::string(control.label) + ": " +
         (value ? scene::name_of(control.choices, *value) : "as in the scene"));
}

bool Viewer::has_channel(Channel channel) const {
  return channel < Channel::kReference || session.has_reference();
}

void Viewer::next_channel() {
  const std::size_t index = static_cast<std::size_t>(session.settings().channel) + 1;
  const auto next = static_cast<Channel>(index % kChannelNames.size());
  session.edit().channel = has_channel(next) ? next : Channel::kColor;
}

void Viewer::toggle_channel(Channel channel) {
  if (!has_channel(channel)) {
    return notify("There is no reference. Give --reference IMAGE, or drop an image on the window.");
  }
  session.edit().channel = session.settings().channel == channel ? Channel::kColor : channel;
}

void Viewer::stop_at_call(std::optional<std::size_t> call) {
  session.edit().last_call = call;
  tab = Tab::kDraws;
}

void Viewer::step_calls(int count) {
  const auto last = std::ssize(session.debugger().calls()) - 1;
  if (last < 0) return;
  const std::optional<std::size_t> current = session.settings().last_call;
  const auto from = current ? static_cast<std::ptrdiff_t>(*current) : last;
  stop_at_call(static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(from + count, 0, last)));
}

void Viewer::pick(debug::Pixel pixel) {
  Settings& settings = session.edit();
  settings.pixel = pixel;
  settings.playing = false;
  tab = Tab::kPixel;
}

void Viewer::go_to(debug::Pixel pixel) {
  constexpr int kDoublings = 4;
  pick(pixel);
  if (!magnifier.magnified()) magnify(kDoublings, magnifier.middle());
  magnifier.centre_on(pixel);
}

void Viewer::notify(std::string text, bool failure) {
  const std::chrono::seconds life(failure ? 10 : 4);
  notice = {std::move(text), failure, std::chrono::steady_clock::now() + life};
}

}  // namespace rast8::viewer
