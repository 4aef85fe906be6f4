// What the readers and writers of each kind of image file offer to image.cpp, and what they share.
#pragma once

#include <string>

#include "base/channels.h"
#include "formats/image/bitmap.h"
#include "formats/image/image.h"

namespace rast8::formats {

ImageInfo inspect_bmp(ByteSpan file);
ImageInfo inspect_dds(ByteSpan file);
ImageInfo inspect_jpeg(ByteSpan file);
ImageInfo inspect_png(ByteSpan file);
ImageInfo inspect_ppm(ByteSpan file);
ImageInfo inspect_tga(ByteSpan file);

// Neither kind of file has a signature, so these judge whether the header makes sense.
bool looks_like_dib(ByteSpan file);
bool looks_like_tga(ByteSpan file);

// Each takes a file that passed its inspection, and the result of that.
Image decode_bmp(ByteSpan file, const ImageInfo& info);
Image decode_dds(ByteSpan file, const ImageInfo& info);
Image decode_png(ByteSpan file, const ImageInfo& info);
Image decode_ppm(ByteSpan file, const ImageInfo& info);
Image decode_tga(ByteSpan file, const ImageInfo& info);
// The pixels of a PNG, JPEG, TGA or plain BMP file. A PNG whose stream inflates to far more than
// `inflated_bytes` is refused.
std::shared_ptr<Argb> decode_with_stb(ByteSpan file, const Extent& extent,
                                      std::uint64_t inflated_bytes = 0);

Bytes encode_dds(const Image& image);
Bytes encode_dib(const ConstPixelView& pixels, Alpha alpha);
Bytes encode_ppm(const ConstPixelView& pixels);
// For JPEG and TGA.
Bytes encode_with_stb(const ConstPixelView& pixels, ImageFileType type);

[[noreturn]] void throw_damaged(std::size_t offset, const std::string& cause);

// The `size` bytes at `offset`. Throws if the file ends within them, which `what` names.
ByteSpan file_part(ByteSpan file, std::uint64_t offset, std::uint64_t size, const char* what);

// A little-endian field or struct.
template <class Value>
Value header_field(ByteSpan file, std::size_t offset) {
  return load_unaligned<Value>(file_part(file, offset, sizeof(Value), "the header").data());
}

void append_bytes(Bytes& file, ByteSpan bytes);

template <class Value>
void append_field(Bytes& file, const Value& value) {
  append_bytes(file, std::as_bytes(std::span(&value, 1)));
}

// Throws unless each side is from 1 to its limit.
Extent checked_extent(std::int64_t width, std::int64_t height, std::int64_t depth = 1);

// The bits that red, green, blue and alpha take in a pixel.
using ChannelMasks = std::array<std::uint32_t, 4>;
ChannelMasks masks_of(const FormatInfo& format);
std::optional<PixelFormat> format_with_masks(FormatKind kind, std::uint32_t bits_per_pixel,
                                             const ChannelMasks& masks);

// An image that owns `colors`, laid out as `info` says but for their format.
Image image_from_colors(const ImageInfo& info, std::shared_ptr<Argb> colors);
Image image_from_colors(const ImageInfo& info, std::vector<Argb> colors);

bool has_alpha(PixelFormat format);

// Any view as 32-bit colour, with no copy when it is that already. Rows may be unaligned, and the
// alpha of a format that has none is not defined.
class ColorRows {
 public:
  explicit ColorRows(const ConstPixelView& pixels);
  const std::byte* operator[](std::size_t y) const { return first_ + y * pitch_; }
  // Every pixel as R, G, B and, if `channels` is 4, A.
  Bytes samples(std::size_t channels) const;

  const std::size_t width;
  const std::size_t height;

 private:
  std::vector<Argb> decoded_;
  const std::byte* first_;
  std::size_t pitch_;
};

}  // namespace rast8::formats
