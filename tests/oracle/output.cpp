#include "tests/oracle/output.h"

#include <utility>

namespace rast8::test::oracle {
namespace {

Range blend_factor(DWORD factor, const Color& source, const Color& target, std::size_t c) {
  switch (factor) {
    case D3DBLEND_ZERO: return 0;
    case D3DBLEND_SRCCOLOR: return source[c];
    case D3DBLEND_INVSRCCOLOR: return 1 - source[c];
    case D3DBLEND_SRCALPHA:
    case D3DBLEND_BOTHSRCALPHA: return source[kAlpha];
    case D3DBLEND_INVSRCALPHA:
    case D3DBLEND_BOTHINVSRCALPHA: return 1 - source[kAlpha];
    case D3DBLEND_DESTALPHA: return target[kAlpha];
    case D3DBLEND_INVDESTALPHA: return 1 - target[kAlpha];
    case D3DBLEND_DESTCOLOR: return target[c];
    case D3DBLEND_INVDESTCOLOR: return 1 - target[c];
    case D3DBLEND_SRCALPHASAT: return c == kAlpha ? 1 : min(source[kAlpha], 1 - target[kAlpha]);
    default: return 1;
  }
}

Range blend_channel(const State& state, const Color& source, const Color& target, std::size_t c) {
  const Range source_factor = blend_factor(state[D3DRS_SRCBLEND], source, target, c);
  const Range target_factor = state[D3DRS_SRCBLEND] >= D3DBLEND_BOTHSRCALPHA
                                  ? 1 - source_factor
                                  : blend_factor(state[D3DRS_DESTBLEND], source, target, c);
  const Range from_source = source[c] * source_factor;
  const Range from_target = target[c] * target_factor;
  switch (state[D3DRS_BLENDOP]) {
    case D3DBLENDOP_SUBTRACT: return after_step(from_source - from_target);
    case D3DBLENDOP_REVSUBTRACT: return after_step(from_target - from_source);
    case D3DBLENDOP_MIN: return min(source[c], target[c]);
    case D3DBLENDOP_MAX: return max(source[c], target[c]);
    default: return after_step(from_source + from_target);
  }
}

Color written_color(const State& state, const OutputFormat& format, const Color& source,
                    const Color& target) {
  const Color blended = each_channel([&](std::size_t c) {
    return state[D3DRS_ALPHABLENDENABLE] ? blend_channel(state, source, target, c) : source[c];
  });
  const Color result = stored(blended, format.color_bits, state[D3DRS_DITHERENABLE]);
  return each_channel([&](std::size_t c) {
    return state[D3DRS_COLORWRITEENABLE] >> c & 1 ? result[c] : target[c];
  });
}

Range depth_of(const State& state, const Fragment& fragment) {
  Range depth = fragment.z;
  if (state[D3DRS_ZENABLE] == D3DZB_USEW) {
    // A perspective projection takes the camera's z to scale + offset / z.
    const double scale = state.projection[2][2];
    const double offset = state.projection[3][2];
    const double z_near = -offset / scale;
    const double z_far = offset / (1 - scale);
    depth = widen((fragment.w - z_near) / (z_far - z_near), 1e-5);
  }
  const double bias = state[D3DRS_ZBIAS] / 60000.0;
  return hull(depth - bias, clamp(depth) - bias);
}

DWORD stencil_result(DWORD op, DWORD value, DWORD reference, DWORD largest) {
  switch (op) {
    case D3DSTENCILOP_ZERO: return 0;
    case D3DSTENCILOP_REPLACE: return reference;
    case D3DSTENCILOP_INCRSAT: return std::min(value + 1, largest);
    case D3DSTENCILOP_DECRSAT: return value > 0 ? value - 1 : 0;
    case D3DSTENCILOP_INVERT: return ~value;
    case D3DSTENCILOP_INCR: return value + 1;
    case D3DSTENCILOP_DECR: return value - 1;
    default: return value;
  }
}

// Tries each value that `stencil` may hold, and leaves there all that may come of them.
Answer run_stencil(const State& state, DWORD bits, Answer depth_test, Range& stencil) {
  const DWORD reference = state[D3DRS_STENCILREF];
  const DWORD read_mask = state[D3DRS_STENCILMASK] & bits;
  const DWORD write_mask = state[D3DRS_STENCILWRITEMASK] & bits;
  const Range before = std::exchange(stencil, kEmpty);
  Answer answer{false, false};
  for (auto value = static_cast<DWORD>(before.low); value <= before.high; ++value) {
    const auto apply = [&](D3DRENDERSTATETYPE outcome) {
      const DWORD result = stencil_result(state[outcome], value, reference, bits);
      stencil = hull(stencil, (result & write_mask) | (value & ~write_mask));
    };
    const bool passes =
        compare(state[D3DRS_STENCILFUNC], reference & read_mask, value & read_mask).may_pass;
    (passes ? answer.may_pass : answer.may_fail) = true;
    if (!passes) apply(D3DRS_STENCILFAIL);
    if (passes && depth_test.may_fail) apply(D3DRS_STENCILZFAIL);
    if (passes && depth_test.may_pass) apply(D3DRS_STENCILPASS);
  }
  return answer;
}

}  // namespace

bool merge_fragment(const State& state, const OutputFormat& format, const Fragment& fragment,
                    const Color& source, Color& color, DepthStencil& depth_stencil) {
  Answer alpha_test;
  if (state[D3DRS_ALPHATESTENABLE]) {
    const Range alpha = source[kAlpha] * 255;
    alpha_test = compare(state[D3DRS_ALPHAFUNC], {std::round(alpha.low), std::round(alpha.high)},
                         state[D3DRS_ALPHAREF] & 255);
  }
  if (!alpha_test.may_pass) return false;
  const bool may_vanish = alpha_test.may_fail || !fragment.certain;

  const bool uses_depth = state[D3DRS_ZENABLE] && format.depth_bits > 0;
  const Range depth = format.stored_depth(depth_of(state, fragment));
  const Answer depth_test =
      uses_depth ? compare(state[D3DRS_ZFUNC], depth, depth_stencil.depth) : Answer();
  Answer stencil_test;
  if (state[D3DRS_STENCILENABLE] && format.stencil_bits > 0) {
    const Range before = depth_stencil.stencil;
    stencil_test = run_stencil(state, format.stencil_mask(), depth_test, depth_stencil.stencil);
    if (may_vanish) depth_stencil.stencil = hull(depth_stencil.stencil, before);
  }
  if (!stencil_test.may_pass || !depth_test.may_pass) return false;

  const bool may_fail = may_vanish || stencil_test.may_fail || depth_test.may_fail;
  const auto write = [may_fail](auto& place, const auto& value) {
    place = may_fail ? hull(place, value) : value;
  };
  if (uses_depth && state[D3DRS_ZWRITEENABLE]) write(depth_stencil.depth, depth);
  write(color, written_color(state, format, source, color));
  return true;
}

}  // namespace rast8::test::oracle
