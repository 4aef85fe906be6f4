#include "tests/oracle/vertex_stage.h"

#include "tests/oracle/range.h"
#include "tests/support/shapes.h"

namespace rast8::test::oracle {
namespace {

Vector point_of(const Float3& p) { return {p[0], p[1], p[2], 1}; }
Vector direction_of(const Float3& d) { return {d[0], d[1], d[2], 0}; }
Vector vector_of(const D3DCOLORVALUE& c) { return {c.r, c.g, c.b, c.a}; }
Vector vector_of(D3DCOLOR c) {
  return {channel_of(c, 0), channel_of(c, 1), channel_of(c, 2), channel_of(c, 3)};
}

struct Placement {
  Vector world;
  Vector position;  // This and the rest are in camera space.
  Vector normal;
  Vector to_eye;
};

std::size_t weight_count(DWORD blend) { return blend <= D3DVBF_3WEIGHTS ? blend : 0; }

Placement place(const State& state, const Vertex& vertex) {
  const DWORD blend = state[D3DRS_VERTEXBLEND];
  const bool tweened = blend == D3DVBF_TWEENING;
  const bool indexed = state[D3DRS_INDEXEDVERTEXBLENDENABLE] && blend != D3DVBF_DISABLE && !tweened;
  const double tween = tweened ? state.number(D3DRS_TWEENFACTOR) : 0;
  const Vector position = mix(point_of(vertex.position), point_of(vertex.position2), tween);
  const Vector normal = state.has(D3DFVF_NORMAL)
                            ? mix(direction_of(vertex.normal), direction_of(vertex.normal2), tween)
                            : Vector();
  Placement placed;
  double remaining = 1;
  for (std::size_t i = 0; i <= weight_count(blend); ++i) {
    const double weight = i < weight_count(blend) ? vertex.weights[i] : remaining;
    remaining -= weight;
    const Matrix world = state.transform(world_matrix(indexed ? vertex.matrix_indices[i] : i));
    placed.world = placed.world + position * world * weight;
    placed.normal = placed.normal + (normal * inverse_transpose(world * state.view)).xyz() * weight;
  }
  placed.position = placed.world * state.view;
  if (state[D3DRS_NORMALIZENORMALS]) placed.normal = normalize(placed.normal);
  placed.to_eye =
      state[D3DRS_LOCALVIEWER] ? normalize(placed.position.xyz() * -1) : Vector(0, 0, -1);
  return placed;
}

struct Incidence {
  Vector to_light;
  double strength = 1;  // Attenuation times the spot factor.
};

Incidence incidence_of(const D3DLIGHT8& light, const Matrix& view, const Vector& position) {
  const Vector axis =
      normalize(Vector(light.Direction.x, light.Direction.y, light.Direction.z) * view);
  if (light.Type == D3DLIGHT_DIRECTIONAL) return {axis * -1};

  const Vector source = Vector(light.Position.x, light.Position.y, light.Position.z, 1) * view;
  const Vector offset = (source - position).xyz();
  const double d = length(offset);
  if (d > light.Range) return {{}, 0};
  Incidence incidence{normalize(offset), 1 / (light.Attenuation0 + light.Attenuation1 * d +
                                              light.Attenuation2 * d * d)};
  if (light.Type != D3DLIGHT_SPOT) return incidence;

  const double rho = -dot(incidence.to_light, axis);
  const double inner = std::cos(light.Theta / 2.0);
  const double outer = std::cos(light.Phi / 2.0);
  if (rho <= inner) {
    incidence.strength *=
        rho <= outer ? 0 : std::pow((rho - outer) / (inner - outer), light.Falloff);
  }
  return incidence;
}

// Truncation to 8 bits loses half a level on average. The rasterizer allows for the other half.
Vector truncated(Vector color) {
  for (double& channel : color) channel = std::clamp(channel, 0.0, 1.0) - 0.5 / 255;
  return color;
}

void light_vertex(const State& state, const Placement& placed, ShadedVertex& vertex) {
  const D3DMATERIAL8& material = state.draw.material;
  Vector ambient = vector_of(state[D3DRS_AMBIENT]);
  Vector diffuse;
  Vector specular;
  for (const D3DLIGHT8& light : state.draw.lights) {
    const auto [to_light, strength] = incidence_of(light, state.view, placed.position);
    ambient = ambient + vector_of(light.Ambient) * strength;
    const double facing = dot(placed.normal, to_light);
    if (facing <= 0) continue;
    diffuse = diffuse + vector_of(light.Diffuse) * (strength * facing);
    const double halfway = dot(placed.normal, normalize(to_light + placed.to_eye));
    if (halfway <= 0) continue;
    specular =
        specular + vector_of(light.Specular) * (strength * std::pow(halfway, material.Power));
  }

  const ShadedVertex unlit = vertex;
  const auto term = [&](D3DRENDERSTATETYPE source, const D3DCOLORVALUE& fallback) {
    const DWORD choice = state[D3DRS_COLORVERTEX] ? state[source] : DWORD{D3DMCS_MATERIAL};
    if (choice == D3DMCS_COLOR1 && state.has(D3DFVF_DIFFUSE)) return unlit.diffuse;
    if (choice == D3DMCS_COLOR2 && state.has(D3DFVF_SPECULAR)) return unlit.specular;
    return vector_of(fallback);
  };
  const Vector albedo = term(D3DRS_DIFFUSEMATERIALSOURCE, material.Diffuse);
  const Vector sum = term(D3DRS_EMISSIVEMATERIALSOURCE, material.Emissive) +
                     term(D3DRS_AMBIENTMATERIALSOURCE, material.Ambient) * ambient +
                     albedo * diffuse;
  vertex.diffuse = truncated({sum[0], sum[1], sum[2], albedo[kAlpha]});
  if (!state[D3DRS_SPECULARENABLE]) return;
  vertex.specular = truncated(term(D3DRS_SPECULARMATERIALSOURCE, material.Specular) * specular);
  vertex.specular[kAlpha] = unlit.specular[kAlpha];
}

DWORD output_count(const StageTable& stage) { return stage[D3DTSS_TEXTURETRANSFORMFLAGS] & 7; }

Vector coords_of(const State& state, std::size_t index, const Vertex& vertex,
                 const Placement& placed) {
  const StageTable& stage = state.stages[index];
  const std::size_t set = coord_set_of(stage);
  std::size_t size = 3;
  Vector input;
  switch (state.pretransformed ? 0 : stage[D3DTSS_TEXCOORDINDEX] & 0xFFFF0000) {
    case D3DTSS_TCI_CAMERASPACENORMAL: input = placed.normal; break;
    case D3DTSS_TCI_CAMERASPACEPOSITION: input = placed.position.xyz(); break;
    case D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR:
      input = placed.normal * (2 * dot(placed.to_eye, placed.normal)) - placed.to_eye;
      break;
    default:
      size = coord_size(state.draw.layout.fvf, set);
      std::copy_n(vertex.coords[set].begin(), size, input.begin());
  }
  if (state.pretransformed || output_count(stage) == 0) return input;
  if (size < 4) input[size > 0 ? size : 3] = 1;
  Vector output = input * state.transform(texture_matrix(index));
  std::fill(output.begin() + output_count(stage), output.end(), 0);
  return output;
}

double point_size_of(const State& state, const Vertex& vertex, double distance) {
  double size = state.has(D3DFVF_PSIZE) ? vertex.point_size : state.number(D3DRS_POINTSIZE);
  if (state[D3DRS_POINTSCALEENABLE] && !state.pretransformed) {
    size *=
        state.viewport.Height /
        std::sqrt(state.number(D3DRS_POINTSCALE_A) + state.number(D3DRS_POINTSCALE_B) * distance +
                  state.number(D3DRS_POINTSCALE_C) * distance * distance);
  }
  return std::clamp(size, state.number(D3DRS_POINTSIZE_MIN), state.number(D3DRS_POINTSIZE_MAX));
}

}  // namespace

ShadedVertex shade_vertex(const State& state, const Vertex& vertex) {
  const Placement placed = place(state, vertex);
  const double distance = length(placed.position.xyz());
  const auto [x, y, z] = vertex.position;
  ShadedVertex shaded{.position = state.pretransformed ? Vector(x, y, z, vertex.rhw)
                                                       : placed.position * state.projection,
                      .world = placed.world,
                      .diffuse = vector_of(state.has(D3DFVF_DIFFUSE) ? vertex.diffuse : kWhite),
                      .specular = vector_of(state.has(D3DFVF_SPECULAR) ? vertex.specular : 0),
                      .coords = {},
                      .point_size = point_size_of(state, vertex, distance)};
  if (state.is_lit()) light_vertex(state, placed, shaded);
  if (state.has_vertex_fog()) {
    shaded.specular[kAlpha] =
        state.fog_factor(state[D3DRS_FOGVERTEXMODE],
                         state[D3DRS_RANGEFOGENABLE] ? distance : std::abs(placed.position[2]));
  }
  for (std::size_t i = 0; i < state.stage_count; ++i) {
    shaded.coords[i] = coords_of(state, i, vertex, placed);
  }
  return shaded;
}

std::optional<std::size_t> divisor_of(const State& state, std::size_t stage) {
  const StageTable& table = state.stages[stage];
  const std::size_t count = output_count(table) > 0
                                ? output_count(table)
                                : coord_size(state.draw.layout.fvf, coord_set_of(table));
  if (count == 0 || !(table[D3DTSS_TEXTURETRANSFORMFLAGS] & D3DTTFF_PROJECTED)) return {};
  return count - 1;
}

}  // namespace rast8::test::oracle
