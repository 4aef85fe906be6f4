// Notices when files are saved, and finds a file's neighbours in its folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace rast8::viewer {

class FileWatch {
 public:
  // Watches just these files or folders, which need not exist. One that is watched already keeps
  // what was last seen of it, so a save during a load is not missed.
  void watch(const std::vector<std::filesystem::path>& paths);

  // True once for each change, when it has held still since the poll before: a file that is being
  // written is left alone until it is whole.
  bool poll();

 private:
  struct Stamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;
    bool operator==(const Stamp&) const = default;
  };

  static Stamp stamp(const std::filesystem::path& path);

  std::map<std::filesystem::path, Stamp> stamps_;
  bool changed_ = false;
};

// The scenes and models in `folder`, by name. None if it cannot be read.
std::vector<std::filesystem::path> viewable_files(const std::filesystem::path& folder);

enum class Direction { kPrevious, kNext };

// The scene or model beside `file`, going round at the ends; `file` itself if there is no other.
std::filesystem::path neighbour(const std::filesystem::path& file, Direction direction);

std::filesystem::path folder_of(const std::filesystem::path& file);

// The first of "STEM-1.png", "STEM-2.png" and so on that does not exist.
std::filesystem::path unused_picture_name(const std::filesystem::path& stem);

}  // namespace rast8::viewer
