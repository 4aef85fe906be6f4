// Messages to the user.
#include "app/cli/command.h"

#include <cstdio>
#include <string>

namespace rast8::cli {
namespace {

// One write, so that lines from different threads do not mix.
void print_labelled(std::string_view label, std::string_view message) {
  const std::string line = "rast8: " + std::string(label) + ": " + std::string(message) + '\n';
  std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace

void print_warning(std::string_view message) { print_labelled("warning", message); }

void print_error(std::string_view message) { print_labelled("error", message); }

}  // namespace rast8::cli
