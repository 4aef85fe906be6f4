// A frame as an opaque PNG, through stb_image_write, so that d3d8.dll needs no zlib.
#include "d3d8/present/png.h"

#include <cstdlib>
#include <memory>
#include <new>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace rast8::d3d8 {

std::vector<std::byte> encode_frame_as_png(const Frame& frame) {
  std::vector<std::uint8_t> rgb;
  rgb.reserve(std::size_t{3} * static_cast<std::size_t>(frame.width * frame.height));
  for (std::ptrdiff_t y = 0; y < frame.height; ++y) {
    const std::uint32_t* row = frame.pixels + y * (frame.pitch / 4);
    for (int x = 0; x < frame.width; ++x) {
      for (const int shift : {16, 8, 0}) rgb.push_back(static_cast<std::uint8_t>(row[x] >> shift));
    }
  }
  int size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> png(
      stbi_write_png_to_mem(rgb.data(), 0, frame.width, frame.height, 3, &size), std::free);
  if (!png) throw std::bad_alloc();
  const auto* bytes = reinterpret_cast<const std::byte*>(png.get());
  return {bytes, bytes + size};
}

}  // namespace rast8::d3d8
