// Where texture coordinates come from: sets, generation, matrices and wrapping.
#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

// Its red, green and blue give the column, row and slice, of ten each.
TexturePtr ruler(int depth = 1) {
  std::vector<std::uint64_t> texels;
  texels.reserve(Extent{10, 10, depth}.count());
  for (int i = 0; i < 100 * depth; ++i)
    texels.push_back(D3DCOLOR_XRGB(i % 10, i / 10 % 10, i / 100));
  return texture_of({10, 10, depth}, texels);
}

auto IsTexel(int column, int row, int slice = 0) {
  return IsColor(D3DCOLOR_XRGB(column, row, slice));
}

// An untransformed quad whose only coordinate set is `coords` everywhere.
Draw ruled(const std::vector<float>& coords, const StageStates& states, int depth = 1) {
  Draw draw = world_quad();
  draw.layout.fvf |= coord_sets({static_cast<int>(coords.size())});
  for (Vertex& vertex : draw.vertices) std::ranges::copy(coords, vertex.coords[0].begin());
  draw.stages[0] = {ruler(depth), states};
  return draw;
}

TEST(Coordinates, AreZeroForAMissingSet) {
  EXPECT_THAT(center_of({ruled({0.55f, 0.55f}, {{D3DTSS_TEXCOORDINDEX, 3}})}), IsTexel(0, 0));
}

TEST(TextureMatrix, SeesAOneAfterTheLastComponent) {
  const D3DMATRIX matrix =
      matrix_of({1, 0, 0, 0, .1f, .15f, 0, 0, .2f, .35f, 0, 0, .4f, .55f, 0, 0});
  const struct {
    std::vector<float> coords;
    int column, row;
  } cases[] = {
      {{0.15f}, 2, 1}, {{0.15f, 0}, 3, 3}, {{0.15f, 0, 0}, 5, 5}, {{0.15f, 0, 0, .5f}, 3, 2}};
  for (const auto& [coords, column, row] : cases) {
    Draw draw = ruled(coords, {{D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT2}});
    draw.transforms[D3DTS_TEXTURE0] = matrix;
    EXPECT_THAT(center_of({draw}), IsTexel(column, row)) << coords.size();
  }
}

TEST(TextureMatrix, AppliesOnlyWhenEnabledAndNeverToPretransformedVertices) {
  Draw disabled = ruled({0.15f, 0.25f}, {});
  Draw pretransformed = sample_at(ruler(), {0.15f, 0.25f});
  pretransformed.stages[0].set({{D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT2}});
  for (Draw draw : {disabled, pretransformed}) {
    draw.transforms[D3DTS_TEXTURE0] = scaling(3, 3, 3);
    EXPECT_THAT(center_of({draw}), IsTexel(1, 2));
  }
}

TEST(TextureMatrix, BelongsToTheStage) {
  Draw draw = ruled({0.15f, 0.25f}, {{D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT2}});
  draw.stages[1] =
      draw.stages[0].set({{D3DTSS_COLOROP, D3DTOP_SELECTARG1}, {D3DTSS_TEXCOORDINDEX, 0}});
  draw.transforms = {{D3DTS_TEXTURE0, scaling(5, 5, 1)}, {D3DTS_TEXTURE1, scaling(3, 3, 1)}};
  EXPECT_THAT(center_of({draw}), IsTexel(4, 7));
}

TEST(Projection, DividesByTheLastOutput) {
  const auto projected = [](DWORD count) {
    return center_of(
        {ruled({0.9f, 1.5f, 2, 6}, {{D3DTSS_TEXTURETRANSFORMFLAGS, count | D3DTTFF_PROJECTED}})});
  };
  EXPECT_THAT(projected(D3DTTFF_COUNT3), IsTexel(4, 7));
  EXPECT_THAT(projected(D3DTTFF_COUNT4), IsTexel(1, 2));
  EXPECT_THAT(projected(D3DTTFF_DISABLE), IsTexel(1, 2));
}

TEST(Projection, DividesAtEachPixel) {
  Draw draw =
      ruled({0, 0, 1}, {{D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT3 | DWORD{D3DTTFF_PROJECTED}}});
  draw.vertices[1].coords[0] = draw.vertices[3].coords[0] = {3, 1, 3};
  EXPECT_THAT(center_of({draw}), IsTexel(7, 2));
}

TEST(Texgen, GivesCameraSpaceVectors) {
  // At the centre the position is (0, 0, 0.55), and the vector to the eye is (0, 0, -1).
  const struct {
    DWORD source;
    Float3 normal;
    int column, row, slice;
  } cases[] = {{D3DTSS_TCI_CAMERASPACEPOSITION, {}, 5, 5, 7},
               {D3DTSS_TCI_CAMERASPACENORMAL, {0.6f, -0.4f, -0.8f}, 8, 3, 1},
               {D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR, {0.6f, 0, -0.8f}, 9, 5, 3}};
  for (const auto& [source, normal, column, row, slice] : cases) {
    Draw draw = ruled(
        {0}, {{D3DTSS_TEXCOORDINDEX, source}, {D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT3}}, 10);
    draw.vertices = {{.position = {0, 0, 0}}, {.position = {1, 0, 0}}, {.position = {0, -1, 0}}};
    draw.fill(&Vertex::normal, normal);
    draw.transforms = {{D3DTS_VIEW, translation(0, 0, 0.55f)},
                       {D3DTS_TEXTURE0, matrix_of({.5f, 0, 0, 0, 0, .5f, 0, 0, 0, 0, .5f, 0, .51f,
                                                   .51f, .51f, 1})}};
    EXPECT_THAT(center_of({draw}), IsTexel(column, row, slice)) << source;
  }
}

TEST(Wrapping, TakesTheShortWayRoundOnTheChosenAxesOfTheChosenSet) {
  Draw draw = ruled({0}, {{D3DTSS_TEXCOORDINDEX, 1}});
  draw.layout.fvf = D3DFVF_XYZ | D3DFVF_TEX2;
  for (Vertex& vertex : draw.vertices) {
    vertex.coords[1] = vertex.position[0] < 0 ? Float4{0.9f, 0.1f} : Float4{0.2f, 0.8f};
  }
  EXPECT_THAT(center_of({draw.set({{D3DRS_WRAP0, D3DWRAP_U | D3DWRAP_V}})}), IsTexel(5, 4));
  EXPECT_THAT(center_of({draw.set({{D3DRS_WRAP1, D3DWRAP_U}})}), IsTexel(0, 4));
  EXPECT_THAT(center_of({draw.set({{D3DRS_WRAP1, D3DWRAP_V}})}), IsTexel(5, 9));
}

}  // namespace
}  // namespace rast8::test
