// D3DXCreateBox and the other shapes. All but the box are rings of vertices joined in turn.
#include <d3dx8shape.h>

#include "base/trigonometry.h"
#include "d3dx/mesh/mesh.h"

namespace rast8::d3dx {
namespace {

// The point of the unit circle at `turns` of a whole turn.
formats::Vec2 on_circle(double turns) {
  const double angle = 2 * kPi * turns;
  return {static_cast<float>(exact_cos(angle)), static_cast<float>(exact_sin(angle))};
}

class ShapeBuilder {
 public:
  // A ring's first vertex. A pole is a ring whose vertices are all one.
  struct Ring {
    std::uint32_t first;
    bool is_pole;
  };

  explicit ShapeBuilder(UINT slices, std::uint64_t rings = 0) : slices_(slices) {
    formats::check_triangle_limit(std::min<std::uint64_t>(rings, 1 << 30) * slices * 2);
  }

  std::uint32_t add_vertex(formats::Vec3 position, formats::Vec3 normal) {
    mesh_.positions.push_back(position);
    mesh_.normals.push_back(normal);
    return formats::next_index(mesh_.positions) - 1;
  }

  void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    if (a == b || b == c || c == a) return;
    mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
    mesh_.attributes.push_back(0);
  }

  Ring add_pole(formats::Vec3 position, formats::Vec3 normal) {
    return {add_vertex(position, normal), true};
  }

  // A circle about `axis` that starts towards `side`. Its normals have the parts `outward`, from
  // the axis, and `along` it.
  Ring add_ring(formats::Vec3 center, formats::Vec3 axis, formats::Vec3 side, float radius,
                float outward, float along) {
    const Ring ring{formats::next_index(mesh_.positions), false};
    for (UINT i = 0; i < slices_; ++i) {
      const auto [cosine, sine] = on_circle(static_cast<double>(i) / slices_);
      const formats::Vec3 spoke = side * cosine + cross(axis, side) * sine;
      add_vertex(center + spoke * radius, normalized(spoke * outward + axis * along));
    }
    return ring;
  }

  Ring add_ring(float z, float radius, float outward, float along) {
    return add_ring({0, 0, z}, {0, 0, 1}, {1, 0, 0}, radius, outward, along);
  }

  // Seen from the front, `ahead` is further along the rings' axis than `behind`.
  void join(Ring ahead, Ring behind) {
    const auto at = [&](Ring ring, UINT i) {
      return ring.first + (ring.is_pole ? 0 : i % slices_);
    };
    for (UINT i = 0; i < slices_; ++i) {
      add_triangle(at(ahead, i), at(behind, i), at(behind, i + 1));
      add_triangle(at(ahead, i), at(behind, i + 1), at(ahead, i + 1));
    }
  }

  formats::Mesh finish() { return std::move(mesh_); }

 private:
  UINT slices_;
  formats::Mesh mesh_;
};

formats::Mesh polygon_shape(float side_length, UINT sides) {
  require(side_length >= 0 && sides >= 3, "a polygon needs a length and three sides");
  ShapeBuilder shape(sides, 1);
  const auto center = shape.add_pole({}, {0, 0, 1});
  shape.join(center, shape.add_ring(0, side_length / (2 * on_circle(0.5 / sides).v), 0, 1));
  return shape.finish();
}

formats::Mesh box_shape(float width, float height, float depth) {
  require(width >= 0 && height >= 0 && depth >= 0, "a size is negative");
  constexpr formats::Vec3 kNormals[] = {{-1, 0, 0}, {0, 1, 0}, {1, 0, 0},
                                        {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
  ShapeBuilder shape(4);
  for (const formats::Vec3 normal : kNormals) {
    const formats::Vec3 u = {normal.y, normal.z, normal.x}, v = cross(normal, u);
    std::uint32_t last = 0;
    for (const formats::Vec3 c : {normal - u - v, normal + u - v, normal + u + v, normal - u + v}) {
      last = shape.add_vertex({c.x * width / 2, c.y * height / 2, c.z * depth / 2}, normal);
    }
    shape.add_triangle(last - 3, last - 2, last - 1);
    shape.add_triangle(last - 1, last, last - 3);
  }
  return shape.finish();
}

formats::Mesh cylinder_shape(float radius1, float radius2, float length, UINT slices, UINT stacks) {
  require(radius1 >= 0 && radius2 >= 0 && length >= 0, "a size is negative");
  require(slices >= 2 && stacks >= 1, "a cylinder needs two slices and a stack");
  ShapeBuilder shape(slices, std::uint64_t{stacks} + 1);
  const float end = length / 2;
  const auto bottom = shape.add_pole({0, 0, -end}, {0, 0, -1});
  shape.join(shape.add_ring(-end, radius1, 0, -1), bottom);
  auto behind = shape.add_ring(-end, radius1, length, radius1 - radius2);
  for (UINT i = 1; i <= stacks; ++i) {
    const float t = static_cast<float>(i) / static_cast<float>(stacks);
    const auto ahead = shape.add_ring(length * t - end, radius1 * (1 - t) + radius2 * t, length,
                                      radius1 - radius2);
    shape.join(ahead, behind);
    behind = ahead;
  }
  const auto rim = shape.add_ring(end, radius2, 0, 1);
  shape.join(shape.add_pole({0, 0, end}, {0, 0, 1}), rim);
  return shape.finish();
}

formats::Mesh sphere_shape(float radius, UINT slices, UINT stacks) {
  require(radius >= 0, "the radius is negative");
  require(slices >= 2 && stacks >= 2, "a sphere needs two slices and two stacks");
  ShapeBuilder shape(slices, stacks);
  auto ahead = shape.add_pole({0, 0, radius}, {0, 0, 1});
  for (UINT i = 1; i < stacks; ++i) {
    const auto [along, outward] = on_circle(0.5 * i / stacks);
    const auto behind = shape.add_ring(radius * along, radius * outward, outward, along);
    shape.join(ahead, behind);
    ahead = behind;
  }
  shape.join(ahead, shape.add_pole({0, 0, -radius}, {0, 0, -1}));
  return shape.finish();
}

formats::Mesh torus_shape(float inner_radius, float outer_radius, UINT sides, UINT rings) {
  require(inner_radius >= 0 && outer_radius >= 0, "a radius is negative");
  require(sides >= 3 && rings >= 3, "a torus needs three sides and three rings");
  ShapeBuilder shape(rings, sides);
  for (UINT i = 0; i < sides; ++i) {
    const auto [outward, along] = on_circle(static_cast<double>(i) / sides);
    shape.add_ring(inner_radius * along, outer_radius + inner_radius * outward, outward, along);
  }
  for (UINT i = 0; i < sides; ++i) shape.join({(i + 1) % sides * rings, false}, {i * rings, false});
  return shape.finish();
}

// A cubic Bezier curve through (x, y, radius), for a surface that sweeps a circle along it.
struct SweptCurve {
  formats::Vec3 at(float t) const {
    const float s = 1 - t;
    return p[0] * (s * s * s) + p[1] * (3 * s * s * t) + p[2] * (3 * s * t * t) +
           p[3] * (t * t * t);
  }
  formats::Vec3 slope(float t) const {
    const float s = 1 - t;
    return (p[1] - p[0]) * (s * s) + (p[2] - p[1]) * (2 * s * t) + (p[3] - p[2]) * (t * t);
  }

  bool is_upright;  // Whether the circles stay level, as on a lathe, or stay square to the curve.
  formats::Vec3 p[4];
};

formats::Mesh teapot_shape() {
  constexpr SweptCurve kCurves[] = {
      // The foot, belly, shoulder, rim, lid and knob.
      {true, {{0, -.78f, 0}, {0, -.78f, .4f}, {0, -.8f, .7f}, {0, -.7f, .78f}}},
      {true, {{0, -.7f, .78f}, {0, -.6f, .9f}, {0, -.5f, 1}, {0, -.3f, 1}}},
      {true, {{0, -.3f, 1}, {0, -.05f, 1}, {0, .2f, .86f}, {0, .4f, .74f}}},
      {true, {{0, .4f, .74f}, {0, .48f, .7f}, {0, .48f, .66f}, {0, .4f, .64f}}},
      {true, {{0, .4f, .64f}, {0, .52f, .56f}, {0, .48f, .12f}, {0, .6f, .09f}}},
      {true, {{0, .6f, .09f}, {0, .68f, .1f}, {0, .79f, .34f}, {0, .79f, 0}}},
      // The handle, in two halves.
      {false,
       {{-.9f, -.48f, .08f}, {-1.2f, -.4f, .08f}, {-1.43f, -.2f, .07f}, {-1.43f, .04f, .07f}}},
      {false, {{-1.43f, .04f, .07f}, {-1.43f, .3f, .07f}, {-1.1f, .3f, .08f}, {-.75f, .26f, .08f}}},
      // The spout, and the way back down its mouth.
      {false, {{.75f, -.3f, .26f}, {1.4f, -.3f, .2f}, {1.15f, .2f, .1f}, {1.62f, .42f, .09f}}},
      {false,
       {{1.62f, .42f, .09f}, {1.63f, .4247f, .06f}, {1.64f, .4294f, .03f}, {1.65f, .4341f, 0}}}};
  constexpr int kSteps = 8;
  ShapeBuilder shape(20);
  for (const SweptCurve& curve : kCurves) {
    ShapeBuilder::Ring behind{};
    for (int step = 0; step <= kSteps; ++step) {
      const float t = static_cast<float>(step) / kSteps;
      const formats::Vec3 point = curve.at(t), slope = curve.slope(t), run = {slope.x, slope.y, 0};
      const formats::Vec3 center = {point.x, point.y, 0};
      const formats::Vec3 axis = curve.is_upright ? formats::Vec3{0, 1, 0} : normalized(run);
      const auto ahead =
          point.z == 0 ? shape.add_pole(center, normalized(axis * -slope.z))
                       : shape.add_ring(center, axis, {0, 0, 1}, point.z, dot(run, axis), -slope.z);
      if (step > 0) shape.join(ahead, behind);
      behind = ahead;
    }
  }
  return shape.finish();
}

template <class MakeShape>
HRESULT create_shape(const char* function, IDirect3DDevice8* device, ID3DXMesh** mesh,
                     ID3DXBuffer** adjacency, const MakeShape& make_shape) {
  return guard(function, [&] {
    clear_optional(mesh, adjacency);
    require(device && mesh, "the device or the place for the mesh is null");
    const MeshContents contents = contents_of(make_shape(), D3DFVF_XYZ | D3DFVF_NORMAL);
    ComPtr<ID3DXMesh> made = make_mesh(device, D3DXMESH_MANAGED | index_option(contents), contents);
    give_adjacency(contents, adjacency);
    *mesh = made.release();
  });
}

}  // namespace
}  // namespace rast8::d3dx

namespace d3dx = rast8::d3dx;

HRESULT WINAPI D3DXCreatePolygon(IDirect3DDevice8* device, FLOAT side_length, UINT sides,
                                 ID3DXMesh** mesh, ID3DXBuffer** adjacency) {
  return d3dx::create_shape(__func__, device, mesh, adjacency,
                            [&] { return d3dx::polygon_shape(side_length, sides); });
}

HRESULT WINAPI D3DXCreateBox(IDirect3DDevice8* device, FLOAT width, FLOAT height, FLOAT depth,
                             ID3DXMesh** mesh, ID3DXBuffer** adjacency) {
  return d3dx::create_shape(__func__, device, mesh, adjacency,
                            [&] { return d3dx::box_shape(width, height, depth); });
}

HRESULT WINAPI D3DXCreateCylinder(IDirect3DDevice8* device, FLOAT radius1, FLOAT radius2,
                                  FLOAT length, UINT slices, UINT stacks, ID3DXMesh** mesh,
                                  ID3DXBuffer** adjacency) {
  return d3dx::create_shape(__func__, device, mesh, adjacency, [&] {
    return d3dx::cylinder_shape(radius1, radius2, length, slices, stacks);
  });
}

HRESULT WINAPI D3DXCreateSphere(IDirect3DDevice8* device, FLOAT radius, UINT slices, UINT stacks,
                                ID3DXMesh** mesh, ID3DXBuffer** adjacency) {
  return d3dx::create_shape(__func__, device, mesh, adjacency,
                            [&] { return d3dx::sphere_shape(radius, slices, stacks); });
}

HRESULT WINAPI D3DXCreateTorus(IDirect3DDevice8* device, FLOAT inner_radius, FLOAT outer_radius,
                               UINT sides, UINT rings, ID3DXMesh** mesh, ID3DXBuffer** adjacency) {
  return d3dx::create_shape(__func__, device, mesh, adjacency, [&] {
    return d3dx::torus_shape(inner_radius, outer_radius, sides, rings);
  });
}

HRESULT WINAPI D3DXCreateTeapot(IDirect3DDevice8* device, ID3DXMesh** mesh,
                                ID3DXBuffer** adjacency) {
  return d3dx::create_shape(__func__, device, mesh, adjacency, d3dx::teapot_shape);
}
