// Vertex layouts, transforms, viewports, clipping, blending and tweening.
#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

// Adds the diffuse colour, the texel that the last coordinate set names, and the specular colour.
void expect_layout_is_read(DWORD fvf, std::size_t sets, std::size_t padding) {
  Draw draw = is_pretransformed(fvf) ? screen_quad(0xFF400000) : world_quad(0xFF400000);
  draw.layout = {.fvf = fvf, .padding = padding};
  draw.set({{D3DRS_SPECULARENABLE, TRUE}}).fill(&Vertex::specular, 0x00000020);
  D3DCOLOR expected = fvf & D3DFVF_DIFFUSE ? 0xFF400000 : kWhite;
  if (fvf & D3DFVF_SPECULAR) expected |= 0x20;
  if (sets > 0) {
    for (Vertex& vertex : draw.vertices) {
      vertex.coords.fill({0.1f, 0.1f, 0.1f, 0.1f});
      vertex.coords[sets - 1] = {0.6f, 0.6f, 0.1f, 0.1f};
    }
    draw.stages[0] = {texture_of({2, 2}, {kBlue, 0xFF001000, kBlue, 0xFF003000}),
                      {{D3DTSS_COLOROP, D3DTOP_ADD}, {D3DTSS_TEXCOORDINDEX, sets - 1}}};
    expected |= coord_size(fvf, sets - 1) == 1 ? 0x1000 : 0x3000;
  }
  EXPECT_THAT(center_of({draw}), IsColor(expected)) << "FVF " << to_hex(fvf);
}

TEST(Fvf, FindsEachComponentInEveryLayout) {
  std::size_t turn = 0;
  for (DWORD position = D3DFVF_XYZ; position <= D3DFVF_XYZB5; position += 2) {
    // The bits of normal, point size, diffuse and specular lie in a row.
    for (DWORD parts = 0; parts < 16 * D3DFVF_NORMAL; parts += D3DFVF_NORMAL, ++turn) {
      if (position == D3DFVF_XYZRHW && (parts & D3DFVF_NORMAL)) continue;
      std::vector<int> sizes(turn % 9);
      for (std::size_t i = 0; i < sizes.size(); ++i) sizes[i] = 1 + static_cast<int>(turn + i) % 4;
      const DWORD indices = position == D3DFVF_XYZB5 ? D3DFVF_LASTBETA_UBYTE4 : 0;
      expect_layout_is_read(position | indices | parts | coord_sets(sizes), sizes.size(), turn % 7);
    }
  }
}

TEST(Fvf, IgnoresGarbageInUnusedComponents) {
  Draw draw = world_quad(kGreen).fill(&Vertex::normal, {kNan, kNan, kNan});
  for (Vertex& vertex : draw.vertices) vertex.coords[0].fill(kNan);
  EXPECT_THAT(center_of({draw}), IsColor(kGreen));
}

TEST(Transform, AppliesWorldThenViewThenProjection) {
  Draw draw = world_quad();
  draw.transforms = {{D3DTS_WORLD, scaling(0.5f, 0.5f, 1)},
                     {D3DTS_VIEW, translation(1.5f, 0.5f, 1.5f)},
                     {D3DTS_PROJECTION, perspective(1, 10)}};
  // At z = 2, x runs from 1 to 2 and y from 0 to 1.
  EXPECT_TRUE(draws({draw}, {"........", "......##", "........", "........"}));
}

TEST(Transform, LeavesPretransformedVerticesAlone) {
  Draw draw = screen_quad(kWhite, 0.5f, {1, 0, 2, 1});
  draw.transforms = {{D3DTS_WORLD, scaling(2, 2, 2)}, {D3DTS_PROJECTION, perspective(1, 10)}};
  EXPECT_TRUE(draws({draw}, {".#."}));
}

TEST(Viewport, PlacesTransformedVerticesAndConfinesAll) {
  Draw huge = world_quad();
  huge.transforms[D3DTS_WORLD] = scaling(50, 50, 1);
  for (Draw draw : {world_quad(), huge, screen_quad()}) {
    draw.viewport = {1, 1, 3, 2, 0, 1};
    EXPECT_TRUE(draws({draw}, {".....", ".###.", ".###.", "....."}));
  }
}

TEST(Viewport, RemapsDepth) {
  Draw draw = world_quad(kWhite, 0.5f);
  draw.viewport = {0, 0, 8, 8, 0.2f, 0.4f};
  EXPECT_THAT(center_of({Clear{.depth = 0.301f}, draw}), IsColor(kWhite));
  EXPECT_THAT(center_of({Clear{.depth = 0.299f}, draw}), IsColor(0));
}

TEST(Clipping, CutsAtTheNearAndFarPlanes) {
  Draw draw = world_quad();
  for (Vertex& vertex : draw.vertices) vertex.position[2] = vertex.position[0] + 0.6f;
  draw.set({{D3DRS_ZENABLE, FALSE}});
  EXPECT_TRUE(draws({draw}, {"..####.."}));
  EXPECT_THAT(center_of({world_quad(kWhite, 0)}), IsColor(kWhite));
  EXPECT_THAT(center_of({world_quad(kWhite, 1)}), IsColor(kWhite));
  EXPECT_THAT(center_of({world_quad(kWhite, 1.01f).set({{D3DRS_CLIPPING, FALSE}})}), IsColor(0));
}

TEST(Clipping, DrawsAFloorThatPassesBehindTheEye) {
  Draw floor = in_world(D3DPT_TRIANGLESTRIP, {{-9, -1, 8}, {9, -1, 8}, {-9, -1, -2}, {9, -1, -2}});
  floor.vertices[2].diffuse = floor.vertices[3].diffuse = kBlack;
  floor.transforms[D3DTS_PROJECTION] = perspective(0.5f, 100);
  const Picture picture = render({floor});
  // Row y sees z = 4 / (y - 4), where the colour is (z + 2) / 10.
  EXPECT_THAT(picture.at(4, 4), IsColor(0));
  EXPECT_THAT(picture.at(4, 5), IsNear(rgba(0.6, 0.6, 0.6), 2));
  EXPECT_THAT(picture.at(0, 6), IsNear(rgba(0.4, 0.4, 0.4), 2));
}

TEST(Clipping, DrawsPretransformedVerticesOfAnyDepthWithTheTestOff) {
  for (const float z : {-0.5f, 1.5f}) {
    EXPECT_THAT(center_of({screen_quad(kWhite, z).set({{D3DRS_ZENABLE, FALSE}})}), IsColor(kWhite));
  }
}

TEST(ClipPlanes, KeepThePositiveSideInWorldSpace) {
  Draw draw = world_quad();
  draw.transforms = {{D3DTS_WORLD, translation(5, 0, 0)}, {D3DTS_VIEW, translation(-5, 0, 0)}};
  draw.clip_planes = {{1, 0, 0, -4.4f}, {}, {}, {}, {}, {-1, 0, 0, 5.4f}};
  EXPECT_TRUE(draws({draw}, {"########"}));
  EXPECT_TRUE(draws({draw.set({{D3DRS_CLIPPLANEENABLE, 0x01}})}, {"..######"}));
  EXPECT_TRUE(draws({draw.set({{D3DRS_CLIPPLANEENABLE, 0x20}})}, {"######.."}));
  EXPECT_TRUE(draws({draw.set({{D3DRS_CLIPPLANEENABLE, 0x21}})}, {"..####.."}));
}

TEST(ClipPlanes, SparePretransformedVertices) {
  Draw draw = screen_quad().set({{D3DRS_CLIPPLANEENABLE, 1}});
  draw.clip_planes = {{0, 0, 0, -1}};
  EXPECT_THAT(center_of({draw}), IsColor(kWhite));
}

// Covers the first pixel of a row of 16. World matrix i moves it by `shifts[i]` pixels.
Draw marker(const std::map<std::size_t, float>& shifts) {
  Draw draw = in_world(D3DPT_TRIANGLELIST, {{-0.5f, 2, 0}, {1, 2, 0}, {-0.5f, -2, 0}});
  draw.transforms[D3DTS_PROJECTION] =
      matrix_of({0.125f, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1});
  for (const auto& [i, shift] : shifts) draw.transforms[world_matrix(i)] = translation(shift, 0, 0);
  return draw;
}

std::size_t marked_column(const Draw& draw) { return sketch(render({draw}, {16, 1}))[0].find('#'); }

TEST(VertexBlending, GivesTheLastMatrixWhatTheWeightsLeave) {
  Draw draw = marker({{0, 2}, {1, 4}, {2, 16}, {3, 8}}).fill(&Vertex::weights, {.5f, .25f, .125f});
  draw.layout.fvf = D3DFVF_XYZB3;
  const std::pair<D3DVERTEXBLENDFLAGS, std::size_t> cases[] = {
      {D3DVBF_DISABLE, 2}, {D3DVBF_1WEIGHTS, 3}, {D3DVBF_2WEIGHTS, 6}, {D3DVBF_3WEIGHTS, 5}};
  for (const auto& [mode, column] : cases) {
    EXPECT_EQ(marked_column(draw.set({{D3DRS_VERTEXBLEND, mode}})), column) << mode;
  }
}

TEST(VertexBlending, TakesMatrixIndicesFromTheLastBeta) {
  Draw draw = marker({{0, 1}, {1, 5}, {7, 4}, {255, 12}});
  draw.fill(&Vertex::weights, {0.25f}).fill(&Vertex::matrix_indices, {255, 7});
  draw.layout.fvf = D3DFVF_XYZB2 | D3DFVF_LASTBETA_UBYTE4;
  EXPECT_EQ(marked_column(draw.set({{D3DRS_VERTEXBLEND, D3DVBF_1WEIGHTS}})), 4u);
  EXPECT_EQ(marked_column(draw.set({{D3DRS_INDEXEDVERTEXBLENDENABLE, TRUE}})), 6u);
  draw.layout.fvf = D3DFVF_XYZB1 | D3DFVF_LASTBETA_UBYTE4;
  EXPECT_EQ(marked_column(draw.set({{D3DRS_VERTEXBLEND, D3DVBF_0WEIGHTS}})), 12u);
}

TEST(Tweening, MovesTowardsTheSecondPosition) {
  Draw draw = marker({{0, 1}});
  draw.layout.tweened = true;
  for (Vertex& vertex : draw.vertices) {
    vertex.position2 = vertex.position;
    vertex.position2[0] += 8;
  }
  EXPECT_EQ(marked_column(draw.set({{D3DRS_TWEENFACTOR, 0.25f}})), 1u);
  EXPECT_EQ(marked_column(draw.set({{D3DRS_VERTEXBLEND, D3DVBF_TWEENING}})), 3u);
  EXPECT_EQ(marked_column(draw.set({{D3DRS_TWEENFACTOR, 1.f}})), 9u);
}

}  // namespace
}  // namespace rast8::test
