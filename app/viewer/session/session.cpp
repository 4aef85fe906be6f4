// Loading, playing and drawing for the viewer.
#include "app/viewer/session/session.h"

#include <rast8/model.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "app/viewer/session/navigation.h"
#include "formats/file/path.h"

namespace rast8::viewer {
namespace {

// The message of what `action` throws, or nothing.
std::string failure_of(const auto& action) {
  try {
    action();
    return {};
  } catch (const std::exception& error) {
    return error.what();
  }
}

std::filesystem::path first_file(const std::filesystem::path& path) {
  if (std::error_code error; !std::filesystem::is_directory(path, error)) return path;
  const std::vector<std::filesystem::path> files = viewable_files(path);
  if (files.empty()) throw std::runtime_error(formats::to_utf8(path) + " holds no scene or model");
  // A text file may be vertices, but beside other models it is more likely a licence.
  const auto not_text = std::ranges::find_if(
      files, [](const std::filesystem::path& file) { return file.extension() != ".txt"; });
  return not_text != files.end() ? *not_text : files.front();
}

scene::Size size_of(const Picture& picture) {
  return {static_cast<std::uint32_t>(picture.width), static_cast<std::uint32_t>(picture.height)};
}

bool has_pixel(const Picture& picture, debug::Pixel pixel) {
  return pixel.x < picture.width && pixel.y < picture.height;
}

// The largest size of the same shape as `shape` that fits in `room`.
scene::Size fitted(scene::Size shape, scene::Size room) {
  const std::uint32_t width = std::min(room.width, room.height * shape.width / shape.height);
  const std::uint32_t height = std::min(room.height, room.width * shape.height / shape.width);
  return {std::max(width, 1U), std::max(height, 1U)};
}

}  // namespace

Session::Session(Source source) : source_(std::move(source)) {
  source_.file = first_file(source_.file);
  load();
}

void Session::open(const std::filesystem::path& path) {
  const std::filesystem::path file = first_file(path);
  if (!scene::is_scene_or_model(file)) return open_reference(file);
  source_ = {file};
  if (Model::has_model_extension(file)) source_.options.encoding = encoding_;
  reload();
}

void Session::open_reference(const std::filesystem::path& file) {
  load_picture(file);  // A file that is no image must not stay in the source.
  source_.reference = file;
  reload();
  if (!load_error_.empty()) return;
  settings_.playing = false;
  settings_.channel = Channel::kDifference;
}

void Session::reload() {
  load_error_ = failure_of([this] { load(); });
}

bool Session::poll_files() {
  if (!watch_.poll()) return false;
  reload();
  return true;
}

// A file that is missing is not among a scene's files, but its folder changes when it appears.
void Session::watch(std::vector<std::filesystem::path> files, bool folder_too) {
  if (folder_too && !source_.file.empty()) files.push_back(folder_of(source_.file));
  files.insert(files.end(), {source_.file, source_.reference});
  watch_.watch(files);
}

// Nothing is replaced until all has loaded.
void Session::load() {
  watch(scene_ ? scene_->files : std::vector<std::filesystem::path>(), true);
  auto scene = std::make_unique<scene::Scene>(scene::load_scene(source_.file, source_.options));
  watch(scene->files, true);
  std::optional<Picture> reference;
  if (!source_.reference.empty()) reference = load_picture(source_.reference);
  log_.clear();
  auto debugger =
      std::make_unique<debug::Debugger>(*scene, debugger_ ? debugger_->size() : scene->target.size);
  debugger->play({});
  watch(scene->files, !scene->warnings.empty());

  const bool same_file = scene_ && scene_->path == scene->path;
  state_.reset();
  explanation_.reset();
  debugger_ = std::move(debugger);
  scene_ = std::move(scene);
  reference_ = std::move(reference);
  reference_name_ = formats::to_utf8(source_.reference.filename());

  Settings& settings = edit();
  settings.guides.axes.reset();
  if (!scene_->camera) settings.frame.camera = settings.first_camera = std::nullopt;
  if (!reference_ && settings.channel >= Channel::kReference) settings.channel = Channel::kColor;
  if (!same_file) start_afresh();
}

// The switches, guides and channel carry over to the next file.
void Session::start_afresh() {
  scene::Frame frame;
  frame.time = scene_->time;
  frame.overrides = std::move(settings_.frame.overrides);
  settings_.frame = std::move(frame);
  settings_.playing = !reference_;
  settings_.first_camera.reset();
  settings_.size.reset();
  settings_.last_call.reset();
  settings_.pixel.reset();
}

Settings& Session::edit() {
  stale_ = true;
  return settings_;
}

void Session::set_canvas(scene::Size canvas) {
  canvas_ = {std::clamp(canvas.width, 1U, scene::kMaxSide),
             std::clamp(canvas.height, 1U, scene::kMaxSide)};
  stale_ |= picture_size() != debugger_->size() && draw_error_.empty();
}

scene::Size Session::picture_size() const {
  if (settings_.size) return *settings_.size;
  if (reference_) return size_of(*reference_);
  if (!canvas_ || !scene_->camera) return scene_->target.size;
  return scene_->is_model ? *canvas_ : fitted(scene_->target.size, *canvas_);
}

std::optional<D3DCOLOR> Session::reference_at(debug::Pixel pixel) const {
  if (!reference_ || !has_pixel(*reference_, pixel)) return std::nullopt;
  return reference_->at(pixel.x, pixel.y);
}

std::optional<scene::Camera> Session::camera() const {
  const std::optional<scene::CameraTrack>& track = scene_->camera;
  if (!track) return std::nullopt;
  return settings_.frame.camera.value_or(track->at(settings_.frame.time));
}

std::optional<scene::Vector3> Session::point_at(debug::Pixel pixel) {
  const std::optional<scene::Camera> current = camera();
  refresh();
  if (!current || !draw_error_.empty() || !has_pixel(view_.picture, pixel)) return std::nullopt;
  return surface_point(debugger_->history(pixel), pixel, *current);
}

const Model* Session::only_model() const {
  return scene_->models.size() == 1 ? scene_->models.front().model.get() : nullptr;
}

std::optional<std::size_t> Session::animation() const {
  if (only_model() == nullptr) return std::nullopt;
  std::optional<std::size_t> index = settings_.frame.animation;
  for (const scene::Step& step : scene_->steps) {
    if (!index && step.model) index = step.model->animation;
  }
  return index < only_model()->animations().size() ? index : std::nullopt;
}

double Session::duration() const {
  const std::optional<std::size_t> index = animation();
  const double seconds = index ? only_model()->animations()[*index].seconds : 0;
  return scene_->is_model ? seconds : std::max(seconds, scene_->duration);
}

// Some exporters number their keys by frames and give no tick rate. At the default 4,800 ticks a
// second, a whole walk then takes a few milliseconds.
double Session::pace() const {
  constexpr double kShortestLoop = 0.1;
  constexpr double kFramesPerSecond = 30;
  const std::optional<std::size_t> index = animation();
  if (!scene_->is_model || !index || duration() == 0 || duration() >= kShortestLoop) return 1;
  return std::min(kFramesPerSecond / only_model()->animations()[*index].ticks_per_second, 1.0);
}

void Session::advance(double seconds) {
  if (moving()) edit().frame.time = std::fmod(settings_.frame.time + seconds * pace(), duration());
}

void Session::refresh() {
  if (!std::exchange(stale_, false)) return;
  state_.reset();
  explanation_.reset();
  draw_error_ = failure_of([this] { draw(); });
  if (!draw_error_.empty()) settings_.playing = false;
}

void Session::draw() {
  if (picture_size() != debugger_->size()) {
    debugger_ = std::make_unique<debug::Debugger>(*scene_, picture_size());
  }
  const auto start = std::chrono::steady_clock::now();
  debugger_->play(settings_.frame, settings_.last_call);
  Picture color =
      debugger_->picture(settings_.channel == Channel::kAlpha ? Alpha::kKeep : Alpha::kDrop);
  frame_seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

  if (settings_.last_call >= debugger_->calls().size()) settings_.last_call.reset();
  if (const auto pixel = settings_.pixel; pixel && has_pixel(color, *pixel)) {
    explanation_ = debug::explain(*debugger_, *pixel);
  }
  view_ = make_view(std::move(color));
  view_.picture.has_alpha = false;
  ++picture_count_;
}

ChannelView Session::make_view(Picture color) {
  switch (settings_.channel) {
    case Channel::kColor: break;
    case Channel::kDepth: return depth_view(debugger_->depth(), color);
    case Channel::kStencil: return stencil_view(debugger_->stencil(), color);
    case Channel::kAlpha: return alpha_view(color);
    case Channel::kOverdraw: return overdraw_view(debugger_->overdraw());
    case Channel::kReference:
      if (!reference_) break;
      return {*reference_, "Reference: " + reference_name_};
    case Channel::kDifference:
      if (!reference_) break;
      return difference_view(*reference_, color);
  }
  if (!settings_.guides.any()) return {std::move(color)};
  draw_guides(settings_.guides, *debugger_, settings_.frame);
  return {debugger_->picture(Alpha::kDrop)};
}

const debug::DeviceState& Session::state() {
  if (!state_) {
    const std::size_t count = debugger_->played_calls().size();
    state_ = count == 0 || !draw_error_.empty() ? debugger_->default_state()
                                                : debugger_->state_at(count - 1);
  }
  return *state_;
}

}  // namespace rast8::viewer
