// Paths: to and from text, and found as Windows would find them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "formats/file/error.h"

namespace rast8::formats {

std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

// Whether Windows would take `name` for a share or a device. A name that a model gives is never
// opened if so: that would let the file make us call any host.
bool is_network_path(std::string_view name);

// Returns `parse()`, and puts the file's name in front of an Error that it throws.
template <class Parse>
auto naming_file(const std::filesystem::path& file, const Parse& parse) {
  try {
    return parse();
  } catch (const Error& error) {
    throw error.in(to_utf8(file));
  }
}

// The existing file or folder that `path` means when a backslash separates names and ASCII letter
// case is ignored. An exact match wins, then the first in byte order. A relative path starts at
// `folder`, which is taken as it is.
std::optional<std::filesystem::path> find_path(const std::filesystem::path& path,
                                               const std::filesystem::path& folder = {});

// The same for a file that need not exist yet: names that match nothing stay as written.
std::filesystem::path resolve_path(const std::filesystem::path& path,
                                   const std::filesystem::path& folder = {});

}  // namespace rast8::formats
