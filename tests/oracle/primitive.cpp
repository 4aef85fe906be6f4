#include "tests/oracle/primitive.h"

namespace rast8::test::oracle {
namespace {

using Vertices = std::vector<ShadedVertex>;
using PlaneDistance = std::function<double(const ShadedVertex&)>;

ShadedVertex between(const ShadedVertex& a, const ShadedVertex& b, double t) {
  ShadedVertex result = a;
  for (const auto member : {&ShadedVertex::position, &ShadedVertex::world, &ShadedVertex::diffuse,
                            &ShadedVertex::specular}) {
    result.*member = mix(a.*member, b.*member, t);
  }
  for (std::size_t i = 0; i < kStageCount; ++i) result.coords[i] = mix(a.coords[i], b.coords[i], t);
  return result;
}

// The sides are left to the viewport's scissor, as they are within the guard band.
std::vector<PlaneDistance> planes_of(const State& state) {
  if (state.pretransformed) return {};
  std::vector<PlaneDistance> planes = {
      [](const ShadedVertex& vertex) { return vertex.position[2]; },
      [](const ShadedVertex& vertex) { return vertex.position[3] - vertex.position[2]; }};
  for (std::size_t i = 0; i < state.draw.clip_planes.size(); ++i) {
    if (!(state[D3DRS_CLIPPLANEENABLE] >> i & 1)) continue;
    planes.emplace_back([plane = state.draw.clip_planes[i]](const ShadedVertex& vertex) {
      return dot(vertex.world, {plane[0], plane[1], plane[2], plane[3]});
    });
  }
  return planes;
}

// Cuts a point, a line or a polygon.
void cut(Shape& shape, const PlaneDistance& distance) {
  const std::size_t count = shape.vertices.size();
  Vertices kept;
  for (std::size_t i = 0; i < count; ++i) {
    const ShadedVertex& from = shape.vertices[i];
    const ShadedVertex& to = shape.vertices[(i + 1) % count];
    if (distance(from) >= 0) kept.push_back(from);
    const bool is_edge = count > 2 || i == 0;
    if (!is_edge || (distance(from) >= 0) == (distance(to) >= 0)) continue;
    kept.push_back(between(from, to, distance(from) / (distance(from) - distance(to))));
    shape.clipped = true;
  }
  shape.vertices = kept;
}

Vector to_screen(const Vector& clip, const D3DVIEWPORT8& viewport) {
  const double rhw = 1 / clip[3];
  return {viewport.X + (1 + clip[0] * rhw) * viewport.Width / 2,
          viewport.Y + (1 - clip[1] * rhw) * viewport.Height / 2,
          viewport.MinZ + clip[2] * rhw * (viewport.MaxZ - viewport.MinZ), rhw};
}

void wrap_coords(const State& state, Vertices& vertices) {
  for (std::size_t stage = 0; stage < state.stage_count; ++stage) {
    const auto wrap =
        static_cast<D3DRENDERSTATETYPE>(D3DRS_WRAP0 + coord_set_of(state.stages[stage]));
    for (std::size_t axis = 0; axis < 4; ++axis) {
      if (!(state[wrap] >> axis & 1) || axis == divisor_of(state, stage)) continue;
      double largest = -kInfinite;
      for (const ShadedVertex& vertex : vertices)
        largest = std::max(largest, vertex.coords[stage][axis]);
      for (ShadedVertex& vertex : vertices) {
        if (vertex.coords[stage][axis] < largest - 0.5) vertex.coords[stage][axis] += 1;
      }
    }
  }
}

class Assembler {
 public:
  Assembler(const State& state, const FragmentSink& sink)
      : state_(state), sink_(sink), planes_(planes_of(state)) {}

  void point(const ShadedVertex& vertex, bool certain) const {
    const Shape center = visible_part({vertex});
    if (center.vertices.empty()) return;
    Shape square = square_around(center.vertices[0]);
    square.certain = certain;
    if (state_[D3DRS_POINTSPRITEENABLE]) {
      for (std::size_t i = 0; i < 4; ++i) square.vertices[i].coords.fill(kSquareCorners[i]);
    }
    cover_polygon(state_, square, sink_);
  }

  void line(const Vertices& ends, bool last_pixel, bool certain) const {
    Shape shape = visible_part(ends);
    if (shape.vertices.empty()) return;
    shape.certain = certain;
    snap(shape);
    cover_line(state_, shape, last_pixel, sink_);
  }

  void triangle(const Vertices& corners) const {
    Shape polygon = visible_part(corners);
    if (polygon.vertices.empty()) return;
    const DWORD fill = state_[D3DRS_FILLMODE];
    // Other modes draw no polygon, so they may judge its facing before or after snapping.
    if (fill == D3DFILL_SOLID) snap(polygon);
    if (const DWORD cull = state_[D3DRS_CULLMODE]; cull != D3DCULL_NONE) {
      const Range area = area_of(polygon);
      if (!compare(cull == D3DCULL_CCW ? D3DCMP_GREATEREQUAL : D3DCMP_LESSEQUAL, area, 0).may_pass)
        return;
    }
    polygon.certain = !area_of(polygon).contains(0);
    if (fill == D3DFILL_SOLID) cover_polygon(state_, polygon, sink_);
    for (std::size_t i = 0; i < 3; ++i) {
      if (fill == D3DFILL_POINT) point(corners[i], polygon.certain);
      if (fill == D3DFILL_WIREFRAME)
        line({corners[i], corners[(i + 1) % 3]}, false, polygon.certain);
    }
  }

 private:
  Shape visible_part(const Vertices& vertices) const {
    Shape shape{vertices};
    wrap_coords(state_, shape.vertices);
    if (state_.pretransformed) return shape;
    for (const PlaneDistance& plane : planes_) cut(shape, plane);
    for (ShadedVertex& vertex : shape.vertices)
      vertex.position = to_screen(vertex.position, state_.viewport);
    return shape;
  }

  const State& state_;
  const FragmentSink& sink_;
  std::vector<PlaneDistance> planes_;
};

// Places in the draw's list of vertices, the provoking vertex first.
std::vector<std::size_t> corners_of(D3DPRIMITIVETYPE primitive, std::size_t i) {
  switch (primitive) {
    case D3DPT_POINTLIST: return {i};
    case D3DPT_LINELIST: return {2 * i, 2 * i + 1};
    case D3DPT_LINESTRIP: return {i, i + 1};
    case D3DPT_TRIANGLELIST: return {3 * i, 3 * i + 1, 3 * i + 2};
    case D3DPT_TRIANGLESTRIP: return {i, i + 1 + i % 2, i + 2 - i % 2};
    default: return {i + 1, i + 2, 0};
  }
}

void flatten_colors(Vertices& vertices) {
  for (ShadedVertex& vertex : vertices) {
    vertex.diffuse = vertices[0].diffuse;
    vertex.specular = vertices[0].specular.xyz() + Vector(0, 0, 0, vertex.specular[kAlpha]);
  }
}

}  // namespace

void rasterize(const State& state, const FragmentSink& sink) {
  const Draw& draw = state.draw;
  const Assembler assembler(state, sink);
  for (std::size_t i = 0; i < draw.primitive_count(); ++i) {
    Vertices vertices;
    for (const std::size_t place : corners_of(draw.primitive, i)) {
      vertices.push_back(
          shade_vertex(state, draw.vertices[draw.indices.empty() ? place : draw.indices[place]]));
    }
    if (state[D3DRS_SHADEMODE] == D3DSHADE_FLAT) flatten_colors(vertices);
    const bool ends_a_run = draw.primitive == D3DPT_LINELIST || i + 1 == draw.primitive_count();
    if (vertices.size() == 1) assembler.point(vertices[0], true);
    if (vertices.size() == 2) assembler.line(vertices, ends_a_run && state[D3DRS_LASTPIXEL], true);
    if (vertices.size() == 3) assembler.triangle(vertices);
  }
}

}  // namespace rast8::test::oracle
