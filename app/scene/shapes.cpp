// The ready-made shapes of scene files. Each is one or more grids, bent by a function of (u, v).
#include "app/scene/shapes.h"

#include <bit>

#include "base/trigonometry.h"

namespace rast8::scene {
namespace {

constexpr double kTurn = 2 * rast8::kPi;
constexpr double kTubeRadius = 0.3;

using Point = std::array<double, 3>;

struct SurfacePoint {
  Point position;
  Point normal;
};

struct Face {
  Point normal;
  Point right;
  Point down;
};

constexpr Face kBoxFaces[] = {
    {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}}, {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, 0, 1}, {-1, 0, 0}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},  {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}};

SurfacePoint on_face(const Face& face, double height, double u, double v) {
  SurfacePoint point{{}, face.normal};
  for (std::size_t i = 0; i < 3; ++i) {
    point.position[i] =
        face.normal[i] * height + face.right[i] * (2 * u - 1) + face.down[i] * (2 * v - 1);
  }
  return point;
}

// The seam is at the back, so that the middle of a texture faces -z.
Point direction(double u, double from_up) {
  const double across = exact_sin(from_up);
  return {-across * exact_sin(u * kTurn), exact_cos(from_up), across * exact_cos(u * kTurn)};
}

SurfacePoint on_sphere(double u, double v) {
  const Point normal = direction(u, v * kTurn / 2);
  return {normal, normal};
}

SurfacePoint on_torus(double u, double v) {
  const Point ring = direction(u, kTurn / 4);
  SurfacePoint point{{}, direction(u, (v - 0.25) * kTurn)};
  for (std::size_t i = 0; i < 3; ++i) {
    point.position[i] = ring[i] * (1 - kTubeRadius) + point.normal[i] * kTubeRadius;
  }
  return point;
}

template <class Surface>
void add_grid(Vertices& vertices, Indices& indices, DWORD segments, Surface surface) {
  const DWORD first = vertices.count();
  const DWORD side = segments + 1;
  for (DWORD row = 0; row < side; ++row) {
    for (DWORD column = 0; column < side; ++column) {
      const double u = static_cast<double>(column) / segments;
      const double v = static_cast<double>(row) / segments;
      const auto [p, n] = surface(u, v);
      for (const double number : {p[0], p[1], p[2], n[0], n[1], n[2], u, v}) {
        vertices.words.push_back(std::bit_cast<DWORD>(static_cast<float>(number)));
      }
      if (row == segments || column == segments) continue;
      const DWORD at = first + row * side + column;
      indices.insert(indices.end(), {at, at + 1, at + side, at + 1, at + side + 1, at + side});
    }
  }
}

}  // namespace

DrawCall make_shape(Shape shape, DWORD segments) {
  Vertices vertices{D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1, false, 8 * sizeof(float), {}};
  Indices indices;
  const auto add_face = [&](const Face& face, double height) {
    add_grid(vertices, indices, segments,
             [&](double u, double v) { return on_face(face, height, u, v); });
  };
  switch (shape) {
    case Shape::kPlane: add_face(kBoxFaces[0], 0); break;
    case Shape::kBox:
      for (const Face& face : kBoxFaces) add_face(face, 1);
      break;
    case Shape::kSphere: add_grid(vertices, indices, segments, on_sphere); break;
    case Shape::kTorus: add_grid(vertices, indices, segments, on_torus); break;
  }
  DrawCall call;
  call.vertices = std::make_shared<Vertices>(std::move(vertices));
  call.indices = std::make_shared<Indices>(std::move(indices));
  return call;
}

}  // namespace rast8::scene
