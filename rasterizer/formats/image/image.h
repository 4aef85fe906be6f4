// Image files, recognised by content, with all their levels, faces and slices. Failures throw
// Error.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "base/pixel_format.h"
#include "formats/file/file.h"

namespace rast8::formats {

// The values are D3DXIMAGE_FILEFORMAT's.
enum class ImageFileType { kBmp, kJpeg, kTga, kPng, kDds, kPpm, kDib };
enum class ImageShape { kFlat, kCube, kVolume };

struct Extent {
  int width = 1;
  int height = 1;
  int depth = 1;

  bool operator==(const Extent&) const = default;
  Extent at_level(int level) const {
    return {std::max(width >> level, 1), std::max(height >> level, 1), std::max(depth >> level, 1)};
  }
  // In a mip chain that ends at one pixel.
  int full_levels() const;
};

// The arrangement of an image's pixels: face by face, level by level, slice by slice, unpadded.
struct ImageLayout {
  Extent extent;
  PixelFormat format = PixelFormat::kA8R8G8B8;
  int levels = 1;
  ImageShape shape = ImageShape::kFlat;

  int faces() const { return shape == ImageShape::kCube ? 6 : 1; }
  std::size_t slice_bytes(int level) const;
  // Where a level starts. `offset(faces(), 0)` is the size of the whole.
  std::uint64_t offset(int face, int level) const;
};

struct ImageInfo {
  ImageFileType file_type = ImageFileType::kBmp;
  ImageLayout layout;  // With the pixel format that is nearest to the file's own.
};

struct Image {
  ImageInfo file;
  ImageLayout layout;  // Of `pixels`. Palette, grey and 24-bit pixels may be widened.
  const std::byte* pixels = nullptr;
  std::optional<Palette> palette;       // Of a BMP or DDS file that has one.
  std::shared_ptr<const void> storage;  // Holds `pixels`, unless they lie in the file's bytes.

  ConstPixelView slice(int face = 0, int level = 0, int z = 0) const;
};

// Checks the file's structure and length, but decodes no pixels.
ImageInfo read_image_info(ByteSpan file);
// `file` must outlive the result.
Image decode_image(ByteSpan file);

// DDS keeps everything as it is. The others keep the first slice, with its alpha if they can.
Bytes encode_image(const Image& image, ImageFileType type);

}  // namespace rast8::formats
