// Lists the pictures on one side of a comparison.
#include "app/compare/picture_source.h"

#include <stdexcept>

#include "formats/file/path.h"
#include "formats/model/text.h"

namespace rast8::compare {
namespace {

bool is_picture_to_compare(const std::filesystem::path& file) {
  const std::string name = formats::lower_case(formats::to_utf8(file.filename()));
  // macOS leaves a hidden "._NAME" beside each file that it copies or zips.
  if (name.starts_with('.')) return false;
  if (name.ends_with(".actual.png") || name.ends_with(".diff.png")) return false;
  return name.ends_with(".png") || name.ends_with(".bmp");
}

}  // namespace

const capture::CapturedScene* PictureSource::find_scene(const std::string& name) const {
  if (!capture) return nullptr;
  const auto found = capture->scenes.find(name);
  return found == capture->scenes.end() ? nullptr : &found->second;
}

PictureSource open_folder(const std::filesystem::path& folder) {
  PictureSource source{folder, {}, capture::read_capture_set(folder)};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_directory() || !is_picture_to_compare(entry.path())) continue;
    const std::u8string name =
        entry.path().lexically_relative(folder).replace_extension().generic_u8string();
    const auto [place, is_new] =
        source.files.try_emplace(std::string(name.begin(), name.end()), entry.path());
    if (!is_new) {
      throw std::runtime_error(formats::to_utf8(place->second) + " and " +
                               formats::to_utf8(entry.path()) +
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
