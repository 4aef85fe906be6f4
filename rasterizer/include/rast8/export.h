// RAST8_API marks what a shared build of a rast8 library exports. All else is hidden.
#pragma once

#ifdef _WIN32  // The libraries are always static there.
#define RAST8_API
#else
#define RAST8_API __attribute__((visibility("default")))
#endif
