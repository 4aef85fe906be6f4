// Files are polled: that works alike on every OS and file system, and with editors that save by
// renaming.
#include "app/viewer/session/files.h"

#include <algorithm>
#include <string>
#include <utility>

#include "app/scene/load.h"
#include "base/folder.h"

namespace rast8::viewer {

namespace fs = std::filesystem;

FileWatch::Stamp FileWatch::stamp(const fs::path& path) {
  std::error_code missing;  // A missing file has fixed values, and so a stamp like any other.
  return {fs::last_write_time(path, missing), fs::file_size(path, missing)};
}

void FileWatch::watch(const std::vector<fs::path>& paths) {
  std::map<fs::path, Stamp> stamps;
  for (const fs::path& path : paths) {
    const auto known = stamps_.find(path);
    stamps[path] = known != stamps_.end() ? known->second : stamp(path);
  }
  stamps_ = std::move(stamps);
}

bool FileWatch::poll() {
  bool changing = false;
  for (auto& [path, seen] : stamps_) {
    const Stamp now = stamp(path);
    changing |= std::exchange(seen, now) != now;
  }
  return std::exchange(changed_, changing) && !changing;
}

std::vector<fs::path> viewable_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const auto& [name, type] : list_folder(folder)) {
    if (type == fs::file_type::regular && scene::is_scene_or_model(folder / name))
      files.push_back(folder / name);
  }
  std::ranges::sort(files);
  return files;
}

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

fs::path neighbour(const fs::path& file, Direction direction) {
  const std::vector<fs::path> files = viewable_files(folder_of(file));
  if (files.empty()) return file;

  // By name and not by index, since `file` may be gone.
  const fs::path here = folder_of(file) / file.filename();
  if (direction == Direction::kNext) {
    const auto after = std::ranges::upper_bound(files, here);
    return after == files.end() ? files.front() : *after;
  }
  const auto at = std::ranges::lower_bound(files, here);
  return at == files.begin() ? files.back() : *std::prev(at);
}

fs::path unused_picture_name(const fs::path& stem) {
  for (int number = 1;; ++number) {
    fs::path name = stem;
    name += "-" + std::to_string(number) + ".png";
    if (!fs::exists(fs::symlink_status(name))) return name;
  }
}

}  // namespace rast8::viewer
