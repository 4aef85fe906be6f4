// The structure of JPEG files. stb_image decodes them, but may pad a cut-off one in silence.
#include "formats/image/codecs.h"

namespace rast8::formats {
namespace {

constexpr int kJpegFill = 0xff;
constexpr int kJpegFirstFrameMarker = 0xc0;  // Baseline, then extended, then progressive.
constexpr int kJpegLastFrameMarker = 0xc2;
constexpr int kJpegScanMarker = 0xda;

}  // namespace

ImageInfo inspect_jpeg(ByteSpan file) {
  const auto byte_at = [&](std::size_t at) { return header_field<std::uint8_t>(file, at); };
  const auto word_at = [&](std::size_t at) { return byte_at(at) * 256u + byte_at(at + 1); };

  std::optional<ImageLayout> layout;
  std::size_t offset = 2;
  for (;; offset += 2 + word_at(offset + 2)) {
    while (byte_at(offset) != kJpegFill || byte_at(offset + 1) == kJpegFill) ++offset;
    const int marker = byte_at(offset + 1);
    if (marker == kJpegScanMarker) break;
    if (!layout && marker >= kJpegFirstFrameMarker && marker <= kJpegLastFrameMarker) {
      layout = {checked_extent(word_at(offset + 7), word_at(offset + 5)),
                byte_at(offset + 9) == 1 ? PixelFormat::kL8 : PixelFormat::kX8R8G8B8};
    }
  }
  if (!layout) throw_damaged(offset, "the JPEG is neither baseline nor progressive");

  // Each block of 8x8 pixels takes at least a bit.
  const std::size_t end = as_text(file).find("\xff\xd9", offset);
  const auto fewest_bytes =
      static_cast<std::size_t>(layout->extent.width * layout->extent.height / 512);
  if (end == std::string_view::npos || file.size() < fewest_bytes) {
    throw_damaged(file.size(), "the file is cut off in the pixels");
  }
  return {ImageFileType::kJpeg, *layout};
}

}  // namespace rast8::formats
