// A picture as 32-bit colour, and its way to and from image files. Failures throw Error.
#pragma once

#include <filesystem>
#include <vector>

#include "base/pixel_format.h"
#include "formats/file/file.h"

namespace rast8::formats {

// Rows run from the top, with no padding.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<Argb> pixels;
  bool has_alpha = false;  // Whether the file had an alpha channel. Without one, alpha is 255.

  ConstPixelView view() const;
};

// Decodes the first level of any file that image.h reads.
Bitmap decode_bitmap(ByteSpan file);
Bitmap load_bitmap(const std::filesystem::path& path);

enum class Alpha { kDrop, kKeep };

// These take any colour format without a palette; a format with no alpha never gets any. They
// give the same bytes on every machine. Pass them to write_file.
Bytes encode_png(const ConstPixelView& pixels, Alpha alpha = Alpha::kDrop);
Bytes encode_bmp(const ConstPixelView& pixels, Alpha alpha = Alpha::kDrop);

}  // namespace rast8::formats
