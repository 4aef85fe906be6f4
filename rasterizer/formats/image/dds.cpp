// DDS files: a header, then pixels just as Direct3D holds them.
//
// Writers fill in the header's flags, sizes and pitch carelessly, so only the fields that describe
// the pixels are believed.
#include <bit>

#include "formats/file/error.h"
#include "formats/file/limits.h"
#include "formats/image/codecs.h"

namespace rast8::formats {
namespace {

struct DdsPixelFormat {
  static constexpr std::uint32_t kAlpha = 0x1;
  static constexpr std::uint32_t kOnlyAlpha = 0x2;
  static constexpr std::uint32_t kFourCc = 0x4;
  static constexpr std::uint32_t kPalette = 0x20;
  static constexpr std::uint32_t kRgb = 0x40;
  static constexpr std::uint32_t kLuminance = 0x20000;
  static constexpr std::uint32_t kBumpLuminance = 0x40000;
  static constexpr std::uint32_t kBump = 0x80000;

  std::uint32_t size = sizeof(DdsPixelFormat);
  std::uint32_t flags = 0;
  std::uint32_t code = 0;
  std::uint32_t bits = 0;
  ChannelMasks masks{};
};

struct DdsHeader {
  static constexpr std::uint32_t kHasBasics = 0x1007;  // In `flags`.
  static constexpr std::uint32_t kHasPitch = 0x8;
  static constexpr std::uint32_t kHasLevels = 0x20000;
  static constexpr std::uint32_t kHasLinearSize = 0x80000;
  static constexpr std::uint32_t kHasDepth = 0x800000;
  static constexpr std::uint32_t kComplex = 0x8;  // In `caps`.
  static constexpr std::uint32_t kTexture = 0x1000;
  static constexpr std::uint32_t kMipMap = 0x400000;
  static constexpr std::uint32_t kCube = 0x200;  // In `shape`.
  static constexpr std::uint32_t kAllFaces = 0xfc00;
  static constexpr std::uint32_t kVolume = 0x200000;

  std::uint32_t signature = four_cc("DDS ");
  std::uint32_t size = sizeof(DdsHeader) - 4;
  std::uint32_t flags = kHasBasics;
  std::uint32_t height = 0, width = 0, pitch = 0, depth = 0, levels = 0;
  std::uint32_t reserved[11] = {};
  DdsPixelFormat format;
  std::uint32_t caps = kTexture;
  std::uint32_t shape = 0;
  std::uint32_t unused[3] = {};
};

// Follows the header when the format's code is "DX10".
struct DdsExtension {
  static constexpr std::uint32_t kCube = 0x4;
  std::uint32_t dxgi_format, dimension, flags, array_size, alpha_mode;
};

struct DdsFile {
  ImageLayout layout;
  std::optional<DdsPixelFormat> foreign;  // Set if Direct3D 8 has no such format.
  std::size_t pixel_offset = sizeof(DdsHeader);

  std::uint64_t bytes(int face, int level) const {
    ImageLayout stored = layout;
    if (foreign) stored.format = PixelFormat::kA8;
    return stored.offset(face, level) * (foreign ? foreign->bits / 8 : 1);
  }
};

constexpr std::size_t kDdsFormatOffset = 76;

DdsPixelFormat dds_format_by_code(PixelFormat format) {
  return {.flags = DdsPixelFormat::kFourCc, .code = static_cast<std::uint32_t>(format)};
}

// The older description of the DXGI formats that have one. sRGB is read as plain colour.
DdsPixelFormat dds_format_from_dxgi(std::uint32_t dxgi) {
  using enum PixelFormat;
  switch (dxgi) {
    case 28:
    case 29:
      return {.flags = DdsPixelFormat::kAlpha,
              .bits = 32,
              .masks = {0xff, 0xff00, 0xff0000, kAlphaMask}};
    case 61: return dds_format_by_code(kL8);
    case 65: return dds_format_by_code(kA8);
    case 71:
    case 72: return dds_format_by_code(kDxt1);
    case 74:
    case 75: return dds_format_by_code(kDxt3);
    case 77:
    case 78: return dds_format_by_code(kDxt5);
    case 85: return dds_format_by_code(kR5G6B5);
    case 86: return dds_format_by_code(kA1R5G5B5);
    case 87:
    case 91: return dds_format_by_code(kA8R8G8B8);
    case 88:
    case 93: return dds_format_by_code(kX8R8G8B8);
    default:
      throw_damaged(sizeof(DdsHeader), "Direct3D 8 has no DXGI format " + std::to_string(dxgi));
  }
}

PixelFormat format_from_dds_code(std::uint32_t code) {
  const FormatInfo* info = find_format(code);
  if (info && info->kind != FormatKind::kDepth) return info->format;
  const auto letters = std::bit_cast<std::array<char, 4>>(code);
  const bool is_text = std::ranges::all_of(letters, [](char c) { return c >= ' ' && c <= '~'; });
  throw_damaged(kDdsFormatOffset,
                "Direct3D 8 has no texture format " +
                    (is_text ? std::string(letters.data(), 4) : std::to_string(code)));
}

void read_dds_format(DdsPixelFormat format, DdsFile& dds) {
  using Flags = DdsPixelFormat;
  if (format.code != 0 && (format.flags & Flags::kFourCc || format.bits == 0)) {
    dds.layout.format = format_from_dds_code(format.code);
    return;
  }
  if (format.bits == 0 || format.bits > 32 || format.bits % 8 != 0) {
    throw_damaged(kDdsFormatOffset,
                  "unsupported DDS: " + std::to_string(format.bits) + " bits a pixel");
  }
  if (format.flags & Flags::kPalette) {
    dds.layout.format = format.bits == 8 ? PixelFormat::kP8 : PixelFormat::kA8P8;
    return;
  }

  auto& [red, green, blue, alpha] = format.masks;
  const bool is_bump = format.flags & (Flags::kBump | Flags::kBumpLuminance);
  if (!is_bump && !(format.flags & (Flags::kAlpha | Flags::kOnlyAlpha))) alpha = 0;
  if (format.flags & Flags::kOnlyAlpha && !(format.flags & Flags::kRgb)) red = green = blue = 0;
  const bool is_grey = red != 0 && (format.flags & Flags::kLuminance || (green | blue) == 0);
  if (is_grey) green = blue = 0;
  const FormatKind kind = is_bump   ? FormatKind::kBump
                          : is_grey ? FormatKind::kLuminance
                                    : FormatKind::kColor;
  const std::optional<PixelFormat> native = format_with_masks(kind, format.bits, format.masks);
  dds.layout.format = native.value_or(alpha ? PixelFormat::kA8R8G8B8 : PixelFormat::kX8R8G8B8);
  if (native) return;
  if (is_bump || format.masks == ChannelMasks{})
    throw_damaged(kDdsFormatOffset, "unsupported DDS channel masks");
  if (is_grey) green = blue = red;
  dds.foreign = format;
}

// Writers often count levels that they leave out, or store the levels smaller than a block short.
// Any other shortage is damage.
int stored_dds_levels(const DdsFile& dds, std::size_t available) {
  const ImageLayout& layout = dds.layout;
  if (layout.shape == ImageShape::kCube) return layout.levels;
  int levels = layout.levels;
  while (levels > 1 && dds.bytes(0, levels) > available) --levels;
  const Extent next = layout.extent.at_level(levels);
  const bool next_is_tiny =
      std::min(next.width, next.height) < format_info(layout.format).block_side;
  return dds.bytes(0, levels) == available || next_is_tiny ? levels : layout.levels;
}

bool has_dds_palette(const ImageLayout& layout) {
  return format_info(layout.format).kind == FormatKind::kPalette;
}

DdsFile parse_dds(ByteSpan file) {
  auto header = header_field<DdsHeader>(file, 0);
  DdsFile dds;
  if (header.format.code == four_cc("DX10")) {
    const auto extension = header_field<DdsExtension>(file, sizeof header);
    header.format = dds_format_from_dxgi(extension.dxgi_format);
    if (extension.flags & DdsExtension::kCube) header.shape = DdsHeader::kCube;
    dds.pixel_offset += sizeof extension;
  }
  read_dds_format(header.format, dds);
  ImageLayout& layout = dds.layout;
  if (has_dds_palette(layout)) dds.pixel_offset += sizeof(Palette);

  if (header.shape & DdsHeader::kCube) {
    layout.shape = ImageShape::kCube;
    const std::uint32_t faces = header.shape & DdsHeader::kAllFaces;
    if (header.width != header.height || (faces != 0 && faces != DdsHeader::kAllFaces)) {
      throw_damaged(0, "the cube map does not have six square faces");
    }
  } else if (header.shape & DdsHeader::kVolume ||
             (header.flags & DdsHeader::kHasDepth && header.depth > 1)) {
    layout.shape = ImageShape::kVolume;
  }
  layout.extent =
      checked_extent(header.width, header.height,
                     layout.shape == ImageShape::kVolume ? std::max(header.depth, 1u) : 1);
  layout.levels =
      static_cast<int>(std::clamp<std::int64_t>(header.levels, 1, layout.extent.full_levels()));
  layout.levels = stored_dds_levels(dds, file.size() - std::min(file.size(), dds.pixel_offset));
  if (layout.offset(layout.faces(), 0) > kMaxFileBytes) {
    throw Error(ErrorKind::kLimit, "the pixels are over the limit of 1 GiB");
  }
  file_part(file, dds.pixel_offset, dds.bytes(layout.faces(), 0), "the pixels");
  return dds;
}

std::vector<Argb> decode_foreign_pixels(ByteSpan bytes, const DdsPixelFormat& format) {
  const std::size_t pixel_bytes = format.bits / 8;
  std::vector<Argb> colors(bytes.size() / pixel_bytes, format.masks[3] ? 0 : kAlphaMask);
  constexpr std::array kPlaces = {16, 8, 0, 24};
  for (std::size_t channel = 0; channel < 4; ++channel) {
    const std::uint32_t mask = format.masks[channel];
    if (mask == 0) continue;
    // At most a channel's top 16 bits matter, and a table widens them.
    const int shift = std::max(std::countr_zero(mask), 16 - std::countl_zero(mask));
    std::vector<Argb> widened((mask >> shift) + 1);
    for (std::uint32_t i = 0; i < widened.size(); ++i)
      widened[i] = rescale(i, mask >> shift, 255) << kPlaces[channel];
    for (std::size_t i = 0; i < colors.size(); ++i) {
      std::uint32_t pixel = 0;
      for (std::size_t k = 0; k < pixel_bytes; ++k) {
        pixel |= std::to_integer<std::uint32_t>(bytes[i * pixel_bytes + k]) << (8 * k);
      }
      colors[i] |= widened[(pixel & mask) >> shift];
    }
  }
  return colors;
}

DdsPixelFormat describe_for_dds(const FormatInfo& info) {
  using Flags = DdsPixelFormat;
  if (info.kind == FormatKind::kCompressed) return dds_format_by_code(info.format);
  DdsPixelFormat format = {.bits = 8u * info.block_bytes, .masks = masks_of(info)};
  switch (info.kind) {
    case FormatKind::kLuminance: format.flags = Flags::kLuminance; break;
    case FormatKind::kPalette: format.flags = Flags::kPalette; break;
    case FormatKind::kBump:
      format.flags = info.blue.bits && !info.blue.is_signed ? Flags::kBumpLuminance : Flags::kBump;
      break;
    default: format.flags = info.red.bits ? Flags::kRgb : Flags::kOnlyAlpha;
  }
  if (info.red.bits && info.alpha.bits && !info.alpha.is_signed) format.flags |= Flags::kAlpha;
  return format;
}

}  // namespace

ImageInfo inspect_dds(ByteSpan file) { return {ImageFileType::kDds, parse_dds(file).layout}; }

Image decode_dds(ByteSpan file, const ImageInfo& info) {
  const DdsFile dds = parse_dds(file);
  const ByteSpan pixels =
      file_part(file, dds.pixel_offset, dds.bytes(info.layout.faces(), 0), "the pixels");
  if (dds.foreign) return image_from_colors(info, decode_foreign_pixels(pixels, *dds.foreign));
  Image image = {info, info.layout, pixels.data(), std::nullopt, nullptr};
  if (has_dds_palette(info.layout)) {
    Palette palette = header_field<Palette>(file, dds.pixel_offset - sizeof palette);
    // The fourth byte is alpha, unless the writer left it zero throughout.
    const Argb opaque = std::ranges::none_of(palette, alpha_of) ? kAlphaMask : 0;
    for (Argb& color : palette) color = swap_red_and_blue(color) | opaque;
    image.palette = palette;
  }
  return image;
}

Bytes encode_dds(const Image& image) {
  const ImageLayout& layout = image.layout;
  DdsHeader header;
  header.width = static_cast<std::uint32_t>(layout.extent.width);
  header.height = static_cast<std::uint32_t>(layout.extent.height);
  header.format = describe_for_dds(format_info(layout.format));
  header.flags |= header.format.code ? DdsHeader::kHasLinearSize : DdsHeader::kHasPitch;
  header.pitch =
      static_cast<std::uint32_t>(header.format.code ? layout.slice_bytes(0) : image.slice().pitch);
  if (layout.levels > 1) {
    header.flags |= DdsHeader::kHasLevels;
    header.caps |= DdsHeader::kMipMap;
    header.levels = static_cast<std::uint32_t>(layout.levels);
  }
  if (layout.shape == ImageShape::kCube) header.shape = DdsHeader::kCube | DdsHeader::kAllFaces;
  if (layout.shape == ImageShape::kVolume) {
    header.flags |= DdsHeader::kHasDepth;
    header.shape = DdsHeader::kVolume;
    header.depth = static_cast<std::uint32_t>(layout.extent.depth);
  }
  if (header.levels || header.shape) header.caps |= DdsHeader::kComplex;

  Bytes file;
  append_field(file, header);
  if (has_dds_palette(layout)) {
    for (const Argb color : image.palette.value_or(Palette{}))
      append_field(file, swap_red_and_blue(color));
  }
  append_bytes(file, {image.pixels, static_cast<std::size_t>(layout.offset(layout.faces(), 0))});
  return file;
}

}  // namespace rast8::formats
