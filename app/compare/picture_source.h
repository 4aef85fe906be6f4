// One side of a comparison: an image, or a folder of them with or without provenance.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "app/capture/capture_set.h"

namespace rast8::compare {

struct PictureSource {
  std::filesystem::path folder;
  // By name: the path below the folder, without the extension.
  std::map<std::string, std::filesystem::path> files;
  std::optional<capture::CaptureSet> capture;

  // Null if there is no capture, or it does not list the scene.
  const capture::CapturedScene* find_scene(const std::string& name) const;
};

// Lists the PNG and BMP files at or below `folder`, but for those that a failed check left.
PictureSource open_folder(const std::filesystem::path& folder);

// Has the one picture `file`, called `name`. A capture.json beside it counts if it lists the file.
PictureSource open_image(const std::filesystem::path& file, const std::string& name);

}  // namespace rast8::compare
