// `rast8 render`: a scene or a model to one PNG, or to a numbered sequence.
#include "app/cli/render.h"

#include <fmt/format.h>
#include <rast8/log.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <set>

#include "app/cli/heap.h"
#include "app/scene/model_scene.h"
#include "app/studio/file_set.h"
#include "app/studio/studio.h"
#include "base/pixel_format.h"
#include "formats/file/path.h"

namespace rast8::cli {
namespace {

constexpr const char* kNumberPattern = "-####";

// Shows why a draw came out empty or black, once however many devices say it.
void warn_of_device_messages() {
  if (std::getenv("RAST8_LOG") != nullptr) return;
  static std::set<std::string> said;
  set_log_callback([](const char* message, void*) {
    if (std::string_view(message).starts_with("D3DX")) return;  // It becomes the error.
    try {
      if (said.insert(message).second) print_warning(message);
    } catch (const std::bad_alloc&) {
      print_warning(message);  // A callback must not throw.
    }
  });
}

// A line a second at most, so that it suits a log as well as a terminal.
class Progress {
 public:
  explicit Progress(std::size_t total) : total_(total) {}

  void count_frame() {
    const std::lock_guard lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (++done_ < total_ && now - shown_ < std::chrono::seconds(1)) return;
    shown_ = now;
    print_status("", fmt::format("{} of {} frames written", done_, total_));
  }

 private:
  std::mutex mutex_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
};

std::filesystem::path output_path(const RenderOptions& options, const scene::Scene& scene) {
  const std::filesystem::path& output = options.output;
  if (output.filename().empty() || std::filesystem::is_directory(output)) {
    // A '#' in the scene's own name is no place for a number.
    return scene::picture_file(output, scene.name + (options.frames > 0 ? kNumberPattern : ""));
  }
  // This also catches `-o scene.toml`, when the input was meant.
  if (output.has_extension() && !scene::has_ending(output, ".png")) {
    throw std::runtime_error(formats::to_utf8(output) + ": the output is a PNG, so name it .png");
  }
  return output;
}

// The last run of '#' in the name becomes the number; without one, it goes before the extension.
std::filesystem::path numbered_path(std::filesystem::path path, std::size_t index,
                                    std::size_t count) {
  std::string stem = formats::to_utf8(path.stem());
  if (stem.find('#') == std::string::npos) stem += kNumberPattern;
  const std::size_t end = stem.rfind('#') + 1;
  const std::size_t start = stem.find_last_not_of('#', end - 1) + 1;
  const std::size_t digits = std::max(end - start, std::to_string(count - 1).size());
  stem.replace(start, end - start, fmt::format("{:0{}}", index, digits));
  return path.replace_filename(formats::path_from_utf8(stem + formats::to_utf8(path.extension())));
}

// A frame depends on its number and the count alone, so any range of them gives the same bytes.
scene::Frame sequence_frame(const scene::Scene& scene, const RenderOptions& options,
                            std::size_t index) {
  const auto position = static_cast<double>(index);
  ShotOptions shot = options.shot;
  shot.time = shot.time.value_or(scene.time) +
              (options.fps ? position / *options.fps : position * scene.duration / options.frames);
  if (options.turntable || !scene.animated()) {
    if (!scene.camera)
      throw std::runtime_error("the scene has no [camera] for a turntable to move");
    shot.camera.azimuth += static_cast<float>(position * 360 / options.frames);
  }
  return shot_frame(scene, shot);
}

void render_sequence(const scene::Scene& scene, const RenderOptions& options,
                     const std::filesystem::path& output, bool with_alpha) {
  const auto range = options.range.value_or(std::pair{0U, options.frames - 1});
  if (range.first > range.second || range.second >= options.frames) {
    throw std::runtime_error(fmt::format("--range must lie within 0-{}", options.frames - 1));
  }
  const std::size_t count = range.second - range.first + 1;
  const auto path = [&](std::size_t job) {
    return numbered_path(output, range.first + job, options.frames);
  };
  const FileSet inputs(scene.files);
  for (std::size_t job = 0; job < count; ++job) inputs.protect_from(path(job));

  Progress progress(count);
  run_jobs(count, [&](int threads) -> Worker {
    return
        [&, studio = std::make_shared<Studio>(scene, options.shot.size, threads)](std::size_t job) {
          const scene::Frame frame = sequence_frame(scene, options, range.first + job);
          save_picture(studio->shoot(frame, with_alpha), path(job));
          progress.count_frame();
        };
  });
}

}  // namespace

ExitStatus run_render(const RenderOptions& options) {
  prepare_heap();
  warn_of_device_messages();
  scene::Scene scene = load_shot(options.shot);
  if (options.alpha && scene.is_model) scene::remove_backdrop(scene);
  if (options.alpha && find_format(scene.target.format)->alpha.bits == 0) {
    print_warning(scene::format_name(scene.target.format) +
                  " has no alpha, so the picture is opaque");
  }
  const bool with_alpha = options.alpha || scene.target.alpha;
  const std::filesystem::path output = output_path(options, scene);
  if (options.frames > 0) {
    render_sequence(scene, options, output, with_alpha);
    return ExitStatus::kFine;
  }
  FileSet(scene.files).protect_from(output);
  const scene::Frame frame = shot_frame(scene, options.shot);
  save_picture(Studio(scene, options.shot.size, 0).shoot(frame, with_alpha), output);
  return ExitStatus::kFine;
}

}  // namespace rast8::cli
