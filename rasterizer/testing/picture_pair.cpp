// Two pictures laid over each other, and what a tolerance makes of each pixel.
#include "testing/picture_pair.h"

namespace rast8 {
namespace {

PixelRect compared_area(const Picture& picture, const std::optional<PixelRect>& crop) {
  if (!crop || (crop->width == picture.width && crop->height == picture.height)) {
    return {0, 0, picture.width, picture.height};
  }
  const bool fits = crop->x >= 0 && crop->y >= 0 && crop->width > 0 && crop->height > 0 &&
                    crop->width <= picture.width - crop->x &&
                    crop->height <= picture.height - crop->y;
  return fits ? *crop : PixelRect{};
}

// Marks the part of `rect` that lies on `mask`. The sums are wide, as a rectangle may be any size.
void mark_rect(Picture& mask, const PixelRect& rect) {
  const auto clip = [](std::int64_t value, int limit) {
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, limit));
  };
  const int right = clip(std::int64_t{rect.x} + rect.width, mask.width);
  const int bottom = clip(std::int64_t{rect.y} + rect.height, mask.height);
  for (int y = clip(rect.y, mask.height); y < bottom; ++y) {
    for (int x = clip(rect.x, mask.width); x < right; ++x) mask.at(x, y) = 1;
  }
}

}  // namespace

PicturePart::PicturePart(const Picture& picture, const std::optional<PixelRect>& crop)
    : picture_(picture), area_(compared_area(picture, crop)) {}

bool PicturePart::shows_nearby(int x, int y, std::uint32_t color, int tolerance) const {
  return std::ranges::all_of(kChannelShifts, [&](int shift) {
    int low = 255;
    int high = 0;
    for (int v = std::max(y - 1, 0); v <= std::min(y + 1, height() - 1); ++v) {
      for (int u = std::max(x - 1, 0); u <= std::min(x + 1, width() - 1); ++u) {
        low = std::min(low, channel_at(at(u, v), shift));
        high = std::max(high, channel_at(at(u, v), shift));
      }
    }
    const int value = channel_at(color, shift);
    return low - tolerance <= value && value <= high + tolerance;
  });
}

PicturePair::PicturePair(const Picture& reference, const Picture& result,
                         const CompareOptions& options)
    : reference_(reference, options.crop),
      result_(result, options.crop),
      tolerance_(options.tolerance) {
  if (options.ignore.empty()) return;
  ignored_ = Picture(reference_.width(), reference_.height(), 0);
  for (const PixelRect& rect : options.ignore) mark_rect(ignored_, rect);
}

bool PicturePair::overlays() const {
  return !reference_.empty() && reference_.width() == result_.width() &&
         reference_.height() == result_.height();
}

PixelClass PicturePair::classify(int x, int y) const {
  if (is_ignored(x, y)) return PixelClass::kIgnored;
  const std::uint32_t expected = reference_.at(x, y);
  const std::uint32_t actual = result_.at(x, y);
  if (expected == actual) return PixelClass::kEqual;
  if (color_error(expected, actual) <= tolerance_.channel) return PixelClass::kTolerated;
  // Both ways round, or a thin line that is missing would pass as one that has moved.
  const bool shifted = tolerance_.edge_share > 0 &&
                       reference_.shows_nearby(x, y, actual, tolerance_.channel) &&
                       result_.shows_nearby(x, y, expected, tolerance_.channel);
  return shifted ? PixelClass::kShifted : PixelClass::kFailing;
}

std::size_t PicturePair::compared_count() const {
  if (!ignored_.pixels.empty()) {
    return static_cast<std::size_t>(std::ranges::count(ignored_.pixels, 0U));
  }
  return reference_.row(0).size() * static_cast<std::size_t>(reference_.height());
}

std::size_t PicturePair::edge_count() const {
  std::size_t count = 0;
  for (int y = 0; y < reference_.height(); ++y) {
    const int below = std::min(y + 1, reference_.height() - 1);
    for (int x = 0; x < reference_.width(); ++x) {
      const int right = std::min(x + 1, reference_.width() - 1);
      const std::uint32_t color = reference_.at(x, y);
      const int step = std::max(color_error(color, reference_.at(right, y)),
                                color_error(color, reference_.at(x, below)));
      if (step > tolerance_.channel && !is_ignored(x, y)) ++count;
    }
  }
  return count;
}

}  // namespace rast8
