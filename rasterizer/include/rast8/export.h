// RAST8_API marks what a shared build of a rast8 library exports. All else is hidden.
#pragma once

#if defined(_WIN32) && defined(RAST8_EXPORTS)
#define RAST8_API __declspec(dllexport)
#elif defined(_WIN32)
#define RAST8_API
#else
#define RAST8_API __attribute__((visibility("default")))
#endif
