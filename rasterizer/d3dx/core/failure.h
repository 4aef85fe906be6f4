// Inside D3DX a failure is an exception. `guard` turns it into a result code at the boundary.
#pragma once

#include <d3dx8core.h>

#include <stdexcept>
#include <string>

namespace rast8::d3dx {

class Failure : public std::runtime_error {
 public:
  Failure(HRESULT result, const std::string& reason)
      : std::runtime_error(reason), result_(result) {}
  HRESULT result() const { return result_; }

 private:
  HRESULT result_;
};

// Throws D3DERR_INVALIDCALL, for `reason`, unless the caller's arguments meet `condition`.
inline void require(bool condition, const char* reason) {
  if (!condition) throw Failure(D3DERR_INVALIDCALL, reason);
}

// Checks a call's output parameter, and leaves it null in case the call fails.
template <class Interface>
void clear_output(Interface** out) {
  require(out, "the output pointer is null");
  *out = nullptr;
}

// Sets a call's optional outputs to null, as they must be if it fails.
template <class... Object>
void clear_optional(Object**... outputs) {
  ((outputs ? void(*outputs = nullptr) : void()), ...);
}

void log_reason(const char* function, const char* reason) noexcept;

// Throws `result` if the device's `method` failed with it.
void check(HRESULT result, const char* method);

// The code for the exception being handled: a Failure's own, E_OUTOFMEMORY, D3DXERR_INVALIDDATA
// for a missing or bad file, or E_FAIL. Keeps its reason for rast8_d3dx_last_error, and logs it.
HRESULT report_current_exception(const char* function) noexcept;

// Runs the body of the public `function`. Returns D3D_OK unless it throws.
template <class Body>
HRESULT guard(const char* function, const Body& body) noexcept {
  try {
    body();
    return D3D_OK;
  } catch (...) {
    return report_current_exception(function);
  }
}

}  // namespace rast8::d3dx
