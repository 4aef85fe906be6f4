// Lists a folder.
#pragma once

#include <filesystem>
#include <vector>

namespace rast8::formats {

struct FolderEntry {
  std::filesystem::path::string_type name;
  std::filesystem::file_type type;  // Of what a link leads to.
};

// In no set order. An empty path is the current folder, and one that cannot be read has nothing.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

}  // namespace rast8::formats
