// Captures scenes one by one into a folder that is complete and truthful after each.
#include "app/capture/session.h"

#include <rast8/testing/picture.h>

#include <stdexcept>
#include <utility>

#include "app/capture/call_hash.h"
#include "app/capture/checksum.h"
#include "formats/file/error.h"
#include "formats/file/path.h"

namespace rast8::capture {
namespace {

void require_no_pictures(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder)) return;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".png") continue;
    throw std::runtime_error(formats::to_utf8(folder) + " holds pictures but no " +
                             std::string(kManifestName) + "; choose an empty folder");
  }
}

// Empty if the file is missing or damaged.
std::string hash_picture_file(const std::filesystem::path& file) {
  try {
    return hash_pixels(load_picture(file, Alpha::kKeep));
  } catch (const formats::Error&) {
    return {};
  }
}

std::string source_text(const std::filesystem::path& scene, const std::filesystem::path& folder) {
  const std::u8string text = std::filesystem::proximate(scene, folder).generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace

Session::Session(std::filesystem::path folder, CaptureSet blank)
    : folder_(std::move(folder)), set_(std::move(blank)) {
  if (std::optional<CaptureSet> earlier = read_capture_set(folder_)) {
    if (earlier->provenance != set_.provenance) {
      throw std::runtime_error(formats::to_utf8(folder_) + " holds a capture from " +
                               earlier->provenance.summary() +
                               ", whose provenance differs from this device's; choose another "
                               "folder");
    }
    set_.scenes = std::move(earlier->scenes);
    if (set_.note.empty()) set_.note = std::move(earlier->note);
  } else {
    require_no_pictures(folder_);
  }
  std::filesystem::create_directories(folder_);
  write_capture_set(set_, folder_);
}

SceneOutcome Session::capture(const scene::SceneFile& file, const DrawToFile& draw) {
  const std::filesystem::path picture = picture_file(folder_, file.name);
  CapturedScene entry;
  entry.source = source_text(file.path, folder_);
  const auto earlier = set_.scenes.find(file.name);
  const bool was_captured = earlier != set_.scenes.end() && earlier->second.skipped.empty();
  try {
    const scene::Scene scene = scene::load_scene(file.path);
    entry.alpha = scene.target.alpha;
    entry.calls = hash_calls(scene);
  } catch (const std::exception& error) {
    // A slip in a scene file must not cost the picture that it once gave.
    if (was_captured) throw;
    entry.skipped = std::string("the scene does not load: ") + error.what();
    record(file.name, entry);
    return SceneOutcome::kSkipped;
  }

  if (was_captured && earlier->second.calls == entry.calls &&
      earlier->second.alpha == entry.alpha &&
      earlier->second.pixels == hash_picture_file(picture)) {
    earlier->second.source = entry.source;
    write_capture_set(set_, folder_);
    return SceneOutcome::kKept;
  }

  entry.skipped = "the capture was interrupted";
  record(file.name, entry);
  std::filesystem::remove(picture);
  entry.skipped = draw(file.path, picture).value_or("");
  if (entry.skipped.empty()) {
    entry.pixels = hash_picture_file(picture);
    if (entry.pixels.empty()) entry.skipped = "the device's process left no picture";
  }
  if (!entry.skipped.empty()) std::filesystem::remove(picture);
  record(file.name, entry);
  return entry.skipped.empty() ? SceneOutcome::kCaptured : SceneOutcome::kSkipped;
}

void Session::record(const std::string& name, const CapturedScene& entry) {
  set_.scenes[name] = entry;
  write_capture_set(set_, folder_);
}

}  // namespace rast8::capture
