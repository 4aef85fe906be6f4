// The one table of pixel formats, and their codecs to and from 32-bit colour.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace rast8 {

// 0xAARRGGBB, as D3DCOLOR.
using Argb = std::uint32_t;
using Palette = std::array<Argb, 256>;

constexpr std::uint32_t four_cc(std::string_view code) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < 4; ++i) value |= static_cast<std::uint32_t>(code[i]) << (8 * i);
  return value;
}

// The values are D3DFORMAT's, so the API layers convert with a cast.
enum class PixelFormat : std::uint32_t {
  kR8G8B8 = 20,
  kA8R8G8B8 = 21,
  kX8R8G8B8 = 22,
  kR5G6B5 = 23,
  kX1R5G5B5 = 24,
  kA1R5G5B5 = 25,
  kA4R4G4B4 = 26,
  kR3G3B2 = 27,
  kA8 = 28,
  kA8R3G3B2 = 29,
  kX4R4G4B4 = 30,
  kA2B10G10R10 = 31,
  kG16R16 = 34,
  kA8P8 = 40,
  kP8 = 41,
  kL8 = 50,
  kA8L8 = 51,
  kA4L4 = 52,
  kV8U8 = 60,
  kL6V5U5 = 61,
  kX8L8V8U8 = 62,
  kQ8W8V8U8 = 63,
  kV16U16 = 64,
  kW11V11U10 = 65,
  kA2W10V10U10 = 67,
  kD16Lockable = 70,
  kD32 = 71,
  kD15S1 = 73,
  kD24S8 = 75,
  kD24X8 = 77,
  kD24X4S4 = 79,
  kD16 = 80,
  kDxt1 = four_cc("DXT1"),
  kDxt2 = four_cc("DXT2"),
  kDxt3 = four_cc("DXT3"),
  kDxt4 = four_cc("DXT4"),
  kDxt5 = four_cc("DXT5"),
};

enum class FormatKind : std::uint8_t { kColor, kLuminance, kPalette, kBump, kCompressed, kDepth };

// Where a channel lies in a pixel. A channel that the format lacks has no bits.
struct BitField {
  std::uint8_t shift = 0;
  std::uint8_t bits = 0;
  bool is_signed = false;
};

struct FormatInfo {
  PixelFormat format;
  std::string_view name;  // D3DFORMAT's, without the prefix: "A8R8G8B8".
  FormatKind kind;
  std::uint8_t block_side;   // Pixels: 4 for DXT, otherwise 1.
  std::uint8_t block_bytes;  // Of one block, which is one pixel unless the format is DXT.
  // Luminance and palette indices are in `red`. Bump formats have U in `red`, V in `green`, and
  // L or W in `blue`.
  BitField red{}, green{}, blue{}, alpha{};
  std::uint8_t depth_bits = 0;
  std::uint8_t stencil_bits = 0;
};

std::span<const FormatInfo> all_formats();
// Null unless `code` is the value of a PixelFormat.
const FormatInfo* find_format(std::uint32_t code);
const FormatInfo& format_info(PixelFormat format);

// The bytes of one row of blocks, with no padding.
std::size_t row_bytes(PixelFormat format, int width);
// Rows of blocks.
int row_count(PixelFormat format, int height);

// The index of the first of up to 256 `choices` that is nearest to `color` in the masked channels.
std::uint32_t nearest_color(std::span<const Argb> choices, Argb color, Argb channels);

// A rectangle of pixels in some format. `pitch` is the bytes from one row of blocks to the next.
template <class Byte>
struct BasicPixelView {
  Byte* data = nullptr;
  std::size_t pitch = 0;
  int width = 0;
  int height = 0;
  PixelFormat format = PixelFormat::kA8R8G8B8;
};
using PixelView = BasicPixelView<std::byte>;
using ConstPixelView = BasicPixelView<const std::byte>;

// Writes `source` as 32-bit colour, rows `stride` pixels apart. Channels widen to the nearest
// 8-bit value. A missing channel reads 255, but A8's colour reads 0. Signed channels are biased:
// -1, 0 and 1 become 1, 128 and 255. `palette` may be null unless the format has one.
// Depth formats have no colour.
void decode_pixels(const ConstPixelView& source, const Palette* palette, Argb* out,
                   std::size_t stride);

// The inverse, rounding to nearest. X bits are written as ones.
void encode_pixels(const Argb* colors, std::size_t stride, const Palette* palette,
                   const PixelView& destination);

}  // namespace rast8
