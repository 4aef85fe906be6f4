// DXT blocks of 4x4 pixels: an optional alpha block, then two end colours and 2-bit indices.
#include "base/dxt.h"

#include <algorithm>

#include "base/channels.h"

#define STB_DXT_STATIC
#define STB_DXT_IMPLEMENTATION
#include <stb_dxt.h>

namespace rast8 {
namespace {

enum class DxtAlpha { kOneBit, kExplicit, kInterpolated };

using DxtPixels = std::array<Argb, 16>;

struct DxtColorBlock {
  std::uint16_t ends[2];  // R5G6B5.
  std::uint32_t indices;
};

DxtAlpha dxt_alpha(PixelFormat format) {
  if (format == PixelFormat::kDxt1) return DxtAlpha::kOneBit;
  return format_info(format).alpha.bits == 4 ? DxtAlpha::kExplicit : DxtAlpha::kInterpolated;
}

constexpr std::size_t dxt_color_offset(DxtAlpha alpha) {
  return alpha == DxtAlpha::kOneBit ? 0 : 8;
}

// The colours that indices choose from. Only DXT1 gives them alpha, or has the three-colour mode.
template <DxtAlpha kAlpha>
std::array<Argb, 4> dxt_colors(const DxtColorBlock& block) {
  // Channels lie 21 bits apart in one integer, which leaves room to divide all three at once.
  constexpr std::uint64_t kOnes = 1 | 1 << 21 | std::uint64_t{1} << 42;
  const auto spread = [](std::uint32_t end) {
    return std::uint64_t{rescale<31, 255>(end >> 11)} << 42 |
           std::uint64_t{rescale<63, 255>((end >> 5) & 63)} << 21 | rescale<31, 255>(end & 31);
  };
  const auto pack = [](std::uint64_t wide) {
    return static_cast<Argb>(((wide >> 26) & 0xff0000) | ((wide >> 13) & 0xff00) | (wide & 0xff)) |
           (kAlpha == DxtAlpha::kOneBit ? kAlphaMask : 0);
  };
  const auto third = [](std::uint64_t wide) { return wide * 683 >> 11; };  // Exact below 2048.

  const std::uint64_t a = spread(block.ends[0]);
  const std::uint64_t b = spread(block.ends[1]);
  if (kAlpha == DxtAlpha::kOneBit && block.ends[0] <= block.ends[1]) {
    return {pack(a), pack(b), pack((a + b) >> 1), 0};
  }
  return {pack(a), pack(b), pack(third(2 * a + b + kOnes)), pack(third(a + 2 * b + kOnes))};
}

std::array<Argb, 8> dxt_alphas(std::uint32_t a, std::uint32_t b) {
  std::array<Argb, 8> alphas = {a << 24, b << 24, 0, 0, 0, 0, 0, kAlphaMask};
  if (a > b) {
    for (std::uint32_t k = 1; k <= 6; ++k) alphas[k + 1] = ((7 - k) * a + k * b + 3) / 7 << 24;
  } else {
    for (std::uint32_t k = 1; k <= 4; ++k) alphas[k + 1] = ((5 - k) * a + k * b + 2) / 5 << 24;
  }
  return alphas;
}

template <DxtAlpha kAlpha>
void decode_dxt_block(const std::byte* bytes, Argb* out, std::size_t stride) {
  const auto block = load_unaligned<DxtColorBlock>(bytes + dxt_color_offset(kAlpha));
  const std::array<Argb, 4> colors = dxt_colors<kAlpha>(block);
  const auto alpha_block = load_unaligned<std::uint64_t>(bytes);
  std::array<Argb, 8> alphas{};
  if constexpr (kAlpha == DxtAlpha::kInterpolated) {
    alphas = dxt_alphas(alpha_block & 255, (alpha_block >> 8) & 255);
  }
  for (std::size_t i = 0; i < 16; ++i) {
    Argb color = colors[(block.indices >> (2 * i)) & 3];
    if constexpr (kAlpha == DxtAlpha::kExplicit) {
      color |= static_cast<Argb>((alpha_block >> (4 * i)) & 15) * 0x11000000;
    }
    if constexpr (kAlpha == DxtAlpha::kInterpolated) {
      color |= alphas[(alpha_block >> (16 + 3 * i)) & 7];
    }
    out[i / 4 * stride + i % 4] = color;
  }
}

template <DxtAlpha kAlpha>
void decode_dxt_blocks(const ConstPixelView& source, Argb* out, std::size_t stride) {
  const auto width = static_cast<std::size_t>(source.width);
  const auto height = static_cast<std::size_t>(source.height);
  for (std::size_t y = 0; y < height; y += 4) {
    const std::byte* block = source.data + y / 4 * source.pitch;
    for (std::size_t x = 0; x < width; x += 4, block += dxt_color_offset(kAlpha) + 8) {
      Argb* corner = out + y * stride + x;
      if (x + 4 <= width && y + 4 <= height) {
        decode_dxt_block<kAlpha>(block, corner, stride);
        continue;
      }
      DxtPixels pixels;
      decode_dxt_block<kAlpha>(block, pixels.data(), 4);
      for (std::size_t row = 0; row < 4 && y + row < height; ++row) {
        std::copy_n(&pixels[4 * row], std::min<std::size_t>(4, width - x), corner + row * stride);
      }
    }
  }
}

DxtColorBlock encode_four_colors(DxtPixels pixels) {
  for (Argb& pixel : pixels) pixel = swap_red_and_blue(pixel) | kAlphaMask;
  unsigned char block[8];
  stb_compress_dxt_block(block, reinterpret_cast<unsigned char*>(pixels.data()), 0,
                         STB_DXT_HIGHQUAL);
  return load_unaligned<DxtColorBlock>(block);
}

// stb_dxt has no transparent mode, so it only chooses the end colours, from the visible pixels.
DxtColorBlock encode_one_bit_alpha(const DxtPixels& pixels) {
  const auto is_clear = [](Argb color) { return alpha_of(color) < 128; };
  if (std::ranges::none_of(pixels, is_clear)) return encode_four_colors(pixels);
  const auto first_visible = std::ranges::find_if_not(pixels, is_clear);
  DxtPixels visible = pixels;
  std::ranges::replace_if(visible, is_clear, first_visible == pixels.end() ? 0 : *first_visible);

  DxtColorBlock block = encode_four_colors(visible);
  if (block.ends[0] > block.ends[1]) std::swap(block.ends[0], block.ends[1]);
  const std::array<Argb, 4> colors = dxt_colors<DxtAlpha::kOneBit>(block);
  block.indices = 0;
  for (std::size_t i = 0; i < 16; ++i) {
    const std::uint32_t index = nearest_color({colors.data(), 3}, pixels[i], ~kAlphaMask);
    block.indices |= (is_clear(pixels[i]) ? 3 : index) << (2 * i);
  }
  return block;
}

void encode_dxt_block(const DxtPixels& pixels, DxtAlpha alpha, std::byte* out) {
  if (alpha == DxtAlpha::kOneBit) return store_unaligned(out, encode_one_bit_alpha(pixels));
  std::array<unsigned char, 16> alphas{};
  std::ranges::transform(pixels, alphas.begin(), [](Argb c) { return std::uint8_t(alpha_of(c)); });
  if (alpha == DxtAlpha::kInterpolated) {
    stb_compress_bc4_block(reinterpret_cast<unsigned char*>(out), alphas.data());
  } else {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < 16; ++i) {
      bits |= std::uint64_t{rescale<255, 15>(alphas[i])} << (4 * i);
    }
    store_unaligned(out, bits);
  }
  store_unaligned(out + dxt_color_offset(alpha), encode_four_colors(pixels));
}

}  // namespace

void decode_dxt(const ConstPixelView& source, Argb* out, std::size_t stride) {
  using enum DxtAlpha;
  switch (dxt_alpha(source.format)) {
    case kOneBit: return decode_dxt_blocks<kOneBit>(source, out, stride);
    case kExplicit: return decode_dxt_blocks<kExplicit>(source, out, stride);
    case kInterpolated: return decode_dxt_blocks<kInterpolated>(source, out, stride);
  }
}

void encode_dxt(const Argb* colors, std::size_t stride, const PixelView& destination) {
  const DxtAlpha alpha = dxt_alpha(destination.format);
  const auto width = static_cast<std::size_t>(destination.width);
  const auto height = static_cast<std::size_t>(destination.height);
  for (std::size_t y = 0; y < height; y += 4) {
    std::byte* block = destination.data + y / 4 * destination.pitch;
    for (std::size_t x = 0; x < width; x += 4, block += dxt_color_offset(alpha) + 8) {
      DxtPixels pixels;
      for (std::size_t i = 0; i < 16; ++i) {  // Past an edge, the edge repeats.
        pixels[i] =
            colors[std::min(y + i / 4, height - 1) * stride + std::min(x + i % 4, width - 1)];
      }
      encode_dxt_block(pixels, alpha, block);
    }
  }
}

}  // namespace rast8
