// What the readers and writers of image files share.
#include "formats/image/codecs.h"

#include "formats/file/error.h"
#include "formats/file/limits.h"

namespace rast8::formats {

void throw_damaged(std::size_t offset, const std::string& cause) {
  throw Error(ErrorKind::kInvalidData, "offset " + std::to_string(offset) + ": " + cause);
}

ByteSpan file_part(ByteSpan file, std::uint64_t offset, std::uint64_t size, const char* what) {
  if (offset > file.size() || size > file.size() - offset) {
    throw_damaged(file.size(), std::string("the file is cut off in ") + what);
  }
  return file.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
}

void append_bytes(Bytes& file, ByteSpan bytes) {
  if (bytes.empty()) return;
  const std::size_t start = file.size();
  file.resize(start + bytes.size());
  std::memcpy(&file[start], bytes.data(), bytes.size());
}

Extent checked_extent(std::int64_t width, std::int64_t height, std::int64_t depth) {
  const int limit = depth > 1 ? kMaxVolumeSide : kMaxImageSide;
  const auto [shortest, longest] = std::minmax({width, height, depth});
  if (shortest >= 1 && longest <= limit) {
    return {static_cast<int>(width), static_cast<int>(height), static_cast<int>(depth)};
  }
  const std::string size = "the image is " + std::to_string(width) + "x" + std::to_string(height) +
                           (depth > 1 ? "x" + std::to_string(depth) : "");
  if (shortest < 1) throw Error(ErrorKind::kInvalidData, size + ", so it has no pixels");
  throw Error(ErrorKind::kLimit, size + ", over the limit of " + std::to_string(limit) + " a side");
}

ChannelMasks masks_of(const FormatInfo& format) {
  return {mask_of(format.red), mask_of(format.green), mask_of(format.blue), mask_of(format.alpha)};
}

std::optional<PixelFormat> format_with_masks(FormatKind kind, std::uint32_t bits_per_pixel,
                                             const ChannelMasks& masks) {
  for (const FormatInfo& info : all_formats()) {
    if (info.kind == kind && info.block_bytes * 8u == bits_per_pixel && masks_of(info) == masks) {
      return info.format;
    }
  }
  return std::nullopt;
}

Image image_from_colors(const ImageInfo& info, std::shared_ptr<Argb> colors) {
  ImageLayout layout = info.layout;
  layout.format = PixelFormat::kA8R8G8B8;
  const auto* pixels = reinterpret_cast<const std::byte*>(colors.get());
  return {info, layout, pixels, std::nullopt, std::move(colors)};
}

Image image_from_colors(const ImageInfo& info, std::vector<Argb> colors) {
  const auto owner = std::make_shared<std::vector<Argb>>(std::move(colors));
  return image_from_colors(info, std::shared_ptr<Argb>(owner, owner->data()));
}

bool has_alpha(PixelFormat format) { return format_info(format).alpha.bits > 0; }

ColorRows::ColorRows(const ConstPixelView& pixels)
    : width(static_cast<std::size_t>(pixels.width)),
      height(static_cast<std::size_t>(pixels.height)),
      first_(pixels.data),
      pitch_(pixels.pitch) {
  checked_extent(pixels.width, pixels.height);
  if (pixels.format == PixelFormat::kA8R8G8B8 || pixels.format == PixelFormat::kX8R8G8B8) return;
  decoded_.resize(width * height);
  decode_pixels(pixels, nullptr, decoded_.data(), width);
  first_ = reinterpret_cast<const std::byte*>(decoded_.data());
  pitch_ = width * sizeof(Argb);
}

Bytes ColorRows::samples(std::size_t channels) const {
  Bytes bytes(width * height * channels + 1);  // Each pixel is stored as four bytes.
  std::byte* out = bytes.data();
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x, out += channels) {
      store_unaligned(out, swap_red_and_blue(load_unaligned<Argb>((*this)[y] + x * sizeof(Argb))));
    }
  }
  bytes.pop_back();
  return bytes;
}

}  // namespace rast8::formats
