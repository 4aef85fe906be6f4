// Writes a file in one step.
#include "base/whole_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace rast8 {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// Null, with errno set, on failure. The C runtime that mingw links has no "x" mode for fopen.
File open_to_write(const fs::path& path, int flags) {
#ifdef _WIN32
  const int descriptor = _wopen(path.c_str(), flags | O_WRONLY | O_BINARY, S_IREAD | S_IWRITE);
  return File(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
#else
  const int descriptor = open(path.c_str(), flags | O_WRONLY | O_CLOEXEC, 0666);
  return File(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
#endif
}

bool wait_for_disk(std::FILE* file) {
#ifdef _WIN32
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code last_system_error() { return {errno, std::generic_category()}; }

std::error_code write_and_close(File file, std::span<const std::byte> bytes,
                                Durability durability) {
  const bool written =
      file &&
      (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) &&
      (durability == Durability::kCached || wait_for_disk(file.get()));
  return written && std::fclose(file.release()) == 0 ? std::error_code() : last_system_error();
}

// A name beside `path` that no other thread or process is likely to pick. Its extension keeps a
// file that a kill leaves behind from being taken for a result.
fs::path temporary_beside(const fs::path& path) {
  static std::atomic<unsigned> count;
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return path.parent_path() /
         (".rast8-" + std::to_string(now) + "-" + std::to_string(count++) + ".part");
}

std::error_code replace_file(const fs::path& path, const fs::file_status& old,
                             std::span<const std::byte> bytes, Durability durability) {
  fs::path temporary;
  File file;
  do {
    temporary = temporary_beside(path);
    file = open_to_write(temporary, O_CREAT | O_EXCL);
  } while (!file && errno == EEXIST);
  if (!file) return last_system_error();

  std::error_code ignored;
  if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  std::error_code error = write_and_close(std::move(file), bytes, durability);
  if (!error) fs::rename(temporary, path, error);
  if (error) fs::remove(temporary, ignored);
  return error;
}

}  // namespace

std::error_code write_whole_file(const fs::path& path, std::span<const std::byte> bytes,
                                 Durability durability) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (!fs::status_known(old)) return error;  // As for links that form a loop.
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    return write_and_close(open_to_write(path, 0), bytes, Durability::kCached);
  }
  fs::path target = path;
  while (fs::is_symlink(target, error)) {
    target = target.parent_path() / fs::read_symlink(target, error);
    if (error) return error;
  }
  return replace_file(target, old, bytes, durability);
}

}  // namespace rast8
