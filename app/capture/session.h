// Captures scenes one by one into a folder that is complete and truthful after each.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "app/capture/capture_set.h"
#include "app/scene/scene_files.h"

namespace rast8::capture {

// Has the device draw `scene` to the PNG file `picture`. Returns the reason if it could not,
// and throws if the fault is not the device's or the scene's.
using DrawToFile = std::function<std::optional<std::string>(const std::filesystem::path& scene,
                                                            const std::filesystem::path& picture)>;

enum class SceneOutcome { kCaptured, kKept, kSkipped };

class Session {
 public:
  // Continues the capture in `folder` if the very same device made it. Throws if another did, or
  // if the folder holds pictures of no capture, so that nothing is overwritten or mislabelled.
  Session(std::filesystem::path folder, CaptureSet blank);

  // A picture that is still good is kept.
  SceneOutcome capture(const scene::NamedFile& file, const DrawToFile& draw);

  const CaptureSet& set() const { return set_; }

 private:
  // Throws if an earlier run gave the name to another scene, which is still there.
  void require_own_name(const scene::NamedFile& file) const;
  void record(const std::string& name, const CapturedScene& entry);

  std::filesystem::path folder_;
  CaptureSet set_;
};

}  // namespace rast8::capture
