// BMP files, and DIB files, which lack the first header.
//
// stb_image decodes the pixels. It reads no run-length coding, trips over several kinds of header
// and pads a cut-off file in silence, so each file is checked here and put into one plain form.
#include <cstdlib>

#include "formats/image/codecs.h"

namespace rast8::formats {
namespace {

constexpr std::size_t kBmpFileHeaderBytes = 14;
constexpr std::size_t kBmpCoreHeaderBytes = 12;  // OS/2's, with 16-bit sides.
constexpr std::size_t kBmpV4HeaderBytes = 108;

enum class BmpCompression : std::uint32_t { kNone, kRle8, kRle4, kMasks, kMasksWithAlpha = 6 };

struct BmpInfoHeader {
  std::uint32_t size = sizeof(BmpInfoHeader);
  std::int32_t width = 0;
  std::int32_t height = 0;  // Negative if the top row comes first.
  std::uint16_t planes = 1;
  std::uint16_t bits = 0;
  BmpCompression compression = BmpCompression::kNone;
  std::uint32_t pixel_bytes = 0;
  std::uint32_t pixels_per_metre[2] = {};
  std::uint32_t colors_used = 0;
  std::uint32_t colors_important = 0;

  std::size_t pitch() const { return (static_cast<std::size_t>(width) * bits + 31) / 32 * 4; }
  std::size_t rows() const { return static_cast<std::size_t>(std::abs(height)); }
  bool is_rle() const {
    return compression == BmpCompression::kRle8 || compression == BmpCompression::kRle4;
  }
};

struct BmpFile {
  BmpInfoHeader header;
  ChannelMasks masks{};
  std::optional<Palette> palette;
  std::size_t pixel_offset = 0;
};

BmpInfoHeader read_bmp_header(ByteSpan file, std::size_t start) {
  BmpInfoHeader header;
  if (header_field<std::uint32_t>(file, start) == kBmpCoreHeaderBytes) {
    const auto fields = header_field<std::array<std::uint16_t, 4>>(file, start + 4);
    header = {kBmpCoreHeaderBytes, fields[0], fields[1], fields[2], fields[3]};
  } else {
    header = header_field<BmpInfoHeader>(file, start);
    if (header.size < sizeof header || header.size > 124)
      throw_damaged(start, "unknown kind of BMP header");
  }
  checked_extent(header.width, std::abs(std::int64_t{header.height}));

  const int bits = header.bits;
  const bool supported = [&] {
    switch (header.compression) {
      case BmpCompression::kNone:
        return bits == 1 || bits == 4 || (bits % 8 == 0 && bits >= 8 && bits <= 32);
      case BmpCompression::kRle8: return bits == 8;
      case BmpCompression::kRle4: return bits == 4;
      case BmpCompression::kMasks:
      case BmpCompression::kMasksWithAlpha: return bits == 16 || bits == 32;
      default: return false;
    }
  }();
  if (!supported) {
    throw_damaged(start, "unsupported BMP: " + std::to_string(bits) +
                             " bits a pixel with compression " +
                             std::to_string(static_cast<std::uint32_t>(header.compression)));
  }
  return header;
}

Palette read_bmp_palette(ByteSpan entries, std::size_t entry_bytes) {
  Palette palette;
  palette.fill(kAlphaMask);
  for (std::size_t i = 0; i < entries.size() / entry_bytes; ++i) {
    std::memcpy(&palette[i], &entries[i * entry_bytes], 3);
  }
  return palette;
}

BmpFile parse_bmp(ByteSpan file) {
  const std::size_t start = looks_like_dib(file) ? 0 : kBmpFileHeaderBytes;
  BmpFile bmp;
  const BmpInfoHeader& header = bmp.header = read_bmp_header(file, start);
  const std::size_t stated_offset = start ? header_field<std::uint32_t>(file, 10) : 0;
  std::size_t end = start + header.size;

  bmp.masks =
      masks_of(format_info(header.bits == 16 ? PixelFormat::kX1R5G5B5 : PixelFormat::kA8R8G8B8));
  if (header.compression >= BmpCompression::kMasks) {
    const bool with_alpha =
        header.compression == BmpCompression::kMasksWithAlpha || header.size >= 56;
    const ByteSpan masks =
        file_part(file, start + sizeof header, with_alpha ? 16 : 12, "the header");
    bmp.masks = {};
    std::memcpy(bmp.masks.data(), masks.data(), masks.size());
    end = std::max(end, start + sizeof header + masks.size());
  }
  if (header.bits <= 8) {
    const std::size_t entry_bytes = header.size == kBmpCoreHeaderBytes ? 3 : 4;
    std::size_t count = header.colors_used ? std::min(header.colors_used, 256u) : 1u << header.bits;
    if (stated_offset > end) count = std::min(count, (stated_offset - end) / entry_bytes);
    bmp.palette =
        read_bmp_palette(file_part(file, end, count * entry_bytes, "the palette"), entry_bytes);
    end += count * entry_bytes;
  }
  bmp.pixel_offset = std::max(end, stated_offset);
  return bmp;
}

// Some writers leave out the last row's padding.
ByteSpan plain_bmp_rows(ByteSpan file, const BmpFile& bmp) {
  const BmpInfoHeader& header = bmp.header;
  const std::size_t last_row = (static_cast<std::size_t>(header.width) * header.bits + 7) / 8;
  return file_part(file, bmp.pixel_offset, header.pitch() * (header.rows() - 1) + last_row,
                   "the pixels");
}

// Calls `put(x, y, index)` for each pixel that the runs set within the image.
template <class Put>
void walk_bmp_runs(ByteSpan file, const BmpFile& bmp, const Put& put) {
  const auto width = static_cast<std::size_t>(bmp.header.width);
  const bool nibbles = bmp.header.bits == 4;
  std::size_t offset = bmp.pixel_offset;
  const auto take = [&](std::size_t size) {
    offset += size;
    return reinterpret_cast<const std::uint8_t*>(
        file_part(file, offset - size, size, "the pixels").data());
  };
  std::size_t x = 0;
  std::size_t y = 0;
  const auto put_run = [&](std::size_t count, const std::uint8_t* bytes, bool repeats) {
    for (std::size_t i = 0; i < count && x < width; ++i) {
      const std::uint8_t byte = bytes[repeats ? 0 : nibbles ? i / 2 : i];
      put(x++, y, static_cast<std::byte>(!nibbles ? byte : i % 2 ? byte & 15 : byte >> 4));
    }
  };

  enum Escape { kEndOfRow, kEndOfImage, kSkip };
  while (y + 1 < bmp.header.rows() || (y < bmp.header.rows() && x < width)) {
    const std::uint8_t* code = take(2);
    if (code[0] > 0) {
      put_run(code[0], &code[1], true);
    } else if (code[1] == kEndOfRow) {
      x = 0;
      ++y;
    } else if (code[1] == kEndOfImage) {
      return;
    } else if (code[1] == kSkip) {
      const std::uint8_t* step = take(2);
      x = std::min(x + step[0], width);
      y += step[1];
    } else {
      const std::size_t words = nibbles ? (code[1] + 3u) / 4 : (code[1] + 1u) / 2;
      put_run(code[1], take(2 * words), false);
    }
  }
}

// Most 32-bit files have no alpha, and say so only by leaving it zero.
bool bmp_uses_alpha(ByteSpan rows, std::uint32_t mask) {
  for (std::size_t i = 0; i + 4 <= rows.size(); i += 4) {
    if (load_unaligned<std::uint32_t>(&rows[i]) & mask) return true;
  }
  return false;
}

PixelFormat bmp_format(ByteSpan file, const BmpFile& bmp) {
  const std::uint32_t bits = bmp.header.bits;
  if (bits <= 8) return PixelFormat::kP8;
  ChannelMasks masks = bmp.masks;
  std::uint32_t& alpha = masks[3];
  const std::uint32_t alpha_in_word = bits == 16 ? (alpha & 0xffff) * 0x10001 : alpha;
  if (bits == 24 || !alpha || !bmp_uses_alpha(plain_bmp_rows(file, bmp), alpha_in_word)) alpha = 0;
  return format_with_masks(FormatKind::kColor, bits, masks)
      .value_or(alpha ? PixelFormat::kA8R8G8B8 : PixelFormat::kX8R8G8B8);
}

// A file with room for `header`'s pixels at its end, after `extra`: masks or a palette.
Bytes blank_bmp(BmpInfoHeader header, ByteSpan extra) {
  header.pixel_bytes = static_cast<std::uint32_t>(header.pitch() * header.rows());
  const auto offset =
      static_cast<std::uint32_t>(kBmpFileHeaderBytes + sizeof header + extra.size());
  Bytes file;
  append_field(file, std::array{'B', 'M'});
  append_field(file, std::array<std::uint32_t, 3>{offset + header.pixel_bytes, 0, offset});
  append_field(file, header);
  append_bytes(file, extra);
  file.resize(offset + header.pixel_bytes);
  return file;
}

// The same, with a header that is long enough to give the mask of alpha.
Bytes blank_masked_bmp(BmpInfoHeader header, const ChannelMasks& masks) {
  std::array<std::uint32_t, (kBmpV4HeaderBytes - sizeof header) / 4> rest{};
  *std::ranges::copy(masks, rest.begin()).out = four_cc("BGRs");  // sRGB.
  header.size = kBmpV4HeaderBytes;
  header.compression = BmpCompression::kMasks;
  return blank_bmp(header, std::as_bytes(std::span(rest)));
}

std::byte* bmp_row(Bytes& file, const BmpInfoHeader& header, std::size_t row) {
  return &file[file.size() - (header.rows() - row) * header.pitch()];
}

Bytes as_plain_bmp(ByteSpan file, const BmpFile& bmp) {
  const BmpInfoHeader header = {.width = bmp.header.width,
                                .height = bmp.header.height,
                                .bits = bmp.header.is_rle() ? std::uint16_t{8} : bmp.header.bits};
  Bytes plain = bmp.palette         ? blank_bmp(header, std::as_bytes(std::span(*bmp.palette)))
                : header.bits == 24 ? blank_bmp(header, {})
                                    : blank_masked_bmp(header, bmp.masks);
  std::byte* rows = bmp_row(plain, header, 0);
  if (bmp.header.is_rle()) {
    walk_bmp_runs(file, bmp, [&](std::size_t x, std::size_t y, std::byte index) {
      rows[y * header.pitch() + x] = index;
    });
  } else {
    std::ranges::copy(plain_bmp_rows(file, bmp), rows);
  }
  return plain;
}

}  // namespace

bool looks_like_dib(ByteSpan file) {
  if (file.size() < sizeof(BmpInfoHeader)) return false;
  const auto header = header_field<BmpInfoHeader>(file, 0);
  return header.planes == 1 && (header.size == 40 || header.size == 108 || header.size == 124);
}

ImageInfo inspect_bmp(ByteSpan file) {
  const BmpFile bmp = parse_bmp(file);
  if (bmp.header.is_rle()) {
    walk_bmp_runs(file, bmp, [](std::size_t, std::size_t, std::byte) {});
  } else {
    plain_bmp_rows(file, bmp);
  }
  return {looks_like_dib(file) ? ImageFileType::kDib : ImageFileType::kBmp,
          {{bmp.header.width, std::abs(bmp.header.height)}, bmp_format(file, bmp)}};
}

Image decode_bmp(ByteSpan file, const ImageInfo& info) {
  BmpFile bmp = parse_bmp(file);
  if (!has_alpha(info.layout.format)) bmp.masks[3] = 0;
  Image image =
      image_from_colors(info, decode_with_stb(as_plain_bmp(file, bmp), info.layout.extent));
  image.palette = bmp.palette;
  return image;
}

Bytes encode_bmp(const ConstPixelView& pixels, Alpha alpha) {
  const ColorRows rows(pixels);
  const bool with_alpha = alpha == Alpha::kKeep && has_alpha(pixels.format);
  const FormatInfo& format =
      format_info(with_alpha ? PixelFormat::kA8R8G8B8 : PixelFormat::kR8G8B8);
  const BmpInfoHeader header = {.width = pixels.width,
                                .height = pixels.height,
                                .bits = static_cast<std::uint16_t>(8 * format.block_bytes)};
  Bytes file = with_alpha ? blank_masked_bmp(header, masks_of(format)) : blank_bmp(header, {});
  std::vector<Argb> colors(rows.width);
  for (std::size_t y = 0; y < rows.height; ++y) {
    std::memcpy(colors.data(), rows[rows.height - 1 - y], rows.width * sizeof(Argb));
    encode_pixels(colors.data(), 0, nullptr,
                  {bmp_row(file, header, y), 0, pixels.width, 1, format.format});
  }
  return file;
}

Bytes encode_dib(const ConstPixelView& pixels, Alpha alpha) {
  Bytes file = encode_bmp(pixels, alpha);
  file.erase(file.begin(), file.begin() + kBmpFileHeaderBytes);
  return file;
}

}  // namespace rast8::formats
