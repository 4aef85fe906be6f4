#include "engine/raster/rasterizer.h"

#include <algorithm>
#include <cstdlib>

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

constexpr std::int32_t kHalfPixel = kSubpixels / 2;

// In sub-pixels from the tile's corner, along and across a line's major axis.
struct LinePoint {
  std::int32_t major, minor;
};

// Between two, the upper or left one.
constexpr std::int32_t nearest_pixel(std::int32_t position) {
  return (position + kHalfPixel - 1) >> kSubpixelBits;
}

// The first pixel whose diamond a line leaves, going on from `point` by steps of `step`.
int first_pixel_left(LinePoint point, int step) {
  const int nearest = nearest_pixel(point.major);
  const int along = point.major - nearest * kSubpixels;
  const int across = point.minor - nearest_pixel(point.minor) * kSubpixels;
  const int distance = std::abs(along) + std::abs(across);
  // A diamond owns its right and bottom corners.
  const bool in_diamond = distance < kHalfPixel || (distance == kHalfPixel && along * across == 0);
  return in_diamond || along * step <= 0 ? nearest : nearest + step;
}

// Bresenham's walk along the minor axis, exact from any starting pixel.
class MinorAxis {
 public:
  MinorAxis(LinePoint from, LinePoint to, int major) {
    if (to.major < from.major) std::swap(from, to);
    const std::int64_t run = to.major - from.major;
    const std::int64_t rise = to.minor - from.minor;
    pixel_size_ = run * kSubpixels;
    step_ = rise * kSubpixels;
    // nearest_pixel() of the line's position, with everything times `run`.
    const std::int64_t scaled =
        (from.minor + kHalfPixel) * run + rise * (major * kSubpixels - from.major) - 1;
    pixel_ = static_cast<int>(scaled / pixel_size_ - (scaled % pixel_size_ < 0 ? 1 : 0));
    remainder_ = scaled - pixel_ * pixel_size_;
  }

  int pixel() const { return pixel_; }

  void advance() {
    remainder_ += step_;
    const int carry = (remainder_ >= pixel_size_ ? 1 : 0) - (remainder_ < 0 ? 1 : 0);
    pixel_ += carry;
    remainder_ -= carry * pixel_size_;
  }

 private:
  std::int64_t pixel_size_;
  std::int64_t step_;
  std::int64_t remainder_;
  int pixel_;
};

}  // namespace

Span* rasterize_line(const TriangleSetups& setups, std::uint16_t line, const RasterState& state,
                     TileCoord tile, Span* end) {
  const TriangleVertices vertices = setups.vertices(line);
  const bool x_major = vertices[2][kWordX] == vertices[0][kWordX];
  const auto point = [&](const std::int32_t* vertex) {
    const std::int32_t x = vertex[kWordX] - tile.area().left * kSubpixels;
    const std::int32_t y = vertex[kWordY] - tile.area().top * kSubpixels;
    return x_major ? LinePoint{x, y} : LinePoint{y, x};
  };
  const LinePoint from = point(vertices[0]);
  const LinePoint to = point(vertices[1]);
  const int step = to.major > from.major ? 1 : -1;
  const int first = first_pixel_left(from, step);
  const int last = first_pixel_left(to, step) - (setups.origin(line).last_pixel() ? 0 : step);
  const int low = std::max(step > 0 ? first : last, 0);
  const int high = std::min(step > 0 ? last : first, kTileSide - 1);
  if (low > high) return end;

  MinorAxis minor(from, to, low);
  if (std::abs(minor.pixel() - kTileSide / 2) > kTileSide / 2 + high - low) return end;
  Span span = {0, 0, line, 0};
  for (int major = low; major <= high; ++major, minor.advance()) {
    if (minor.pixel() < 0 || minor.pixel() >= kTileSide) continue;
    if (state.line_repeat != 0) {
      const int bit = std::abs(major - first) / state.line_repeat % 16;
      if ((state.line_pattern >> bit & 1) == 0) continue;
    }
    const std::size_t pixel =
        x_major ? quad_order(major, minor.pixel()) : quad_order(minor.pixel(), major);
    const auto position = static_cast<std::uint16_t>(pixel / kLanes * kLanes);
    const bool same_span = position == span.position;
    append_unless_empty(span, same_span ? 0 : span.mask, end);
    span.mask = static_cast<std::uint16_t>((same_span ? span.mask : 0) | 1 << pixel % kLanes);
    span.position = position;
  }
  append_unless_empty(span, span.mask, end);
  return end;
}

Span* scissor(Spans spans, const Rect& rect) {
  Span* end = spans.data();
  for (const Span& span : spans) {
    const Ints x = pixel_x<std::int32_t>(span.position);
    const Ints y = pixel_y<std::int32_t>(span.position);
    const Mask inside = greater(x, rect.left - 1) & less(x, rect.right) & greater(y, rect.top - 1) &
                        less(y, rect.bottom);
    append_unless_empty(span, span.mask & to_bits(inside), end);
  }
  return end;
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
