// Writes a file in one step.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <system_error>

namespace rast8 {

enum class Durability {
  kCached,  // A power cut soon after may leave the file empty. For what is easy to make again.
  kOnDisk   // Waits for the disk, some milliseconds, so that the old file or the new one survives.
};

// A full disk or a kill leaves the old file or the new, and never a part. Follows a symbolic link;
// writes straight to a pipe or device. Makes no folders.
[[nodiscard]] std::error_code write_whole_file(const std::filesystem::path& path,
                                               std::span<const std::byte> bytes,
                                               Durability durability = Durability::kCached);

}  // namespace rast8
