// From model space to camera space: tweening, and one world matrix or a blend of several.
#pragma once

#include <span>

#include "engine/vertex/fetch.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// A position or a normal, in model space.
HWY_INLINE Float3 tweened(const VertexFetcher& fetch, const SkinningState& skinning,
                          Attribute first, Attribute second) {
  const Float3 from = xyz(fetch.values(first));
  if (skinning.blend != VertexBlend::kTweening) return from;
  const float factor = skinning.tween_factor;
  return from * splat(1 - factor) + xyz(fetch.values(second)) * splat(factor);
}

template <bool kIsPoint, class Rows>
HWY_INLINE Float4 transform_by(const Float3& v, const Rows& rows) {
  return kIsPoint ? transform_point(v, rows) : transform_direction(v, rows);
}

// The last of `matrices` stands for all that would follow it.
template <bool kIsPoint>
HWY_NOINLINE Float4 blend_matrices(const Float3& v, const VertexFetcher& fetch,
                                   const SkinningState& skinning,
                                   std::span<const Matrix> matrices) {
  const Float4 supplied = fetch.values(Attribute::kBlendWeights);
  const std::array<Floats, 3> weights = {supplied.x, supplied.y, supplied.z};
  Ints indices = skinning.indexed ? fetch.words(Attribute::kBlendIndices).x : splat(0);
  const std::size_t count = blend_weights(skinning);
  const std::size_t last = matrices.size() - 1;

  Float4 sum = splat(Vector4{});
  Floats rest = splat(1.0F);
  for (std::size_t i = 0; i <= count; ++i) {
    const Floats weight = i < count ? weights[i] : rest;
    rest = rest - weight;
    if (skinning.indexed) {
      const Spilled choices(hn::Min(indices & 0xFF, splat(static_cast<std::int32_t>(last))));
      indices = shift_right_unsigned<8>(indices);
      sum = sum +
            transform_by<kIsPoint>(v, LaneMatrices{matrices.data(), choices.lanes.data()}) * weight;
    } else {
      sum = sum + transform_by<kIsPoint>(v, SharedMatrix{matrices[std::min(i, last)]}) * weight;
    }
  }
  return sum;
}

template <bool kIsPoint>
HWY_INLINE Float4 to_camera_space(const Float3& v, const VertexFetcher& fetch,
                                  const SkinningState& skinning, std::span<const Matrix> matrices) {
  if (is_blended(skinning)) return blend_matrices<kIsPoint>(v, fetch, skinning, matrices);
  return transform_by<kIsPoint>(v, SharedMatrix{matrices.front()});
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
