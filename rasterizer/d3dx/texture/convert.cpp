// Converts texels to and from A8R8G8B8.
#include "d3dx/texture/convert.h"

#include <vector>

#include "base/channels.h"
#include "d3dx/core/failure.h"

namespace rast8::d3dx {
namespace {

const Palette* palette_for(PixelFormat format, const std::optional<Palette>& palette) {
  require(palette || format_info(format).kind != FormatKind::kPalette,
          "a palettised format needs a palette");
  return palette ? &*palette : nullptr;
}

bool is_premultiplied(PixelFormat format) {
  return format == PixelFormat::kDxt2 || format == PixelFormat::kDxt4;
}

// Multiplies red, green and blue by to / from.
Argb scale_color(Argb color, std::uint32_t from, std::uint32_t to) {
  if (from == 0) return color;
  const auto scale = [&](std::uint32_t channel) {
    return std::min(rescale(channel, from, to), 255u);
  };
  return make_argb(alpha_of(color), scale(red_of(color)), scale(green_of(color)),
                   scale(blue_of(color)));
}

// A 4x4 ordered dither. A value that the format holds exactly is left alone, as is one-bit alpha.
class OrderedDither {
 public:
  static bool has_effect(const FormatInfo& format) {
    const bool is_plain = format.kind == FormatKind::kColor;
    return is_plain && format.red.bits > 0 && format.red.bits < 8;
  }

  explicit OrderedDither(const FormatInfo& format) {
    const std::array fields = {format.blue, format.green, format.red, format.alpha};
    for (std::size_t c = 0; c < 4; ++c) {
      const std::uint32_t top = fields[c].bits < 2 ? 255 : (1u << fields[c].bits) - 1;
      for (std::uint32_t level = 0; level <= top; ++level) {
        const std::uint32_t low = rescale(level, top, 255);
        const std::uint32_t high = rescale(level + 1, top, 255);
        for (std::uint32_t value = low; value < std::min(high, 256u); ++value) {
          choices_[c][value] = {low, high, rescale(value - low, high - low, 16)};
        }
      }
    }
  }

  Argb operator()(Argb color, std::size_t x, std::size_t y) const {
    constexpr std::uint32_t kBayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    Argb result = 0;
    for (std::size_t c = 0; c < 4; ++c) {
      const Choice& choice = choices_[c][(color >> (8 * c)) & 255];
      result |= (kBayer[y % 4][x % 4] < choice.sixteenths ? choice.high : choice.low) << (8 * c);
    }
    return result;
  }

 private:
  // The two values of the format that a channel lies between, and how far along.
  struct Choice {
    std::uint32_t low, high, sixteenths;
  };
  std::array<std::array<Choice, 256>, 4> choices_{};
};

}  // namespace

TexelSource to_colors(const TexelSource& source, D3DCOLOR color_key) {
  const PixelFormat format = source.texels.format;
  const TexelBox whole = {.size = source.box.size};
  if (format == PixelFormat::kA8R8G8B8 && color_key == 0) {
    return {source.texels.part(source.box), whole, std::nullopt, source.owner};
  }

  const TexelBox blocks = source.box.in_whole_blocks(format, source.texels.size);
  const TexelBuffer buffer(blocks.size);
  const std::span<Argb> colors = buffer.colors();
  for (int z = 0; z < blocks.size.depth; ++z) {
    decode_pixels(source.texels.part(blocks).slice(z), palette_for(format, source.palette),
                  reinterpret_cast<Argb*>(buffer.texels().slice(z).data),
                  static_cast<std::size_t>(blocks.size.width));
  }
  if (is_premultiplied(format)) {
    for (Argb& color : colors) color = scale_color(color, alpha_of(color), 255);
  }
  if (color_key != 0) {
    for (Argb& color : colors) color = color == color_key ? 0 : color;
  }
  return {buffer.texels().part(source.box.within(blocks)).read_only(), whole, std::nullopt, buffer};
}

void encode_colors(const ConstTexels& colors, const std::optional<Palette>& palette, bool dither,
                   const Texels& to) {
  const FormatInfo& format = format_info(to.format);
  std::optional<OrderedDither> ordered;
  if (dither && OrderedDither::has_effect(format)) ordered.emplace(format);

  // A row of blocks at a time, through a strip that is aligned and may be changed.
  const auto width = static_cast<std::size_t>(to.size.width);
  std::vector<Argb> strip(width * format.block_side);
  const Texels strip_texels = {
      reinterpret_cast<std::byte*>(strip.data()), width * sizeof(Argb), 0, {}};
  for (int z = 0; z < to.size.depth; ++z) {
    for (int y = 0; y < to.size.height; y += format.block_side) {
      const TexelBox rows = {
          0, y, z, {to.size.width, std::min<int>(format.block_side, to.size.height - y)}};
      copy_texels(colors.part(rows), strip_texels);
      if (is_premultiplied(to.format)) {
        for (Argb& color : strip) color = scale_color(color, 255, alpha_of(color));
      }
      for (std::size_t x = 0; ordered && x < width; ++x)
        strip[x] = (*ordered)(strip[x], x, static_cast<std::size_t>(y));
      encode_pixels(strip.data(), width, palette_for(to.format, palette), to.part(rows).slice(0));
    }
  }
}

}  // namespace rast8::d3dx
