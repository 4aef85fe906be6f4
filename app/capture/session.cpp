// Captures scenes one by one into a folder that is complete and truthful after each.
#include "app/capture/session.h"

#include <rast8/testing/picture.h>

#include <stdexcept>
#include <utility>

#include "app/capture/call_hash.h"
#include "app/capture/checksum.h"
#include "app/scene/load.h"
#include "formats/file/error.h"
#include "formats/file/path.h"
#include "formats/model/text.h"

namespace rast8::capture {
namespace {

void require_no_pictures(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder)) return;
  for (const scene::NamedFile& file : scene::files_below(folder)) {
    if (!scene::has_ending(file.path, ".png")) continue;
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

SceneOutcome Session::capture(const scene::NamedFile& file, const DrawToFile& draw) {
  const std::filesystem::path picture = scene::picture_file(folder_, file.name);
  CapturedScene entry;
  entry.source =
      formats::to_utf8(std::filesystem::proximate(file.path, folder_).generic_u8string());
  const auto earlier = set_.scenes.find(file.name);
  const bool was_captured = earlier != set_.scenes.end() && earlier->second.skipped.empty();
  try {
    const scene::Scene scene = scene::load_scene(file.path, {.require_textures = true});
    entry.alpha = scene.target.alpha;
    entry.calls = hash_calls(scene);
  } catch (const std::runtime_error& error) {
    // A slip in a scene file must not cost the picture that it once gave.
    if (was_captured) throw;
    entry.skipped = std::string("the scene does not load: ") + error.what();
    record(file.name, entry);
    return SceneOutcome::kSkipped;
  }

  if (was_captured && earlier->second.calls == entry.calls &&
      earlier->second.alpha == entry.alpha &&
      earlier->second.pixels == hash_picture_file(picture)) {
    if (std::exchange(earlier->second.source, entry.source) != entry.source) {
      write_capture_set(set_, folder_);
    }
    return SceneOutcome::kKept;
  }

  require_own_name(file);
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

void Session::require_own_name(const scene::NamedFile& file) const {
  for (const auto& [name, captured] : set_.scenes) {
    if (!captured.skipped.empty() || !formats::equal_ignoring_case(name, file.name)) continue;
    const std::filesystem::path other = folder_ / formats::path_from_utf8(captured.source);
    if (!std::filesystem::exists(other) || std::filesystem::equivalent(other, file.path)) continue;
    throw std::runtime_error(formats::to_utf8(file.path) + " would replace the picture of " +
                             formats::to_utf8(other) + "; rename one, or choose another folder");
  }
}

void Session::record(const std::string& name, const CapturedScene& entry) {
  set_.scenes[name] = entry;
  write_capture_set(set_, folder_);
}

}  // namespace rast8::capture
