// Reads and writes whole files.
#include "formats/file/file.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <new>

#include "formats/file/error.h"
#include "formats/file/limits.h"
#include "formats/file/path.h"
#include "formats/file/reserve.h"

namespace rast8::formats {
namespace {

namespace fs = std::filesystem;

std::FILE* open_to_read(const fs::path& path) {
#ifdef _WIN32
  return _wfopen(path.c_str(), L"rb");
#else
  return std::fopen(path.c_str(), "rb");
#endif
}

[[noreturn]] void throw_system_error(const char* verb,
                                     std::error_code code = {errno, std::generic_category()}) {
  if (code == std::errc::not_enough_memory) throw std::bad_alloc();
  const bool missing = code == std::errc::no_such_file_or_directory;
  throw Error(missing ? ErrorKind::kNotFound : ErrorKind::kInputOutput,
              std::string("cannot ") + verb + ": " + code.message());
}

Bytes read_contents(const fs::path& path) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(open_to_read(path));
  if (!file) throw_system_error("read");
  std::error_code no_size;
  std::uintmax_t expected = fs::file_size(path, no_size);
  if (no_size) expected = 1 << 16;
  check_file_size(expected);

  // With a byte to spare, the first read of an ordinary file meets its end.
  Bytes bytes;
  std::size_t size = 0;
  for (auto room = static_cast<std::size_t>(expected) + 1; size == bytes.size();
       room = std::min(2 * size, kMaxFileBytes + 1)) {
    reserve_large(bytes, room);
    bytes.resize(room);
    size += std::fread(&bytes[size], 1, room - size, file.get());
    check_file_size(size);
  }
  if (std::ferror(file.get())) throw_system_error("read");
  bytes.resize(size);
  return bytes;
}

}  // namespace

void check_file_size(std::uintmax_t bytes) {
  if (bytes > kMaxFileBytes) throw Error(ErrorKind::kLimit, "the file is over the limit of 1 GiB");
}

Bytes read_file(const fs::path& path) {
  return naming_file(path, [&] { return read_contents(path); });
}

void write_file(const fs::path& path, ByteSpan bytes, Durability durability) {
  const std::error_code error = write_whole_file(path, bytes, durability);
  if (error) naming_file(path, [&] { throw_system_error("write", error); });
}

}  // namespace rast8::formats
