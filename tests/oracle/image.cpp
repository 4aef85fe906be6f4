#include "tests/oracle/image.h"

#include <charconv>

namespace rast8::test::oracle {
namespace {

struct Field {
  char letter = 0;
  int bits = 0;
};

// "A1R5G5B5" gives B, G, R and A: from the low bits up.
std::vector<Field> fields_of(D3DFORMAT format) {
  const std::string_view name = name_of(format);
  std::vector<Field> fields;
  for (const char *next = name.data(), *end = next + name.size(); next != end;) {
    Field field{*next};
    next = std::from_chars(next + 1, end, field.bits).ptr;
    fields.insert(fields.begin(), field);
  }
  return fields;
}

std::uint64_t read_bits(const std::uint8_t* bytes, int first, int count) {
  std::uint64_t value = 0;
  for (int bit = first + count - 1; bit >= first; --bit)
    value = value << 1 | (bytes[bit / 8] >> bit % 8 & 1u);
  return value;
}

double largest_value(int bits) { return std::ldexp(1, bits) - 1; }

// Channels are widened or narrowed to the nearest of 8 bits.
Range unsigned_channel(std::uint64_t value, int bits) {
  return std::round(static_cast<double>(value) / largest_value(bits) * 255) / 255;
}

Range signed_channel(std::uint64_t value, int bits) {
  const double number =
      static_cast<double>(value) - (value >> (bits - 1) ? std::ldexp(1, bits) : 0);
  // In L6V5U5, as Windows has it, -16 is -1 and -15 is not.
  const double scale = largest_value(bits - 1) + (bits == 5 && number < 0 ? 1 : 0);
  return clamp(widen(number / scale, bits == 8 ? 0 : 1.0 / 127), -1, 1);
}

Color decode_texel(const std::uint8_t* bytes, D3DFORMAT format, std::span<const Field> fields,
                   std::span<const D3DCOLOR> palette) {
  Color color = all_channels(format == D3DFMT_A8 ? 0 : 1);
  int first = 0;
  for (const auto [letter, bits] : fields) {
    const std::uint64_t value = read_bits(bytes, first, bits);
    first += bits;
    if (const std::size_t c = std::string_view("RGBA").find(letter); c < 4)
      color[c] = unsigned_channel(value, bits);
    if (const std::size_t c = std::string_view("UVWQ").find(letter); c < 4)
      color[c] = signed_channel(value, bits);
    if (letter == 'P') color = color_of(palette[static_cast<std::size_t>(value)]);
    if (letter == 'L')
      std::fill(color.begin() + (is_signed(format) ? 2 : 0), color.begin() + 3,
                unsigned_channel(value, bits));
  }
  return color;
}

Range dxt_alpha(const std::uint8_t* block, int texel) {
  const auto code = static_cast<double>(read_bits(block, 16 + 3 * texel, 3));
  const double steps = block[0] > block[1] ? 7 : 5;
  if (code > steps) return code - 6;
  return after_step(mix(block[0] / 255.0, block[1] / 255.0, code < 2 ? code : (code - 1) / steps),
                    0.5);
}

Color decode_dxt(const std::uint8_t* block, D3DFORMAT format, int texel) {
  static const std::vector<Field> kEndFields = fields_of(D3DFMT_R5G6B5);
  const std::uint8_t* colors = format == D3DFMT_DXT1 ? block : block + 8;
  const Color first = decode_texel(colors, D3DFMT_R5G6B5, kEndFields, {});
  const Color second = decode_texel(colors + 2, D3DFMT_R5G6B5, kEndFields, {});
  const auto code = static_cast<double>(read_bits(colors, 32 + 2 * texel, 2));
  const bool four_colors =
      format != D3DFMT_DXT1 || read_bits(colors, 0, 16) > read_bits(colors, 16, 16);
  if (!four_colors && code == 3) return {};
  const double t = code < 2 ? code : (code - 1) / (four_colors ? 3 : 2);
  Color color =
      each_channel([&](std::size_t c) { return after_step(mix(first[c], second[c], t), 0.5); });
  if (format == D3DFMT_DXT2 || format == D3DFMT_DXT3)
    color[kAlpha] = unsigned_channel(read_bits(block, 4 * texel, 4), 4);
  if (format == D3DFMT_DXT4 || format == D3DFMT_DXT5) color[kAlpha] = dxt_alpha(block, texel);
  return color;
}

Image decode_image(const Bytes& bytes, Extent extent, D3DFORMAT format,
                   std::span<const D3DCOLOR> palette) {
  const bool compressed = is_compressed(format);
  const std::vector<Field> fields = compressed ? std::vector<Field>() : fields_of(format);
  const std::size_t size = block_bytes(format);
  const Image blocks{in_blocks(extent, format), {}};
  Image image{extent, {}};
  for (int z = 0; z < extent.depth; ++z) {
    for (int y = 0; y < extent.height; ++y) {
      for (int x = 0; x < extent.width; ++x) {
        image.texels.push_back(compressed ? decode_dxt(&bytes[size * blocks.index(x / 4, y / 4, z)],
                                                       format, y % 4 * 4 + x % 4)
                                          : decode_texel(&bytes[size * blocks.index(x, y, z)],
                                                         format, fields, palette));
      }
    }
  }
  return image;
}

}  // namespace

std::vector<Image> decode(const Texture& texture, std::span<const D3DCOLOR> palette) {
  std::vector<Image> images;
  for (int face = 0; face < texture.faces(); ++face) {
    for (int level = 0; level < texture.levels; ++level) {
      const Extent extent = texture.extent.at_level(level);
      const Bytes zeros(extent.count() * block_bytes(texture.format));
      images.push_back(decode_image(texture.is_render_target() ? zeros : texture.image(face, level),
                                    extent, texture.format, palette));
    }
  }
  return images;
}

bool is_signed(D3DFORMAT format) { return name_of(format).find('U') != std::string_view::npos; }

ChannelBits channel_bits(D3DFORMAT format) {
  ChannelBits result{};
  for (const auto [letter, bits] : fields_of(format)) {
    if (const std::size_t c = std::string_view("RGBA").find(letter); c < 4) result[c] = bits;
  }
  return result;
}

Color stored(const Color& color, const ChannelBits& bits, bool dithered) {
  return each_channel([&](std::size_t c) -> Range {
    if (bits[c] == 0) return 1;
    if (bits[c] == 8) return color[c];
    const Range levels =
        widen(color[c] * largest_value(bits[c]), dithered && c != kAlpha ? 0.5 : 0);
    const auto nearest = [&](double level) {
      return unsigned_channel(
          static_cast<std::uint64_t>(std::clamp(std::round(level), 0.0, largest_value(bits[c]))),
          bits[c]);
    };
    return hull(nearest(levels.low), nearest(levels.high));
  });
}

}  // namespace rast8::test::oracle
