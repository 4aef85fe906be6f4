#include "engine/setup/culling.h"

#include "engine/setup/screen_triangles.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

// A line's last pixel may lie a pixel and a half past its end.
constexpr std::int32_t kLineMargin = 2 * kSubpixels;

HWY_INLINE Ints tile_span(const PixelBounds& bounds) {
  return hn::ShiftRight<kTileShift>(bounds.left) |
         hn::ShiftLeft<8>(hn::ShiftRight<kTileShift>(bounds.top)) |
         hn::ShiftLeft<16>(hn::ShiftRight<kTileShift>(bounds.right)) |
         hn::ShiftLeft<24>(hn::ShiftRight<kTileShift>(bounds.bottom));
}

HWY_INLINE Four<Ints> load_positions(const VertexBatch& batch, Ints vertices) {
  const Spilled offsets(vertices * static_cast<std::int32_t>(batch.stride));
  return load_records(batch.vertex(0), offsets.lanes.data());
}

}  // namespace

bool cull(const Culling& culling, const VertexBatch& batch, Corners& corners,
          ScratchArray<std::uint32_t>& tiles, Fate& fate) {
  const std::size_t count = corners.size();
  tiles.resize(count);
  const bool has_outcodes = !culling.clipped && !batch.all_inside;
  const Mask none = first_lanes(0);
  const Mask drops_clockwise = culling.mode == CullMode::kClockwise ? !none : none;
  const Mask drops_counterclockwise = culling.mode == CullMode::kCounterclockwise ? !none : none;
  Mask drawn = none;
  Mask culled = none;
  Mask invalid = none;
  Mask any_to_clip = none;
  std::size_t kept = 0;

  for (std::size_t i = 0; i < count; i += kLanes) {
    Mask whole = first_lanes(count - i);
    const Ints a = where(whole, load(&corners.vertices[0][i]));
    const Ints b = where(whole, load(&corners.vertices[1][i]));
    const Ints c = where(whole, load(&corners.vertices[2][i]));
    Mask to_clip = none;
    if (has_outcodes) {
      const Ints code_a = hn::GatherIndex(kInt, batch.outcodes.data(), a);
      const Ints code_b = hn::GatherIndex(kInt, batch.outcodes.data(), b);
      const Ints code_c = hn::GatherIndex(kInt, batch.outcodes.data(), c);
      const Ints any_code = code_a | code_b | code_c;
      const Mask valid = is_zero(any_code & kInvalidVertex);
      invalid = invalid | (whole & !valid);
      whole = whole & valid & is_zero(code_a & code_b & code_c & kOutsideView);
      if (!any(whole)) continue;
      to_clip = whole & !is_zero(any_code & kNeedsClipping);
      whole = whole & !to_clip;
      any_to_clip = any_to_clip | to_clip;
    }

    const ScreenTriangles triangles{load_positions(batch, a), load_positions(batch, b),
                                    load_positions(batch, c)};
    const Floats area = triangles.area();
    const Mask clockwise = greater(area, 0.0F);
    const Mask counterclockwise = less(area, 0.0F);
    const Mask away = (clockwise & drops_clockwise) | (counterclockwise & drops_counterclockwise);
    const Mask facing = whole & (clockwise | counterclockwise) & !away;
    const PixelBounds bounds =
        triangles.bounds(culling.scissor, splat(culling.lines ? kLineMargin : 0));
    // Bounds that are empty by one are those of a triangle between pixel centres.
    drawn = drawn | (facing & !greater(bounds.left - 1, bounds.right) &
                     !greater(bounds.top - 1, bounds.bottom));
    culled = culled | (whole & away);

    const Mask keep = (facing & !bounds.empty()) | to_clip;
    const Ints origins = load(&corners.origins[i]);
    store_packed(a, keep, &corners.vertices[0][kept]);
    store_packed(b, keep, &corners.vertices[1][kept]);
    store_packed(c, keep, &corners.vertices[2][kept]);
    store_packed(origins, keep, &corners.origins[kept]);
    store_packed(tile_span(bounds), keep, &tiles[kept]);
    kept += hn::CountTrue(kInt, keep);
  }
  corners.resize(kept);
  tiles.resize(kept);
  fate.drawn |= any(drawn);
  fate.culled |= any(culled);
  fate.invalid |= any(invalid);
  return any(any_to_clip);
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
