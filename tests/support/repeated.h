// Builds long inputs out of short ones.
#pragma once

#include <string>
#include <string_view>

namespace rast8::test {

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

}  // namespace rast8::test
