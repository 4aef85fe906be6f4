// Paints where and how much two pictures differ.
#include <rast8/testing/compare.h>

#include "testing/picture_pair.h"

namespace rast8 {
namespace {

constexpr std::uint32_t opaque_color(int red, int green, int blue) {
  return 0xFF000000 | static_cast<std::uint32_t>(red << 16 | green << 8 | blue);
}

// Grey at a quarter of the brightness: enough to find one's way by.
std::uint32_t backdrop(std::uint32_t color) {
  const auto sum = ((color >> 16) & 0xFF) + 2 * ((color >> 8) & 0xFF) + (color & 0xFF);
  const int grey = static_cast<int>(sum / 16);
  return opaque_color(grey, grey, grey);
}

std::uint32_t heat(const PicturePair& pair, int x, int y, int tolerance) {
  const std::uint32_t expected = pair.reference().at(x, y);
  const auto error = [&] { return color_error(expected, pair.result().at(x, y)); };
  switch (pair.classify(x, y)) {
    case PixelClass::kIgnored: return (x + y) % 8 < 2 ? opaque_color(96, 96, 96) : 0xFF000000;
    case PixelClass::kTolerated: {
      const int level = 128 * error() / tolerance;
      return opaque_color(16, 24 + level, 127 + level);
    }
    case PixelClass::kShifted: return opaque_color(0, 224, 96);
    case PixelClass::kFailing: return opaque_color(255, std::min(2 * error(), 255), 0);
    case PixelClass::kEqual: break;
  }
  return backdrop(expected);
}

}  // namespace

Picture difference_picture(const Picture& reference, const Picture& result,
                           const CompareOptions& options) {
  const PicturePair pair(reference, result, options);
  if (!pair.overlays()) return {};
  Picture map(pair.reference().width(), pair.reference().height());
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) map.at(x, y) = heat(pair, x, y, options.tolerance.channel);
  }
  return map;
}

}  // namespace rast8
