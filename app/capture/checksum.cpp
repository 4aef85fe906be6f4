// The checksum is zlib's CRC-32 and Adler-32, side by side.
#include "app/capture/checksum.h"

#include <fmt/format.h>
#include <zlib.h>

namespace rast8::capture {

void Checksum::add_bytes(const void* data, std::size_t size) {
  if (size == 0) return;  // Given a null pointer, zlib would start again.
  const auto* bytes = static_cast<const Bytef*>(data);
  crc_ = static_cast<std::uint32_t>(crc32_z(crc_, bytes, size));
  adler_ = static_cast<std::uint32_t>(adler32_z(adler_, bytes, size));
  size_ += size;
}

void Checksum::append(const Checksum& other) {
  const auto size = static_cast<z_off_t>(other.size_);
  crc_ = static_cast<std::uint32_t>(crc32_combine(crc_, other.crc_, size));
  adler_ = static_cast<std::uint32_t>(adler32_combine(adler_, other.adler_, size));
  size_ += other.size_;
}

std::string Checksum::text() const { return fmt::format("{:08x}{:08x}", crc_, adler_); }

std::string hash_pixels(const Picture& picture) {
  Checksum sum;
  sum.add(picture.width, picture.height);
  sum.add_bytes(picture.pixels.data(), picture.pixels.size() * sizeof(std::uint32_t));
  return sum.text();
}

}  // namespace rast8::capture
