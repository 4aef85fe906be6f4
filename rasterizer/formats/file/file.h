// Reads and writes whole files. A failure is an Error that names the file and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "base/whole_file.h"

namespace rast8::formats {

using Bytes = std::vector<std::byte>;
using ByteSpan = std::span<const std::byte>;

inline std::string_view as_text(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Throws an Error of kind kLimit for more than kMaxFileBytes.
void check_file_size(std::uintmax_t bytes);

// Checks the size first. Pipes work too.
Bytes read_file(const std::filesystem::path& path);

// Replaces the file in one step, as write_whole_file does.
void write_file(const std::filesystem::path& path, ByteSpan bytes,
                Durability durability = Durability::kCached);
inline void write_file(const std::filesystem::path& path, std::string_view text,
                       Durability durability = Durability::kCached) {
  write_file(path, std::as_bytes(std::span(text)), durability);
}

}  // namespace rast8::formats
