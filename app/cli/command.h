// What the commands of the rast8 program share.
//
// A command is a header with a plain options struct and `ExitStatus run_NAME(const Options&)`, and
// a source file. Bad input throws, and main reports it. Only main.cpp knows the command line.
#pragma once

#include <string_view>

namespace rast8::cli {

enum class ExitStatus { kFine = 0, kDifferent = 1, kBadInput = 2 };

// Write a line to standard error, from any thread.
void print_warning(std::string_view message);
void print_error(std::string_view message);

}  // namespace rast8::cli
