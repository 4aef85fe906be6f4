// A frame as an opaque PNG, through stb_image_write.
#include "d3d8/present/png.h"

#include <new>
#include <vector>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace rast8::d3d8 {

std::string encode_frame_as_png(const Frame& frame) {
  std::vector<std::uint8_t> rgb;
  rgb.reserve(std::size_t{3} * static_cast<std::size_t>(frame.width * frame.height));
  for (std::ptrdiff_t y = 0; y < frame.height; ++y) {
    const std::uint32_t* row = frame.pixels + y * (frame.pitch / 4);
    for (int x = 0; x < frame.width; ++x) {
      for (const int shift : {16, 8, 0}) rgb.push_back(static_cast<std::uint8_t>(row[x] >> shift));
    }
  }
  std::string png;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(bytes),
                                            static_cast<std::size_t>(size));
  };
  if (!stbi_write_png_to_func(append, &png, frame.width, frame.height, 3, rgb.data(), 0)) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace rast8::d3d8
