// Writes a file in one step.
#include "base/whole_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <climits>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace rast8 {
namespace {

namespace fs = std::filesystem;

std::error_code last_system_error() { return {errno, std::generic_category()}; }

// Descriptors, since a stream needs memory, and mingw's fopen has no "x" mode.
#ifdef _WIN32
int open_to_write(const fs::path& path, int flags) {
  return _wopen(path.c_str(), flags | O_WRONLY | O_BINARY, S_IREAD | S_IWRITE);
}
int wait_for_disk(int file) { return _commit(file); }
#else
int open_to_write(const fs::path& path, int flags) {
  return open(path.c_str(), flags | O_WRONLY | O_CLOEXEC, 0666);
}
int wait_for_disk(int file) { return fsync(file); }
#endif

bool write_all(int file, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const auto count = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), INT_MAX));
    const auto written = write(file, bytes.data(), count);
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  return true;
}

std::error_code write_and_close(int file, std::span<const std::byte> bytes, Durability durability) {
  if (file < 0) return last_system_error();
  const bool written =
      write_all(file, bytes) && (durability == Durability::kCached || wait_for_disk(file) == 0);
  const std::error_code error = written ? std::error_code() : last_system_error();
  return close(file) == 0 || error ? error : last_system_error();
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
  int file = -1;
  do {
    temporary = temporary_beside(path);
    file = open_to_write(temporary, O_CREAT | O_EXCL);
  } while (file < 0 && errno == EEXIST);
  if (file < 0) return last_system_error();

  std::error_code ignored;
  if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  std::error_code error = write_and_close(file, bytes, durability);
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
