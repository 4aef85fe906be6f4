// Reading images: sound files, damaged files and files past the limits.
#include <gtest/gtest.h>

#include "base/channels.h"
#include "tests/images/samples.h"
#include "tests/support/repeated.h"

namespace rast8::formats {
namespace {

auto decoding(const std::string& file) {
  return [file] { decode_image(bytes_of(file)); };
}

// A smooth picture with some colour in it.
std::string jpeg_sample() {
  std::vector<Argb> colors(std::size_t{24} * 16);
  for (std::uint32_t i = 0; i < colors.size(); ++i) {
    colors[i] = make_argb(255, 8 * (i % 24), 12 * (i / 24), 99);
  }
  const ImageLayout layout = {{24, 16}, PixelFormat::kX8R8G8B8};
  return std::string(
      as_text(encode_image({{.layout = layout}, layout, std::as_bytes(std::span(colors)).data()},
                           ImageFileType::kJpeg)));
}

TEST(ImageReading, EachKindOfFileGivesItsPixels) {
  for (const ImageSample& sample : image_samples()) {
    SCOPED_TRACE(sample.name);
    const ImageInfo info = read_image_info(bytes_of(sample.file));
    EXPECT_EQ(info.file_type, sample.type);
    EXPECT_EQ(info.layout.format, sample.format);
    EXPECT_EQ(info.layout.extent.width, sample.width);
    EXPECT_EQ(decode_bitmap(bytes_of(sample.file)).pixels, sample.pixels);
  }
}

TEST(ImageReading, JpegIsNearItsSourceAndTheSameOnEveryMachine) {
  const Bitmap bitmap = decode_bitmap(bytes_of(jpeg_sample()));
  ASSERT_EQ(bitmap.pixels.size(), 24u * 16);
  std::uint32_t hash = 0;
  for (std::uint32_t i = 0; i < bitmap.pixels.size(); ++i) {
    EXPECT_NEAR(red_of(bitmap.pixels[i]), 8 * (i % 24), 4) << i;
    EXPECT_NEAR(blue_of(bitmap.pixels[i]), 99, 4) << i;
    hash = hash * 31 + bitmap.pixels[i];
  }
  EXPECT_EQ(hash, 2938011965u);  // From x86-64.
}

TEST(ImageReading, EveryTruncationIsRefused) {
  std::vector<ImageSample> samples = image_samples();
  samples.push_back({"JPEG", jpeg_sample()});
  for (const ImageSample& sample : samples) {
    const ByteSpan file = bytes_of(sample.file);
    for (std::size_t size = 0; size < file.size() - sample.spare_bytes; ++size) {
      const Bytes cut(file.data(),
                      file.data() + size);  // Its own block, so that a sanitizer sees overruns.
      EXPECT_THROW(decode_image(cut), Error) << sample.name << ", cut to " << size;
    }
  }
}

TEST(ImageReading, DamageIsNamed) {
  std::string flipped = png_file(1, 1, 8, 0, pack(1, {0, 7}));
  flipped[44] ^= 1;
  const std::pair<std::string, const char*> cases[] = {
      {"", "empty"},
      {"GIF89a, which Direct3D 8 never read", "not a BMP, TGA, PNG, JPEG, PPM or DDS"},
      {flipped, "offset 33: a chunk fails its checksum"},
      {png_file(1, 1, 8, 0, "..").erase(4, 1), "text mode"},
      {bmp_file(0, 1, 24, 0, "", "...."), "0x1, so it has no pixels"},
      {bmp_file(1, 1, 24, 4, "", "...."), "compression 4"},
      {"P3 1 1 255 1 x 3", "offset 13: expected a whole number"},
      {DdsSample{.flags = 4, .code = "ATI2"}.file(""), "no texture format ATI2"},
      {DdsSample{.shape = 0x600}.file("...."), "six square faces"},
  };
  for (const auto& [file, words] : cases)
    EXPECT_THAT(decoding(file), Fails(ErrorKind::kInvalidData, words));
}

TEST(ImageReading, JpegTablesAreNotTrusted) {
  const std::string sound = jpeg_sample();
  const auto changed = [&](const char* marker, std::size_t offset, const std::string& bytes) {
    return decoding(std::string(sound).replace(sound.find(marker) + offset, bytes.size(), bytes));
  };
  EXPECT_THAT(changed("\xff\xc4", 19, "\x80\x80"),
              Fails(ErrorKind::kInvalidData, "Huffman table is damaged"));
  EXPECT_THAT(changed("\xff\xda", 6, "\x33"),
              Fails(ErrorKind::kInvalidData, "table that the file lacks"));
  EXPECT_THAT(changed("\xff\xc0", 11, pack(1, {0x31, 0, 2, 0x21})),
              Fails(ErrorKind::kInvalidData, "sampling factors"));

  std::string many_scans = sound;
  const std::size_t scan = sound.find("\xff\xda");
  for (int i = 0; i < 256; ++i) many_scans.insert(scan, sound.substr(scan, 14));
  EXPECT_THAT(decoding(many_scans), Fails(ErrorKind::kLimit, "256 scans"));
}

TEST(ImageReading, ALargeSizeIsCheckedAgainstTheBytesThatAreThere) {
  std::string jpeg = jpeg_sample();
  jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, pack(1, {32, 0, 32, 0}));
  for (const std::string& file :
       {bmp_file(8192, 8192, 32, 0, "", "...."), tga_header(11, 8192, 8192, 8) + "\xff.",
        png_file(8192, 8192, 8, 6, "...."), std::string("P6 8192 8192 255 ..."),
        DdsSample{8192, 8192}.file("...."), jpeg}) {
    EXPECT_THROW(read_image_info(bytes_of(file)), Error) << file.substr(0, 3);
  }
}

TEST(ImageReading, SidesHaveALimit) {
  for (const std::string& file :
       {bmp_file(8193, 1, 24, 0, "", ""), bmp_file(1, INT32_MIN, 24, 0, "", ""),
        tga_header(2, 1, 8193, 24), png_file(8193, 1, 8, 0, ""), std::string("P6 8193 1 255 "),
        DdsSample{8193}.file("")}) {
    EXPECT_THAT(decoding(file), Fails(ErrorKind::kLimit, "limit of 8192"));
  }
  EXPECT_THAT(decoding(DdsSample{.depth = 513, .shape = 0x200000}.file("")),
              Fails(ErrorKind::kLimit, "limit of 512"));
  EXPECT_THAT(decoding(DdsSample{.width = 8192, .height = 8192, .shape = 0xfe00}.file("")),
              Fails(ErrorKind::kLimit, "1 GiB"));
  EXPECT_EQ(decode_bitmap(bytes_of(png_file(8192, 1, 8, 0, std::string(8193, '\0')))).width, 8192);
}

TEST(ImageReading, ACompressionBombIsStopped) {
  EXPECT_THAT(decoding(png_file(1, 1, 8, 0, std::string(4 << 20, '\0'))),
              Fails(ErrorKind::kLimit, "inflates"));
}

// The size of an interlaced PNG's stream: seven passes, each a small image of its own.
std::size_t interlaced_bytes(int width, int height, int pixel_bits) {
  struct Pass {
    int left, top, step_x, step_y;
  };
  int total = 0;
  for (const Pass pass : {Pass{0, 0, 8, 8},
                          {4, 0, 8, 8},
                          {0, 4, 4, 8},
                          {2, 0, 4, 4},
                          {0, 2, 2, 4},
                          {1, 0, 2, 2},
                          {0, 1, 1, 2}}) {
    const int columns = (width - pass.left + pass.step_x - 1) / pass.step_x;
    const int rows = (height - pass.top + pass.step_y - 1) / pass.step_y;
    if (columns > 0) total += rows * (1 + (columns * pixel_bits + 7) / 8);
  }
  return static_cast<std::size_t>(total);
}

TEST(ImageReading, AnInterlacedPictureIsNotTakenForABomb) {
  struct Kind {
    int bits, color_type, samples;
  };
  for (const auto [bits, color_type, samples] :
       {Kind{1, 0, 1}, {16, 0, 1}, {8, 2, 3}, {16, 4, 2}, {16, 6, 4}}) {
    for (const auto& [width, height] : {std::pair{9, 8192}, {8192, 9}, {333, 333}}) {
      const std::string stream(interlaced_bytes(width, height, bits * samples), '\0');
      const std::string file =
          png_file(width, height, bits, color_type, stream, "", PngOrder::kInterlaced);
      EXPECT_EQ(decode_bitmap(bytes_of(file)).width, width) << bits << " bits, type " << color_type;
    }
  }
}

TEST(ImageReading, RunsCannotMakeMoreThanThePicture) {
  const std::string palette = pack(4, {0, 0xff}), runs = test::repeated("\xff\x01", 100'000);
  EXPECT_THAT(decoding(bmp_file(8192, 8193, 8, 1, palette, pack(1, {0, 1}))),
              Fails(ErrorKind::kLimit, "limit of 8192"));
  EXPECT_THAT(decoding(tga_header(11, 8193, 1, 8) + runs),
              Fails(ErrorKind::kLimit, "limit of 8192"));
  EXPECT_EQ(decode_bitmap(bytes_of(bmp_file(2, 1, 8, 1, palette, runs))).pixels,
            std::vector<Argb>(2, 0xff0000ff));
  EXPECT_EQ(decode_bitmap(bytes_of(tga_header(11, 2, 1, 8) + runs)).pixels,
            std::vector<Argb>(2, 0xff010101));
}

TEST(DdsReading, FacesLevelsAndSlicesAreInOrder) {
  std::string counting;
  for (int i = 0; i < 30; ++i) counting += pack(4, {i});
  const auto first_pixel = [](const ConstPixelView& view) {
    return load_unaligned<Argb>(view.data);
  };

  const std::string cube_file =
      DdsSample{.width = 2, .height = 2, .levels = 2, .shape = 0xfe00}.file(counting);
  const Image cube = decode_image(bytes_of(cube_file));
  EXPECT_EQ(cube.layout.shape, ImageShape::kCube);
  EXPECT_EQ(first_pixel(cube.slice(1, 0)), 5u);
  EXPECT_EQ(first_pixel(cube.slice(5, 1)), 29u);

  const std::string volume_file =
      DdsSample{.width = 2, .height = 2, .depth = 4, .levels = 3, .shape = 0x200000}.file(counting);
  const Image volume = decode_image(bytes_of(volume_file));
  EXPECT_EQ(volume.layout.extent, (Extent{2, 2, 4}));
  EXPECT_EQ(first_pixel(volume.slice(0, 0, 3)), 12u);
  EXPECT_EQ(first_pixel(volume.slice(0, 1, 1)), 17u);
  EXPECT_EQ(first_pixel(volume.slice(0, 2)), 18u);
}

TEST(DdsReading, LevelsThatAWriterLeftOutAreNotCounted) {
  const auto levels = [](std::size_t bytes) {
    const DdsSample sample = {.width = 8, .height = 8, .levels = 99, .flags = 4, .code = "DXT1"};
    return read_image_info(bytes_of(sample.file(std::string(bytes, '\0')))).layout.levels;
  };
  EXPECT_EQ(levels(32 + 8 + 8 + 8), 4);
  EXPECT_EQ(levels(32 + 8 + 2), 2);  // Half a byte a pixel, even below a block.
  EXPECT_EQ(levels(32), 1);
  EXPECT_THROW(levels(32 + 4), Error);
}

}  // namespace
}  // namespace rast8::formats
