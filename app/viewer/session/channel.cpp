// Turns numbers into colours that can be told apart.
#include "app/viewer/session/channel.h"

#include <fmt/format.h>
#include <rast8/testing/compare.h>

#include <algorithm>
#include <utility>

#include "app/debug/description.h"

namespace rast8::viewer {
namespace {

// For small counts: from cold to hot, and never darker than the one before.
constexpr std::array<std::uint32_t, 9> kHeat{0xFF000000, 0xFF24348C, 0xFF1F7FB8,
                                             0xFF22A884, 0xFF8CCB45, 0xFFF5C83A,
                                             0xFFFFB27A, 0xFFFFD0CC, 0xFFFFFFFF};
constexpr std::uint32_t kHottest = kHeat.size() - 1;

constexpr std::uint32_t grey(std::uint32_t level) { return 0xFF000000 | level * 0x010101; }

std::uint32_t color_difference(std::uint32_t a, std::uint32_t b) {
  std::uint32_t difference = 0;
  for (const std::uint32_t mask : {0xFF0000U, 0xFF00U, 0xFFU}) {
    difference |= std::max(a & mask, b & mask) - std::min(a & mask, b & mask);
  }
  return difference;
}

template <class Value, class Painter>
ChannelView painted(const Plane<Value>& plane, Painter paint) {
  ChannelView view{Picture(plane.width, plane.height)};
  std::ranges::transform(plane.values, view.picture.pixels.begin(), paint);
  view.values.assign(plane.values.begin(), plane.values.end());
  return view;
}

}  // namespace

std::uint32_t ChannelView::color_at(debug::Pixel pixel) const {
  return (differences.pixels.empty() ? picture : differences).at(pixel.x, pixel.y);
}

std::string ChannelView::value_at(debug::Pixel pixel) const {
  if (values.empty()) return debug::color_text(color_at(pixel));
  const int index = pixel.y * picture.width + pixel.x;
  return fmt::format("{:.8g}", values[static_cast<std::size_t>(index)]);
}

// Perspective crowds depths just below 1, so the range that was drawn is stretched over the greys.
ChannelView depth_view(const Plane<double>& depth, const Picture& color) {
  if (depth.values.empty()) return {color, "This target has no depth buffer"};
  constexpr std::uint32_t kDarkest = 40;
  double nearest = 1;
  double farthest = 0;
  for (const double value : depth.values) {
    nearest = std::min(nearest, value);
    if (value < 1) farthest = std::max(farthest, value);
  }
  const double slope = farthest > nearest ? (255 - kDarkest) / (farthest - nearest) : 0;
  ChannelView view = painted(depth, [&](double value) {
    return grey(value < 1 ? 255 - static_cast<std::uint32_t>((value - nearest) * slope) : 0);
  });
  view.caption = "Depth";
  if (nearest < 1) view.keys.push_back({grey(255), fmt::format("{:.6f}", nearest)});
  if (slope > 0) view.keys.push_back({grey(kDarkest), fmt::format("{:.6f}", farthest)});
  view.keys.push_back({grey(0), "1"});
  return view;
}

// Stencil values are labels more than amounts, so each one in use gets a colour of its own.
ChannelView stencil_view(const Plane<std::uint8_t>& stencil, const Picture& color) {
  if (stencil.values.empty()) return {color, "This target has no stencil buffer"};
  std::array<std::uint32_t, 256> palette{};
  for (const std::uint8_t value : stencil.values) palette[value] = 1;

  std::vector<ChannelView::Key> keys;
  std::uint32_t rank = 0;
  for (std::size_t value = 0; value < palette.size(); ++value) {
    if (palette[value] == 0) continue;
    palette[value] = kHeat[value == 0 ? 0 : 1 + rank++ % kHottest];
    if (rank <= kHottest) keys.push_back({palette[value], std::to_string(value)});
  }
  ChannelView view = painted(stencil, [&palette](std::uint8_t value) { return palette[value]; });
  view.caption = rank > kHottest ? "Stencil (the colours repeat)" : "Stencil";
  view.keys = std::move(keys);
  return view;
}

ChannelView alpha_view(const Picture& color) {
  if (!color.has_alpha) return {color, "This target's format has no alpha"};
  Plane<std::uint32_t> alpha{color.width, color.height, color.pixels};
  for (std::uint32_t& value : alpha.values) value >>= 24;
  ChannelView view = painted(alpha, grey);
  view.caption = "Alpha";
  view.keys = {{grey(0), "0"}, {grey(255), "255"}};
  return view;
}

ChannelView overdraw_view(const Plane<std::uint32_t>& writes) {
  ChannelView view =
      painted(writes, [](std::uint32_t count) { return kHeat[std::min(count, kHottest)]; });
  view.caption = "Times written";
  for (std::uint32_t count = 0; count <= std::min(std::ranges::max(writes.values), kHottest);
       ++count) {
    view.keys.push_back({kHeat[count], fmt::format("{}{}", count, count == kHottest ? "+" : "")});
  }
  return view;
}

ChannelView difference_view(const Picture& reference, const Picture& color) {
  const Comparison comparison = compare_pictures(reference, color);
  if (comparison.verdict == Verdict::kSizesDiffer) return {color, comparison.summary};
  ChannelView view{difference_picture(reference, color), comparison.summary};
  view.differences = color;
  std::ranges::transform(reference.pixels, color.pixels, view.differences.pixels.begin(),
                         color_difference);
  if (comparison.worst) view.worst = {comparison.worst->x, comparison.worst->y};
  return view;
}

}  // namespace rast8::viewer
