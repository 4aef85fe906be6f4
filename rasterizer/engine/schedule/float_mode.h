// The caller's rounding and denormal modes must not reach a pixel.
#pragma once

#if defined(RAST8_X86)
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace rast8::engine {

// While it lives: round to nearest, keep denormals, and trap nothing.
class DefaultFloatMode {
 public:
  DefaultFloatMode(const DefaultFloatMode&) = delete;
  DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;

#if defined(RAST8_X86)
  // Much cheaper than <cfenv>, which also saves the x87 unit that we never use.
  DefaultFloatMode() { _mm_setcsr(_MM_MASK_MASK); }
  ~DefaultFloatMode() { _mm_setcsr(saved_); }

 private:
  unsigned saved_ = _mm_getcsr();
#else
  DefaultFloatMode() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatMode() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_{};
#endif
};

}  // namespace rast8::engine
