// Reads and writes whole files.
#include "formats/file/file.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>

#include "formats/file/error.h"
#include "formats/file/limits.h"
#include "formats/file/path.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#endif

namespace rast8::formats {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

enum class OpenMode { kRead, kWrite, kCreateNew };

// Null, with errno set, on failure.
File open_file(const fs::path& path, OpenMode mode) {
#ifdef _WIN32
  // The C runtime that mingw links has no "x" mode.
  if (mode != OpenMode::kCreateNew) {
    return File(_wfopen(path.c_str(), mode == OpenMode::kRead ? L"rb" : L"wb"));
  }
  const int descriptor =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return File(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
#else
  const char* letters = mode == OpenMode::kRead ? "rb" : mode == OpenMode::kWrite ? "wb" : "wbx";
  return File(std::fopen(path.c_str(), letters));
#endif
}

std::error_code last_system_error() { return {errno, std::generic_category()}; }

[[noreturn]] void throw_system_error(const fs::path& path, const char* verb, std::error_code code) {
  const bool missing = code == std::errc::no_such_file_or_directory;
  throw Error(missing ? ErrorKind::kNotFound : ErrorKind::kInputOutput,
              to_utf8(path) + ": cannot " + verb + ": " + code.message());
}

void check_file_size(const fs::path& path, std::uintmax_t size) {
  if (size <= kMaxFileBytes) return;
  throw Error(ErrorKind::kLimit, to_utf8(path) + ": the file is over the limit of 1 GiB");
}

std::error_code write_and_close(File file, ByteSpan bytes) {
  if (!file) return last_system_error();
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
    return last_system_error();
  }
  return std::fclose(file.release()) == 0 ? std::error_code() : last_system_error();
}

// A name beside `path` that no other thread or process is likely to pick. Its extension keeps a
// file that a kill leaves behind from being taken for a result.
fs::path temporary_beside(const fs::path& path) {
  static std::atomic<unsigned> count;
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return path.parent_path() /
         (".rast8-" + std::to_string(now) + "-" + std::to_string(count++) + ".part");
}

std::error_code replace_file(const fs::path& path, const fs::file_status& old, ByteSpan bytes) {
  fs::path temporary;
  File file;
  do {
    temporary = temporary_beside(path);
    file = open_file(temporary, OpenMode::kCreateNew);
  } while (!file && errno == EEXIST);
  if (!file) return last_system_error();

  std::error_code ignored;
  if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  std::error_code error = write_and_close(std::move(file), bytes);
  if (!error) fs::rename(temporary, path, error);
  if (error) fs::remove(temporary, ignored);
  return error;
}

}  // namespace

Bytes read_file(const fs::path& path) {
  const File file = open_file(path, OpenMode::kRead);
  if (!file) throw_system_error(path, "read", last_system_error());
  std::error_code no_size;
  std::uintmax_t expected = fs::file_size(path, no_size);
  if (no_size) expected = 1 << 16;
  check_file_size(path, expected);

  // With a byte to spare, the first read of an ordinary file meets its end.
  Bytes bytes(static_cast<std::size_t>(expected) + 1);
  std::size_t size = 0;
  while ((size += std::fread(&bytes[size], 1, bytes.size() - size, file.get())) == bytes.size()) {
    check_file_size(path, size);
    bytes.resize(std::min(2 * size, kMaxFileBytes + 1));
  }
  if (std::ferror(file.get())) throw_system_error(path, "read", last_system_error());
  bytes.resize(size);
  return bytes;
}

void write_file(const fs::path& path, ByteSpan bytes) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (!fs::exists(old)) {
    error = replace_file(path, old, bytes);
  } else if (!fs::is_regular_file(old)) {
    error = write_and_close(open_file(path, OpenMode::kWrite), bytes);
  } else {
    const fs::path target = fs::is_symlink(path, error) ? fs::canonical(path, error) : path;
    if (!error) error = replace_file(target, old, bytes);
  }
  if (error) throw_system_error(path, "write", error);
}

}  // namespace rast8::formats
