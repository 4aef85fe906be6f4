// Makes the textures, shapes, cameras and lights of the workloads.
#include "tests/bench/common/content.h"

#include <algorithm>
#include <cmath>

namespace rast8::bench {
namespace {

float fraction(float value) { return value - std::floor(value); }

Picture halved(const Picture& level) {
  Picture half(level.width / 2, level.height / 2);
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      const auto texel = [&](int dx, int dy) {
        return D3DXCOLOR(DWORD{level.at(2 * x + dx, 2 * y + dy)});
      };
      half.at(x, y) = DWORD{(texel(0, 0) + texel(1, 0) + texel(0, 1) + texel(1, 1)) * 0.25f};
    }
  }
  return half;
}

D3DXCOLOR shaded(const D3DXCOLOR& color, float light, float alpha = 1) {
  return {color.r * light, color.g * light, color.b * light, alpha};
}

D3DLIGHT8 light_of(D3DLIGHTTYPE type, const D3DXCOLOR& color) {
  D3DLIGHT8 light{};
  light.Type = type;
  light.Diffuse = light.Specular = color;
  light.Ambient = color * 0.15f;
  return light;
}

}  // namespace

Noise::Noise(Random& random, int cells) : cells_(cells) {
  for (int i = 0; i < cells * cells; ++i) lattice_.push_back(random.between(0, 1));
}

float Noise::operator()(float u, float v) const {
  const float x = fraction(u) * static_cast<float>(cells_);
  const float y = fraction(v) * static_cast<float>(cells_);
  const auto corner = [&](int dx, int dy) {
    const int index =
        (static_cast<int>(y) + dy) % cells_ * cells_ + (static_cast<int>(x) + dx) % cells_;
    return lattice_[static_cast<std::size_t>(index)];
  };
  const auto ease = [](float a, float b, float t) { return a + (b - a) * t * t * (3 - 2 * t); };
  return ease(ease(corner(0, 0), corner(1, 0), fraction(x)),
              ease(corner(0, 1), corner(1, 1), fraction(x)), fraction(y));
}

Texture paint(int side, const std::function<D3DXCOLOR(float u, float v)>& texel) {
  Texture levels{Picture(side, side)};
  const auto centre = [&](int i) {
    return (static_cast<float>(i) + 0.5f) / static_cast<float>(side);
  };
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) levels[0].at(x, y) = DWORD{texel(centre(x), centre(y))};
  }
  while (levels.back().width > 1) levels.push_back(halved(levels.back()));
  return levels;
}

Texture bricks(Random& random, int side) {
  const D3DXCOLOR clay = random.tint();
  const Noise grain(random, side / 4);
  return paint(side, [&](float u, float v) {
    const float course = v * 4;
    const float along = u * 2 + std::floor(course) / 2;
    const bool mortar = fraction(course) < 0.12f || fraction(along) < 0.06f;
    return shaded(clay, (mortar ? 0.25f : 0.55f) + 0.2f * grain(u, v));
  });
}

Texture mottle(Random& random, int side, const D3DXCOLOR& dark, const D3DXCOLOR& light) {
  const Noise coarse(random, 4);
  const Noise fine(random, side / 8);
  return paint(side, [&](float u, float v) {
    return dark + (light - dark) * (0.7f * coarse(u, v) + 0.3f * fine(u, v));
  });
}

Texture disc(Random& random, int side, float edge) {
  const D3DXCOLOR color = random.tint();
  const Noise grain(random, side / 4);
  return paint(side, [&](float u, float v) {
    const float radius = std::hypot(2 * u - 1, 2 * v - 1);
    return shaded(color, 0.6f + 0.4f * grain(u, v), std::clamp((1 - radius) / edge, 0.f, 1.f));
  });
}

void add_grid(Mesh& mesh, unsigned columns, unsigned rows,
              const std::function<Vertex(float u, float v)>& vertex) {
  const unsigned first = mesh.vertex_count();
  for (unsigned row = 0; row <= rows; ++row) {
    for (unsigned column = 0; column <= columns; ++column) {
      mesh.add(vertex(static_cast<float>(column) / static_cast<float>(columns),
                      static_cast<float>(row) / static_cast<float>(rows)));
      if (row == rows || column == columns) continue;
      const unsigned top = first + row * (columns + 1) + column;
      const unsigned bottom = top + columns + 1;
      mesh.indices.insert(mesh.indices.end(), {top, top + 1, bottom, bottom, top + 1, bottom + 1});
    }
  }
}

void add_panel(Mesh& mesh, const D3DXVECTOR3& corner, const D3DXVECTOR3& right,
               const D3DXVECTOR3& down, const D3DXVECTOR2& repeats, unsigned cells) {
  D3DXVECTOR3 normal;
  D3DXVec3Normalize(&normal, D3DXVec3Cross(&normal, &right, &down));
  add_grid(mesh, cells, cells, [&](float u, float v) {
    return Vertex{.position = corner + right * u + down * v,
                  .normal = normal,
                  .base = {u * repeats.x, v * repeats.y},
                  .detail = {u, v}};
  });
}

void add_sprite(Mesh& mesh, float left, float top, float side, D3DCOLOR color) {
  add_grid(mesh, 1, 1, [&](float u, float v) {
    return Vertex{.position = {left + u * side - 0.5f, top + v * side - 0.5f, 0},
                  .color = color,
                  .base = {u, v}};
  });
}

Mesh torus(DWORD fvf, unsigned columns, unsigned rows, float tube, float ripples) {
  const auto point = [&](float u, float v) {
    const float radius = tube * (1 + 0.15f * std::sin(kTurn * u * ripples));
    const float reach = 1 + radius * std::cos(kTurn * v);
    return D3DXVECTOR3(reach * std::cos(kTurn * u), -radius * std::sin(kTurn * v),
                       reach * std::sin(kTurn * u));
  };
  Mesh mesh{.fvf = fvf};
  add_grid(mesh, columns, rows, [&](float u, float v) {
    constexpr float kStep = 1e-3f;
    Vertex vertex{.position = point(u, v),
                  .weight = std::abs(2 * u - 1),
                  .base = {2 * u, v},
                  .detail = {u, v}};
    const D3DXVECTOR3 right = point(u + kStep, v) - vertex.position;
    const D3DXVECTOR3 down = point(u, v + kStep) - vertex.position;
    D3DXVec3Normalize(&vertex.normal, D3DXVec3Cross(&vertex.normal, &right, &down));
    return vertex;
  });
  return mesh;
}

Draw whole(const Mesh& mesh, std::size_t index) {
  return {.mesh = index, .triangles = mesh.triangle_count(), .vertices = mesh.vertex_count()};
}

D3DXMATRIX tumbled(float angle, const D3DXVECTOR3& position) {
  D3DXMATRIX world;
  D3DXMatrixRotationYawPitchRoll(&world, 0.7f * angle, angle, 0.3f * angle);
  world._41 = position.x;
  world._42 = position.y;
  world._43 = position.z;
  return world;
}

Frame looking(const D3DXVECTOR3& eye, const D3DXVECTOR3& target, float aspect, float far_plane,
              float field_of_view, float near_plane) {
  const D3DXVECTOR3 up(0, 1, 0);
  Frame frame;
  D3DXMatrixLookAtLH(&frame.view, &eye, &target, &up);
  D3DXMatrixPerspectiveFovLH(&frame.projection, field_of_view, aspect, near_plane, far_plane);
  return frame;
}

D3DMATERIAL8 material(const D3DXCOLOR& color) {
  return {color, color, {0.8f, 0.8f, 0.8f, 0}, {}, 24};
}

D3DLIGHT8 sun(const D3DXVECTOR3& direction, const D3DXCOLOR& color) {
  D3DLIGHT8 light = light_of(D3DLIGHT_DIRECTIONAL, color);
  light.Direction = direction;
  return light;
}

D3DLIGHT8 lamp(const D3DXVECTOR3& position, const D3DXCOLOR& color) {
  D3DLIGHT8 light = light_of(D3DLIGHT_POINT, color);
  light.Position = position;
  light.Range = 1000;  // OpenGL's lights have no range.
  light.Attenuation0 = 0.5f;
  light.Attenuation1 = 0.2f;
  return light;
}

}  // namespace rast8::bench
