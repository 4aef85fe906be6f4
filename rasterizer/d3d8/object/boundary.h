// The edge of the API, which no exception crosses and at which reasons are logged.
#pragma once

#include <rast8/log.h>

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <type_traits>
#include <utility>

#include "d3d8/object/rejection.h"

namespace rast8::d3d8 {

// A device and all its resources share one boundary. IDirect3D8 has its own.
class Boundary {
 public:
  explicit Boundary(bool multithreaded) : multithreaded_(multithreaded) {}

  // Runs the body of the API method `method`. A body that returns nothing has succeeded.
  template <class Body>
  HRESULT call(const char* method, Body&& body) noexcept {
    const auto held = lock();
    method_ = method;
    try {
      if constexpr (std::is_void_v<decltype(body())>) {
        body();
        return D3D_OK;
      } else {
        return body();
      }
    } catch (...) {
      return report_current_exception();
    }
  }

  // Keeps other threads out, if the program asked for D3DCREATE_MULTITHREADED.
  std::unique_lock<std::recursive_mutex> lock() {
    return multithreaded_ ? std::unique_lock(mutex_) : std::unique_lock(mutex_, std::defer_lock);
  }

  // Logs a mistake that does not fail the current call.
  template <class... Arguments>
  void warn(const char* format, const Arguments&... arguments) {
    if (log_enabled()) say_once(Reason(format, arguments...));
  }

 private:
  HRESULT report_current_exception() noexcept;
  void say_once(const Reason& reason) noexcept;

  const bool multithreaded_;
  std::recursive_mutex mutex_;
  const char* method_ = "CreateDevice";  // What a device is in until its own first call.
  std::map<const char*, std::set<std::string>> said_;  // By Reason::kind.
};

}  // namespace rast8::d3d8
