// The structure of PNG files. stb_image decodes them, but checks no checksum.
#include <zlib.h>

#include <utility>

#include "formats/image/codecs.h"
#include "formats/image/pixel_deflater.h"

namespace rast8::formats {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t kPngChunkOverhead = 12;  // Length, type and checksum.
constexpr std::size_t kPngBitDepthOffset = 24;
constexpr std::size_t kPngColorTypeOffset = 25;
constexpr std::uint8_t kPngHasPalette = 1;  // Bits of the colour type.
constexpr std::uint8_t kPngHasColor = 2;
constexpr std::uint8_t kPngHasAlpha = 4;

constexpr std::uint32_t swap_bytes(std::uint32_t value) {
  return value << 24 | (value & 0xff00) << 8 | ((value >> 8) & 0xff00) | value >> 24;
}

std::uint32_t png_word(ByteSpan bytes, std::size_t offset) {
  return swap_bytes(header_field<std::uint32_t>(bytes, offset));
}

std::uint32_t png_checksum(ByteSpan bytes) {
  return static_cast<std::uint32_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::uint64_t png_bits_per_pixel(ByteSpan file) {
  const auto color_type = header_field<std::uint8_t>(file, kPngColorTypeOffset);
  const bool is_rgb = (color_type & (kPngHasColor | kPngHasPalette)) == kPngHasColor;
  const std::uint64_t samples = (is_rgb ? 3U : 1U) + (color_type & kPngHasAlpha ? 1U : 0U);
  return samples * header_field<std::uint8_t>(file, kPngBitDepthOffset);
}

template <class AppendData>
void append_png_chunk(Bytes& file, std::string_view type, const AppendData& append_data) {
  const std::size_t start = file.size();
  append_field(file, std::array<std::uint32_t, 2>{0, four_cc(type)});
  append_data();
  store_unaligned(&file[start], swap_bytes(static_cast<std::uint32_t>(file.size() - start - 8)));
  append_field(file, swap_bytes(png_checksum(ByteSpan(file).subspan(start + 4))));
}

}  // namespace

ImageInfo inspect_png(ByteSpan file) {
  if (as_text(file_part(file, 0, 16, "the header")) !=
      std::string(kPngSignature).append("\0\0\0\rIHDR", 8)) {
    throw_damaged(4, "the PNG's signature is damaged, as by a transfer in text mode");
  }
  const Extent extent = checked_extent(png_word(file, 16), png_word(file, 20));
  const auto color_type = header_field<std::uint8_t>(file, kPngColorTypeOffset);
  bool with_alpha = color_type & kPngHasAlpha;

  std::string_view type;
  for (std::size_t offset = kPngSignature.size(); type != "IEND";) {
    const std::uint64_t length = png_word(file_part(file, offset, 4, "a chunk"), 0);
    const ByteSpan chunk = file_part(file, offset, length + kPngChunkOverhead, "a chunk");
    type = as_text(chunk.subspan(4, 4));
    // As in libpng, only the chunks that a picture needs, whose types are capitalised, must be
    // sound.
    const bool is_critical = type[0] < 'a';
    if (is_critical &&
        png_checksum(chunk.subspan(4, chunk.size() - 8)) != png_word(chunk, chunk.size() - 4)) {
      throw_damaged(offset, "a chunk fails its checksum");
    }
    with_alpha = with_alpha || type == "tRNS";
    offset += chunk.size();
  }

  // A pixel takes at least a bit, and deflate packs at most 1032 bytes into one.
  if (std::cmp_less(file.size(), extent.width * extent.height / (8 * 1032))) {
    throw_damaged(16, "the file is too short for an image of its size");
  }
  using enum PixelFormat;
  const bool with_color = color_type & kPngHasColor;
  return {ImageFileType::kPng,
          {extent, with_color ? (with_alpha ? kA8R8G8B8 : kX8R8G8B8) : (with_alpha ? kA8L8 : kL8)}};
}

Image decode_png(ByteSpan file, const ImageInfo& info) {
  const Extent& extent = info.layout.extent;
  // A row has a filter byte and may end in part of one. Interlacing nearly doubles the rows.
  constexpr std::uint64_t kRowOverhead = 4;
  const std::uint64_t row =
      static_cast<std::uint64_t>(extent.width) * png_bits_per_pixel(file) / 8 + kRowOverhead;
  return image_from_colors(
      info, decode_with_stb(file, extent, row * static_cast<std::uint64_t>(extent.height)));
}

Bytes encode_png(const ConstPixelView& pixels, Alpha alpha) {
  const ColorRows rows(pixels);
  const bool with_alpha = alpha == Alpha::kKeep && has_alpha(pixels.format);
  Bytes file;
  append_bytes(file, std::as_bytes(std::span(kPngSignature)));
  append_png_chunk(file, "IHDR", [&] {
    append_field(file, swap_bytes(static_cast<std::uint32_t>(rows.width)));
    append_field(file, swap_bytes(static_cast<std::uint32_t>(rows.height)));
    const std::uint8_t color_type = with_alpha ? kPngHasColor | kPngHasAlpha : kPngHasColor;
    append_field(file, std::array<std::uint8_t, 5>{8, color_type, 0, 0, 0});
  });
  append_png_chunk(file, "IDAT",
                   [&] { append_field(file, swap_bytes(deflate_pixels(rows, with_alpha, file))); });
  append_png_chunk(file, "IEND", [] {});
  return file;
}

}  // namespace rast8::formats
