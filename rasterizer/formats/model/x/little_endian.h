// Reads the little-endian numbers of binary .x files.
#pragma once

#include <bit>
#include <cstring>

namespace rast8::formats {

static_assert(std::endian::native == std::endian::little);

template <class Number>
Number load_little_endian(const void* bytes) {
  Number number;
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

}  // namespace rast8::formats
