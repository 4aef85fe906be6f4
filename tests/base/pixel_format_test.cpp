// The pixel codecs, against values worked out from each format's layout.
#include "base/pixel_format.h"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "base/channels.h"

namespace rast8 {
namespace {

using enum PixelFormat;

Palette test_palette() {
  Palette palette;
  for (std::uint32_t i = 0; i < 256; ++i) palette[i] = make_argb(i / 2, i, 255 - i, 7);
  return palette;
}

Argb decode_one(PixelFormat format, std::uint32_t pixel) {
  static const Palette palette = test_palette();
  Argb color = 0;
  decode_pixels({reinterpret_cast<const std::byte*>(&pixel), 4, 1, 1, format}, &palette, &color, 1);
  return color;
}

std::uint32_t encode_one(PixelFormat format, Argb color) {
  static const Palette palette = test_palette();
  std::uint32_t pixel = 0;
  encode_pixels(&color, 1, &palette, {reinterpret_cast<std::byte*>(&pixel), 4, 1, 1, format});
  return pixel;
}

TEST(PixelFormat, EachFormatHasItsLayout) {
  const struct {
    PixelFormat format;
    std::uint32_t pixel;
    Argb color;
  } cases[] = {
      {kR8G8B8, 0x123456, 0xff123456},
      {kA8R8G8B8, 0x78123456, 0x78123456},
      {kX8R8G8B8, 0xff123456, 0xff123456},
      {kR5G6B5, 0xf803, 0xffff0019},
      {kR5G6B5, 0x0400, 0xff008200},
      {kX1R5G5B5, 0xfc01, 0xffff0008},
      {kA1R5G5B5, 0x03e0, 0x0000ff00},
      {kA4R4G4B4, 0x1234, 0x11223344},
      {kX4R4G4B4, 0xf234, 0xff223344},
      {kR3G3B2, 0b001'110'10, 0xff24dbaa},
      {kA8R3G3B2, 0x40e1, 0x40ff0055},
      {kA8, 0x40, 0x40000000},
      {kA2B10G10R10, 0x400003ff, 0x55ff0000},
      {kG16R16, 0x12123434, 0xff3412ff},
      {kL8, 0x40, 0xff404040},
      {kA8L8, 0x2040, 0x20404040},
      {kA4L4, 0x24, 0x22444444},
      {kP8, 0x10, 0x0810ef07},
      {kA8P8, 0xc010, 0xc010ef07},
      {kV8U8, 0x817f, 0xffff01ff},
      {kL6V5U5, 0xfe0f, 0xffff01ff},
      {kX8L8V8U8, 0xff40ff01, 0xff817f40},
      {kQ8W8V8U8, 0x7f008101, 0xff810180},
      {kV16U16, 0x80017fff, 0xffff01ff},
      {kW11V11U10, 0x802001ff, 0xffff8001},
      {kA2W10V10U10, 0x801805ff, 0xaaff0180},
  };
  for (const auto& [format, pixel, color] : cases) {
    EXPECT_EQ(decode_one(format, pixel), color) << format_info(format).name;
    EXPECT_EQ(decode_one(format, encode_one(format, color)), color) << format_info(format).name;
    if (format != kA2W10V10U10) {
      EXPECT_EQ(encode_one(format, color), pixel) << format_info(format).name;
    }
  }
}

TEST(PixelFormat, MinusOneHasTwoCodesFromEightBitsUp) {
  EXPECT_EQ(red_of(decode_one(kV8U8, 0x80)), 1u);
  EXPECT_EQ(red_of(decode_one(kV8U8, 0x81)), 1u);
  EXPECT_EQ(red_of(decode_one(kL6V5U5, 0x10)), 1u);
  EXPECT_EQ(red_of(decode_one(kL6V5U5, 0x11)), 9u);  // 128 - 127 * 15/16.
}

TEST(PixelFormat, ChannelsRoundToNearestBothWays) {
  for (const FormatInfo& info : all_formats()) {
    if (info.kind != FormatKind::kColor) continue;
    const std::array fields = {info.blue, info.green, info.red, info.alpha};
    for (std::uint32_t c = 0; c < 4; ++c) {
      const std::uint32_t top = mask_of(fields[c]) >> fields[c].shift;
      for (std::uint32_t v = 0; top > 0 && v <= top; ++v) {
        const Argb color = decode_one(info.format, v << fields[c].shift);
        ASSERT_EQ((color >> (8 * c)) & 255, std::round(255.0 * v / top)) << info.name << " " << v;
      }
      for (std::uint32_t v = 0; v < 256; ++v) {
        const std::uint32_t pixel = encode_one(info.format, v << (8 * c));
        ASSERT_EQ((pixel >> fields[c].shift) & top, std::round(v * top / 255.0))
            << info.name << " " << v;
      }
    }
  }
}

TEST(PixelFormat, EverySixteenBitPixelSurvivesARoundTrip) {
  std::vector<std::uint16_t> pixels(65536), again(65536);
  for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = static_cast<std::uint16_t>(i);
  std::vector<Argb> colors(pixels.size());
  const Palette palette = test_palette();
  for (const PixelFormat format :
       {kR5G6B5, kA1R5G5B5, kA4R4G4B4, kA8R3G3B2, kA8L8, kA8P8, kL6V5U5}) {
    decode_pixels({std::as_bytes(std::span(pixels)).data(), 512, 256, 256, format}, &palette,
                  colors.data(), 256);
    encode_pixels(colors.data(), 256, &palette,
                  {std::as_writable_bytes(std::span(again)).data(), 512, 256, 256, format});
    EXPECT_TRUE(pixels == again) << format_info(format).name;
  }
}

TEST(PixelFormat, LuminanceAndPalettesTakeTheNearest) {
  EXPECT_EQ(encode_one(kL8, 0xffff0000), 54u);   // 0.2125 * 255.
  EXPECT_EQ(encode_one(kL8, 0xff00ff00), 182u);  // 0.7154 * 255.
  EXPECT_EQ(encode_one(kP8, make_argb(50, 101, 156, 0)), 100u);
}

TEST(PixelFormat, SizesCountWholeBlocks) {
  EXPECT_EQ(row_bytes(kR8G8B8, 5), 15u);
  EXPECT_EQ(row_bytes(kDxt1, 5), 16u);
  EXPECT_EQ(row_bytes(kDxt5, 1), 16u);
  EXPECT_EQ(row_count(kDxt3, 9), 3);
  EXPECT_EQ(find_format(0), nullptr);
  EXPECT_EQ(find_format(75)->stencil_bits, 8);
}

}  // namespace
}  // namespace rast8
