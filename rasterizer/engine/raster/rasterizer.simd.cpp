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

// The columns of spans that may be inside, for a vector of rows. It errs on the wide side.
struct ColumnRange {
  // `best` is the edge's function at the innermost corner of each row's first span.
  HWY_INLINE void narrow(Ints best, Ints per_column) {
    constexpr float kSlack = 0.01F;
    const Floats crossing = to_floats(hn::Neg(best)) / to_floats(per_column);
    first = select(greater(per_column, 0), at_least(hn::Ceil(crossing - kSlack), first), first);
    last = select(less(per_column, 0), at_most(hn::Floor(crossing + kSlack), last), last);
    last = select(is_zero(per_column) & less(best, 0), splat(-1.0F), last);
  }

  Floats first, last;
};

// Whether the triangle covers the whole width of the tile, in each row of its bounds.
HWY_INLINE bool covers_rows(const Coverage& coverage, std::size_t lane) {
  const std::int32_t last_y = 2 * coverage.more_rows[lane] + 1;
  std::int32_t signs = coverage.more_columns[lane] + 1 - kTileSide / kSpanWidth;
  for (const Coverage::Edge& edge : coverage.edges) {
    signs |= edge.at_first_span[lane] + std::min(edge.per_x[lane], 0) * (kTileSide - 1) +
             std::min(edge.per_y[lane], 0) * last_y;
  }
  return signs >= 0;
}

HWY_INLINE Span* fill_rows(std::uint64_t first_span, std::int32_t rows, Span* end) {
  constexpr std::uint64_t kAllLanes = (1U << kLanes) - 1;
  const std::size_t count = static_cast<std::size_t>(rows) * kQuadRowPixels / kLanes;
  std::uint64_t span = first_span | kAllLanes;
  for (std::size_t i = 0; i < count; ++i, span += span_bits(kLanes, 0)) {
    std::memcpy(end + i, &span, sizeof span);
  }
  return end + count;
}

}  // namespace

// Every row gets the widest row's count of spans, so that the inner loop is predictable.
Span* rasterize_band(const Coverage& coverage, std::size_t lane, std::uint16_t triangle,
                     Span* end) {
  constexpr std::size_t kRows = kTileSide / 2;
  const std::int32_t rows = coverage.more_rows[lane] + 1;
  if (covers_rows(coverage, lane)) {
    return fill_rows(span_bits(static_cast<std::size_t>(coverage.first_span[lane]), triangle), rows,
                     end);
  }
  const std::int32_t columns = coverage.more_columns[lane] + 1;
  const EdgeWalk walk(coverage, lane);
  const auto rising = [](const EdgeValues& step) HWY_ATTR {
    return EdgeValues{hn::Max(step.a, splat(0)), hn::Max(step.b, splat(0)),
                      hn::Max(step.c, splat(0))};
  };
  const EdgeValues best =
      walk.first() + rising(walk.per_x()) * splat(kSpanWidth - 1) + rising(walk.per_y());
  const EdgeValues across = walk.across();

  std::array<std::int32_t, kRows> starts;
  std::uint32_t touched_rows = 0;
  Ints widest = splat(0);
  for (std::int32_t row = 0; row < rows; row += std::int32_t{kLanes}) {
    const EdgeValues at_row = best + walk.down() * lane_numbers(row);
    ColumnRange range{splat(0.0F), to_floats(splat(columns - 1))};
    range.narrow(at_row.a, across.a);
    range.narrow(at_row.b, across.b);
    range.narrow(at_row.c, across.c);
    const Mask touched = less(lane_numbers(row), rows) & !greater(range.first, range.last);
    store(round_to_ints(where(touched, range.first)), starts.data() + row);
    widest = hn::Max(widest, round_to_ints(where(touched, range.last - range.first)));
    touched_rows |= to_bits(touched) << row;
  }

  const std::int32_t count = highest(widest) + 1;
  const EdgeValues first = walk.first() + walk.within_span();
  const EdgeValues down = walk.down();
  for (; touched_rows != 0; touched_rows &= touched_rows - 1) {
    const std::int32_t row = std::countr_zero(touched_rows);
    const std::int32_t column = std::min(starts[static_cast<std::size_t>(row)], columns - count);
    const std::int32_t position = coverage.first_span[lane] + row * std::int32_t{kQuadRowPixels} +
                                  column * std::int32_t{kLanes};
    rasterize_row(span_bits(static_cast<std::size_t>(position), triangle),
                  first + across * splat(column) + down * splat(row), across, count, end);
  }
  return end;
}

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
  return narrow_spans(spans, [&](const Span& span) HWY_ATTR {
    const Ints x = pixel_x<std::int32_t>(span.position);
    const Ints y = pixel_y<std::int32_t>(span.position);
    const Mask inside = greater(x, rect.left - 1) & less(x, rect.right) & greater(y, rect.top - 1) &
                        less(y, rect.bottom);
    return span.mask & to_bits(inside);
  });
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
