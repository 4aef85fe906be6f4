// Looks formats up, and converts their pixels with loops that are compiled from the table.
#include "base/pixel_format.h"

#include <algorithm>
#include <limits>
#include <type_traits>
#include <utility>

#include "base/channels.h"
#include "base/dxt.h"
#include "base/format_table.h"

namespace rast8 {
namespace {

// How many steps of a signed channel make -1. From 8 bits up the two lowest values both do; in
// L6V5U5 only the lowest does.
constexpr std::uint32_t steps_to_minus_one(BitField field) {
  return (1u << (field.bits - 1)) - (field.bits >= 8 ? 1 : 0);
}

template <BitField kField, class Pixel>
std::uint16_t decode_channel(Pixel pixel, std::uint16_t missing = 255) {
  constexpr std::uint32_t kMax = (1u << kField.bits) - 1;
  const std::uint32_t value = (pixel >> kField.shift) & kMax;
  if constexpr (kField.bits == 0) {
    return missing;
  } else if constexpr (kField.is_signed && kField.bits == 8) {
    return std::max<std::uint8_t>(static_cast<std::uint8_t>(value ^ 128), 1);
  } else if constexpr (kField.is_signed) {
    constexpr std::uint32_t kSteps = steps_to_minus_one(kField);
    const std::uint32_t below_zero = std::min(kMax + 1 - value, kSteps);
    return static_cast<std::uint16_t>(value <= kMax / 2 ? 128 + rescale(value, kMax / 2, 127)
                                                        : 128 - rescale(below_zero, kSteps, 127));
  } else if constexpr (255 % kMax == 0) {
    return static_cast<std::uint16_t>(value * (255 / kMax));
  } else {
    return rescale<kMax, 255>(value);
  }
}

template <BitField kField>
std::uint32_t encode_channel(std::uint32_t value) {
  constexpr std::uint32_t kMax = (1u << kField.bits) - 1;
  if constexpr (kField.is_signed) {
    constexpr std::uint32_t kSteps = steps_to_minus_one(kField);
    value = value >= 128 ? rescale(value - 128, 127, kMax / 2)
                         : (kMax + 1 - rescale(std::min(128 - value, 127u), 127, kSteps)) & kMax;
  } else if constexpr (kField.bits == 0) {
    return 0;
  } else if constexpr (kField.bits != 8) {
    value = rescale<255, kMax>(value);
  }
  return value << kField.shift;
}

// D3DX's weights, 0.2125, 0.7154 and 0.0721. They sum to 65536, so a grey keeps its value.
std::uint32_t luminance_of(Argb color) {
  return (13926 * red_of(color) + 46885 * green_of(color) + 4725 * blue_of(color) + 32768) >> 16;
}

template <PixelFormat kFormat>
struct PixelCodec {
  static constexpr FormatInfo kInfo = kFormatTable[format_index(kFormat)];
  static constexpr std::size_t kBytes = kInfo.block_bytes;
  using Pixel = std::conditional_t<kBytes == 1, std::uint8_t,
                                   std::conditional_t<kBytes == 2, std::uint16_t, std::uint32_t>>;

  static Pixel load(const std::byte* bytes) {
    if constexpr (kBytes == 3) {
      return load_unaligned<std::uint16_t>(bytes) | std::to_integer<Pixel>(bytes[2]) << 16;
    } else {
      return load_unaligned<Pixel>(bytes);
    }
  }

  static Argb decode(Pixel pixel, const Palette* palette) {
    constexpr std::uint16_t kMissing = kFormat == PixelFormat::kA8 ? 0 : 255;
    const std::uint16_t a = decode_channel<kInfo.alpha>(pixel);
    const std::uint16_t r = decode_channel<kInfo.red>(pixel, kMissing);
    const std::uint16_t g = decode_channel<kInfo.green>(pixel, kMissing);
    const std::uint16_t b = decode_channel<kInfo.blue>(pixel, kMissing);
    if constexpr (kInfo.kind == FormatKind::kPalette) {
      return kInfo.alpha.bits ? ((*palette)[r] & ~kAlphaMask) | Argb{a} << 24 : (*palette)[r];
    } else if constexpr (kInfo.kind == FormatKind::kLuminance) {
      return make_argb(a, r, r, r);
    } else if constexpr (kInfo.red.shift == 16) {  // Already in place.
      return kInfo.alpha.bits ? pixel : pixel | kAlphaMask;
    } else {  // In halves, which keeps the work in 16-bit lanes.
      return Argb{static_cast<std::uint16_t>(a << 8 | r)} << 16 |
             static_cast<std::uint16_t>(g << 8 | b);
    }
  }

  static Pixel encode(Argb color, const Palette* palette) {
    constexpr std::uint32_t kUnused =
        ~(mask_of(kInfo.red) | mask_of(kInfo.green) | mask_of(kInfo.blue) | mask_of(kInfo.alpha));
    if constexpr (kInfo.red.shift == 16) return static_cast<Pixel>(color | kUnused);
    std::uint32_t red = red_of(color);
    if constexpr (kInfo.kind == FormatKind::kLuminance) red = luminance_of(color);
    if constexpr (kInfo.kind == FormatKind::kPalette) {
      red = nearest_color(*palette, color, kInfo.alpha.bits ? ~kAlphaMask : ~Argb{0});
    }
    return static_cast<Pixel>(encode_channel<kInfo.red>(red) |
                              encode_channel<kInfo.green>(green_of(color)) |
                              encode_channel<kInfo.blue>(blue_of(color)) |
                              encode_channel<kInfo.alpha>(alpha_of(color)) | kUnused);
  }

  static void decode_row(const std::byte* __restrict in, const Palette* palette,
                         Argb* __restrict out, std::size_t count) {
    for (std::size_t x = 0; x < count; ++x) out[x] = decode(load(in + x * kBytes), palette);
  }

  static void encode_row(const Argb* __restrict in, const Palette* palette,
                         std::byte* __restrict out, std::size_t count) {
    for (std::size_t x = 0; x < count; ++x) {
      const Pixel pixel = encode(in[x], palette);
      std::memcpy(out + x * kBytes, &pixel, kBytes);
    }
  }
};

// Null for the formats that are not a colour to a pixel.
struct RowCodec {
  void (*decode)(const std::byte*, const Palette*, Argb*, std::size_t) = nullptr;
  void (*encode)(const Argb*, const Palette*, std::byte*, std::size_t) = nullptr;
};

template <std::size_t kIndex>
constexpr RowCodec make_row_codec() {
  constexpr FormatInfo kInfo = kFormatTable[kIndex];
  if constexpr (kInfo.kind == FormatKind::kCompressed || kInfo.kind == FormatKind::kDepth) {
    return {};
  } else {
    return {PixelCodec<kInfo.format>::decode_row, PixelCodec<kInfo.format>::encode_row};
  }
}

constexpr auto kRowCodecs = []<std::size_t... kIndices>(std::index_sequence<kIndices...>) {
  return std::array{make_row_codec<kIndices>()...};
}(std::make_index_sequence<kFormatTable.size()>());

}  // namespace

std::span<const FormatInfo> all_formats() { return kFormatTable; }

const FormatInfo* find_format(std::uint32_t code) {
  const std::size_t index = format_index(static_cast<PixelFormat>(code));
  return index < kFormatTable.size() ? &kFormatTable[index] : nullptr;
}

const FormatInfo& format_info(PixelFormat format) { return kFormatTable[format_index(format)]; }

std::size_t row_bytes(PixelFormat format, int width) {
  return static_cast<std::size_t>(row_count(format, width)) * format_info(format).block_bytes;
}

int row_count(PixelFormat format, int height) {
  const int side = format_info(format).block_side;
  return (height + side - 1) / side;
}

std::uint32_t nearest_color(std::span<const Argb> choices, Argb color, Argb channels) {
  const auto same = std::ranges::find_if(
      choices, [&](Argb choice) { return ((choice ^ color) & channels) == 0; });
  if (same != choices.end()) return static_cast<std::uint32_t>(same - choices.begin());

  // The index rides below the distance, so that one minimum finds both.
  std::uint32_t best = std::numeric_limits<std::uint32_t>::max();
  for (std::uint32_t index = 0; index < choices.size(); ++index) {
    std::uint32_t distance = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      const auto step = static_cast<std::int16_t>((((choices[index] & channels) >> shift) & 255) -
                                                  (((color & channels) >> shift) & 255));
      distance += static_cast<std::uint16_t>(step * step);
    }
    best = std::min(best, distance << 8 | index);
  }
  return best & 255;
}

void decode_pixels(const ConstPixelView& source, const Palette* palette, Argb* out,
                   std::size_t stride) {
  const std::size_t index = format_index(source.format);
  if (kFormatTable[index].kind == FormatKind::kCompressed) return decode_dxt(source, out, stride);
  if (!kRowCodecs[index].decode) return;
  for (std::size_t y = 0; std::cmp_less(y, source.height); ++y) {
    kRowCodecs[index].decode(source.data + y * source.pitch, palette, out + y * stride,
                             static_cast<std::size_t>(source.width));
  }
}

void encode_pixels(const Argb* colors, std::size_t stride, const Palette* palette,
                   const PixelView& destination) {
  const std::size_t index = format_index(destination.format);
  if (kFormatTable[index].kind == FormatKind::kCompressed) {
    return encode_dxt(colors, stride, destination);
  }
  if (!kRowCodecs[index].encode) return;
  for (std::size_t y = 0; std::cmp_less(y, destination.height); ++y) {
    kRowCodecs[index].encode(colors + y * stride, palette, destination.data + y * destination.pitch,
                             static_cast<std::size_t>(destination.width));
  }
}

}  // namespace rast8
