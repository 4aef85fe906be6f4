// Vertex, range and table fog.
#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

// Red geometry in blue fog.
Draw in_fog(Draw draw, const RenderStates& states) {
  draw.fill(&Vertex::diffuse, 0x80FF0000);
  return draw.set({{D3DRS_FOGENABLE, TRUE}, {D3DRS_FOGCOLOR, 0x0000FF}}).set(states);
}

// The factor is rounded and then applied: two steps.
auto HasFogFactor(double factor) { return IsNear(rgba(factor, 0, 1 - factor, 0.502), 2); }

// A wall at z = 4, where device depth is 0.8333.
Draw wall() {
  Draw draw = world_quad(kWhite, 4);
  draw.transforms = {{D3DTS_WORLD, scaling(3, 4, 1)}, {D3DTS_PROJECTION, perspective(1, 10)}};
  return draw;
}

TEST(Fog, FollowsEachFormulaAtVerticesAndAtPixels) {
  const std::pair<D3DFOGMODE, double> cases[] = {
      {D3DFOG_LINEAR, 0.75}, {D3DFOG_EXP, 0.4493}, {D3DFOG_EXP2, 0.5273}};
  for (const D3DRENDERSTATETYPE kind : {D3DRS_FOGVERTEXMODE, D3DRS_FOGTABLEMODE}) {
    for (const auto& [mode, factor] : cases) {
      Draw draw = in_fog(
          wall(),
          {{kind, mode}, {D3DRS_FOGSTART, 2.f}, {D3DRS_FOGEND, 10.f}, {D3DRS_FOGDENSITY, 0.2f}});
      EXPECT_THAT(center_of({draw}), HasFogFactor(factor)) << kind << ' ' << mode;
      EXPECT_THAT(center_of({draw.set({{D3DRS_FOGENABLE, FALSE}})}), HasFogFactor(1));
    }
  }
}

TEST(Fog, ClampsItsFactor) {
  for (const D3DRENDERSTATETYPE kind : {D3DRS_FOGVERTEXMODE, D3DRS_FOGTABLEMODE}) {
    Draw draw = in_fog(wall(), {{kind, D3DFOG_LINEAR}});
    EXPECT_THAT(center_of({draw}), IsColor(0x800000FF));
    EXPECT_THAT(center_of({draw.set({{D3DRS_FOGSTART, 5.f}, {D3DRS_FOGEND, 6.f}})}),
                IsColor(0x80FF0000));
  }
}

TEST(Fog, RangeMeasuresToTheEyeButOnlyAtVertices) {
  // The corners are sqrt(9 + 16 + 16) away.
  Draw draw = in_fog(
      wall(),
      {{D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR}, {D3DRS_FOGEND, 10.f}, {D3DRS_RANGEFOGENABLE, TRUE}});
  EXPECT_THAT(center_of({draw}), HasFogFactor(0.3597));
  EXPECT_THAT(center_of({draw.set({{D3DRS_FOGTABLEMODE, D3DFOG_LINEAR}})}), HasFogFactor(0.6));
}

TEST(Fog, AtVerticesUsesTheMagnitudeOfZ) {
  Draw draw = in_fog(world_quad(kWhite, -0.25f), {{D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR}});
  draw.transforms[D3DTS_PROJECTION] = scaling(1, 1, -1);
  EXPECT_THAT(center_of({draw}), HasFogFactor(0.75));
}

TEST(Fog, AtVerticesInterpolatesTheFactorNotTheDistance) {
  Draw draw =
      in_fog(world_quad(kWhite, 0), {{D3DRS_FOGVERTEXMODE, D3DFOG_EXP}, {D3DRS_FOGDENSITY, 4.f}});
  draw.vertices[1].position[2] = draw.vertices[3].position[2] = 1;
  EXPECT_THAT(center_of({draw}), HasFogFactor(0.5092));
  EXPECT_THAT(center_of({draw.set({{D3DRS_FOGTABLEMODE, D3DFOG_EXP}})}), HasFogFactor(0.1353));
}

TEST(Fog, TableUsesZOrWAsTheProjectionSays) {
  Draw draw = in_fog(screen_quad(kWhite, 0.25f).fill(&Vertex::rhw, 1.25f),
                     {{D3DRS_FOGTABLEMODE, D3DFOG_LINEAR}});
  EXPECT_THAT(center_of({draw}), HasFogFactor(0.75));
  draw.transforms[D3DTS_PROJECTION] = perspective(1, 10);
  EXPECT_THAT(center_of({draw}), HasFogFactor(0.2));
}

TEST(Fog, ComesFromSpecularAlphaWhenNothingComputesIt) {
  for (Draw draw : {in_fog(world_quad(), {}), in_fog(screen_quad(), {}),
                    in_fog(screen_quad(), {{D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR}})}) {
    EXPECT_THAT(center_of({draw.fill(&Vertex::specular, 0x33000000)}), HasFogFactor(0.2));
  }
}

TEST(Fog, IsInterpolatedUnderFlatShading) {
  Draw draw = in_fog(world_quad(), {{D3DRS_SHADEMODE, D3DSHADE_FLAT}});
  draw.vertices[1].specular = draw.vertices[3].specular = kBlack;
  EXPECT_THAT(center_of({draw}), HasFogFactor(0.5));
}

TEST(Fog, WithEqualStartAndEndCoversAllOrIsAStep) {
  const auto at = [](float z, D3DRENDERSTATETYPE kind) {
    return center_of(
        {in_fog(world_quad(kWhite, z),
                {{kind, D3DFOG_LINEAR}, {D3DRS_FOGSTART, 0.5f}, {D3DRS_FOGEND, 0.5f}})});
  };
  EXPECT_THAT(at(0.4f, D3DRS_FOGVERTEXMODE), HasFogFactor(0));
  EXPECT_THAT(at(0.6f, D3DRS_FOGVERTEXMODE), HasFogFactor(0));
  EXPECT_THAT(at(0.4f, D3DRS_FOGTABLEMODE), HasFogFactor(1));
  EXPECT_THAT(at(0.6f, D3DRS_FOGTABLEMODE), HasFogFactor(0));
}

TEST(Fog, CoversTheSpecularColor) {
  const Draw draw =
      in_fog(screen_quad(), {{D3DRS_SPECULARENABLE, TRUE}}).fill(&Vertex::specular, 0x3300FF00);
  EXPECT_THAT(center_of({draw}), IsNear(0x803333CC, 1));
}

}  // namespace
}  // namespace rast8::test
