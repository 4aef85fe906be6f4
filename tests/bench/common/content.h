// Textures, shapes, cameras and lights to build workloads from.
#pragma once

#include <random>

#include "tests/bench/common/workload.h"

namespace rast8::bench {

inline constexpr float kTurn = 2 * D3DX_PI;

// The same sequence with every standard library.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(engine_() >> 8) * 0x1p-24f;
  }
  std::size_t below(std::size_t count) { return engine_() % count; }
  D3DXCOLOR tint(float alpha = 1) {
    return {between(0.4f, 1), between(0.4f, 1), between(0.4f, 1), alpha};
  }

 private:
  std::mt19937 engine_;
};

// Smooth noise from 0 to 1, which repeats at whole u and v.
class Noise {
 public:
  Noise(Random& random, int cells);
  float operator()(float u, float v) const;

 private:
  int cells_;
  std::vector<float> lattice_;
};

// `texel` is given coordinates from 0 to 1.
Texture paint(int side, const std::function<D3DXCOLOR(float u, float v)>& texel);
Texture bricks(Random& random, int side);
Texture mottle(Random& random, int side, const D3DXCOLOR& dark, const D3DXCOLOR& light);
// Opaque in the middle and clear from the inscribed circle on. `edge` is the fade's share of it.
Texture disc(Random& random, int side, float edge);

// Appends a surface of `columns` by `rows` cells, whose front has u rightwards and v downwards.
void add_grid(Mesh& mesh, unsigned columns, unsigned rows,
              const std::function<Vertex(float u, float v)>& vertex);
// Appends a parallelogram, with the base texture repeated `repeats` times along each side.
void add_panel(Mesh& mesh, const D3DXVECTOR3& corner, const D3DXVECTOR3& right,
               const D3DXVECTOR3& down, const D3DXVECTOR2& repeats = {1, 1}, unsigned cells = 1);
// Appends an upright square for a mesh of pre-transformed vertices.
void add_sprite(Mesh& mesh, float left, float top, float side, D3DCOLOR color);
// A ring of radius 1 about the y axis, whose tube swells and narrows `ripples` times.
Mesh torus(DWORD fvf, unsigned columns, unsigned rows, float tube, float ripples = 0);

// Draws all of `mesh`, which is the workload's mesh number `index`.
Draw whole(const Mesh& mesh, std::size_t index = 0);
D3DXMATRIX tumbled(float angle, const D3DXVECTOR3& position = {0, 0, 0});
// An empty frame, seen from `eye`.
Frame looking(const D3DXVECTOR3& eye, const D3DXVECTOR3& target, float aspect, float far_plane,
              float field_of_view = D3DX_PI / 3, float near_plane = 0.25f);

D3DMATERIAL8 material(const D3DXCOLOR& color);
D3DLIGHT8 sun(const D3DXVECTOR3& direction, const D3DXCOLOR& color);
D3DLIGHT8 lamp(const D3DXVECTOR3& position, const D3DXCOLOR& color);

}  // namespace rast8::bench
