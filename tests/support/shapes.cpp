#include "tests/support/shapes.h"

#include <cmath>

namespace rast8::test {
namespace {

Draw with_corners(Draw quad, D3DCOLOR color) {
  quad.vertices[1].coords[0] = {1, 0};
  quad.vertices[2].coords[0] = {0, 1};
  quad.vertices[3].coords[0] = {1, 1};
  return quad.fill(&Vertex::diffuse, color);
}

}  // namespace

D3DCOLOR rgba(double red, double green, double blue, double alpha) {
  const auto byte = [](double channel) { return static_cast<DWORD>(std::lround(channel * 255)); };
  return byte(alpha) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue);
}

D3DMATRIX matrix_of(const std::array<float, 16>& rows) { return std::bit_cast<D3DMATRIX>(rows); }

D3DMATRIX identity() { return scaling(1, 1, 1); }

D3DMATRIX translation(float x, float y, float z) {
  return matrix_of({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1});
}

D3DMATRIX scaling(float x, float y, float z) {
  return matrix_of({x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1});
}

D3DMATRIX perspective(float z_near, float z_far) {
  const float q = z_far / (z_far - z_near);
  return matrix_of({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, q, 1, 0, 0, -q * z_near, 0});
}

D3DTRANSFORMSTATETYPE world_matrix(std::size_t index) { return D3DTS_WORLDMATRIX(index); }

D3DTRANSFORMSTATETYPE texture_matrix(std::size_t stage) {
  return static_cast<D3DTRANSFORMSTATETYPE>(D3DTS_TEXTURE0 + stage);
}

Draw on_screen(D3DPRIMITIVETYPE primitive, const std::vector<Float3>& positions) {
  Draw draw{.primitive = primitive,
            .layout = {.fvf = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_SPECULAR | D3DFVF_TEX1}};
  for (const Float3& position : positions) draw.vertices.push_back({.position = position});
  return draw;
}

Draw in_world(D3DPRIMITIVETYPE primitive, const std::vector<Float3>& positions) {
  Draw draw = on_screen(primitive, positions);
  draw.layout.fvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_SPECULAR | D3DFVF_TEX1;
  return draw.set({{D3DRS_LIGHTING, FALSE}});
}

Draw screen_quad(D3DCOLOR color, float z, D3DRECT rect) {
  const auto corner = [z](LONG x, LONG y) {
    return Float3{static_cast<float>(x) - 0.5f, static_cast<float>(y) - 0.5f, z};
  };
  return with_corners(
      on_screen(D3DPT_TRIANGLESTRIP, {corner(rect.x1, rect.y1), corner(rect.x2, rect.y1),
                                      corner(rect.x1, rect.y2), corner(rect.x2, rect.y2)}),
      color);
}

Draw world_quad(D3DCOLOR color, float z) {
  return with_corners(
      in_world(D3DPT_TRIANGLESTRIP, {{-1, 1, z}, {1, 1, z}, {-1, -1, z}, {1, -1, z}}), color);
}

Draw textured_quad(const TexturePtr& texture, D3DRECT rect) {
  Draw quad = screen_quad(kWhite, 0.5f, rect);
  quad.stages[0].texture = texture;
  return quad;
}

Draw sample_at(const TexturePtr& texture, const std::vector<float>& coords) {
  Draw quad = textured_quad(texture);
  quad.layout.fvf |= coord_sets({static_cast<int>(coords.size())});
  for (Vertex& vertex : quad.vertices) std::ranges::copy(coords, vertex.coords[0].begin());
  return quad;
}

}  // namespace rast8::test
