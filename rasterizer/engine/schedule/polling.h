// Waiting for what is only microseconds away, where sleeping would cost more than the wait.
#pragma once

#include <thread>

#if defined(RAST8_X86)
#include <xmmintrin.h>
#endif

namespace rast8::engine {

// Polls for a moment. If `ready` stays false, lets another thread have the core and returns false.
template <class Ready>
bool poll_briefly(Ready ready) {
  for (int i = 0; i < 64; ++i) {
    if (ready()) return true;
#if defined(RAST8_X86)
    _mm_pause();
#endif
  }
  std::this_thread::yield();
  return false;
}

}  // namespace rast8::engine
