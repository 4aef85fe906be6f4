// A 64-bit checksum that is the same on every machine. It catches accidents, not forgeries.
#pragma once

#include <rast8/testing/picture.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

namespace rast8::capture {

class Checksum {
 public:
  void add_bytes(const void* data, std::size_t size);

  // The values must have no padding, and one size on every platform.
  template <class... Values>
    requires((std::is_trivially_copyable_v<Values> && !std::is_pointer_v<Values>) && ...)
  void add(const Values&... values) {
    (add_bytes(&values, sizeof(values)), ...);
  }

  // As if all that `other` was given were added, but at once.
  void append(const Checksum& other);

  // Sixteen hexadecimal digits.
  std::string text() const;

 private:
  std::uint32_t crc_ = 0;
  std::uint32_t adler_ = 1;
  std::size_t size_ = 0;
};

// Of the pixels and not of a file, so that a picture may be compressed again.
std::string hash_pixels(const Picture& picture);

}  // namespace rast8::capture
