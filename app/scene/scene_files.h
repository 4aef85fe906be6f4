// Finds scene files, and names their pictures.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace rast8::scene {

struct NamedFile {
  std::filesystem::path path;
  // The path below the folder that was given, or the bare file name, without the extension, in
  // UTF-8 and with '/' between folders. A scene and its pictures have one name.
  std::string name;
};

// Whether the file's name ends so, in any letter case. `ending` is in lower case.
bool has_ending(const std::filesystem::path& file, std::string_view ending);

// The files at or below `folder`, but for hidden ones: macOS leaves a "._NAME" beside each file
// that it copies or zips, and editors leave locks.
std::vector<NamedFile> files_below(const std::filesystem::path& folder);

// Lists each file in `inputs`, and the .toml files at or below each folder, sorted by name.
// Throws if there are none, or if two different files would have one name (in any letter case).
std::vector<NamedFile> find_scenes(const std::vector<std::filesystem::path>& inputs);

// NAME.png in `folder`.
std::filesystem::path picture_file(const std::filesystem::path& folder, std::string_view name);

}  // namespace rast8::scene
