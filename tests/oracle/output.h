// The alpha, stencil and depth tests, and blending. Where a test may go either way, the pixel may
// hold the result of either.
#pragma once

#include "tests/oracle/fragment.h"
#include "tests/oracle/image.h"

namespace rast8::test::oracle {

struct DepthStencil {
  Range depth = 1;
  Range stencil = 0;
};

struct OutputFormat {
  ChannelBits color_bits{};
  int depth_bits = 0;
  int stencil_bits = 0;

  Range stored_depth(Range depth) const {
    return clamp(widen(depth, std::ldexp(1, -std::min(depth_bits, 23))));
  }
  DWORD stencil_mask() const { return (1u << stencil_bits) - 1; }
};

// Whether `color` may have been written.
bool merge_fragment(const State& state, const OutputFormat& format, const Fragment& fragment,
                    const Color& source, Color& color, DepthStencil& depth_stencil);

}  // namespace rast8::test::oracle
