// What the viewer has open, what the user has chosen, and the picture that follows. No window.
#pragma once

#include <rast8/testing/picture.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/debug/debugger.h"
#include "app/debug/explanation.h"
#include "app/scene/load.h"
#include "app/viewer/session/channel.h"
#include "app/viewer/session/device_log.h"
#include "app/viewer/session/files.h"
#include "app/viewer/session/guides.h"

namespace rast8::viewer {

struct Source {
  std::filesystem::path file;  // Empty for the built-in scene.
  scene::LoadOptions options{};
  std::filesystem::path reference{};  // Another device's picture of the same frame, if not empty.
};

struct Settings {
  scene::Frame frame;
  std::optional<scene::Camera> first_camera;  // What a reset goes back to, if not the scene's.
  bool playing = false;
  // The picture's size. None: a scene with a camera follows the canvas, and others keep their own.
  std::optional<scene::Size> size;
  std::optional<std::size_t> last_call;  // None: the whole frame.
  Channel channel = Channel::kColor;
  Guides guides;
  std::optional<debug::Pixel> pixel;
};

class Session {
 public:
  // Throws if the source cannot be loaded. Later failures only set `error`, and the last good
  // scene stays.
  explicit Session(Source source);

  // Opens a scene, a model, or the first of them in a folder. Any other file is taken for an image,
  // and becomes the reference. Throws, and changes nothing, if it is none of these.
  void open(const std::filesystem::path& path);
  void reload();
  // Reloads if a file was saved, and says whether it did.
  bool poll_files();

  const Source& source() const { return source_; }
  const std::string& error() const { return load_error_.empty() ? draw_error_ : load_error_; }
  const scene::Scene& scene() const { return *scene_; }
  bool has_reference() const { return reference_.has_value(); }
  std::optional<D3DCOLOR> reference_at(debug::Pixel pixel) const;
  // Why calls were rejected or drew nothing, since the file was loaded.
  const std::vector<std::string>& device_messages() const { return log_.messages(); }

  const Settings& settings() const { return settings_; }
  Settings& edit();
  void set_canvas(scene::Size canvas);

  std::optional<scene::Camera> camera() const;
  // Where in the camera's world the surface lies that `pixel` shows. It plays the frame again.
  std::optional<scene::Vector3> point_at(debug::Pixel pixel);
  // The model whose animations can be chosen, if the scene has just one.
  const Model* only_model() const;
  std::optional<std::size_t> animation() const;  // Of that model. None is the rest pose.
  double duration() const;
  bool moving() const { return settings_.playing && duration() > 0; }
  // The scene's seconds to one of the clock's: 1, unless a model's loop is too short to be seen.
  double pace() const;
  void advance(double seconds);

  // Draws the picture again if anything has changed. The rest is about the latest that was drawn.
  void refresh();
  bool stale() const { return stale_; }
  std::uint64_t picture_count() const { return picture_count_; }
  const ChannelView& view() const { return view_; }
  double frame_seconds() const { return frame_seconds_; }
  const debug::Debugger& debugger() const { return *debugger_; }
  // Of the last call played.
  const debug::DeviceState& state();
  // Null unless a pixel of the picture is chosen.
  const debug::Explanation* explanation() const { return explanation_ ? &*explanation_ : nullptr; }

 private:
  void open_reference(const std::filesystem::path& file);
  void load();
  void watch(std::vector<std::filesystem::path> files, bool folder_too);
  void start_afresh();
  scene::Size picture_size() const;
  void draw();
  ChannelView make_view(Picture color);

  Source source_;
  std::string encoding_ = source_.options.encoding;  // It holds for the models opened later too.
  FileWatch watch_;
  std::string load_error_;
  std::string draw_error_;
  DeviceLog log_;
  std::unique_ptr<scene::Scene> scene_;
  std::optional<Picture> reference_;
  std::string reference_name_;

  Settings settings_;
  std::optional<scene::Size> canvas_;
  bool stale_ = true;

  std::unique_ptr<debug::Debugger> debugger_;
  std::uint64_t picture_count_ = 0;
  ChannelView view_{Picture(1, 1)};
  double frame_seconds_ = 0;
  std::optional<debug::DeviceState> state_;
  std::optional<debug::Explanation> explanation_;
};

}  // namespace rast8::viewer
