// Paths: to and from text, and found as Windows would find them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace rast8::formats {

std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

// The existing file or folder that `path` means when a backslash separates names and ASCII letter
// case is ignored. An exact match wins, then the first in byte order. A relative path starts at
// `folder`, which is taken as it is.
std::optional<std::filesystem::path> find_path(const std::filesystem::path& path,
                                               const std::filesystem::path& folder = {});

// The same for a file that need not exist yet: names that match nothing stay as written.
std::filesystem::path resolve_path(const std::filesystem::path& path,
                                   const std::filesystem::path& folder = {});

}  // namespace rast8::formats
