// Image files written out byte by byte, so that no writer of ours vouches for a reader of ours.
#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <string>
#include <vector>

#include "formats/file/error.h"
#include "formats/image/bitmap.h"
#include "formats/image/image.h"

namespace rast8::formats {

using Numbers = std::initializer_list<std::int64_t>;

// Little-endian numbers of `size` bytes each.
std::string pack(std::size_t size, Numbers numbers);
inline ByteSpan bytes_of(const std::string& text) { return std::as_bytes(std::span(text)); }

// `extra` follows the 40-byte header: masks or a palette.
std::string bmp_file(int width, int height, int bits, int compression, const std::string& extra,
                     const std::string& pixels);
std::string tga_header(int type, int width, int height, int bits, int descriptor = 0);
enum class PngOrder { kRows, kInterlaced };
// `rows` are filtered, but not yet compressed.
std::string png_file(int width, int height, int bits, int color_type, const std::string& rows,
                     const std::string& chunks = "", PngOrder order = PngOrder::kRows);

struct DdsSample {
  int width = 1, height = 1, depth = 0, levels = 0;
  int flags = 0x41;  // Of the pixel format: RGB and alpha.
  std::string code = std::string(4, '\0');
  int bits = 32;
  std::string masks = pack(4, {0xff0000, 0xff00, 0xff, 0xff000000});
  int shape = 0;

  // The header's own flags, sizes and pitch are left zero, as careless writers leave them.
  std::string file(const std::string& pixels) const;
};

struct ImageSample {
  std::string name;
  std::string file;
  ImageFileType type;
  PixelFormat format;
  int width;
  std::vector<Argb> pixels;
  std::size_t spare_bytes = 0;  // At the file's end, which the picture does not need.
};

const std::vector<ImageSample>& image_samples();

inline auto Fails(ErrorKind kind, const std::string& words) {
  return ::testing::Throws<Error>(
      ::testing::AllOf(::testing::Property(&Error::kind, kind),
                       ::testing::Property(&Error::what, ::testing::HasSubstr(words))));
}

}  // namespace rast8::formats
