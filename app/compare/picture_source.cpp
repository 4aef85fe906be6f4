// Lists the pictures on one side of a comparison.
#include "app/compare/picture_source.h"

#include <stdexcept>

#include "app/scene/scene_files.h"
#include "formats/file/path.h"

namespace rast8::compare {
namespace {

bool is_picture_to_compare(const std::filesystem::path& file) {
  using scene::has_ending;
  if (has_ending(file, ".actual.png") || has_ending(file, ".diff.png")) return false;
  return has_ending(file, ".png") || has_ending(file, ".bmp");
}

}  // namespace

const capture::CapturedScene* PictureSource::find_scene(const std::string& name) const {
  if (!capture) return nullptr;
  const auto found = capture->scenes.find(name);
  return found == capture->scenes.end() ? nullptr : &found->second;
}

PictureSource open_folder(const std::filesystem::path& folder) {
  PictureSource source{folder, {}, capture::read_capture_set(folder)};
  for (const scene::NamedFile& file : scene::files_below(folder)) {
    if (!is_picture_to_compare(file.path)) continue;
    const auto [place, is_new] = source.files.try_emplace(file.name, file.path);
    if (!is_new) {
      throw std::runtime_error(formats::to_utf8(place->second) + " and " +
                               formats::to_utf8(file.path) +
                               " have the same name, so it is not clear which to compare");
    }
  }
  return source;
}

PictureSource open_image(const std::filesystem::path& file, const std::string& name) {
  PictureSource source{file.parent_path(), {{name, file}}, std::nullopt};
  source.capture = capture::read_capture_set(source.folder);
  const capture::CapturedScene* scene = source.find_scene(formats::to_utf8(file.stem()));
  if (source.capture && scene && file.extension() == ".png") {
    source.capture->scenes = {{name, *scene}};
  } else {
    source.capture.reset();
  }
  return source;
}

}  // namespace rast8::compare
