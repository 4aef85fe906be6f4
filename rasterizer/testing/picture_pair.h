// Two pictures laid over each other, and what a tolerance makes of each pixel.
#pragma once

#include <rast8/testing/compare.h>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace rast8 {

inline constexpr int kChannelShifts[] = {0, 8, 16, 24};

inline int channel_at(std::uint32_t color, int shift) {
  return static_cast<int>(color >> shift & 0xFF);
}

inline int channel_error(std::uint32_t a, std::uint32_t b, int shift) {
  return std::abs(channel_at(a, shift) - channel_at(b, shift));
}

inline int color_error(std::uint32_t a, std::uint32_t b) {
  return std::max(std::max(channel_error(a, b, 0), channel_error(a, b, 8)),
                  std::max(channel_error(a, b, 16), channel_error(a, b, 24)));
}

// The compared part of a picture, in place.
class PicturePart {
 public:
  // Empty if the crop does not fit.
  PicturePart(const Picture& picture, const std::optional<PixelRect>& crop);

  int width() const { return area_.width; }
  int height() const { return area_.height; }
  bool empty() const { return area_.width <= 0 || area_.height <= 0; }
  std::uint32_t at(int x, int y) const { return picture_.at(area_.x + x, area_.y + y); }
  std::span<const std::uint32_t> row(int y) const {
    return {&picture_.at(area_.x, area_.y + y), static_cast<std::size_t>(area_.width)};
  }

  // Whether `color` could be seen within a pixel of (x, y): in each channel it lies among the
  // values there, give or take `tolerance`. A shaded edge that moves shows colours in between.
  bool shows_nearby(int x, int y, std::uint32_t color, int tolerance) const;

 private:
  const Picture& picture_;
  PixelRect area_;
};

enum class PixelClass { kIgnored, kEqual, kTolerated, kShifted, kFailing };

class PicturePair {
 public:
  PicturePair(const Picture& reference, const Picture& result, const CompareOptions& options);

  const PicturePart& reference() const { return reference_; }
  const PicturePart& result() const { return result_; }

  // Whether the parts have one size. The rest may be called only if they do.
  bool overlays() const;

  PixelClass classify(int x, int y) const;
  std::size_t compared_count() const;
  // The reference's pixels that the tolerance tells from the one to their right or below.
  std::size_t edge_count() const;

 private:
  bool is_ignored(int x, int y) const { return !ignored_.pixels.empty() && ignored_.at(x, y) != 0; }

  PicturePart reference_;
  PicturePart result_;
  Tolerance tolerance_;
  Picture ignored_;  // A mask, empty if nothing is ignored.
};

}  // namespace rast8
