// What the numeric contract promises to be exact.
#include "tests/support/matchers.h"
#include "tests/support/random.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

constexpr Target kSeveralTiles = {131, 70};
constexpr D3DRECT kWholeTarget = {0, 0, kSeveralTiles.width, kSeveralTiles.height};

std::vector<std::uint64_t> noise(Extent extent) {
  Random random(1);
  std::vector<std::uint64_t> texels(extent.count());
  for (std::uint64_t& texel : texels) texel = random.bits();
  return texels;
}

// Triangles in steep perspective, some of them clipped.
Draw shards(std::uint64_t seed) {
  Random random(seed);
  Draw draw = in_world(D3DPT_TRIANGLELIST, {}).set({{D3DRS_CULLMODE, D3DCULL_NONE}});
  for (int i = 0; i < 60; ++i) {
    draw.vertices.push_back(
        {.position = {random.real(-20, 20), random.real(-20, 20), random.real(-5, 50)}});
  }
  draw.transforms[D3DTS_PROJECTION] = perspective(0.1f, 45);
  return draw;
}

TEST(Exactness, AColorThatAllVerticesShareReachesEveryPixel) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const D3DCOLOR color = Random(seed).bits();
    const Picture picture = render({shards(seed).fill(&Vertex::diffuse, color)}, kSeveralTiles);
    const auto drawn = std::ranges::count(picture.pixels, color);
    EXPECT_GT(drawn, 0);
    EXPECT_EQ(drawn + std::ranges::count(picture.pixels, 0u), std::ssize(picture.pixels)) << seed;
  }
}

TEST(Exactness, ABlitCopiesEveryTexelUnderEachFilterAndNeutralOperation) {
  const Extent extent = {kSeveralTiles.width, kSeveralTiles.height};
  const std::vector<std::uint64_t> texels = noise(extent);
  const std::pair<D3DTEXTUREOP, D3DCOLOR> neutral[] = {{D3DTOP_MODULATE, kWhite},
                                                       {D3DTOP_ADD, 0},
                                                       {D3DTOP_ADDSMOOTH, 0},
                                                       {D3DTOP_BLENDDIFFUSEALPHA, kWhite},
                                                       {D3DTOP_SUBTRACT, 0}};
  for (const D3DTEXTUREFILTERTYPE filter : {D3DTEXF_POINT, D3DTEXF_LINEAR, D3DTEXF_ANISOTROPIC}) {
    for (const auto& [op, diffuse] : neutral) {
      Draw blit =
          textured_quad(texture_of(extent, texels), kWholeTarget).fill(&Vertex::diffuse, diffuse);
      blit.stages[0].set({{D3DTSS_COLOROP, op},
                          {D3DTSS_ALPHAOP, op},
                          {D3DTSS_MAGFILTER, filter},
                          {D3DTSS_MINFILTER, filter},
                          {D3DTSS_MAXANISOTROPY, 4}});
      EXPECT_TRUE(std::ranges::equal(render({blit}, kSeveralTiles).pixels, texels))
          << "filter " << filter << ", operation " << op;
    }
  }
}

TEST(Exactness, ATrilinearBlitReadsOnlyTheLargestLevelEvenWhenItIsWide) {
  const Extent extent = {4093, 2};
  const std::vector<std::uint64_t> texels = noise(extent);
  Texture texture = flat_levels(D3DRTYPE_TEXTURE, extent, {0, 0});
  texture.images[0] = image_of(texels);
  Draw blit = textured_quad(share(texture), {0, 0, extent.width, extent.height});
  blit.stages[0].set({{D3DTSS_MAGFILTER, D3DTEXF_LINEAR},
                      {D3DTSS_MINFILTER, D3DTEXF_LINEAR},
                      {D3DTSS_MIPFILTER, D3DTEXF_LINEAR}});
  EXPECT_TRUE(std::ranges::equal(render({blit}, {extent.width, extent.height}).pixels, texels));
}

TEST(Exactness, NeutralBlendsLeaveTheTargetAlone) {
  const Extent extent = {kSeveralTiles.width, kSeveralTiles.height};
  const std::vector<std::uint64_t> texels = noise(extent);
  const struct {
    D3DCOLOR color;
    D3DBLEND source, destination;
  } cases[] = {{kWhite, D3DBLEND_DESTCOLOR, D3DBLEND_ZERO},
               {0, D3DBLEND_ONE, D3DBLEND_ONE},
               {0x00123456, D3DBLEND_SRCALPHA, D3DBLEND_INVSRCALPHA}};
  for (const auto& [color, source, destination] : cases) {
    const Draw layer = screen_quad(color, 0, kWholeTarget)
                           .set({{D3DRS_ALPHABLENDENABLE, TRUE},
                                 {D3DRS_SRCBLEND, source},
                                 {D3DRS_DESTBLEND, destination}});
    const Picture picture =
        render({textured_quad(texture_of(extent, texels), kWholeTarget), layer}, kSeveralTiles);
    EXPECT_TRUE(std::ranges::equal(picture.pixels, texels)) << source << ' ' << destination;
  }
}

TEST(Exactness, ASecondPassWithOtherStateHasEqualDepth) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Target target = kSeveralTiles;
    target.depth_format = seed % 2 ? D3DFMT_D16 : D3DFMT_D32;
    Draw first = shards(seed);
    first.layout.fvf = D3DFVF_XYZ;
    first.transforms[D3DTS_WORLD] = scaling(0.9f, 1.1f, 0.7f);
    first.transforms[D3DTS_VIEW] = translation(0.3f, -0.7f, 0.1f);

    Draw second = first;
    second.layout.fvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1;
    second.stages[0] = {solid_texture(kGreen),
                        {{D3DTSS_TEXCOORDINDEX, D3DTSS_TCI_CAMERASPACEPOSITION}}};
    second.material.Emissive = {1, 1, 1, 1};
    second.set({{D3DRS_ZFUNC, D3DCMP_EQUAL},
                {D3DRS_LIGHTING, TRUE},
                {D3DRS_ALPHATESTENABLE, TRUE},
                {D3DRS_ALPHABLENDENABLE, TRUE},
                {D3DRS_SRCBLEND, D3DBLEND_DESTCOLOR}});
    const Picture picture = render({first, second}, target);
    EXPECT_GT(std::ranges::count(picture.pixels, kGreen), 0);
    EXPECT_EQ(std::ranges::count(picture.pixels, kWhite), 0) << seed;
  }
}

}  // namespace
}  // namespace rast8::test
