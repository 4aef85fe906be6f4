#include "engine/raster/triangle_setups.h"

#include <algorithm>

#include "engine/setup/screen_triangles.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

constexpr int kSpanShift = std::countr_zero(unsigned{kSpanWidth});

// The edge from p to q, of triangles whose vertices are relative to the tile. Returns those that
// have a corner of their bounds inside it.
HWY_INLINE Mask set_up_edge(const Four<Ints>& p, const Four<Ints>& q, Mask clockwise,
                            const PixelBounds& bounds, Coverage::Edge& edge) {
  const Ints per_x = select(clockwise, p.y - q.y, q.y - p.y);
  const Ints per_y = select(clockwise, q.x - p.x, p.x - q.x);
  const Mask top_left = greater(per_x, 0) | (is_zero(per_x) & greater(per_y, 0));

  // In sub-pixels the function is per_x (16 x - p.x) + per_y (16 y - p.y), less 1 unless a centre
  // on the edge is inside. Its floor over 16 has the same sign, and steps by per_x and per_y.
  const WideSum whole(per_x, hn::ShiftRight<kSubpixelBits>(p.x), per_y,
                      hn::ShiftRight<kSubpixelBits>(p.y));
  const Ints fraction = per_x * (p.x & (kSubpixels - 1)) + per_y * (p.y & (kSubpixels - 1));
  const Ints at_origin =
      hn::ShiftRight<kSubpixelBits>(where(!top_left, splat(-1)) - fraction) - whole.saturated();
  store(at_origin + per_x * (bounds.left & -kSpanWidth) + per_y * (bounds.top & -2),
        edge.at_first_span.data());
  store(per_x, edge.per_x.data());
  store(per_y, edge.per_y.data());
  store(hn::ShiftLeft<kSpanShift>(per_x), edge.per_column.data());
  store(per_y + per_y, edge.per_row.data());

  const Ints best = at_origin + per_x * select(greater(per_x, 0), bounds.right, bounds.left) +
                    per_y * select(greater(per_y, 0), bounds.bottom, bounds.top);
  return !less(best, 0);
}

struct Gradient {
  Floats per_x, per_y;
};

HWY_INLINE void store_slopes(const Gradient& gradient, TriangleSetups::Slopes& slopes,
                             std::size_t at) {
  store(gradient.per_x, &slopes.per_x[at]);
  store(gradient.per_y, &slopes.per_y[at]);
}

HWY_INLINE void set_up_planes(const ScreenTriangles& t, Floats area, TriangleSetups& setups) {
  const std::size_t at = setups.size;
  const Floats scale = static_cast<float>(kSubpixels) / area;
  const Gradient second = {to_floats(t.c.y - t.a.y) * scale, to_floats(t.a.x - t.c.x) * scale};
  const Gradient third = {to_floats(t.a.y - t.b.y) * scale, to_floats(t.b.x - t.a.x) * scale};
  const auto linear = [&](Ints a, Ints b, Ints c) HWY_ATTR {
    const Floats to_b = as_floats(b) - as_floats(a);
    const Floats to_c = as_floats(c) - as_floats(a);
    return Gradient{second.per_x * to_b + third.per_x * to_c,
                    second.per_y * to_b + third.per_y * to_c};
  };
  const auto over_w = [](const Gradient& weight, Ints rhw) HWY_ATTR {
    return Gradient{weight.per_x * as_floats(rhw), weight.per_y * as_floats(rhw)};
  };

  store(to_floats(t.a.x) * (-1.0F / kSubpixels), &setups.origin_x[at]);
  store(to_floats(t.a.y) * (-1.0F / kSubpixels), &setups.origin_y[at]);
  store(as_floats(t.a.z), &setups.first_z[at]);
  store(as_floats(t.a.w), &setups.first_rhw[at]);
  store_slopes(linear(t.a.z, t.b.z, t.c.z), setups.z, at);
  store_slopes(linear(t.a.w, t.b.w, t.c.w), setups.rhw, at);
  store_slopes(over_w(second, t.b.w), setups.second, at);
  store_slopes(over_w(third, t.c.w), setups.third, at);
}

}  // namespace

// Given the span by value, GCC 12 for Arm crashes on the interleaved load.
LaneBits TriangleSetups::add(const std::span<const Triangle>& triangles, const std::int32_t* words,
                             const Rect& area, Coverage& coverage) {
  Four<Ints> records;
  hn::LoadInterleaved4(kInt, reinterpret_cast<const std::int32_t*>(triangles.data()), records.x,
                       records.y, records.z, records.w);
  const Mask real = first_lanes(triangles.size());
  store(where(real, records.x), &vertex_offsets[0][size]);
  store(where(real, records.y), &vertex_offsets[1][size]);
  store(where(real, records.z), &vertex_offsets[2][size]);
  store(records.w, &origin_bits[size]);
  std::fill_n(&vertex_words[size], kLanes, words);
  keep_in_memory(vertex_offsets);

  const auto corner = [&](std::size_t index) HWY_ATTR {
    Four<Ints> vertex = load_records(words, &vertex_offsets[index][size]);
    vertex.x = vertex.x - area.left * kSubpixels;
    vertex.y = vertex.y - area.top * kSubpixels;
    return vertex;
  };
  const ScreenTriangles t{corner(0), corner(1), corner(2)};
  const Floats signed_area = t.area();
  set_up_planes(t, signed_area, *this);
  size += triangles.size();

  const PixelBounds bounds = t.bounds({0, 0, area.width(), area.height()}, splat(0));
  const Ints column = hn::ShiftRight<kSpanShift>(bounds.left);
  const Ints row = hn::ShiftRight<1>(bounds.top);
  store(row * std::int32_t{kQuadRowPixels} + column * std::int32_t{kLanes},
        coverage.first_span.data());
  store(hn::ShiftRight<kSpanShift>(bounds.right) - column, coverage.more_columns.data());
  store(hn::ShiftRight<1>(bounds.bottom) - row, coverage.more_rows.data());
  const Mask clockwise = greater(signed_area, 0.0F);
  return to_bits(set_up_edge(t.a, t.b, clockwise, bounds, coverage.edges[0]) &
                 set_up_edge(t.b, t.c, clockwise, bounds, coverage.edges[1]) &
                 set_up_edge(t.c, t.a, clockwise, bounds, coverage.edges[2]) & real &
                 !bounds.empty());
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
