// Points, sprites, lines, and the fill modes that turn triangles into them.
#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

Draw point_at(float x, float y, float size = 1) {
  return on_screen(D3DPT_POINTLIST, {{x, y}}).set({{D3DRS_POINTSIZE, size}});
}

Draw line(const Float3& from, const Float3& to) { return on_screen(D3DPT_LINELIST, {from, to}); }

std::ptrdiff_t pixels_drawn(const Draw& draw) {
  return std::ranges::count(render({draw}, {16, 16}).pixels, kWhite);
}

TEST(Points, AreSquaresUnderTheFillRule) {
  EXPECT_TRUE(draws({point_at(1, 1)}, {"...", ".#.", "..."}));
  EXPECT_TRUE(draws({point_at(0.5f, 1.5f)}, {"...", "#..", "..."}));
  EXPECT_TRUE(draws({point_at(1, 1, 2)}, {"##.", "##.", "..."}));
  EXPECT_TRUE(draws({point_at(0.5f, 0.5f, 0.5f)}, {"..", ".."}));
}

TEST(Points, TakeTheirSizeFromTheVertexAndClampIt) {
  Draw draw = point_at(8, 8, 2).fill(&Vertex::point_size, 5);
  EXPECT_EQ(pixels_drawn(draw), 2 * 2);
  draw.layout.fvf |= D3DFVF_PSIZE;
  EXPECT_EQ(pixels_drawn(draw), 5 * 5);
  EXPECT_EQ(pixels_drawn(Draw(draw).set({{D3DRS_POINTSIZE_MAX, 3.f}})), 3 * 3);
  EXPECT_EQ(pixels_drawn(Draw(draw).set({{D3DRS_POINTSIZE_MIN, 7.f}})), 7 * 7);
}

TEST(Points, ShrinkWithDistanceUnlessPretransformed) {
  // 1.5 * 16 / sqrt(4 + 4 * 4 + 1 * 16) = 4.
  const RenderStates scaled = {{D3DRS_POINTSIZE, 1.5f},
                               {D3DRS_POINTSCALEENABLE, TRUE},
                               {D3DRS_POINTSCALE_A, 4.f},
                               {D3DRS_POINTSCALE_B, 4.f},
                               {D3DRS_POINTSCALE_C, 1.f}};
  Draw draw = in_world(D3DPT_POINTLIST, {{0, 0, 4}}).set(scaled);
  draw.transforms[D3DTS_PROJECTION] = perspective(1, 10);
  EXPECT_EQ(pixels_drawn(draw), 4 * 4);
  EXPECT_EQ(pixels_drawn(point_at(8, 8).set(scaled)), 1);
}

TEST(Points, AreClippedByTheirCenterInZAlone) {
  const RenderStates large = {
      {D3DRS_POINTSIZE, 6.f}, {D3DRS_CULLMODE, D3DCULL_CW}, {D3DRS_FILLMODE, D3DFILL_WIREFRAME}};
  EXPECT_EQ(pixels_drawn(in_world(D3DPT_POINTLIST, {{-1.125f, 0, 0.5f}}).set(large)), 2 * 6);
  EXPECT_EQ(pixels_drawn(in_world(D3DPT_POINTLIST, {{0, 0, -0.1f}, {0, 0, 1.1f}}).set(large)), 0);
}

TEST(Sprites, SpanTheTextureOnEveryStage) {
  for (const std::size_t stage : {0u, 1u}) {
    Draw draw = point_at(1.5f, 1.5f, 4);
    draw.stages[0].set({{D3DTSS_COLORARG1, D3DTA_DIFFUSE}});
    draw.stages[stage] = {texture_of({2, 2}, {kRed, kGreen, kBlue, kWhite}),
                          {{D3DTSS_COLOROP, D3DTOP_SELECTARG1}, {D3DTSS_TEXCOORDINDEX, 0}}};
    draw.vertices[0].coords[0] = {0.75f, 0.25f};
    EXPECT_TRUE(draws({draw}, {"GGGG", "GGGG", "GGGG", "GGGG"}));
    EXPECT_TRUE(
        draws({draw.set({{D3DRS_POINTSPRITEENABLE, TRUE}})}, {"RRGG", "RRGG", "BB##", "BB##"}));
  }
}

TEST(Lines, LightOnePixelForEachStepOfTheMajorAxis) {
  EXPECT_TRUE(draws({line({0, 0}, {5, 2})}, {"##....", "..##..", "....##"}));
  EXPECT_TRUE(draws({line({5, 2}, {0, 0})}, {"##....", "..##..", "....##"}));
  EXPECT_TRUE(draws({line({1, 0}, {0, 3})}, {".#", ".#", "#.", "#."}));
  EXPECT_TRUE(draws({line({0, 2}, {2, 0})}, {"..#", ".#.", "#.."}));
}

TEST(Lines, PreferTheUpperOrLeftPixelInATie) {
  EXPECT_TRUE(draws({line({-2, 0.5f}, {5, 0.5f})}, {"###", "..."}));
  EXPECT_TRUE(draws({line({5, 0.5f}, {-2, 0.5f})}, {"###", "..."}));
  EXPECT_TRUE(draws({line({0.5f, -2}, {0.5f, 5})}, {"#.", "#."}));
}

TEST(Lines, StartInTheDiamondThatHoldsTheFirstVertex) {
  EXPECT_TRUE(draws({line({1.25f, 0}, {3, 0})}, {".###."}));
  EXPECT_TRUE(draws({line({1.375f, 0.25f}, {3, 0.25f})}, {"..##."}));
}

TEST(Lines, DropTheirLastPixelOnRequest) {
  const RenderStates open = {{D3DRS_LASTPIXEL, FALSE}};
  EXPECT_TRUE(draws({line({1, 0}, {4, 0}).set(open)}, {".###.."}));
  EXPECT_TRUE(draws({line({4, 0}, {1, 0}).set(open)}, {"..###."}));
  EXPECT_TRUE(draws({line({0, 2}, {0, 0}).set(open)}, {".", "#", "#"}));
}

TEST(Lines, RepeatTheirPatternFromTheLowBit) {
  const auto patterned = [](DWORD repeat, DWORD pattern) {
    return line({0, 0}, {19, 0}).set({{D3DRS_LINEPATTERN, pattern << 16 | repeat}});
  };
  EXPECT_TRUE(draws({patterned(1, 0x800D)}, {"#.##...........##.##"}));
  EXPECT_TRUE(draws({patterned(3, 0x800D)}, {"###...######........"}));
  EXPECT_TRUE(draws({patterned(0, 0x800D)}, {"####################"}));
}

TEST(Lines, AreShadedAlongTheirLengthOrFromTheirFirstVertex) {
  Draw draw = on_screen(D3DPT_LINESTRIP, {{0, 0}, {4, 0}, {4, 2}});
  draw.vertices[0].diffuse = kRed;
  draw.vertices[1].diffuse = kGreen;
  EXPECT_THAT(render({draw}).at(1, 0), IsNear(rgba(0.75, 0.25, 0), 1));
  EXPECT_TRUE(draws({draw.set({{D3DRS_SHADEMODE, D3DSHADE_FLAT}})}, {"RRRRG", "....G", "....G"}));
}

TEST(Lines, AreClippedAndDepthTested) {
  EXPECT_TRUE(draws(
      {in_world(D3DPT_LINELIST, {{-1, 1, -0.5f}, {1, 1, 1.5f}}).set({{D3DRS_LASTPIXEL, FALSE}})},
      {"..####.."}));
  EXPECT_TRUE(draws({Clear{.depth = 0.5f}, line({0, 0, 0}, {5, 0, 1})}, {"###..."}));
  EXPECT_TRUE(draws({line({-1e6f, 1}, {1e6f, 1})}, {"...", "###", "..."}));
}

TEST(FillMode, DrawsTheEdgesOrCornersOfTrianglesThatAreNotCulled) {
  Draw draw = on_screen(D3DPT_TRIANGLELIST, {{0, 0}, {4, 0}, {0, 4}, {4, 4}, {4, 2}, {2, 4}});
  EXPECT_TRUE(draws({draw.set({{D3DRS_FILLMODE, D3DFILL_WIREFRAME}})},
                    {"#####", "#..#.", "#.#..", "##...", "#...."}));
  draw.vertices[0].diffuse = kRed;
  EXPECT_TRUE(draws({draw.set({{D3DRS_FILLMODE, D3DFILL_POINT}})},
                    {"R...#", ".....", ".....", ".....", "#...."}));
  EXPECT_TRUE(draws({draw.set({{D3DRS_SHADEMODE, D3DSHADE_FLAT}})},
                    {"R...R", ".....", ".....", ".....", "R...."}));
}

}  // namespace
}  // namespace rast8::test
