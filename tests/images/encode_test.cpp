// Writing images. zlib is the judge of our deflate streams.
#include <gtest/gtest.h>
#include <zlib.h>

#include <random>

#include "base/channels.h"
#include "tests/images/samples.h"

namespace rast8::formats {
namespace {

// Runs of up to `longest_run` pixels. Small values are far the likeliest, for long Huffman codes.
Bitmap random_bitmap(int width, int height, std::uint32_t longest_run, std::mt19937& random) {
  Bitmap bitmap = {width, height, {}, true};
  const auto count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  const auto channel = [&] {
    const auto bits = static_cast<std::uint32_t>(random());
    return (bits & 255) >> (bits >> 29);
  };
  while (bitmap.pixels.size() < count) {
    const Argb color = make_argb(channel() | 1, channel(), channel(), channel());
    bitmap.pixels.resize(bitmap.pixels.size() + 1 + random() % longest_run, color);
  }
  bitmap.pixels.resize(count);
  return bitmap;
}

std::vector<Argb> made_opaque(std::vector<Argb> pixels) {
  for (Argb& pixel : pixels) pixel |= kAlphaMask;
  return pixels;
}

// Checks the stream's codes, length and checksum. A file has 41 bytes before it, and 16 after.
bool zlib_accepts(const Bytes& png, std::size_t expected_size) {
  std::vector<Bytef> rows(expected_size + 1);
  auto size = static_cast<uLongf>(rows.size());
  const int result = uncompress(rows.data(), &size, reinterpret_cast<const Bytef*>(&png[41]),
                                static_cast<uLong>(png.size() - 57));
  return result == Z_OK && size == expected_size;
}

TEST(PngWriting, AnyPictureComesBackExactly) {
  std::mt19937 random(1);
  for (const auto& [width, height] :
       {std::pair{1, 1}, {2, 3}, {5, 1}, {87, 9}, {200, 150}, {8192, 2}}) {
    for (const std::uint32_t longest_run : {1u, 7u, 300u, 100000u}) {
      SCOPED_TRACE(::testing::Message() << width << "x" << height << ", runs of " << longest_run);
      const Bitmap bitmap = random_bitmap(width, height, longest_run, random);
      const Bytes with_alpha = encode_png(bitmap.view(), Alpha::kKeep);
      const Bytes opaque = encode_png(bitmap.view());
      EXPECT_TRUE(
          zlib_accepts(with_alpha, 4 * bitmap.pixels.size() + static_cast<std::size_t>(height)));
      EXPECT_TRUE(
          zlib_accepts(opaque, 3 * bitmap.pixels.size() + static_cast<std::size_t>(height)));
      EXPECT_TRUE(decode_bitmap(with_alpha).pixels == bitmap.pixels);
      EXPECT_TRUE(decode_bitmap(opaque).pixels == made_opaque(bitmap.pixels));
    }
  }
}

TEST(PngWriting, RowsThatTheSampleMissedStillFit) {
  std::mt19937 random(2);
  Bitmap bitmap = {2000, 200, std::vector<Argb>(400000), true};
  for (std::size_t x = 0; x < 2000; ++x) bitmap.pixels[x] = static_cast<Argb>(random());
  EXPECT_TRUE(decode_bitmap(encode_png(bitmap.view(), Alpha::kKeep)).pixels == bitmap.pixels);
}

TEST(PngWriting, AFlatPictureIsSmall) {
  const Bitmap bitmap = {640, 480, std::vector<Argb>(std::size_t{640} * 480, 0xff336699)};
  EXPECT_LT(encode_png(bitmap.view()).size(), 3000u);
}

TEST(PngWriting, AFormatWithoutAlphaNeverGetsAny) {
  const Bitmap unused_bits = {1, 1, {0x00123456}};
  const Bitmap result = decode_bitmap(encode_png(unused_bits.view(), Alpha::kKeep));
  EXPECT_FALSE(result.has_alpha);
  EXPECT_EQ(result.pixels[0], 0xff123456);

  const std::string padded_rows = pack(2, {0xf800, 0x1234, 0x001f});
  EXPECT_THAT(
      decode_bitmap(encode_png({bytes_of(padded_rows).data(), 4, 1, 2, PixelFormat::kR5G6B5}))
          .pixels,
      ::testing::ElementsAre(0xffff0000, 0xff0000ff));
}

TEST(ImageWriting, LosslessKindsComeBackExactly) {
  using enum ImageFileType;
  std::mt19937 random(3);
  const Bitmap bitmap = random_bitmap(7, 5, 3, random);
  for (const PixelFormat format : {PixelFormat::kA8R8G8B8, PixelFormat::kX8R8G8B8}) {
    const ImageLayout layout = {{7, 5}, format};
    for (const ImageFileType type : {kBmp, kDib, kTga, kPng, kPpm, kDds}) {
      const Bytes file = encode_image({{type, layout}, layout, bitmap.view().data}, type);
      const bool keeps_alpha = format == PixelFormat::kA8R8G8B8 && type != kPpm;
      EXPECT_EQ(read_image_info(file).file_type, type);
      EXPECT_EQ(decode_bitmap(file).pixels,
                keeps_alpha ? bitmap.pixels : made_opaque(bitmap.pixels));
    }
  }
}

TEST(ImageWriting, DdsKeepsEveryFormatAndShape) {
  std::mt19937 random(4);
  const Bitmap noise = random_bitmap(64, 64, 1, random);
  for (const FormatInfo& format : all_formats()) {
    if (format.kind == FormatKind::kDepth) continue;
    for (const ImageShape shape : {ImageShape::kFlat, ImageShape::kCube, ImageShape::kVolume}) {
      const ImageLayout layout = {
          {8, 8, shape == ImageShape::kVolume ? 4 : 1}, format.format, 3, shape};
      const Bytes file = encode_image({{}, layout, noise.view().data}, ImageFileType::kDds);
      const Image image = decode_image(file);
      ASSERT_EQ(image.layout.format, format.format) << format.name;
      ASSERT_EQ(image.layout.shape, shape);
      ASSERT_EQ(image.layout.offset(6, 0), layout.offset(6, 0));
      EXPECT_EQ(std::memcmp(image.pixels, noise.pixels.data(),
                            static_cast<std::size_t>(layout.offset(layout.faces(), 0))),
                0);
    }
  }
}

}  // namespace
}  // namespace rast8::formats
