// Recognises an image file, and hands it to the codec of its kind.
#include "formats/image/image.h"

#include <bit>

#include "formats/file/error.h"
#include "formats/file/path.h"
#include "formats/image/codecs.h"

namespace rast8::formats {
namespace {

Bitmap first_slice_of(const Image& image) {
  const ConstPixelView slice = image.slice();
  const auto width = static_cast<std::size_t>(slice.width);
  Bitmap bitmap{slice.width, slice.height,
                std::vector<Argb>(width * static_cast<std::size_t>(slice.height)),
                has_alpha(image.file.layout.format)};
  decode_pixels(slice, image.palette ? &*image.palette : nullptr, bitmap.pixels.data(), width);
  if (image.palette && std::ranges::min(*image.palette) < kAlphaMask) bitmap.has_alpha = true;
  return bitmap;
}

Image decode_by_type(ByteSpan file, const ImageInfo& info) {
  switch (info.file_type) {
    case ImageFileType::kBmp:
    case ImageFileType::kDib: return decode_bmp(file, info);
    case ImageFileType::kDds: return decode_dds(file, info);
    case ImageFileType::kPng: return decode_png(file, info);
    case ImageFileType::kPpm: return decode_ppm(file, info);
    case ImageFileType::kTga: return decode_tga(file, info);
    default: return image_from_colors(info, decode_with_stb(file, info.layout.extent));
  }
}

// stb_image widens 16-bit pixels by rules of its own. Narrowing them again gives the file's bits.
Image in_file_format(const Image& wide) {
  const ImageLayout& layout = wide.file.layout;
  const auto [width, height, depth] = layout.extent;
  const auto pixels = std::make_shared<Bytes>(layout.slice_bytes(0));
  encode_pixels(reinterpret_cast<const Argb*>(wide.pixels), static_cast<std::size_t>(width),
                nullptr,
                {pixels->data(), row_bytes(layout.format, width), width, height, layout.format});
  return {wide.file, layout, pixels->data(), std::nullopt, pixels};
}

}  // namespace

int Extent::full_levels() const {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max({width, height, depth}))));
}

std::size_t ImageLayout::slice_bytes(int level) const {
  const Extent size = extent.at_level(level);
  return row_bytes(format, size.width) * static_cast<std::size_t>(row_count(format, size.height));
}

std::uint64_t ImageLayout::offset(int face, int level) const {
  std::uint64_t total = 0;
  for (int i = 0; i < face * levels + level; ++i) {
    total +=
        slice_bytes(i % levels) * static_cast<std::uint64_t>(extent.at_level(i % levels).depth);
  }
  return total;
}

ConstPixelView Image::slice(int face, int level, int z) const {
  const Extent size = layout.extent.at_level(level);
  const std::size_t start = static_cast<std::size_t>(layout.offset(face, level)) +
                            layout.slice_bytes(level) * static_cast<std::size_t>(z);
  return {pixels + start, row_bytes(layout.format, size.width), size.width, size.height,
          layout.format};
}

ImageInfo read_image_info(ByteSpan file) {
  const std::string_view text = as_text(file);
  if (text.starts_with("\x89PNG")) return inspect_png(file);
  if (text.starts_with("\xff\xd8")) return inspect_jpeg(file);
  if (text.starts_with("DDS ")) return inspect_dds(file);
  if (text.starts_with("BM") || looks_like_dib(file)) return inspect_bmp(file);
  for (const std::string_view signature : {"P2", "P3", "P5", "P6"}) {
    if (text.starts_with(signature)) return inspect_ppm(file);
  }
  if (looks_like_tga(file)) return inspect_tga(file);
  throw Error(ErrorKind::kInvalidData,
              file.empty() ? "the file is empty" : "not a BMP, TGA, PNG, JPEG, PPM or DDS image");
}

Image decode_image(ByteSpan file) {
  const Image image = decode_by_type(file, read_image_info(file));
  const FormatInfo& stored = format_info(image.file.layout.format);
  const bool was_widened = stored.format != image.layout.format &&
                           stored.kind == FormatKind::kColor && stored.block_bytes <= 2;
  return was_widened ? in_file_format(image) : image;
}

Bytes encode_image(const Image& image, ImageFileType type) {
  if (type == ImageFileType::kDds) return encode_dds(image);
  const Bitmap bitmap = first_slice_of(image);
  switch (type) {
    case ImageFileType::kBmp: return encode_bmp(bitmap.view(), Alpha::kKeep);
    case ImageFileType::kDib: return encode_dib(bitmap.view(), Alpha::kKeep);
    case ImageFileType::kPng: return encode_png(bitmap.view(), Alpha::kKeep);
    case ImageFileType::kPpm: return encode_ppm(bitmap.view());
    default: return encode_with_stb(bitmap.view(), type);
  }
}

ConstPixelView Bitmap::view() const {
  return {reinterpret_cast<const std::byte*>(pixels.data()),
          static_cast<std::size_t>(width) * sizeof(Argb), width, height,
          has_alpha ? PixelFormat::kA8R8G8B8 : PixelFormat::kX8R8G8B8};
}

Bitmap decode_bitmap(ByteSpan file) { return first_slice_of(decode_image(file)); }

Bitmap load_bitmap(const std::filesystem::path& path) {
  const Bytes file = read_file(path);
  return naming_file(path, [&] { return decode_bitmap(file); });
}

}  // namespace rast8::formats
