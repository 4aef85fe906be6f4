// What the commands of the rast8 program share.
//
// A command is a header with a plain options struct and `ExitStatus run_NAME(const Options&)`, and
// a source file. Bad input throws, and main reports it. Only command_line.cpp parses options.
#pragma once

#include <string_view>

namespace rast8::cli {

enum class ExitStatus { kFine = 0, kDifferent = 1, kBadInput = 2 };

// Keeps a standard stream that the caller closed from giving its number to a picture that is being
// written, which messages would then land in.
void hold_closed_streams();

// These write a line to standard error, from any thread.
void print_status(std::string_view label, std::string_view message) noexcept;
inline void print_warning(std::string_view message) { print_status("rast8: warning: ", message); }
inline void print_error(std::string_view message) { print_status("rast8: error: ", message); }

}  // namespace rast8::cli
