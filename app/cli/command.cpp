// The standard streams, and messages to the user.
#include "app/cli/command.h"

#include <fmt/format.h>

#include <cstdio>
#include <exception>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace rast8::cli {

void hold_closed_streams() {
#ifndef _WIN32
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // It takes the lowest free number. Being read-only, it fails a write as a closed stream does.
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
#endif
}

// One call, so that lines from different threads do not mix. A short line needs no memory.
void print_status(std::string_view label, std::string_view message) noexcept {
  try {
    fmt::print(stderr, "{}{}\n", label, message);  // It shows UTF-8 rightly on a Windows console.
  } catch (const std::exception&) {
    return;  // There is nowhere left to say so.
  }
}

}  // namespace rast8::cli
