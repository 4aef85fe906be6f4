// Paints where and how much two pictures differ.
#include <rast8/testing/compare.h>

#include "base/channels.h"
#include "testing/picture_pair.h"

namespace rast8 {
namespace {

// Grey at a quarter of the brightness: enough to find one's way by.
std::uint32_t backdrop(std::uint32_t color) {
  const std::uint32_t grey = (red_of(color) + 2 * green_of(color) + blue_of(color)) / 16;
  return make_argb(255, grey, grey, grey);
}

std::uint32_t heat(const PicturePair& pair, int x, int y, int tolerance) {
  const std::uint32_t expected = pair.reference().at(x, y);
  const auto error = [&] {
    return static_cast<std::uint32_t>(color_error(expected, pair.result().at(x, y)));
  };
  switch (pair.classify(x, y)) {
    case PixelClass::kIgnored: return (x + y) % 8 < 2 ? make_argb(255, 96, 96, 96) : 0xFF000000;
    case PixelClass::kTolerated: {
      const std::uint32_t level = 128 * error() / static_cast<std::uint32_t>(tolerance);
      return make_argb(255, 16, 24 + level, 127 + level);
    }
    case PixelClass::kShifted: return make_argb(255, 0, 224, 96);
    case PixelClass::kFailing: return make_argb(255, 255, std::min(2 * error(), 255U), 0);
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
