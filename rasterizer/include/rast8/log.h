// Why a call was rejected, or why a draw shows nothing.
#pragma once

#include <rast8/export.h>

namespace rast8 {

// `message` is one sentence with no line end, such as "SetViewport: the viewport reaches outside
// the 640x480 render target." A device gives each reason once, and D3DX each that differs from its
// last. Calls never overlap; they come on the thread that made the call, and must neither throw nor
// call Direct3D or D3DX.
typedef void (*LogCallback)(const char* message, void* user_data);

// Sends all messages to `callback`. Null restores the default, which the environment
// variable RAST8_LOG sets: unset or 0 is silent, 1 is standard error, and anything else names a
// file to append to.
// NOLINTNEXTLINE(modernize-use-nullptr): this header is C++98.
RAST8_API void set_log_callback(LogCallback callback, void* user_data = 0);

// False if nobody is listening, so that the work of wording a message can be skipped.
RAST8_API bool log_enabled();
RAST8_API void log_message(const char* message);

}  // namespace rast8
