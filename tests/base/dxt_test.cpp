// DXT blocks, against Direct3D's interpolation formulas.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <vector>

#include "base/channels.h"

namespace rast8 {
namespace {

using ::testing::ElementsAre;

// The first `count` pixels of a block, in reading order.
std::vector<Argb> decode_block(PixelFormat format, std::array<std::uint64_t, 2> block,
                               std::size_t count) {
  std::vector<Argb> colors(16);
  decode_pixels({std::as_bytes(std::span(block)).data(), 16, 4, 4, format}, nullptr, colors.data(),
                4);
  colors.resize(count);
  return colors;
}

// Pixels 0 to 3 have indices 0 to 3.
constexpr std::uint64_t color_block(std::uint64_t first, std::uint64_t second) {
  return first | second << 16 | std::uint64_t{0b11'10'01'00} << 32;
}

TEST(Dxt, FourColoursAreThirds) {
  const auto widen = [](std::uint32_t green) { return (green * 255 + 31) / 63; };
  for (std::uint32_t a = 1; a < 64; ++a) {
    for (std::uint32_t b = 0; b < a; ++b) {
      const auto colors =
          decode_block(PixelFormat::kDxt1, {color_block(0xf81f | a << 5, 0xf81f | b << 5)}, 4);
      ASSERT_EQ(colors[2], make_argb(255, 255, (2 * widen(a) + widen(b) + 1) / 3, 255));
      ASSERT_EQ(colors[3], make_argb(255, 255, (widen(a) + 2 * widen(b) + 1) / 3, 255));
    }
  }
}

TEST(Dxt, OnlyDxt1HasTheTransparentMode) {
  EXPECT_THAT(decode_block(PixelFormat::kDxt1, {color_block(0x001f, 0xf800)}, 4),
              ElementsAre(0xff0000ff, 0xffff0000, 0xff7f007f, 0));
  EXPECT_EQ(decode_block(PixelFormat::kDxt1, {color_block(0xffff, 0xffff)}, 4)[3], 0u);
  EXPECT_THAT(decode_block(PixelFormat::kDxt3, {0xf810, color_block(0x001f, 0xf800)}, 4),
              ElementsAre(0x000000ff, 0x11ff0000, 0x885500aa, 0xffaa0055));
}

TEST(Dxt, AlphaHasEightStepsOrSixAndTheExtremes) {
  const auto alphas = [](std::uint64_t first, std::uint64_t second) {
    auto values =
        decode_block(PixelFormat::kDxt5, {first | second << 8 | std::uint64_t{076543210} << 16}, 8);
    for (Argb& value : values) value = alpha_of(value);
    return values;
  };
  EXPECT_THAT(alphas(200, 100), ElementsAre(200, 100, 186, 171, 157, 143, 129, 114));
  EXPECT_THAT(alphas(100, 201), ElementsAre(100, 201, 120, 140, 161, 181, 0, 255));
}

// 7x5 pixels in rows of 8, so that blocks are cut and a stray write shows.
std::vector<Argb> compress_and_expand(PixelFormat format, const std::vector<Argb>& colors) {
  std::vector<std::byte> blocks(2 * row_bytes(format, 7));
  encode_pixels(colors.data(), 8, nullptr, {blocks.data(), blocks.size() / 2, 7, 5, format});
  std::vector<Argb> result(40, 0x12345678);
  decode_pixels({blocks.data(), blocks.size() / 2, 7, 5, format}, nullptr, result.data(), 8);
  return result;
}

TEST(Dxt, AGradientSurvivesCompression) {
  std::vector<Argb> colors(40, 0x12345678);
  constexpr std::uint32_t kThirds[7] = {0, 1, 2, 3, 4, 5, 7};  // Of each block's range.
  for (std::uint32_t y = 0; y < 5; ++y) {
    for (std::uint32_t x = 0; x < 7; ++x) {
      colors[8 * y + x] = make_argb(255 - 17 * y, 30 * kThirds[x], 200 - 20 * kThirds[x], 90);
    }
  }
  for (const PixelFormat format : {PixelFormat::kDxt3, PixelFormat::kDxt5}) {
    const std::vector<Argb> result = compress_and_expand(format, colors);
    for (std::size_t i = 0; i < colors.size(); ++i) {
      // Half a step of five bits, and of the rounding between the ends.
      for (const auto channel : {alpha_of, red_of, green_of, blue_of}) {
        EXPECT_NEAR(channel(result[i]), channel(colors[i]), 5)
            << format_info(format).name << " " << i;
      }
    }
  }
}

TEST(Dxt, Dxt1KeepsHoles) {
  std::vector<Argb> colors(40);
  for (std::size_t i = 0; i < colors.size(); ++i) {
    colors[i] = i % 8 == 7 ? 0x12345678 : i % 3 == 0 ? 0 : i % 3 == 1 ? 0xffff0000 : 0xff00ff00;
  }
  EXPECT_EQ(compress_and_expand(PixelFormat::kDxt1, colors), colors);
}

}  // namespace
}  // namespace rast8
