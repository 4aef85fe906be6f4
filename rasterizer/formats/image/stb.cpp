// The one home of stb_image and stb_image_write.
#include <cstdlib>
#include <new>

#include "formats/file/error.h"
#include "formats/image/codecs.h"

namespace rast8::formats {
namespace {

// stb_image inflates a PNG's stream to its end, however small the image, so a bomb is stopped by
// refusing the memory.
struct StbBudget {
  std::uint64_t largest_block = 0;
  bool exceeded = false;
  bool out_of_memory = false;  // stb does not always say so.
};
thread_local StbBudget stb_budget;

void* note_failure(void* block) {
  if (!block) stb_budget.out_of_memory = true;
  return block;
}

void* stb_reallocate(void* block, std::size_t size) {
  if (size <= stb_budget.largest_block) return note_failure(std::realloc(block, size));
  stb_budget.exceeded = true;
  return nullptr;
}

}  // namespace
}  // namespace rast8::formats

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
// Its SSE2, NEON and scalar JPEG paths overflow differently, and every CPU must give the same
// bytes.
#define STBI_NO_SIMD
// Zeroed, since a damaged JPEG can leave part of the picture unwritten.
#define STBI_MALLOC(size) rast8::formats::note_failure(std::calloc(size, 1))
#define STBI_REALLOC rast8::formats::stb_reallocate
#define STBI_FREE std::free
#include <stb_image.h>

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace rast8::formats {

std::shared_ptr<Argb> decode_with_stb(ByteSpan file, const Extent& extent,
                                      std::uint64_t inflated_bytes) {
  // stb doubles a block to grow it.
  stb_budget = {2 * (inflated_bytes + file.size()) + (1 << 16)};

  Extent decoded;
  int channels = 0;
  std::shared_ptr<Argb> colors(
      reinterpret_cast<Argb*>(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                                                    static_cast<int>(file.size()), &decoded.width,
                                                    &decoded.height, &channels, 4)),
      stbi_image_free);
  if (stb_budget.exceeded) {
    throw Error(ErrorKind::kLimit, "the pixel data inflates to far more than the image's size");
  }
  if (!colors) {
    if (stb_budget.out_of_memory) throw std::bad_alloc();
    const std::string reason = stbi_failure_reason() ? stbi_failure_reason() : "";
    // A failure that gives no reason leaves the one from probing for another kind of file.
    const bool is_stale = reason == "bad png sig" || reason == "not BMP" || reason == "no SOI";
    throw Error(ErrorKind::kInvalidData,
                "the pixel data is damaged or unsupported" + (is_stale ? "" : ": " + reason));
  }
  if (decoded != extent) throw Error(ErrorKind::kInvalidData, "the file gives two different sizes");

  const std::span pixels(colors.get(), static_cast<std::size_t>(extent.width * extent.height));
  for (Argb& color : pixels) color = swap_red_and_blue(color);
  return colors;
}

Bytes encode_with_stb(const ConstPixelView& pixels, ImageFileType type) {
  const int channels = has_alpha(pixels.format) ? 4 : 3;
  const Bytes samples = ColorRows(pixels).samples(static_cast<std::size_t>(channels));
  Bytes file;
  const auto append = [](void* context, void* data, int size) {
    append_bytes(*static_cast<Bytes*>(context),
                 {static_cast<std::byte*>(data), static_cast<std::size_t>(size)});
  };
  if (type == ImageFileType::kTga) {
    stbi_write_tga_to_func(append, &file, pixels.width, pixels.height, channels, samples.data());
  } else {
    constexpr int kQuality = 92;  // Above 90, stb keeps colour at full resolution.
    stbi_write_jpg_to_func(append, &file, pixels.width, pixels.height, channels, samples.data(),
                           kQuality);
  }
  return file;
}

}  // namespace rast8::formats
