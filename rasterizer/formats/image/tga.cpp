// TGA files. stb_image decodes them, but would pad a cut-off one in silence.
#include "formats/image/codecs.h"

namespace rast8::formats {
namespace {

constexpr std::size_t kTgaHeaderBytes = 18;

enum class TgaKind { kPalette = 1, kColor, kGrey };

struct TgaHeader {
  explicit TgaHeader(ByteSpan file) {
    const auto bytes = header_field<std::array<std::uint8_t, kTgaHeaderBytes>>(file, 0);
    id_bytes = bytes[0];
    palette_type = bytes[1];
    kind = static_cast<TgaKind>(bytes[2] & ~8);
    is_rle = bytes[2] & 8;
    palette_first = load_unaligned<std::uint16_t>(&bytes[3]);
    palette_size = palette_type ? load_unaligned<std::uint16_t>(&bytes[5]) : 0;
    palette_bits = bytes[7];
    width = load_unaligned<std::uint16_t>(&bytes[12]);
    height = load_unaligned<std::uint16_t>(&bytes[14]);
    bits = bytes[16];
    alpha_bits = bytes[17] & 15;
    right_to_left = bytes[17] & 0x10;
  }

  std::size_t palette_bytes() const { return palette_size * ((palette_bits + 7) / 8); }

  std::size_t id_bytes, palette_type, palette_first, palette_size, palette_bits;
  std::size_t width, height, bits, alpha_bits;
  TgaKind kind;
  bool is_rle, right_to_left;
};

std::optional<PixelFormat> tga_color_format(std::size_t bits) {
  switch (bits) {
    case 15:
    case 16: return PixelFormat::kX1R5G5B5;
    case 24: return PixelFormat::kR8G8B8;
    case 32: return PixelFormat::kA8R8G8B8;
    default: return std::nullopt;
  }
}

std::optional<PixelFormat> tga_format(const TgaHeader& header) {
  if (header.palette_type > 1) return std::nullopt;
  if (header.kind == TgaKind::kColor) {
    const bool is_cut_out = header.bits == 16 && header.alpha_bits == 1;
    return is_cut_out ? PixelFormat::kA1R5G5B5 : tga_color_format(header.bits);
  }
  if (header.bits != 8 && header.bits != 16) return std::nullopt;
  if (header.kind == TgaKind::kGrey)
    return header.bits == 8 ? PixelFormat::kL8 : PixelFormat::kA8L8;
  if (header.kind != TgaKind::kPalette || header.palette_size == 0) return std::nullopt;
  return tga_color_format(header.palette_bits);
}

void check_tga_length(ByteSpan file, const TgaHeader& header) {
  const std::size_t pixel_bytes = (header.bits + 7) / 8;
  const std::size_t count = header.width * header.height;
  std::size_t end = kTgaHeaderBytes + header.id_bytes + header.palette_bytes();
  if (!header.is_rle) end += count * pixel_bytes;
  for (std::size_t done = 0; header.is_rle && done < count;) {
    const auto packet = std::to_integer<std::size_t>(file_part(file, end, 1, "the pixels")[0]);
    const std::size_t length = std::min((packet & 127) + 1, count - done);
    end += 1 + (packet & 128 ? 1 : length) * pixel_bytes;
    done += length;
  }
  file_part(file, 0, end, "the pixels");
}

// stb refuses a palette beside true colour, and misreads one that does not start at index 0.
Bytes with_plain_tga_palette(ByteSpan file, const TgaHeader& header) {
  const bool is_used = header.kind == TgaKind::kPalette;
  const std::size_t start = kTgaHeaderBytes + header.id_bytes;
  Bytes plain;
  append_bytes(plain, file.first(start));
  plain[1] = std::byte{is_used};
  const std::size_t size =
      std::min<std::size_t>(header.palette_first + header.palette_size, 0xffff);
  store_unaligned(&plain[3], std::array<std::uint16_t, 2>{0, static_cast<std::uint16_t>(size)});
  if (is_used) {
    const std::size_t entry_bytes = header.palette_bytes() / header.palette_size;
    plain.resize(start + header.palette_first * entry_bytes);
    append_bytes(plain, file.subspan(start, (size - header.palette_first) * entry_bytes));
  }
  append_bytes(plain, file.subspan(start + header.palette_bytes()));
  return plain;
}

// stb drops the top bit of 16-bit colour, but keeps both bytes of what it takes for grey and alpha.
std::shared_ptr<Argb> decode_cut_out_tga(Bytes file, const TgaHeader& header,
                                         const Extent& extent) {
  file[2] |= std::byte{static_cast<std::uint8_t>(TgaKind::kGrey)};
  std::shared_ptr<Argb> colors = decode_with_stb(file, extent);
  std::vector<std::uint16_t> words(header.width * header.height);
  std::transform(colors.get(), colors.get() + words.size(), words.begin(), [](Argb color) {
    return static_cast<std::uint16_t>(alpha_of(color) << 8 | blue_of(color));
  });
  decode_pixels({std::as_bytes(std::span(words)).data(), 2 * header.width, extent.width,
                 extent.height, PixelFormat::kA1R5G5B5},
                nullptr, colors.get(), header.width);
  return colors;
}

}  // namespace

bool looks_like_tga(ByteSpan file) {
  return file.size() >= kTgaHeaderBytes && tga_format(TgaHeader(file));
}

ImageInfo inspect_tga(ByteSpan file) {
  const TgaHeader header(file);
  const Extent extent =
      checked_extent(static_cast<int>(header.width), static_cast<int>(header.height));
  check_tga_length(file, header);
  return {ImageFileType::kTga, {extent, tga_format(header).value_or(PixelFormat::kA8R8G8B8)}};
}

Image decode_tga(ByteSpan file, const ImageInfo& info) {
  const TgaHeader header(file);
  Bytes plain;
  if (header.palette_type) file = plain = with_plain_tga_palette(file, header);
  const std::shared_ptr<Argb> colors =
      info.layout.format == PixelFormat::kA1R5G5B5
          ? decode_cut_out_tga({file.begin(), file.end()}, header, info.layout.extent)
          : decode_with_stb(file, info.layout.extent);
  const std::span pixels(colors.get(), header.width * header.height);
  // Many painting programs save an alpha channel and leave it zero. Nobody means an invisible
  // picture.
  if (std::ranges::none_of(pixels, alpha_of)) {
    for (Argb& color : pixels) color |= kAlphaMask;
  }
  for (std::size_t y = 0; header.right_to_left && y < header.height; ++y) {
    std::ranges::reverse(pixels.subspan(y * header.width, header.width));
  }
  return image_from_colors(info, colors);
}

}  // namespace rast8::formats
