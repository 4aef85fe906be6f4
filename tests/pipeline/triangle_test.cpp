// Which pixels a triangle covers, which way it faces, and how it is shaded.
#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

Draw triangle(const std::vector<Float3>& corners, D3DCOLOR color = kWhite) {
  return on_screen(D3DPT_TRIANGLELIST, corners).fill(&Vertex::diffuse, color);
}

Draw box(float left, float top, float right, float bottom) {
  return on_screen(D3DPT_TRIANGLEFAN, {{left, top}, {right, top}, {right, bottom}, {left, bottom}});
}

TEST(FillRule, GivesASharedDiagonalToTheTriangleWhoseLeftEdgeItIs) {
  const Draw upper = triangle({{0, 0}, {5, 0}, {5, 5}}, kRed);
  const Draw lower = triangle({{0, 5}, {0, 0}, {5, 5}}, kGreen);
  const std::vector<std::string> rows = {"RRRRR.", "GRRRR.", "GGRRR.",
                                         "GGGRR.", "GGGGR.", "......"};
  EXPECT_TRUE(draws({upper, lower}, rows));
  EXPECT_TRUE(draws({lower, upper}, rows));
}

TEST(FillRule, KeepsTopAndLeftEdgesWhateverTheWindingOrFirstVertex) {
  std::vector<Float3> corners = {{0, 4}, {4, 0}, {4, 4}};
  do {
    EXPECT_TRUE(draws({triangle(corners).set({{D3DRS_CULLMODE, D3DCULL_NONE}})},
                      {".....", "...#.", "..##.", ".###.", "....."}));
  } while (std::ranges::next_permutation(corners).found);
}

TEST(FillRule, SnapsVerticesToTheNearestSixteenth) {
  EXPECT_TRUE(draws({box(1, 1, 3, 2)}, {"....", ".##.", "...."}));
  EXPECT_TRUE(draws({box(1.03f, 1.03f, 3.03f, 2.03f)}, {"....", ".##.", "...."}));
  EXPECT_TRUE(draws({box(1.04f, 1.04f, 3.04f, 2.04f)}, {"....", "....", "..##"}));
  EXPECT_TRUE(draws({box(-1, -1, 0.04f, 0.04f)}, {"#.", ".."}));
}

TEST(FillRule, DrawsNothingWithoutAreaOrAPixelCenter) {
  EXPECT_TRUE(draws({triangle({{0, 0}, {1, 1}, {2, 2}}), triangle({{1, 1}, {1, 1}, {1, 1}}),
                     box(0.1f, 0.1f, 0.9f, 2.9f)},
                    {"...", "...", "..."}));
}

TEST(FillRule, CoversTheTargetFromFarOutsideIt) {
  for (const float reach : {100.f, 1e4f, 1e6f}) {
    EXPECT_TRUE(draws({box(-reach, -reach, reach, reach)}, {"###", "###"})) << reach;
    EXPECT_TRUE(draws({box(1, -reach, reach, 1)}, {".##", "..."})) << reach;
  }
}

TEST(Culling, FollowsTheWindingOnScreen) {
  const Draw clockwise = triangle({{0, 0}, {1, 0}, {0, 1}}, kRed);
  const Draw counterclockwise = triangle({{1, 0}, {1, 1}, {2, 0}}, kGreen);
  const auto both = [&](const RenderStates& states) -> std::vector<Command> {
    return {Draw(clockwise).set(states), Draw(counterclockwise).set(states)};
  };
  EXPECT_TRUE(draws(both({}), {"R."}));
  EXPECT_TRUE(draws(both({{D3DRS_CULLMODE, D3DCULL_CW}}), {".G"}));
  EXPECT_TRUE(draws(both({{D3DRS_CULLMODE, D3DCULL_NONE}}), {"RG"}));
}

TEST(Culling, SeesAMirroredModelFromBehind) {
  Draw quad = world_quad();
  quad.transforms[D3DTS_WORLD] = scaling(-1, 1, 1);
  EXPECT_THAT(center_of({quad}), IsColor(0));
  EXPECT_THAT(center_of({quad.set({{D3DRS_CULLMODE, D3DCULL_CW}})}), IsColor(kWhite));
}

TEST(Shading, FlatTakesTheProvokingVertexInEveryKindOfDraw) {
  const std::vector<Vertex> corners = {{.position = {0, 0}, .diffuse = kRed},
                                       {.position = {3, 0}, .diffuse = kGreen},
                                       {.position = {3, 3}, .diffuse = kBlue},
                                       {.position = {0, 3}, .diffuse = kWhite}};
  const struct {
    D3DPRIMITIVETYPE primitive;
    std::vector<std::uint32_t> order;
    std::vector<std::string> rows;
  } cases[] = {{D3DPT_TRIANGLELIST, {0, 1, 2, 2, 3, 0}, {"RRR", "BRR", "BBR"}},
               {D3DPT_TRIANGLESTRIP, {0, 1, 3, 2}, {"RRR", "RRG", "RGG"}},
               {D3DPT_TRIANGLEFAN, {0, 1, 2, 3}, {"GGG", "BGG", "BBG"}}};
  for (const auto& [primitive, order, rows] : cases) {
    for (const bool from_buffers : {false, true}) {
      Draw draw = on_screen(primitive, {}).set({{D3DRS_SHADEMODE, D3DSHADE_FLAT}});
      draw.from_buffers = from_buffers;
      for (const std::uint32_t index : order) draw.vertices.push_back(corners[index]);
      EXPECT_TRUE(draws({draw}, rows));
      draw.vertices = corners;
      draw.indices = order;
      EXPECT_TRUE(draws({draw}, rows)) << "indexed";
    }
  }
}

TEST(Shading, FlatKeepsItsColorWhenTheProvokingVertexIsClippedAway) {
  Draw draw = in_world(D3DPT_TRIANGLELIST, {{-1, 1, -0.5f}, {3, 1, 1}, {-1, -3, 1}});
  draw.vertices[0].diffuse = 0x40102030;
  draw.vertices[0].specular = 0x00010203;
  draw.set({{D3DRS_SHADEMODE, D3DSHADE_FLAT}, {D3DRS_SPECULARENABLE, TRUE}});
  EXPECT_THAT(center_of({draw}), IsColor(0x40112233));
}

TEST(Shading, GouraudWeighsVerticesByAreaAndPhongDoesTheSame) {
  Draw draw = triangle({{0, 0}, {8, 0}, {0, 8}});
  draw.vertices[0].diffuse = 0x00FF0000;
  draw.vertices[1].diffuse = kGreen;
  draw.vertices[2].diffuse = kBlue;
  for (const D3DSHADEMODE mode : {D3DSHADE_GOURAUD, D3DSHADE_PHONG}) {
    const Picture picture = render({draw.set({{D3DRS_SHADEMODE, mode}})});
    EXPECT_THAT(picture.at(0, 0), IsColor(0x00FF0000));
    EXPECT_THAT(picture.at(2, 1), IsNear(rgba(0.625, 0.25, 0.125, 0.375), 1));
    EXPECT_THAT(picture.at(1, 6), IsNear(rgba(0.125, 0.125, 0.75, 0.875), 1));
  }
}

TEST(Shading, CorrectsColorsAndCoordinatesForPerspective) {
  // Half way across, the far side weighs (0.5 / 4) / (0.5 + 0.5 / 4), a fifth.
  Draw draw = box(0, 0, 8, 8).fill(&Vertex::diffuse, kBlack);
  for (const std::size_t i : {1u, 2u}) {
    draw.vertices[i].rhw = 0.25f;
    draw.vertices[i].diffuse = kWhite;
    draw.vertices[i].coords[0] = {1, 0};
  }
  EXPECT_THAT(center_of({draw}), IsNear(gray(51), 1));
  draw.stages[0] = {texture_of({8, 1}, {0, kGreen, 0, 0, 0, 0, 0, 0}),
                    {{D3DTSS_COLOROP, D3DTOP_SELECTARG1}}};
  EXPECT_THAT(center_of({draw}), IsColor(kGreen));
}

TEST(Shading, DrawsPretransformedVerticesWhoseRhwIsZero) {
  EXPECT_THAT(center_of({screen_quad(kGreen).fill(&Vertex::rhw, 0)}), IsColor(kGreen));
}

}  // namespace
}  // namespace rast8::test
