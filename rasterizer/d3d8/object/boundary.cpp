// Turns exceptions into error codes, and says each reason once.
#include "d3d8/object/boundary.h"

#include <new>

namespace rast8::d3d8 {
namespace {

// A mistake made with ever new values must not fill the log, or memory.
constexpr std::size_t kMaxSentencesOfAKind = 32;

}  // namespace

HRESULT Boundary::report_current_exception() noexcept {
  try {
    throw;
  } catch (const Rejection& rejection) {
    if (log_enabled()) say_once(rejection.reason);
    return rejection.code;
  } catch (const std::bad_alloc&) {
    warn("there is not enough memory");
    return E_OUTOFMEMORY;
  } catch (const std::exception& error) {
    warn("%s", error.what());
  } catch (...) {
    warn("a callback threw an exception");
  }
  return D3DERR_DRIVERINTERNALERROR;
}

void Boundary::say_once(const Reason& reason) noexcept {
  std::array<char, sizeof reason.text + 64> sentence;
  std::snprintf(sentence.data(), sentence.size(), "%s: %s.", method_, reason.text.data());
  try {
    std::set<std::string>& said = said_[reason.kind];
    if (said.size() == kMaxSentencesOfAKind || !said.emplace(sentence.data()).second) return;
  } catch (const std::bad_alloc&) {
    log_message(sentence.data());  // With no memory to remember it in, twice is better than never.
    return;
  }
  log_message(sentence.data());
}

}  // namespace rast8::d3d8
