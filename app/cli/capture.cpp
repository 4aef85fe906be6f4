// `rast8 capture`: gives each scene a process of its own, and shows the progress.
#include "app/cli/capture.h"

#include <fmt/format.h>

#include <cstdio>
#include <stdexcept>

#include "app/capture/session.h"
#include "app/capture/system.h"
#include "app/scene/load.h"
#include "app/studio/file_set.h"
#include "formats/file/file.h"
#include "formats/file/path.h"

namespace rast8::cli {
namespace {

D3DDEVTYPE device_type(const CaptureOptions& options) {
  return options.device == "ref" ? D3DDEVTYPE_REF : D3DDEVTYPE_HAL;
}

// Where a worker says why it made no picture. Drivers write to standard error as they please.
std::filesystem::path reason_file(std::filesystem::path picture) { return picture += ".reason"; }

// A failure with no reason file, such as a full disk, is neither the device's nor the scene's.
ExitStatus run_capture_worker(const CaptureOptions& options) {
  capture::exit_on_crash();
  Picture picture;
  try {
    const scene::Scene scene = scene::load_scene(options.scenes.front());
    picture = capture::draw_on_system_device(scene, device_type(options));
  } catch (const std::runtime_error& error) {
    formats::write_file(reason_file(options.output), std::string_view(error.what()));
    return ExitStatus::kBadInput;
  }
  save_picture(picture, options.output);
  return ExitStatus::kFine;
}

std::optional<std::string> draw_in_worker(const CaptureOptions& options,
                                          const std::filesystem::path& scene,
                                          const std::filesystem::path& picture) {
  std::filesystem::create_directories(picture.parent_path());
  const std::optional<std::uint32_t> code =
      capture::run_this_program({"capture", "--worker", "--device", options.device, "-o",
                                 formats::to_utf8(std::filesystem::absolute(picture)),
                                 formats::to_utf8(std::filesystem::absolute(scene))},
                                std::chrono::seconds(options.timeout));
  if (std::filesystem::exists(reason_file(picture))) {
    const formats::Bytes reason = formats::read_file(reason_file(picture));
    std::filesystem::remove(reason_file(picture));
    return std::string(formats::as_text(reason));
  }
  // The picture is written last and in one step, so it is good even if the driver then fell over.
  if (std::filesystem::is_regular_file(picture)) return std::nullopt;
  if (!code) return fmt::format("it was stopped after {} s (see --timeout)", options.timeout);
  if (*code == static_cast<std::uint32_t>(ExitStatus::kBadInput)) {
    throw std::runtime_error(formats::to_utf8(picture) +
                             " could not be made; mend that, and run this again to continue");
  }
  return fmt::format("it crashed with code 0x{:08X}", *code);
}

}  // namespace

ExitStatus run_capture(const CaptureOptions& options) {
  if (options.worker) return run_capture_worker(options);

  const std::vector<scene::NamedFile> files = scene::find_scenes(options.scenes);
  const FileSet inputs = inputs_of(files, BrokenScene::kIsPassedOver);
  for (const scene::NamedFile& file : files)
    inputs.protect_from(scene::picture_file(options.output, file.name));

  capture::Session session(options.output, {capture::probe_system_device(device_type(options)),
                                            "rast8 " RAST8_VERSION,
                                            options.note,
                                            {}});
  const std::string device = session.set().provenance.summary();
  fmt::print("Capturing {} scenes from {}\n", files.size(), device);

  const auto draw = [&](const std::filesystem::path& scene, const std::filesystem::path& picture) {
    return draw_in_worker(options, scene, picture);
  };
  std::size_t skipped = 0;
  for (std::size_t i = 0; i < files.size(); ++i) {
    fmt::print("[{}/{}] {}: ", i + 1, files.size(), files[i].name);
    std::fflush(stdout);
    switch (session.capture(files[i], draw)) {
      case capture::SceneOutcome::kCaptured: fmt::print("captured\n"); break;
      case capture::SceneOutcome::kKept: fmt::print("up to date\n"); break;
      case capture::SceneOutcome::kSkipped:
        fmt::print("SKIPPED: {}\n", session.set().scenes.at(files[i].name).skipped);
        ++skipped;
    }
  }
  fmt::print("{} captured and {} skipped, from {}, in {}\n", files.size() - skipped, skipped,
             device, formats::to_utf8(options.output));
  if (skipped == files.size()) throw std::runtime_error("the device drew none of the scenes");
  return ExitStatus::kFine;
}

}  // namespace rast8::cli
