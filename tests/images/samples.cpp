// Image files written out byte by byte.
#include "tests/images/samples.h"

#include <zlib.h>

#include <algorithm>

namespace rast8::formats {
namespace {

constexpr Argb kR = 0xffff0000, kG = 0xff00ff00, kB = 0xff0000ff, kW = 0xffffffff, kK = 0xff000000;

std::int64_t length_of(const std::string& text) { return std::ssize(text); }

std::string big_endian(std::int64_t value) {
  std::string bytes = pack(4, {value});
  std::ranges::reverse(bytes);
  return bytes;
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return big_endian(length_of(data)) + body + big_endian(static_cast<std::uint32_t>(checksum));
}

std::vector<ImageSample> bmp_samples() {
  using enum PixelFormat;
  constexpr ImageFileType kBmp = ImageFileType::kBmp;

  const std::string rows =
      pack(3, {0x0000ff, 0xffffff}) + "__" + pack(3, {0xff0000, 0x00ff00}) + "__";
  std::string v3 =
      bmp_file(1, 1, 32, 3, pack(4, {0xff000000, 0xff0000, 0xff00, 0xff}), pack(4, {0x11223344}));
  v3[14] = 56;
  return {
      {"24 bits, bottom row first",
       bmp_file(2, 2, 24, 0, "", rows),
       kBmp,
       kR8G8B8,
       2,
       {kR, kG, kB, kW},
       2},
      {"top row first, after a gap",
       bmp_file(2, -2, 24, 0, "gap", rows),
       kBmp,
       kR8G8B8,
       2,
       {kB, kW, kR, kG},
       2},
      {"DIB",
       bmp_file(2, 2, 24, 0, "", rows).substr(14),
       ImageFileType::kDib,
       kR8G8B8,
       2,
       {kR, kG, kB, kW},
       2},
      {"32 bits, alpha unused",
       bmp_file(1, 1, 32, 0, "", pack(4, {0x123456})),
       kBmp,
       kX8R8G8B8,
       1,
       {0xff123456}},
      {"32 bits with alpha",
       bmp_file(2, 1, 32, 0, "", pack(4, {1, 0x80123456})),
       kBmp,
       kA8R8G8B8,
       2,
       {1, 0x80123456}},
      {"56-byte header with masks", v3, kBmp, kA8R8G8B8, 1, {0x44112233}},
      {"555",
       bmp_file(2, 1, 16, 0, "", pack(2, {0x7c00, 3})),
       kBmp,
       kX1R5G5B5,
       2,
       {kR, 0xff000019}},
      {"565",
       bmp_file(2, 1, 16, 3, pack(4, {0xf800, 0x7e0, 0x1f}), pack(2, {0x7e0, 0x1f})),
       kBmp,
       kR5G6B5,
       2,
       {kG, kB}},
  };
}

std::vector<ImageSample> palette_bmp_samples() {
  constexpr PixelFormat kP8 = PixelFormat::kP8;
  constexpr ImageFileType kBmp = ImageFileType::kBmp;
  const std::string palette = pack(4, {0xff0000, 0x00ff00, 0x0000ff});
  const std::string os2 = "BM" + pack(4, {0, 0, 32, 12}) + pack(2, {2, 1, 1, 1}) +
                          pack(3, {0xff0000, 0xff}) + pack(4, {0x40});
  return {
      {"8 bits, short palette",
       bmp_file(4, 1, 8, 0, palette, pack(1, {2, 1, 0, 200})),
       kBmp,
       kP8,
       4,
       {kB, kG, kR, kK}},
      {"4 bits",
       bmp_file(3, 1, 4, 0, palette, pack(1, {0x21, 0, 0, 0})),
       kBmp,
       kP8,
       3,
       {kB, kG, kR},
       2},
      {"OS/2, 1 bit", os2, kBmp, kP8, 2, {kR, kB}, 3},
      {"RLE8: run, row end, literals",
       bmp_file(3, 2, 8, 1, palette, pack(1, {9, 1, 0, 0, 0, 3, 2, 0, 2, 0, 0, 1})),
       kBmp,
       kP8,
       3,
       {kB, kR, kB, kG, kG, kG},
       2},
      {"RLE4: run, skip, early end",
       bmp_file(4, 2, 4, 2, palette, pack(1, {2, 0x12, 0, 2, 0, 1, 1, 0x20, 0, 1})),
       kBmp,
       kP8,
       4,
       {kR, kR, kB, kR, kG, kB, kR, kR}},
  };
}

std::vector<ImageSample> tga_samples() {
  using enum PixelFormat;
  constexpr ImageFileType kTga = ImageFileType::kTga;
  const auto with_palette = [](std::string header) {
    return header.replace(1, 1, "\1").replace(3, 5, pack(2, {4, 2}) + "\x18") +
           pack(3, {0xff0000, 0xff});
  };
  return {
      {"24 bits, bottom row first",
       tga_header(2, 1, 2, 24) + pack(3, {0xff, 0xff0000}),
       kTga,
       kR8G8B8,
       1,
       {kR, kB}},
      {"right to left",
       tga_header(2, 2, 1, 24, 0x30) + pack(3, {0xff, 0xff0000}),
       kTga,
       kR8G8B8,
       2,
       {kR, kB}},
      {"alpha",
       tga_header(2, 2, 1, 32, 8) + pack(4, {1, 0x80123456}),
       kTga,
       kA8R8G8B8,
       2,
       {1, 0x80123456}},
      {"alpha zero everywhere",
       tga_header(2, 2, 1, 32, 8) + pack(4, {0xff, 0xff00}),
       kTga,
       kA8R8G8B8,
       2,
       {kB, kG}},
      {"16 bits",
       tga_header(2, 2, 1, 16) + pack(2, {0x7c00, 3}),
       kTga,
       kX1R5G5B5,
       2,
       {kR, 0xff000019}},
      {"16 bits with alpha, in runs",
       tga_header(10, 3, 1, 16, 1) + pack(1, {0x81}) + pack(2, {0xfc00}) + pack(1, {0}) +
           pack(2, {3}),
       kTga,
       kA1R5G5B5,
       3,
       {kR, kR, 0x19}},
      {"16 bits with alpha zero everywhere",
       tga_header(2, 1, 1, 16, 1) + pack(2, {0x7c00}),
       kTga,
       kA1R5G5B5,
       1,
       {kR}},
      {"grey runs",
       tga_header(11, 4, 1, 8) + pack(1, {0x81, 255, 1, 0, 0x40}),
       kTga,
       kL8,
       4,
       {kW, kW, kK, 0xff404040}},
      {"palette from index 4",
       with_palette(tga_header(1, 2, 1, 8)) + pack(1, {5, 4}),
       kTga,
       kR8G8B8,
       2,
       {kB, kR}},
      {"unused palette",
       with_palette(tga_header(2, 1, 1, 24)) + pack(3, {0xff00}),
       kTga,
       kR8G8B8,
       1,
       {kG}},
  };
}

std::vector<ImageSample> other_samples() {
  using enum PixelFormat;
  using enum ImageFileType;
  const std::string red_block = pack(4, {0xf800, 0});
  const std::string palette = pack(4, {0xff, 0xff00}) + std::string(1016, '\0');
  return {
      {"RGB",
       png_file(2, 1, 8, 2, pack(1, {0, 255, 0, 0, 0, 0, 255})),
       kPng,
       kX8R8G8B8,
       2,
       {kR, kB}},
      {"16-bit grey and alpha",
       png_file(1, 1, 16, 4, pack(1, {0, 0x40, 0x40, 0x80, 0x80})),
       kPng,
       kA8L8,
       1,
       {0x80404040}},
      {"palette with transparency",
       png_file(2, 1, 1, 3, pack(1, {0, 0x40}),
                png_chunk("PLTE", pack(3, {0xff, 0xff00})) + png_chunk("tRNS", "\x20")),
       kPng,
       kA8R8G8B8,
       2,
       {0x20ff0000, kG}},
      {"binary, first byte a newline",
       "P6 # made by hand\n1 1\n255\n\n !",
       kPpm,
       kR8G8B8,
       1,
       {0xff0a2021}},
      {"16-bit grey", "P5 1 1 1000\n" + pack(1, {0, 200}), kPpm, kL8, 1, {0xff333333}},
      {"text", "P3\r\n2 1\r\n3\r\n3 0 0\t0 1 2\r\n", kPpm, kR8G8B8, 2, {kR, 0xff0055aa}, 2},
      {"A8R8G8B8", DdsSample{}.file(pack(4, {0x80123456})), kDds, kA8R8G8B8, 1, {0x80123456}},
      {"alpha mask without its flag",
       DdsSample{.flags = 0x40}.file(pack(4, {0xff})),
       kDds,
       kX8R8G8B8,
       1,
       {kB}},
      {"A8B8G8R8",
       DdsSample{.masks = pack(4, {0xff, 0xff00, 0xff0000, 0xff000000})}.file(
           pack(4, {0x80563412})),
       kDds,
       kA8R8G8B8,
       1,
       {0x80123456}},
      {"L16",
       DdsSample{.flags = 0x20000, .bits = 16, .masks = pack(4, {0xffff, 0, 0, 0})}.file(
           pack(2, {0x4040})),
       kDds,
       kX8R8G8B8,
       1,
       {0xff404040}},
      {"grey called RGB",
       DdsSample{.flags = 0x40, .bits = 8, .masks = pack(4, {0xff, 0, 0, 0})}.file("@"),
       kDds,
       kL8,
       1,
       {0xff404040}},
      {"P8",
       DdsSample{.width = 2, .flags = 0x20, .bits = 8}.file(palette + pack(1, {1, 0})),
       kDds,
       kP8,
       2,
       {kG, kR}},
      {"DXT1 without its flag",
       DdsSample{.width = 2, .flags = 0, .code = "DXT1", .bits = 0}.file(red_block),
       kDds,
       kDxt1,
       2,
       {kR, kR}},
      {"BC1",
       DdsSample{.flags = 4, .code = "DX10"}.file(pack(4, {71, 3, 0, 1, 0}) + red_block),
       kDds,
       kDxt1,
       1,
       {kR}},
  };
}

}  // namespace

std::string pack(std::size_t size, Numbers numbers) {
  std::string bytes;
  for (const std::int64_t number : numbers)
    bytes.append(reinterpret_cast<const char*>(&number), size);
  return bytes;
}

std::string bmp_file(int width, int height, int bits, int compression, const std::string& extra,
                     const std::string& pixels) {
  return "BM" + pack(4, {0, 0, 54 + length_of(extra), 40, width, height}) + pack(2, {1, bits}) +
         pack(4, {compression, 0, 0, 0, 0, 0}) + extra + pixels;
}

std::string tga_header(int type, int width, int height, int bits, int descriptor) {
  return pack(1, {0, 0, type, 0, 0, 0, 0, 0}) + pack(2, {0, 0, width, height}) +
         pack(1, {bits, descriptor});
}

std::string png_file(int width, int height, int bits, int color_type, const std::string& rows,
                     const std::string& chunks, PngOrder order) {
  uLongf size = compressBound(static_cast<uLong>(rows.size()));
  std::string deflated(size, '\0');
  compress(reinterpret_cast<Bytef*>(deflated.data()), &size,
           reinterpret_cast<const Bytef*>(rows.data()), static_cast<uLong>(rows.size()));
  return "\x89PNG\r\n\x1a\n" +
         png_chunk("IHDR", big_endian(width) + big_endian(height) +
                               pack(1, {bits, color_type, 0, 0, order == PngOrder::kInterlaced})) +
         chunks + png_chunk("IDAT", deflated.substr(0, size)) + png_chunk("IEND", "");
}

std::string DdsSample::file(const std::string& pixels) const {
  return "DDS " + pack(4, {0, 0, height, width, 0, depth, levels}) + std::string(44, '\0') +
         pack(4, {0, flags}) + code + pack(4, {bits}) + masks + pack(4, {0, shape, 0, 0, 0}) +
         pixels;
}

const std::vector<ImageSample>& image_samples() {
  static const std::vector<ImageSample> samples = [] {
    std::vector<ImageSample> all;
    for (const auto kind : {bmp_samples, palette_bmp_samples, tga_samples, other_samples}) {
      std::ranges::move(kind(), std::back_inserter(all));
    }
    return all;
  }();
  return samples;
}

}  // namespace rast8::formats
