#include "tests/generator/random_geometry.h"

#include <cmath>

#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

Float3 random_vector(Random& random, float reach) {
  return {random.real(-reach, reach), random.real(-reach, reach), random.real(-reach, reach)};
}

D3DCOLORVALUE random_color_value(Random& random, float most) {
  return {random.real(0, most), random.real(0, most), random.real(0, most), random.real(0, 1)};
}

Vertex random_vertex(Random& random, const Float3& center, float spread) {
  Vertex vertex{.position = random_vector(random, spread),
                .rhw = random.real(0.25f, 1),
                .weights = {random.real(0, 0.6f), random.real(0, 0.3f), random.real(0, 0.3f), 9},
                .normal = random_vector(random, 0.7f),
                .point_size = random.real(0, 9 * spread),
                .diffuse = random.bits(),
                .specular = random.bits() & 0xFF7F7F7F,
                .position2 = random_vector(random, spread),
                .normal2 = random_vector(random, 1)};
  vertex.normal[2] -= 0.5f;
  vertex.position[2] *= 0.4f / std::max(spread / 1.5f, 1.f);
  for (std::size_t i = 0; i < 3; ++i) {
    vertex.position[i] += center[i];
    vertex.position2[i] += center[i];
  }
  for (std::uint8_t& index : vertex.matrix_indices)
    index = random.pick<std::uint8_t>({0, 1, 2, 3, 200});
  for (Float4& set : vertex.coords) {
    set = {random.real(-1, 2), random.real(-1, 2), random.real(0.3f, 1.5f), random.real(0.5f, 2)};
  }
  return vertex;
}

// Around the origin, with z from about -0.8 to 0.8.
void add_primitives(Random& random, const GeometryLimits& limits, Draw& draw) {
  draw.primitive = random.one_in(5)
                       ? random.pick({D3DPT_POINTLIST, D3DPT_LINELIST, D3DPT_LINESTRIP})
                   : limits.spread < 1 || random.one_in(2)
                       ? D3DPT_TRIANGLELIST
                       : random.pick({D3DPT_TRIANGLESTRIP, D3DPT_TRIANGLEFAN});
  const int triples = random.integer(1, limits.most_primitives);
  for (int i = 0; i < triples; ++i) {
    Float3 center = random_vector(random, limits.spread < 1 ? 1 : 0.3f);
    center[2] *= 0.4f;
    for (int k = 0; k < 3; ++k)
      draw.vertices.push_back(random_vertex(random, center, limits.spread));
  }
  draw.from_buffers = random.one_in(2);
  if (random.one_in(3)) {
    const auto count = static_cast<std::uint32_t>(draw.vertices.size());
    for (std::uint32_t i = 0; i < count; ++i) draw.indices.push_back(count - 1 - i);
    draw.indices.insert(draw.indices.end(), {0, count - 1, 1});
  }
}

void put_on_screen(Random& random, Extent target, Draw& draw) {
  draw.layout.fvf = D3DFVF_XYZRHW;
  // Whole pixels make ties for the fill rule.
  const float grid = random.pick({1.f, 16.f, 4096.f});
  const bool affine = random.one_in(3);
  const auto pixels = [grid](float clip, int size) {
    return std::floor((clip + 1) / 2 * static_cast<float>(size) * grid) / grid;
  };
  for (Vertex& vertex : draw.vertices) {
    const auto [x, y, z] = vertex.position;
    vertex.position = {pixels(x, target.width), pixels(y, target.height), 0.5f + z * 0.6f};
    if (affine) vertex.rhw = 1;
  }
  if (random.one_in(3)) draw.transforms[D3DTS_PROJECTION] = perspective(0.5f, 5);
}

void add_vertex_blending(Random& random, Draw& draw) {
  if (random.one_in(4)) {
    draw.layout.tweened = true;
    draw.set({{D3DRS_VERTEXBLEND, D3DVBF_TWEENING}, {D3DRS_TWEENFACTOR, random.real(0, 1)}});
    return;
  }
  const bool indexed = random.one_in(2);
  const int weights = random.integer(indexed ? 0 : 1, 3);
  const int betas = weights + random.integer(0, 1) + (indexed ? 1 : 0);
  draw.layout.fvf =
      static_cast<DWORD>(D3DFVF_XYZRHW + 2 * betas) | (indexed ? D3DFVF_LASTBETA_UBYTE4 : 0);
  draw.set({{D3DRS_VERTEXBLEND, weights > 0 ? weights : D3DVBF_0WEIGHTS},
            {D3DRS_INDEXEDVERTEXBLENDENABLE, indexed}});
  for (const std::size_t i : {1u, 2u, 3u, 200u})
    draw.transforms[world_matrix(i)] = random_affine(random, 0.2f);
}

D3DLIGHT8 random_light(Random& random) {
  const auto vector = [&](float z) {
    const Float3 v = random_vector(random, 1);
    return D3DVECTOR{v[0], v[1], v[2] + z};
  };
  return {.Type = random.pick({D3DLIGHT_POINT, D3DLIGHT_SPOT, D3DLIGHT_DIRECTIONAL}),
          .Diffuse = random_color_value(random, 1),
          .Specular = random_color_value(random, 1),
          .Ambient = random_color_value(random, 0.3f),
          .Position = vector(-1.5f),
          .Direction = vector(1.5f),
          .Range = random.real(1.5f, 6),
          .Falloff = random.pick({1.f, 0.5f, 3.7f}),
          .Attenuation0 = random.real(0.3f, 1),
          .Attenuation1 = random.real(0, 0.3f),
          .Attenuation2 = random.real(0, 0.2f),
          .Theta = random.real(0, 1),
          .Phi = random.real(1.2f, 3)};
}

void add_lighting(Random& random, Draw& draw) {
  draw.material = {random_color_value(random, 1), random_color_value(random, 1),
                   random_color_value(random, 1), random_color_value(random, 0.3f),
                   random.pick({0.f, 1.f, 2.5f, 12.f, 60.f})};
  draw.lights.resize(random.pick({0u, 1u, 1u, 2u, 3u, 8u}));
  for (D3DLIGHT8& light : draw.lights) light = random_light(random);
  draw.set({{D3DRS_AMBIENT, random.bits() & 0xFF3F3F3F}, {D3DRS_COLORVERTEX, !random.one_in(4)}});
  for (const D3DRENDERSTATETYPE source :
       {D3DRS_DIFFUSEMATERIALSOURCE, D3DRS_SPECULARMATERIALSOURCE, D3DRS_AMBIENTMATERIALSOURCE,
        D3DRS_EMISSIVEMATERIALSOURCE}) {
    if (random.one_in(3)) draw.states[source] = random.integer(D3DMCS_MATERIAL, D3DMCS_COLOR2);
  }
}

void put_in_world(Random& random, Draw& draw) {
  D3DMATRIX view = random_affine(random, 0.1f);
  view.m[3][2] += 1.7f;
  draw.transforms = {{D3DTS_WORLD, random_affine(random, 0.25f)}, {D3DTS_VIEW, view}};
  // Some draws cross the near or the far plane.
  const float z_near = random.pick({0.3f, 0.5f, 0.5f, 1.4f});
  const float z_far = random.pick({2.f, 5.f, 5.f, 50.f});
  draw.transforms[D3DTS_PROJECTION] =
      random.one_in(4) ? scaling(1, 1, 1 / z_far) : perspective(z_near, z_far);
  if (random.one_in(4)) add_vertex_blending(random, draw);
  if (!random.one_in(8)) draw.layout.fvf |= D3DFVF_NORMAL;
  draw.set({{D3DRS_NORMALIZENORMALS, random.one_in(2)}, {D3DRS_LOCALVIEWER, random.one_in(2)}});
  if (random.one_in(3)) {
    draw.set({{D3DRS_LIGHTING, FALSE}});
  } else {
    add_lighting(random, draw);
  }
  if (!random.one_in(8)) return;
  draw.clip_planes.resize(6);
  for (Float4& plane : draw.clip_planes) {
    plane = {random.real(-1, 1), random.real(-1, 1), random.real(-1, 1), random.real(0.2f, 1)};
  }
  draw.set({{D3DRS_CLIPPLANEENABLE, random.integer(1, 63)}});
}

void add_raster_states(Random& random, float spread, Draw& draw) {
  draw.set(
      {{D3DRS_CULLMODE, random.one_in(4) ? random.pick({D3DCULL_CW, D3DCULL_CCW}) : D3DCULL_NONE}});
  if (random.one_in(5)) draw.set({{D3DRS_SHADEMODE, D3DSHADE_FLAT}});
  if (random.one_in(10))
    draw.set({{D3DRS_FILLMODE, random.pick({D3DFILL_POINT, D3DFILL_WIREFRAME})}});
  if (draw.primitive >= D3DPT_TRIANGLELIST && !draw.states.contains(D3DRS_FILLMODE)) return;
  draw.set({{D3DRS_LASTPIXEL, random.one_in(2)},
            {D3DRS_LINEPATTERN, random.one_in(4) ? random.bits() & 0xFFFF0003 : 0},
            {D3DRS_POINTSIZE, random.real(0, 6 * spread)},
            {D3DRS_POINTSIZE_MIN, random.real(0, 2)},
            {D3DRS_POINTSIZE_MAX, random.real(4, 16)},
            {D3DRS_POINTSPRITEENABLE, random.one_in(2)},
            {D3DRS_POINTSCALEENABLE, random.one_in(2)},
            {D3DRS_POINTSCALE_A, random.real(1, 200)},
            {D3DRS_POINTSCALE_B, random.real(0, 100)},
            {D3DRS_POINTSCALE_C, random.real(0, 50)}});
}

}  // namespace

D3DVIEWPORT8 random_viewport(Random& random, Extent target) {
  const int x = random.integer(0, target.width / 3);
  const int y = random.integer(0, target.height / 3);
  const auto size = [&](int room) {
    return static_cast<DWORD>(random.integer((room + 1) / 2, room));
  };
  return {static_cast<DWORD>(x),   static_cast<DWORD>(y), size(target.width - x),
          size(target.height - y), random.real(0, 0.3f),  random.real(0.6f, 1)};
}

D3DMATRIX random_affine(Random& random, float amount) {
  D3DMATRIX matrix = identity();
  for (auto& row : matrix.m) {
    for (int column = 0; column < 3; ++column) row[column] += random.real(-amount, amount);
  }
  return matrix;
}

Draw random_geometry(Random& random, const GeometryLimits& limits) {
  Draw draw;
  add_primitives(random, limits, draw);
  if (random.one_in(3)) {
    put_on_screen(random, limits.target, draw);
  } else {
    put_in_world(random, draw);
  }
  if (!random.one_in(5)) draw.layout.fvf |= D3DFVF_DIFFUSE;
  if (random.one_in(2)) draw.layout.fvf |= D3DFVF_SPECULAR;
  if (random.one_in(4)) draw.layout.fvf |= D3DFVF_PSIZE;
  if (random.one_in(8)) draw.fill(&Vertex::diffuse, random.pick<D3DCOLOR>({kWhite, random.bits()}));
  draw.layout.padding = random.pick({0u, 0u, 4u, 13u});
  if (random.one_in(5)) draw.viewport = random_viewport(random, limits.target);
  add_raster_states(random, limits.spread, draw);
  return draw;
}

}  // namespace rast8::test
