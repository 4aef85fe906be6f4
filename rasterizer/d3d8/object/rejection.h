// How a call is refused: an error code and a sentence, thrown to the edge of the API.
#pragma once

#include <d3d8.h>

#include <array>
#include <cstdio>
#include <string>

namespace rast8::d3d8 {

// A sentence for the log. It is formatted in place, so that it can be made with no memory left.
struct Reason {
  template <class... Arguments>
  explicit Reason(const char* format, const Arguments&... arguments) : kind(format) {
    if constexpr (sizeof...(arguments) == 0) {
      std::snprintf(text.data(), text.size(), "%s", format);
    } else {
      std::snprintf(text.data(), text.size(), format, printable(arguments)...);
    }
  }

  const char* kind;  // The format, which tells one mistake from another whatever the values.
  std::array<char, 256> text;

 private:
  // DWORD and LONG are `long` on Windows alone; formats always say %u and %d.
  static auto printable(const auto& value) { return value; }
  static const char* printable(const std::string& text) { return text.c_str(); }
  static unsigned printable(DWORD value) { return value; }
  static int printable(LONG value) { return value; }
};

struct Rejection {
  HRESULT code;
  Reason reason;
};

template <class... Arguments>
[[noreturn]] void reject(HRESULT code, const char* format, const Arguments&... arguments) {
  throw Rejection{code, Reason(format, arguments...)};
}

// Rejects the call as D3DERR_INVALIDCALL unless `condition` holds.
template <class... Arguments>
void require(bool condition, const char* format, const Arguments&... arguments) {
  if (!condition) reject(D3DERR_INVALIDCALL, format, arguments...);
}

// What a pointer parameter points to. `name` is the parameter's, for the log.
template <class T>
T& required(T* pointer, const char* name) {
  require(pointer != nullptr, "%s is null", name);
  return *pointer;
}

// A parameter that receives a call's result.
template <class T>
T& output(T* pointer) {
  return required(pointer, "the pointer for the result");
}

// An output that must not keep its old value if the call fails.
template <class T>
T& cleared_output(T* pointer) {
  return output(pointer) = T{};
}

}  // namespace rast8::d3d8
