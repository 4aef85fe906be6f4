// Messages to the user.
#include "app/cli/command.h"

#include <cstdio>

namespace rast8::cli {
namespace {

// One call, so that lines from different threads do not mix. It works with no memory left.
void print_labelled(const char* label, std::string_view message) {
  std::fprintf(stderr, "rast8: %s: %.*s\n", label, static_cast<int>(message.size()),
               message.data());
}

}  // namespace

void print_warning(std::string_view message) { print_labelled("warning", message); }

void print_error(std::string_view message) { print_labelled("error", message); }

}  // namespace rast8::cli
