// Reads and writes whole files. A failure is an Error that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace rast8::formats {

using Bytes = std::vector<std::byte>;
using ByteSpan = std::span<const std::byte>;

inline std::string_view as_text(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Refuses a file of more than kMaxFileBytes. Pipes work too.
Bytes read_file(const std::filesystem::path& path);

// Replaces the file in one step, so that a full disk or a kill leaves the old file or the new, and
// never a part. Follows a symbolic link; writes straight to a pipe or device. Makes no folders.
void write_file(const std::filesystem::path& path, ByteSpan bytes);
inline void write_file(const std::filesystem::path& path, std::string_view text) {
  write_file(path, std::as_bytes(std::span(text)));
}

}  // namespace rast8::formats
