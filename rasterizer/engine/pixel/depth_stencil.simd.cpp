#include "engine/pixel/depth_stencil.h"

#include "engine/pixel/comparison.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

class StencilTest {
 public:
  HWY_INLINE StencilTest(const StencilState& state, std::uint8_t max_value, std::uint8_t* values)
      : state_(state), compare_(state.compare), max_value_(max_value), values_(values) {}

  // Returns the lanes that pass both tests.
  HWY_INLINE Mask apply(std::size_t position, Mask covered, Mask depth_passes) const {
    const Ints stored = load_widened(values_ + position);
    const Mask passes = compare_(splat(state_.reference & state_.mask), stored & state_.mask);
    if (state_.write_mask != 0) {
      Ints value = stored;
      update(state_.fail, covered & !passes, value);
      update(state_.depth_fail, covered & passes & !depth_passes, value);
      update(state_.pass, covered & passes & depth_passes, value);
      store_narrowed(stored ^ ((stored ^ value) & state_.write_mask), values_ + position);
    }
    return covered & passes & depth_passes;
  }

 private:
  // Bits above the format's are left for the write mask to drop.
  HWY_INLINE void update(StencilOp op, Mask lanes, Ints& value) const {
    Ints next = value;
    switch (op) {
      case StencilOp::kZero: next = splat(0); break;
      case StencilOp::kReplace: next = splat(std::int32_t{state_.reference}); break;
      case StencilOp::kIncrementSaturate: next = hn::Min(value + 1, splat(max_value_)); break;
      case StencilOp::kDecrementSaturate: next = hn::Max(value - 1, splat(0)); break;
      case StencilOp::kInvert: next = hn::Not(value); break;
      case StencilOp::kIncrement: next = value + 1; break;
      case StencilOp::kDecrement: next = value - 1; break;
      default: return;
    }
    value = select(lanes, next, value);
  }

  StencilState state_;
  Comparison compare_;
  std::int32_t max_value_;
  std::uint8_t* values_;
};

struct NoStencilTest {
  static HWY_INLINE Mask apply(std::size_t, Mask covered, Mask depth_passes) {
    return covered & depth_passes;
  }
};

template <DepthMode kMode, class Stencil>
Span* test_spans(Spans spans, const TriangleSetups& setups, const FragmentDepth fragment_depth,
                 const DepthState state, const Stencil stencil, std::int32_t* depths) {
  const Comparison compare(state.compare);
  return narrow_spans(spans, [&](const Span& span) HWY_ATTR {
    const Mask covered = to_mask(span.mask);
    Mask passes = covered;
    if constexpr (kMode == DepthMode::kOff) {
      passes = stencil.apply(span.position, covered, covered);
    } else {
      const TrianglePlanes planes(setups, span.triangle);
      const Ints depth = fragment_depth.at<kMode>(planes, span.position);
      const Ints stored = load(depths + span.position);
      passes = stencil.apply(span.position, covered, compare(depth, stored));
      if (state.write) store_lanes(depth, passes, depths + span.position);
    }
    return to_bits(passes);
  });
}

template <class Stencil>
Span* test_with(const Stencil& stencil, Spans spans, const TriangleSetups& setups,
                const FragmentDepth& fragment_depth, const DepthState& state,
                TileBuffers& buffers) {
  using enum DepthMode;
  if (state.mode == kOff)
    return test_spans<kOff>(spans, setups, fragment_depth, state, stencil, nullptr);
  return (state.mode == kW ? test_spans<kW, Stencil>
                           : test_spans<kZ, Stencil>)(spans, setups, fragment_depth, state, stencil,
                                                      buffers.depth());
}

}  // namespace

FragmentDepth::FragmentDepth(const PixelState& state)
    : limit_(state.pipeline->depth_scale), per_w_(limit_) {
  if (state.pipeline->states.depth.mode != DepthMode::kW) return;
  // The w at which the projection puts z at 0, and at w.
  const auto& m = state.camera->projection.rows;
  const auto w_where = [&](float z_per_w) {
    return m[3][3] - m[2][3] * (m[3][2] - z_per_w * m[3][3]) / (m[2][2] - z_per_w * m[2][3]);
  };
  const float range = w_where(1) - w_where(0);
  if (!(range > 0)) return;  // Not a perspective projection: w is taken to run from 0 to 1.
  per_w_ = limit_ / range;
  near_w_ = w_where(0) +
            range * static_cast<float>(state.pipeline->states.depth.bias) * kDepthPerBiasStep;
}

Span* test_depth_stencil(Spans spans, const TriangleSetups& setups, const PixelState& state,
                         const DepthState& depth, const StencilState& stencil,
                         TileBuffers& buffers) {
  if (spans.empty() || (depth.mode == DepthMode::kOff && !stencil.enabled)) {
    return spans.data() + spans.size();
  }
  const FragmentDepth fragment_depth(state);
  if (!stencil.enabled)
    return test_with(NoStencilTest{}, spans, setups, fragment_depth, depth, buffers);
  const StencilTest test(stencil, buffers.target().depth->max_stencil(), buffers.stencil());
  return test_with(test, spans, setups, fragment_depth, depth, buffers);
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
