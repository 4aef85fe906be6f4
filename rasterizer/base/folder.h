// Lists a folder.
#pragma once

#include <filesystem>
#include <system_error>
#include <vector>

namespace rast8 {

struct FolderEntry {
  std::filesystem::path::string_type name;
  std::filesystem::file_type type;  // Of what a link leads to.
};

// In no set order. An empty path is the current folder.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, std::error_code& error);

// A folder that cannot be read has nothing.
inline std::vector<FolderEntry> list_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  return list_folder(folder, ignored);
}

}  // namespace rast8
