// Loads and saves pictures.
#include <rast8/testing/picture.h>

#include <stdexcept>
#include <utility>

#include "formats/file/file.h"
#include "formats/image/bitmap.h"
#include "testing/save.h"

namespace rast8 {

Picture load_picture(const std::filesystem::path& file, Alpha alpha) {
  formats::Bitmap bitmap = formats::load_bitmap(file);
  Picture picture;
  picture.width = bitmap.width;
  picture.height = bitmap.height;
  picture.pixels = std::move(bitmap.pixels);
  picture.has_alpha = bitmap.has_alpha;
  if (alpha == Alpha::kDrop) picture.drop_alpha();
  return picture;
}

std::vector<std::byte> to_png(const Picture& picture) {
  if (picture.pixels.empty()) throw std::runtime_error("an empty picture cannot be a PNG");
  const ConstPixelView view{reinterpret_cast<const std::byte*>(picture.pixels.data()),
                            row_bytes(PixelFormat::kA8R8G8B8, picture.width), picture.width,
                            picture.height, PixelFormat::kA8R8G8B8};
  return formats::encode_png(view,
                             picture.has_alpha ? formats::Alpha::kKeep : formats::Alpha::kDrop);
}

void save_picture(const Picture& picture, const std::filesystem::path& file,
                  Durability durability) {
  // If the folder cannot be made, the write fails too, and says why.
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  formats::write_file(file, to_png(picture), durability);
}

void save_picture(const Picture& picture, const std::filesystem::path& file) {
  save_picture(picture, file, Durability::kCached);
}

}  // namespace rast8
