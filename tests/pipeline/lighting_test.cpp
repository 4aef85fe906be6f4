// Direct3D's lighting equation, term by term.
#include <numbers>

#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

constexpr D3DCOLORVALUE kFull = {1, 1, 1, 1};

D3DLIGHT8 directional(D3DVECTOR direction, D3DCOLORVALUE diffuse = kFull) {
  D3DLIGHT8 light{};
  light.Type = D3DLIGHT_DIRECTIONAL;
  light.Diffuse = diffuse;
  light.Direction = direction;
  return light;
}

D3DLIGHT8 point_light(D3DVECTOR position, Float3 attenuation = {1, 0, 0}, float range = 100) {
  D3DLIGHT8 light = directional({0, 0, 1});
  light.Type = D3DLIGHT_POINT;
  light.Position = position;
  light.Range = range;
  light.Attenuation0 = attenuation[0];
  light.Attenuation1 = attenuation[1];
  light.Attenuation2 = attenuation[2];
  return light;
}

// Shows at the centre the colour of a white vertex at (0, 0, 2) that faces the camera.
Draw lit_by(const std::vector<D3DLIGHT8>& lights) {
  Draw draw = in_world(D3DPT_TRIANGLELIST, {{0, 0, 0}, {1, 0, 0}, {0, -1, 0}});
  draw.layout.fvf = D3DFVF_XYZ | D3DFVF_NORMAL;
  draw.states = {{D3DRS_SHADEMODE, D3DSHADE_FLAT}, {D3DRS_CULLMODE, D3DCULL_NONE}};
  draw.transforms = {{D3DTS_WORLD, translation(0, 0, 2)}, {D3DTS_PROJECTION, scaling(1, 1, 0)}};
  draw.material.Diffuse = kFull;
  draw.lights = lights;
  return draw;
}

// The same with the light's colour as specular, and nothing else.
Draw highlighted_by(D3DLIGHT8 light, float power) {
  std::swap(light.Specular, light.Diffuse);
  Draw draw = lit_by({light}).set({{D3DRS_SPECULARENABLE, TRUE}});
  draw.material.Specular = kFull;
  draw.material.Power = power;
  return draw;
}

auto IsGray(double level) { return IsNear(rgba(level, level, level), 1); }

TEST(Lighting, IsOnByDefaultAndLeavesColoredVerticesBlack) {
  Draw draw = world_quad(kRed);
  draw.states.clear();
  EXPECT_THAT(center_of({draw}), IsColor(kBlack));
  EXPECT_THAT(center_of({screen_quad(kRed)}), IsColor(kRed));
}

TEST(Lighting, SumsEmissiveAmbientAndDiffuse) {
  Draw draw = lit_by({directional({0, 0, 1}, {0.5f, 0.25f, 0, 0})});
  draw.lights[0].Ambient = {0, 0.2f, 0.4f, 0};
  draw.set({{D3DRS_AMBIENT, rgba(0.2, 0.2, 0.2)}});
  draw.material = {.Diffuse = {0.4f, 0.8f, 1, 0.6f},
                   .Ambient = {0.5f, 0.5f, 1, 1},
                   .Specular = kFull,
                   .Emissive = {0.1f, 0.2f, 0.3f, 1},
                   .Power = 0};
  EXPECT_THAT(center_of({draw}), IsNear(rgba(0.4, 0.6, 0.9, 0.6), 1));
}

TEST(Lighting, FollowsTheCosineOfANormalizedDirection) {
  EXPECT_THAT(center_of({lit_by({directional({0, 0, 7})})}), IsGray(1));
  EXPECT_THAT(center_of({lit_by({directional({4, 0, 3})})}), IsGray(0.6));
  EXPECT_THAT(center_of({lit_by({directional({0, 0, 1}), directional({0, 0, -1})})}), IsGray(1));
}

TEST(Lighting, TruncatesToEightBits) {
  Draw draw = lit_by({});
  draw.material.Emissive = {100.9f / 255, 0.9f / 255, 254.9f / 255, 0};
  EXPECT_THAT(center_of({draw}), IsColor(0xFF6400FE));
}

TEST(Lighting, KeepsEveryEightBitVertexColorUnderFullLight) {
  Canvas canvas;
  Draw draw = lit_by({}).set({{D3DRS_EMISSIVEMATERIALSOURCE, D3DMCS_COLOR1}});
  draw.layout.fvf |= D3DFVF_DIFFUSE;
  for (DWORD level = 0; level < 256; ++level) {
    canvas.run(draw.fill(&Vertex::diffuse, level * 0x01010101));
    ASSERT_THAT(canvas.picture().at(4, 4), IsColor(level * 0x01010101));
  }
}

TEST(Lighting, ClampsOnceAfterSummingEightLights) {
  std::vector<D3DLIGHT8> lights(7, directional({0, 0, 1}, {0.2f, 0.1f, 0.2f, 0}));
  lights.push_back(directional({0, 0, 1}, {-0.9f, -0.9f, 0, 0}));
  EXPECT_THAT(center_of({lit_by(lights)}), IsNear(rgba(0.5, 0, 1), 1));
}

TEST(Lighting, AttenuatesWithDistanceAndStopsAtTheRange) {
  const struct {
    D3DLIGHT8 light;
    double level;
  } cases[] = {
      {point_light({0, 0, 0}, {2, 0, 0}), 0.5},   {point_light({0, 0, 0}, {0, 2, 0}), 0.25},
      {point_light({0, 0, 0}, {0, 0, 2}), 0.125}, {point_light({0, 0, 0}, {2, 1, 1.5f}), 0.1},
      {point_light({4, 0, -1}, {1}, 5.01f), 0.6}, {point_light({4, 0, -1}, {1}, 4.99f), 0},
      {point_light({4, 0, -1}, {0.75f}), 0.8},    {point_light({0, 0, 3}), 0}};
  for (const auto& [light, level] : cases) EXPECT_THAT(center_of({lit_by({light})}), IsGray(level));
}

TEST(Lighting, AttenuatesALightsAmbientToo) {
  Draw draw = lit_by({point_light({0, 0, 4}, {0, 2, 0})});
  draw.lights[0].Ambient = draw.material.Ambient = kFull;
  EXPECT_THAT(center_of({draw}), IsGray(0.25));
}

TEST(Lighting, TreatsTypeZeroAsAPointLight) {
  D3DLIGHT8 light = point_light({4, 0, -1});
  light.Type = {};
  EXPECT_THAT(center_of({lit_by({light})}), IsGray(0.6));
  EXPECT_THAT(center_of({lit_by({D3DLIGHT8{}})}), IsGray(0));
}

TEST(Lighting, SpotFallsOffBetweenItsCones) {
  // The cones' cosines are 0.866 and 0.5, so 0.8 lies 0.8196 of the way from outer to inner.
  const struct {
    D3DVECTOR direction;
    float falloff;
    double level;
  } cases[] = {{{5, 0, 12}, 1, 1},      {{3, 0, 4}, 1, 0.8196}, {{0, 3, 4}, 3, 0.5506},
               {{3, 0, 4}, .5f, .9053}, {{3, 0, 4}, 0, 1},      {{12, 0, 5}, 0, 0}};
  for (const auto& [direction, falloff, level] : cases) {
    D3DLIGHT8 spot = point_light({0, 0, 0});
    spot.Type = D3DLIGHT_SPOT;
    spot.Direction = direction;
    spot.Falloff = falloff;
    spot.Theta = std::numbers::pi_v<float> / 3;
    spot.Phi = 2 * spot.Theta;
    EXPECT_THAT(center_of({lit_by({spot})}), IsGray(level)) << falloff;
  }
}

TEST(Lighting, RaisesTheHalfwayCosineToThePower) {
  // N.L is 0.6, so the square of N.H is (1 + 0.6) / 2.
  const D3DLIGHT8 light = directional({4, 0, 3});
  const std::pair<float, double> cases[] = {{0.f, 1}, {1.f, .8944}, {2.f, .8}, {20.f, .1074}};
  for (const auto& [power, level] : cases) {
    EXPECT_THAT(center_of({highlighted_by(light, power)}), IsGray(level)) << power;
  }
  EXPECT_THAT(center_of({highlighted_by(directional({4, 0, -1}), 0)}), IsGray(0));
  EXPECT_THAT(center_of({highlighted_by(point_light({4, 0, -1}, {2}), 2)}), IsGray(0.4));
  EXPECT_THAT(center_of({highlighted_by(light, 2).set({{D3DRS_SPECULARENABLE, 0}})}), IsGray(0));
}

TEST(Lighting, LooksFromTheEyeOrFromInfinity) {
  Draw draw = highlighted_by(directional({0, 0, 1}), 2);
  draw.transforms[D3DTS_WORLD] = translation(4, 0, 3);
  draw.transforms[D3DTS_PROJECTION] = matrix_of({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, -4, 0, 0, 1});
  EXPECT_THAT(center_of({draw}), IsGray(0.8));
  EXPECT_THAT(center_of({draw.set({{D3DRS_LOCALVIEWER, FALSE}})}), IsGray(1));
}

TEST(Lighting, TakesEachMaterialColorFromItsSource) {
  const std::pair<D3DRENDERSTATETYPE, D3DCOLORVALUE D3DMATERIAL8::*> terms[] = {
      {D3DRS_DIFFUSEMATERIALSOURCE, &D3DMATERIAL8::Diffuse},
      {D3DRS_AMBIENTMATERIALSOURCE, &D3DMATERIAL8::Ambient},
      {D3DRS_SPECULARMATERIALSOURCE, &D3DMATERIAL8::Specular},
      {D3DRS_EMISSIVEMATERIALSOURCE, &D3DMATERIAL8::Emissive}};
  constexpr DWORD kBoth = D3DFVF_DIFFUSE | D3DFVF_SPECULAR;
  const struct {
    D3DMATERIALCOLORSOURCE source;
    DWORD colors;
    bool color_vertex;
    D3DCOLOR expected;
  } cases[] = {
      {D3DMCS_MATERIAL, kBoth, true, kBlue},         {D3DMCS_COLOR1, kBoth, true, kRed},
      {D3DMCS_COLOR2, kBoth, true, kGreen},          {D3DMCS_COLOR1, kBoth, false, kBlue},
      {D3DMCS_COLOR1, D3DFVF_SPECULAR, true, kBlue}, {D3DMCS_COLOR2, D3DFVF_DIFFUSE, true, kBlue}};
  for (const auto& [state, term] : terms) {
    for (const auto& [source, colors, color_vertex, expected] : cases) {
      Draw draw = highlighted_by(directional({0, 0, 1}), 0);
      draw.lights[0].Diffuse = draw.lights[0].Ambient = kFull;
      draw.layout.fvf |= colors;
      draw.fill(&Vertex::diffuse, kRed).fill(&Vertex::specular, kGreen);
      draw.material = {};
      draw.material.Diffuse.a = 1;
      draw.material.*term = {0, 0, 1, 1};
      for (const auto& other : terms) draw.states[other.first] = D3DMCS_MATERIAL;
      draw.set({{state, source}, {D3DRS_COLORVERTEX, color_vertex}});
      EXPECT_THAT(center_of({draw}), IsNear(expected, 1)) << state << " from " << source;
    }
  }
}

TEST(Lighting, TransformsNormalsByTheInverseTranspose) {
  Draw draw = lit_by({directional({0, 0, 1})});
  draw.transforms[D3DTS_WORLD] = scaling(2, 2, 2);
  EXPECT_THAT(center_of({draw}), IsGray(0.5));
  EXPECT_THAT(center_of({draw.set({{D3DRS_NORMALIZENORMALS, TRUE}})}), IsGray(1));
  draw.transforms[D3DTS_WORLD] = scaling(3, 1, 4);
  EXPECT_THAT(center_of({draw.fill(&Vertex::normal, {1, 0, -1})}), IsGray(0.6));
}

TEST(Lighting, DoesNotCapTheCosineOfALongNormal) {
  Draw draw = lit_by({directional({0, 0, 1}, {0.2f, 0.2f, 0.2f, 0})});
  EXPECT_THAT(center_of({draw.fill(&Vertex::normal, {0, 0, -3})}), IsGray(0.6));
}

TEST(Lighting, MovesLightsByTheViewAlone) {
  Draw draw = lit_by({point_light({4, 0, -1})});
  draw.transforms[D3DTS_VIEW] = matrix_of({0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1});
  draw.transforms[D3DTS_PROJECTION] = matrix_of({0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
  draw.fill(&Vertex::normal, {1, 0, 0});
  EXPECT_THAT(center_of({draw}), IsGray(0.8));
  draw.lights = {directional({-3, 0, 4})};
  EXPECT_THAT(center_of({draw}), IsGray(0.6));
}

TEST(Lighting, LeavesAmbientAndEmissiveWithoutANormal) {
  Draw draw = lit_by({directional({0, 0, 1})});
  draw.material.Emissive = {0.2f, 0.2f, 0.2f, 0};
  draw.set({{D3DRS_NORMALIZENORMALS, TRUE}}).fill(&Vertex::normal, {});
  EXPECT_THAT(center_of({draw}), IsGray(0.2));
  draw.layout.fvf = D3DFVF_XYZ;
  EXPECT_THAT(center_of({draw}), IsGray(0.2));
}

TEST(Lighting, UsesBlendedAndTweenedNormals) {
  Draw blended = lit_by({directional({0, 0, 1})}).fill(&Vertex::weights, {0.5f});
  blended.layout.fvf = D3DFVF_XYZB1 | D3DFVF_NORMAL;
  blended.transforms[world_matrix(1)] = scaling(1, 1, 5);
  EXPECT_THAT(center_of({blended.set({{D3DRS_VERTEXBLEND, D3DVBF_1WEIGHTS}})}), IsGray(0.6));

  Draw tweened = lit_by({directional({0, 0, 1})}).fill(&Vertex::normal2, {1, 0, 0});
  tweened.layout.tweened = true;
  tweened.set({{D3DRS_VERTEXBLEND, D3DVBF_TWEENING}, {D3DRS_TWEENFACTOR, 0.25f}});
  EXPECT_THAT(center_of({tweened}), IsGray(0.75));
}

}  // namespace
}  // namespace rast8::test
