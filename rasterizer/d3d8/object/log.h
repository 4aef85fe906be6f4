// Where the log goes: the program's callback, or what RAST8_LOG names.
#pragma once

namespace rast8::d3d8 {

// False if nobody is listening, so that diagnosis can be skipped.
bool log_enabled() noexcept;
void log_line(const char* sentence) noexcept;

}  // namespace rast8::d3d8
