// A picture in memory, and its files.
#pragma once

#include <rast8/export.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace rast8 {

// A monitor shows no alpha, so a picture is opaque unless it is asked to keep it.
enum class Alpha { kDrop, kKeep };

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;  // 0xAARRGGBB, as D3DCOLOR. The top row is first.
  bool has_alpha = false;             // If not, every alpha is 255 and files get none.

  Picture() = default;
  Picture(int columns, int rows, std::uint32_t color = 0xFF000000)
      : width(columns), height(rows), pixels(index(0, rows), color) {}

  std::uint32_t& at(int x, int y) { return pixels[index(x, y)]; }
  const std::uint32_t& at(int x, int y) const { return pixels[index(x, y)]; }

  void drop_alpha() {
    if (!has_alpha) return;
    for (std::uint32_t& pixel : pixels) pixel |= 0xFF000000;
    has_alpha = false;
  }

  friend bool operator==(const Picture& a, const Picture& b) {
    return a.width == b.width && a.height == b.height && a.pixels == b.pixels;
  }
  friend bool operator!=(const Picture& a, const Picture& b) { return !(a == b); }

 private:
  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }
};

// Reads any image that D3DX can, recognised by its content.
RAST8_API Picture load_picture(const std::filesystem::path& file, Alpha alpha = Alpha::kDrop);

// The bytes of a PNG file.
RAST8_API std::vector<std::byte> to_png(const Picture& picture);

// Writes a PNG, making its folder if need be. Whatever happens, `file` is left either as it was or
// complete.
RAST8_API void save_picture(const Picture& picture, const std::filesystem::path& file);

}  // namespace rast8
