// Fuzzes the image readers. Whatever they accept must also survive our PNG and DDS writers.
#include <cstdlib>

#include "formats/file/error.h"
#include "formats/image/bitmap.h"
#include "formats/image/image.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rast8::formats;
  const ByteSpan file = std::as_bytes(std::span(data, size));
  Image image;
  try {
    // A few bytes of runs may rightly make a huge picture, which would only slow the search.
    const Extent extent = read_image_info(file).layout.extent;
    if (extent.width * extent.height > 1 << 14) return 0;
    image = decode_image(file);
  } catch (const Error&) {
    return 0;
  }

  const Bitmap bitmap = decode_bitmap(encode_image(image, ImageFileType::kDds));
  if (bitmap.pixels != decode_bitmap(file).pixels) std::abort();
  if (bitmap.pixels != decode_bitmap(encode_png(bitmap.view(), Alpha::kKeep)).pixels) std::abort();
  return 0;
}
