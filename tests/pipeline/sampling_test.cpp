// Filters, mip levels, address modes, and cube and volume textures.
#include <cmath>

#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

const StageStates kLinear = {{D3DTSS_MAGFILTER, D3DTEXF_LINEAR},
                             {D3DTSS_MINFILTER, D3DTEXF_LINEAR}};

D3DCOLOR sampled(Draw draw, const StageStates& states) {
  draw.stages[0].set(states);
  return center_of({draw});
}

TEST(Filtering, PointTakesTheTexelThatHoldsTheCoordinate) {
  const Draw draw =
      textured_quad(texture_of({3, 2}, {kRed, kGreen, kBlue, kWhite, 0, kRed}), {0, 0, 6, 4});
  EXPECT_TRUE(draws({draw}, {"RRGGBB", "RRGGBB", "##..RR", "##..RR"}));
}

TEST(Filtering, LinearWeighsFourTexelCenters) {
  const TexturePtr texture = texture_of({2, 2}, {0x00FF0000, 0x0000FF00, 0x000000FF, kBlack});
  EXPECT_THAT(sampled(sample_at(texture, {0.25f, 0.25f}), kLinear), IsColor(0x00FF0000));
  EXPECT_THAT(sampled(sample_at(texture, {0.375f, 0.5f}), kLinear),
              IsNear(rgba(0.375, 0.125, 0.375, 0.125), 2));
  EXPECT_THAT(sampled(sample_at(texture, {0.125f, -0.25f}), kLinear),
              IsNear(rgba(0, 0, 0.75, 0.25), 2));
}

TEST(Filtering, ChoosesBetweenTheMagnifyingAndMinifyingFilters) {
  const TexturePtr stripes = texture_of({2, 1}, {kBlack, kWhite});
  const auto at_scale = [&](float texels_a_pixel, D3DTEXTURESTAGESTATETYPE linear) {
    Draw draw = textured_quad(stripes);
    for (Vertex& vertex : draw.vertices) {
      vertex.coords[0] = {0.375f + (vertex.position[0] - 4) * texels_a_pixel / 2};
    }
    return sampled(draw, {{linear, D3DTEXF_LINEAR}});
  };
  EXPECT_THAT(at_scale(0.8f, D3DTSS_MAGFILTER), IsNear(gray(64), 2));
  EXPECT_THAT(at_scale(0.8f, D3DTSS_MINFILTER), IsColor(kBlack));
  EXPECT_THAT(at_scale(1.2f, D3DTSS_MAGFILTER), IsColor(kBlack));
  EXPECT_THAT(at_scale(1.2f, D3DTSS_MINFILTER), IsNear(gray(64), 2));
}

TEST(Addressing, MapsCoordinatesOutsideTheTextureOnEachAxis) {
  // Texels -6 to 8 of a texture that is red, green and blue, with a white border.
  const std::pair<D3DTEXTUREADDRESS, std::string> cases[] = {
      {D3DTADDRESS_WRAP, "RGBRGBRGBRGBRGB"},
      {D3DTADDRESS_MIRROR, "RGBBGRRGBBGRRGB"},
      {D3DTADDRESS_CLAMP, "RRRRRRRGBBBBBBB"},
      {D3DTADDRESS_BORDER, "######RGB######"},
      {D3DTADDRESS_MIRRORONCE, "BBBBGRRGBBBBBBB"}};
  const std::pair<D3DTEXTURESTAGESTATETYPE, Extent> axes[] = {
      {D3DTSS_ADDRESSU, {3, 1, 1}}, {D3DTSS_ADDRESSV, {1, 3, 1}}, {D3DTSS_ADDRESSW, {1, 1, 3}}};
  for (const auto& [mode, row] : cases) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      Draw draw =
          textured_quad(texture_of(axes[axis].second, {kRed, kGreen, kBlue}), {0, 0, 15, 1});
      draw.layout.fvf |= coord_sets({3});
      for (Vertex& vertex : draw.vertices) {
        vertex.coords[0] = {0.5f, 0.5f, 0.5f};
        vertex.coords[0][axis] = vertex.position[0] < 0 ? -2 : 3;
      }
      draw.stages[0].set({{axes[axis].first, mode}, {D3DTSS_BORDERCOLOR, kWhite}});
      EXPECT_TRUE(draws({draw}, {row})) << "mode " << mode << ", axis " << axis;
    }
  }
}

TEST(Addressing, AppliesToEachTapOfTheLinearFilter) {
  const TexturePtr texture = texture_of({2, 1}, {kRed, kGreen});
  const struct {
    D3DTEXTUREADDRESS mode;
    D3DCOLOR at_zero, at_one;
  } cases[] = {{D3DTADDRESS_WRAP, rgba(0.5, 0.5, 0), rgba(0.5, 0.5, 0)},
               {D3DTADDRESS_MIRROR, kRed, kGreen},
               {D3DTADDRESS_CLAMP, kRed, kGreen},
               {D3DTADDRESS_BORDER, rgba(0.5, 0, 0.5), rgba(0, 0.5, 0.5)},
               {D3DTADDRESS_MIRRORONCE, kRed, kGreen}};
  for (const auto& [mode, at_zero, at_one] : cases) {
    StageStates states = kLinear;
    states.insert({{D3DTSS_ADDRESSU, mode}, {D3DTSS_BORDERCOLOR, kBlue}});
    EXPECT_THAT(sampled(sample_at(texture, {0, 0.5f}), states), IsNear(at_zero, 2)) << mode;
    EXPECT_THAT(sampled(sample_at(texture, {1, 0.5f}), states), IsNear(at_one, 2)) << mode;
  }
}

// Level i of the 16x16 texture is gray 60 i. A pixel spans 2^lod texels in x and 2^lod_y in y.
Draw minified(float lod, float lod_y = 0, DWORD texture_lod = 0) {
  Texture texture =
      flat_levels(D3DRTYPE_TEXTURE, {16, 16}, {gray(0), gray(60), gray(120), gray(180), gray(240)});
  texture.lod = texture_lod;
  Draw draw = textured_quad(share(texture));
  for (Vertex& vertex : draw.vertices) {
    vertex.coords[0][0] *= std::exp2(lod) / 2;
    vertex.coords[0][1] *= std::exp2(lod_y) / 2;
  }
  return draw;
}

TEST(MipMapping, ChoosesLevelsByTheLongerDerivative) {
  const struct {
    float lod;
    DWORD nearest, blended;
  } cases[] = {{-1, 0, 0},        {0, 0, 0},     {0.4f, 0, 24}, {0.6f, 60, 36},
               {2.25f, 120, 135}, {4, 240, 240}, {9, 240, 240}};
  for (const auto& [lod, nearest, blended] : cases) {
    for (const Draw& draw : {minified(lod, -2), minified(-2, lod), minified(lod, lod)}) {
      SCOPED_TRACE(lod);
      EXPECT_THAT(sampled(draw, {}), IsColor(gray(0)));
      EXPECT_THAT(sampled(draw, {{D3DTSS_MIPFILTER, D3DTEXF_POINT}}), IsColor(gray(nearest)));
      EXPECT_THAT(sampled(draw, {{D3DTSS_MIPFILTER, D3DTEXF_LINEAR}}), IsNear(gray(blended), 2));
    }
  }
}

TEST(MipMapping, ShowsEachStagesLevelInAPixelsHistory) {
  Draw draw = minified(2.25f);
  draw.stages[0].set({{D3DTSS_COLOROP, D3DTOP_ADD}, {D3DTSS_TEXCOORDINDEX, 0}});
  draw.stages[1] = draw.stages[2] = draw.stages[0];
  draw.stages[0].set({{D3DTSS_MIPFILTER, D3DTEXF_LINEAR}});
  draw.stages[1].set({{D3DTSS_MIPFILTER, D3DTEXF_POINT}, {D3DTSS_MIPMAPLODBIAS, 1.f}});
  Canvas canvas;
  canvas.inspector().watch_pixel(5, 2);
  canvas.run(draw);
  const std::vector<StageTrace> stages = canvas.inspector().pixel_history().at(0).stages;
  EXPECT_NEAR(stages.at(0).mip_level, 2.25, 0.001);
  EXPECT_EQ(stages.at(1).mip_level, 3);
  EXPECT_EQ(stages.at(2).mip_level, 0);
}

TEST(MipMapping, ObeysBiasAndTheLargestLevelAllowed) {
  const struct {
    D3DTEXTUREFILTERTYPE filter;
    float bias;
    DWORD max_level, texture_lod, level;
  } cases[] = {{D3DTEXF_POINT, 2, 0, 0, 3}, {D3DTEXF_POINT, -1, 0, 0, 0},
               {D3DTEXF_POINT, 0, 2, 0, 2}, {D3DTEXF_POINT, 2, 2, 0, 3},
               {D3DTEXF_POINT, 0, 9, 0, 4}, {D3DTEXF_POINT, 0, 2, 3, 3},
               {D3DTEXF_POINT, 2, 0, 1, 3}, {D3DTEXF_LINEAR, 0, 3, 2, 3},
               {D3DTEXF_NONE, 2, 3, 0, 0},  {D3DTEXF_NONE, 0, 3, 2, 2}};
  for (const auto& [filter, bias, max_level, texture_lod, level] : cases) {
    EXPECT_THAT(sampled(minified(1, 1, texture_lod), {{D3DTSS_MIPFILTER, filter},
                                                      {D3DTSS_MIPMAPLODBIAS, bias},
                                                      {D3DTSS_MAXMIPLEVEL, max_level}}),
                IsColor(gray(60 * level)))
        << filter << ' ' << bias << ' ' << max_level << ' ' << texture_lod;
  }
}

TEST(Anisotropy, SharpensAsFarAsTheMaximumAllows) {
  const std::pair<DWORD, DWORD> cases[] = {{1, 4}, {2, 3}, {4, 2}, {8, 1}, {16, 1}};
  for (const auto& [maximum, level] : cases) {
    EXPECT_THAT(sampled(minified(4, 1), {{D3DTSS_MINFILTER, D3DTEXF_ANISOTROPIC},
                                         {D3DTSS_MIPFILTER, D3DTEXF_POINT},
                                         {D3DTSS_MAXANISOTROPY, maximum}}),
                IsNear(gray(60 * level), 1))
        << maximum;
  }
}

TEST(Anisotropy, AveragesAlongTheLongAxisOnly) {
  // Four texels a pixel across red and black columns; rows are green or not.
  Draw draw = textured_quad(texture_of({2, 2}, {kBlack, kRed, kGreen, kRed | kGreen}));
  for (Vertex& vertex : draw.vertices) {
    vertex.coords[0] = {vertex.position[0] * 2 + 0.25f, vertex.position[1] / 2 + 0.75f};
  }
  EXPECT_THAT(sampled(draw, {{D3DTSS_MINFILTER, D3DTEXF_ANISOTROPIC}, {D3DTSS_MAXANISOTROPY, 4}}),
              IsNear(rgba(0.5, 1, 0), 2));
}

TEST(CubeMap, OrientsEachFace) {
  Texture cube{.type = D3DRTYPE_CUBETEXTURE, .extent = {2, 2}};
  for (DWORD face = 0; face < 6; ++face) {
    cube.images.push_back(image_of({face << 8, face << 8 | 1, face << 8 | 2, face << 8 | 3}));
  }
  const struct {
    Float3 forward, right, down;
  } faces[] = {{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
               {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
               {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}};
  for (DWORD face = 0; face < 6; ++face) {
    for (DWORD texel = 0; texel < 4; ++texel) {
      const auto& [forward, right, down] = faces[face];
      std::vector<float> direction(3);
      for (std::size_t i = 0; i < 3; ++i) {
        direction[i] = 3 * forward[i] + (texel & 1 ? 2.f : -2.f) * right[i] +
                       (texel & 2 ? 1.f : -1.f) * down[i];
      }
      EXPECT_THAT(center_of({sample_at(share(cube), direction)}), IsColor(face << 8 | texel));
    }
  }
}

TEST(CubeMap, IgnoresTheAddressMode) {
  const TexturePtr cube = share(flat_levels(D3DRTYPE_CUBETEXTURE, {2, 2}, std::vector(6, kGreen)));
  StageStates states = kLinear;
  states.insert({{D3DTSS_ADDRESSU, D3DTADDRESS_BORDER}, {D3DTSS_ADDRESSV, D3DTADDRESS_BORDER}});
  EXPECT_THAT(sampled(sample_at(cube, {1, 0.99f, 0.99f}), states), IsColor(kGreen));
}

TEST(CubeMap, ChoosesALevelByDistanceOnTheFace) {
  std::vector<D3DCOLOR> colors;
  for (int face = 0; face < 6; ++face) colors.insert(colors.end(), {kRed, kRed, kGreen, kBlue});
  Draw draw = sample_at(share(flat_levels(D3DRTYPE_CUBETEXTURE, {64, 64}, colors)), {0, 0, 1});
  // Half of the face's 64 texels cross 8 pixels.
  for (Vertex& vertex : draw.vertices) vertex.coords[0] = {vertex.position[0] - 3.5f, 0, 8};
  EXPECT_THAT(sampled(draw, {{D3DTSS_MIPFILTER, D3DTEXF_POINT}}), IsColor(kGreen));
}

TEST(VolumeTexture, FiltersBetweenSlicesAndLevels) {
  const TexturePtr slices = texture_of({2, 1, 2}, {kBlack, kRed, kGreen, kBlue});
  EXPECT_THAT(center_of({sample_at(slices, {0.3f, 0.5f, 0.6f})}), IsColor(kGreen));
  EXPECT_THAT(sampled(sample_at(slices, {0.5f, 0.5f, 0.375f}), kLinear),
              IsNear(rgba(0.375, 0.125, 0.125), 2));

  Draw draw =
      sample_at(share(flat_levels(D3DRTYPE_VOLUMETEXTURE, {2, 2, 8}, {kRed, kRed, kGreen, kBlue})),
                {0, 0, 0});
  for (Vertex& vertex : draw.vertices) vertex.coords[0] = {0, 0, vertex.position[1] / 2};
  EXPECT_THAT(sampled(draw, {{D3DTSS_MIPFILTER, D3DTEXF_POINT}}), IsColor(kGreen));
}

}  // namespace
}  // namespace rast8::test
