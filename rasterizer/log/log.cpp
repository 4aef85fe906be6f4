// Where the log goes: the program's callback, or what RAST8_LOG names.
#include <rast8/log.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>
#include <string_view>

namespace rast8 {
namespace {

std::mutex log_mutex;
std::atomic<LogCallback> log_callback = nullptr;
void* log_user_data = nullptr;

std::FILE* open_log_stream() {
  const char* setting = std::getenv("RAST8_LOG");
  if (!setting) return nullptr;
  const std::string_view name = setting;
  if (name.empty() || name == "0") return nullptr;
  if (name == "1") return stderr;
#ifdef _WIN32
  std::FILE* file = _wfopen(_wgetenv(L"RAST8_LOG"), L"a");
#else
  std::FILE* file = std::fopen(setting, "a");
#endif
  if (file) return file;
  std::fprintf(stderr, "rast8: RAST8_LOG: cannot open %s, so the log follows here.\n", setting);
  return stderr;
}

std::FILE* log_stream() {
  static std::FILE* const stream = open_log_stream();
  return stream;
}

}  // namespace

void set_log_callback(LogCallback callback, void* user_data) {
  const std::lock_guard lock(log_mutex);
  log_callback = callback;
  log_user_data = user_data;
}

bool log_enabled() { return log_callback.load() || log_stream(); }

void log_message(const char* message) {
  const std::lock_guard lock(log_mutex);
  if (const LogCallback callback = log_callback) {
    try {
      callback(message, log_user_data);
    } catch (const std::bad_alloc&) {
      return;  // The line may well be about running out of memory, and the call still reports that.
    }
  } else if (std::FILE* stream = log_stream()) {
    std::fprintf(stream, "rast8: %s\n", message);
    std::fflush(stream);
  }
}

}  // namespace rast8
