// Separable filters, one row of output at a time.
#include "d3dx/texture/resample.h"

#include <cmath>
#include <vector>

#include "base/channels.h"
#include "d3dx/core/failure.h"

namespace rast8::d3dx {
namespace {

using FilterKernel = TexelFilter::Kernel;

struct FilterTap {
  std::size_t index;
  float weight;
};

// Along one axis, the source texels that make each output texel. Their weights sum to 1.
class AxisTaps {
 public:
  AxisTaps(int from, int to, FilterKernel kernel, bool mirror) {
    for (int out = 0; out < to; ++out) {
      if (kernel == FilterKernel::kPoint || from == to) {
        taps_.push_back({static_cast<std::size_t>(out * from / to), 1});
      } else {
        add_weighted(out, from, static_cast<double>(from) / to, kernel, mirror);
      }
      ends_.push_back(taps_.size());
    }
  }

  std::span<const FilterTap> operator[](int out) const {
    const auto index = static_cast<std::size_t>(out);
    return {taps_.data() + ends_[index], taps_.data() + ends_[index + 1]};
  }

 private:
  static std::size_t address(int index, int count, bool mirror) {
    const int period = mirror ? 2 * count : count;
    const int phase = (index % period + period) % period;
    return static_cast<std::size_t>(phase < count ? phase : period - 1 - phase);
  }

  // Distances are in source texels, of which an output texel covers `scale`.
  void add_weighted(int out, int count, double scale, FilterKernel kernel, bool mirror) {
    const double center = (out + 0.5) * scale - 0.5;
    const double radius = kernel == FilterKernel::kBox        ? (scale + 1) / 2
                          : kernel == FilterKernel::kTriangle ? std::max(scale, 1.0)
                                                              : 1;
    // A tent. Cut flat, it gives the part of each texel that a box covers.
    const double peak = kernel == FilterKernel::kBox ? std::min(scale, 1.0) : radius;
    const auto weight = [&](int i) { return std::min(radius - std::abs(i - center), peak); };

    const int first = static_cast<int>(std::floor(center - radius)) + 1;
    int end = first;
    double total = 0;
    while (weight(end) > 0 || end < center) total += weight(end++);
    for (int i = first; i < end; ++i) {
      taps_.push_back({address(i, count, mirror), static_cast<float>(weight(i) / total)});
    }
  }

  std::vector<FilterTap> taps_;
  std::vector<std::size_t> ends_ = {0};
};

void add_weighted_row(const std::byte* __restrict row, float weight, std::span<float> sums) {
  for (std::size_t i = 0; i < sums.size(); ++i)
    sums[i] += weight * static_cast<float>(std::to_integer<int>(row[i]));
}

Argb filter_texel(const float* channels, std::span<const FilterTap> taps) {
  std::array<float, 4> sum = {0.5f, 0.5f, 0.5f, 0.5f};
  for (const FilterTap& tap : taps) {
    for (std::size_t c = 0; c < 4; ++c) sum[c] += tap.weight * channels[4 * tap.index + c];
  }
  const auto byte = [&](std::size_t c) {
    return static_cast<std::uint32_t>(static_cast<int>(sum[c]));
  };
  return make_argb(byte(3), byte(2), byte(1), byte(0));
}

void filter_texels(const ConstTexels& from, const TexelFilter& filter, const TexelBuffer& to) {
  const Extent size = to.texels().size;
  const AxisTaps across(from.size.width, size.width, filter.kernel, filter.mirror_u);
  const AxisTaps down(from.size.height, size.height, filter.kernel, filter.mirror_v);
  const AxisTaps through(from.size.depth, size.depth, filter.kernel, filter.mirror_w);
  std::vector<float> row(row_bytes(from.format, from.size.width));
  Argb* out = to.colors().data();
  for (int z = 0; z < size.depth; ++z) {
    for (int y = 0; y < size.height; ++y) {
      std::ranges::fill(row, 0.0f);
      for (const FilterTap& slice : through[z]) {
        for (const FilterTap& line : down[y]) {
          add_weighted_row(from.data + slice.index * from.slice_pitch + line.index * from.row_pitch,
                           slice.weight * line.weight, row);
        }
      }
      for (int x = 0; x < size.width; ++x) *out++ = filter_texel(row.data(), across[x]);
    }
  }
}

// The box filter of a mip chain, with the bytes that filter_texels gives. Two channels share each
// addition.
void halve_texels(const ConstTexels& from, const TexelBuffer& to) {
  const auto width = static_cast<std::size_t>(to.texels().size.width);
  const auto height = static_cast<std::size_t>(to.texels().size.height);
  for (std::size_t y = 0; y < height; ++y) {
    const std::byte* upper = from.data + 2 * y * from.row_pitch;
    const std::byte* lower = upper + from.row_pitch;
    Argb* __restrict out = &to.colors()[y * width];
    for (std::size_t x = 0; x < width; ++x) {
      const auto average = [&](int shift) {
        const auto pair = [&](const std::byte* texel) {
          return (load_unaligned<Argb>(texel) >> shift) & 0x00ff00ff;
        };
        const Argb sum = pair(upper + 8 * x) + pair(upper + 8 * x + 4) + pair(lower + 8 * x) +
                         pair(lower + 8 * x + 4);
        return (((sum + 0x00020002) >> 2) & 0x00ff00ff) << shift;
      };
      out[x] = average(0) | average(8);
    }
  }
}

// No scaling: what lies outside the source is transparent black.
void crop_texels(ConstTexels from, const TexelBuffer& to) {
  const Extent size = to.texels().size;
  from.size = {std::min(from.size.width, size.width), std::min(from.size.height, size.height),
               std::min(from.size.depth, size.depth)};
  std::ranges::fill(to.colors(), 0);
  copy_texels(from, to.texels());
}

}  // namespace

TexelFilter::TexelFilter(DWORD flags, DWORD fallback) {
  if (flags == D3DX_DEFAULT) flags = fallback;
  const DWORD code = flags & 0xffff;
  require(code >= D3DX_FILTER_NONE && code <= D3DX_FILTER_BOX,
          "the filter is not one of D3DX_FILTER_*");
  kernel = static_cast<Kernel>(code);
  mirror_u = flags & D3DX_FILTER_MIRROR_U;
  mirror_v = flags & D3DX_FILTER_MIRROR_V;
  mirror_w = flags & D3DX_FILTER_MIRROR_W;
  dither = flags & D3DX_FILTER_DITHER;
}

TexelBuffer resample(const ConstTexels& colors, const Extent& size, const TexelFilter& filter) {
  const TexelBuffer result(size);
  if (filter.kernel == FilterKernel::kNone) {
    crop_texels(colors, result);
  } else if (filter.kernel == FilterKernel::kBox && size.depth == 1 &&
             colors.size == Extent{2 * size.width, 2 * size.height}) {
    halve_texels(colors, result);
  } else {
    filter_texels(colors, filter, result);
  }
  return result;
}

}  // namespace rast8::d3dx
