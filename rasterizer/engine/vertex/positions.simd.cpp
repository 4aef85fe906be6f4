// The vertex stage's first half: where each vertex is, and what it is outside of.
#include <limits>

#include "engine/vertex/skinning.h"
#include "engine/vertex/vertex_stage.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

constexpr std::size_t kPrefetchDistance = 96;  // Vertices.

struct Position {
  Float4 homogeneous;
  Float3 divided;
  Floats rhw;
  Ints outcode;
};

HWY_INLINE Ints code_if(Mask mask, std::int32_t code) { return where(mask, splat(code)); }

HWY_INLINE Ints depth_outcode(const Float4& clip) {
  return code_if(less(clip.z, 0.0F), kBeforeNear) | code_if(greater(clip.z, clip.w), kBeyondFar);
}

HWY_INLINE Mask is_finite(Floats value) {
  return less(hn::Abs(value), std::numeric_limits<float>::infinity());
}

HWY_INLINE Position read_screen_position(const VertexFetcher& fetch, bool processed) {
  const Float4 given = fetch.values(Attribute::kPosition);
  const Floats size = hn::Abs(given.w);
  const Floats rhw =
      select(greater(size, 1e-18F) & less(size, 1e18F), processed ? given.w : size, splat(1.0F));
  const Floats w = 1.0F / rhw;
  const Float4 clip = {given.x * w, given.y * w, given.z * w, w};
  return {clip, xyz(given), rhw, processed ? depth_outcode(clip) : splat(0)};
}

HWY_INLINE Position project(const VertexFetcher& fetch, const Draw& draw,
                            const VertexConstants& constants, VertexBatch& batch,
                            std::size_t first) {
  const SkinningState& skinning = draw.pipeline().states.skinning;
  const Float3 model = tweened(fetch, skinning, Attribute::kPosition, Attribute::kPosition2);
  Float4 clip = transform_point(model, SharedMatrix{constants.world_view_projection()});
  Ints outcode = splat(0);
  if (is_blended(skinning) || batch.plane_count > 0) {
    const Float4 camera = to_camera_space<true>(model, fetch, skinning, constants.world_views());
    if (is_blended(skinning)) clip = transform(camera, draw.camera().projection);
    for (std::size_t i = 0; i < batch.plane_count; ++i) {
      const Float4 plane = splat(constants.clip_planes()[i]);
      const Floats distance = dot(xyz(camera), xyz(plane)) + camera.w * plane.w;
      store(distance, &batch.homogeneous[4 + i][first]);
      outcode = outcode | code_if(less(distance, 0.0F), kBehindFirstPlane << i);
    }
  }
  const Floats low = hn::Neg(clip.w);
  outcode = outcode | code_if(less(clip.x, low), kLeftOfView) |
            code_if(greater(clip.x, clip.w), kRightOfView) |
            code_if(greater(clip.y, clip.w), kAboveView) | code_if(less(clip.y, low), kBelowView) |
            depth_outcode(clip);
  const Floats rhw = 1.0F / clip.w;
  return {clip, xyz(clip) * rhw, rhw, outcode};
}

void make_room(const Draw& draw, const VertexConstants& constants, VertexBatch& batch) {
  const std::size_t padded = hwy::RoundUpTo(batch.size(), kLanes);
  batch.base = batch.words->size();
  batch.stride = draw.pipeline().varyings.words;
  batch.words->extend(padded * batch.stride);
  batch.outcodes.resize(padded);
  batch.plane_count = constants.clip_planes().size();
  for (std::size_t i = 0; i < 4 + batch.plane_count; ++i) batch.homogeneous[i].resize(padded);
}

}  // namespace

void transform_positions(const Draw& draw, const VertexConstants& constants, VertexBatch& batch) {
  make_room(draw, constants, batch);
  const ScreenMapping screen = screen_mapping(draw);
  const VertexLayout& layout = draw.pipeline().layout;
  const std::size_t count = batch.size();
  Ints any_outcode = splat(0);

  for (std::size_t first = 0; first < count; first += kLanes) {
    if (first + kPrefetchDistance < count)
      prefetch_positions(draw, &batch.sources[first + kPrefetchDistance]);
    const VertexFetcher fetch(draw, &batch.sources[first]);
    const Position position = layout.pretransformed ? read_screen_position(fetch, layout.processed)
                                                    : project(fetch, draw, constants, batch, first);
    const Float4& clip = position.homogeneous;
    const Floats x = position.divided.x * screen.scale[0] + screen.offset[0];
    const Floats y = position.divided.y * screen.scale[1] + screen.offset[1];
    const Floats z = position.divided.z * screen.scale[2] + screen.offset[2];

    const Mask on_guard_band = greater(x, kGuardLow) & less(x, kGuardHigh) & greater(y, kGuardLow) &
                               less(y, kGuardHigh) & greater(clip.w, 0.0F);
    const Mask valid = fetch.exists() & is_finite((clip.x + clip.y) + (clip.z + clip.w));
    const Ints outcode =
        position.outcode | code_if(!on_guard_band, kOffGuardBand) | code_if(!valid, kInvalidVertex);
    any_outcode = any_outcode | where(first_lanes(count - first), outcode);

    constexpr auto kToSubpixels = static_cast<float>(kSubpixels);
    store_records(
        {round_to_ints(where(on_guard_band, x * kToSubpixels)),
         round_to_ints(where(on_guard_band, y * kToSubpixels)), as_ints(z), as_ints(position.rhw)},
        batch.vertex(first), batch.stride);
    store(outcode, &batch.outcodes[first]);
    store(clip.x, &batch.homogeneous[0][first]);
    store(clip.y, &batch.homogeneous[1][first]);
    store(clip.z, &batch.homogeneous[2][first]);
    store(clip.w, &batch.homogeneous[3][first]);
  }
  batch.all_inside = !any(!is_zero(any_outcode));
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
