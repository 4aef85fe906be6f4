// The ways of looking at a frame, each as a picture.
#pragma once

#include <rast8/inspect.h>
#include <rast8/testing/picture.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/debug/pixel.h"

namespace rast8::viewer {

enum class Channel { kColor, kDepth, kStencil, kAlpha, kOverdraw, kReference, kDifference };

inline constexpr std::array kChannelNames{"Colour",   "Depth",     "Stencil",   "Alpha",
                                          "Overdraw", "Reference", "Difference"};

struct ChannelView {
  struct Key {
    std::uint32_t color;
    std::string meaning;
  };

  Picture picture;
  std::string caption{};
  std::vector<Key> keys{};
  std::vector<double> values{};         // The number behind each pixel, if it is not a colour.
  Picture differences{};                // Behind a heat map, channel by channel.
  std::optional<debug::Pixel> worst{};  // Of a difference.

  // What the pixel stands for: as a colour, if there are no `values`, and as text.
  std::uint32_t color_at(debug::Pixel pixel) const;
  std::string value_at(debug::Pixel pixel) const;
};

// `color` is the frame, which is shown with a caption if the channel does not exist.
ChannelView depth_view(const Plane<double>& depth, const Picture& color);
ChannelView stencil_view(const Plane<std::uint8_t>& stencil, const Picture& color);
ChannelView alpha_view(const Picture& color);
ChannelView overdraw_view(const Plane<std::uint32_t>& writes);
ChannelView difference_view(const Picture& reference, const Picture& color);

}  // namespace rast8::viewer
