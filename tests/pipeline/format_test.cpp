// Texture formats, render target formats, and rendering to textures.
#include <set>

#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

TEST(TextureFormat, WidensEachChannelAndFillsTheMissingOnes) {
  const struct {
    D3DFORMAT format;
    DWORD texel;
    D3DCOLOR color;
  } cases[] = {{D3DFMT_R8G8B8, 0x123456, 0xFF123456},
               {D3DFMT_A8R8G8B8, 0x78123456, 0x78123456},
               {D3DFMT_X8R8G8B8, 0x78123456, 0xFF123456},
               {D3DFMT_R5G6B5, 0b11111'100000'00001, 0xFFFF8208},
               {D3DFMT_X1R5G5B5, 0b0'00001'11111'10000, 0xFF08FF84},
               {D3DFMT_A1R5G5B5, 0b0'00001'11111'10000, 0x0008FF84},
               {D3DFMT_A4R4G4B4, 0x1234, 0x11223344},
               {D3DFMT_X4R4G4B4, 0x1234, 0xFF223344},
               {D3DFMT_R3G3B2, 0b111'010'01, 0xFFFF4955},
               {D3DFMT_A8R3G3B2, 0x12E9, 0x12FF4955},
               {D3DFMT_A8, 0x12, 0x12000000},
               {D3DFMT_A2B10G10R10, 1u << 30 | 1023 << 20 | 341 << 10, 0x550055FF},
               {D3DFMT_G16R16, 0x12123434, 0xFF3412FF},
               {D3DFMT_L8, 0x12, 0xFF121212},
               {D3DFMT_A8L8, 0x3412, 0x34121212},
               {D3DFMT_A4L4, 0x12, 0x11222222}};
  for (const auto& [format, texel, color] : cases) {
    // The last texel of an odd-sized texture, so that the pitch matters.
    const TexturePtr texture = texture_of({3, 2}, {0, 0, 0, 0, 0, texel}, format);
    EXPECT_THAT(center_of({sample_at(texture, {0.9f, 0.9f})}), IsColor(color)) << name_of(format);
  }
}

TEST(TextureFormat, LooksUpThePaletteOfEachDraw) {
  Draw left = textured_quad(texture_of({2, 1}, {1, 0}, D3DFMT_P8), {0, 0, 2, 1});
  Draw right = textured_quad(left.stages[0].texture, {2, 0, 4, 1});
  left.palette = {kRed, kGreen};
  right.palette = {0, kBlue};
  EXPECT_TRUE(draws({left, right}, {"GRB."}));

  Draw with_alpha = textured_quad(texture_of({}, {0x4001}, D3DFMT_A8P8));
  with_alpha.palette = {0, 0xFF123456};
  EXPECT_THAT(center_of({with_alpha}), IsColor(0x40123456));
}

// Two 5:6:5 colours, then rows whose texels select 0, 1, 2 and 3.
constexpr std::uint64_t kRedToBlue = 0xE4E4E4E4'001F'F800;
constexpr std::uint64_t kBlueToRed = 0xE4E4E4E4'F800'001F;

void expect_top_row(D3DFORMAT format, const std::vector<std::uint64_t>& block,
                    const std::array<D3DCOLOR, 4>& colors) {
  const Picture picture = render({textured_quad(texture_of({4, 4}, block, format), {0, 0, 4, 4})});
  for (std::size_t x = 0; x < colors.size(); ++x) {
    EXPECT_THAT(picture.pixels[x], IsNear(colors[x], 1)) << name_of(format) << ", texel " << x;
  }
}

TEST(TextureFormat, Dxt1HasFourColorsOrThreeAndTransparency) {
  expect_top_row(D3DFMT_DXT1, {kRedToBlue}, {kRed, kBlue, 0xFFAA0055, 0xFF5500AA});
  expect_top_row(D3DFMT_DXT1, {kBlueToRed}, {kBlue, kRed, 0xFF7F007F, 0});
}

TEST(TextureFormat, Dxt2AndDxt3ListTheirAlphas) {
  for (const D3DFORMAT format : {D3DFMT_DXT2, D3DFMT_DXT3}) {
    expect_top_row(format, {0xF810, kBlueToRed}, {0x000000FF, 0x11FF0000, 0x885500AA, 0xFFAA0055});
  }
}

TEST(TextureFormat, Dxt4AndDxt5InterpolateTheirAlphas) {
  constexpr std::uint64_t kCodes = 07621 << 16;  // 1, 2, 6 and 7, in octal.
  for (const D3DFORMAT format : {D3DFMT_DXT4, D3DFMT_DXT5}) {
    expect_top_row(format, {kCodes | 0x10'80, kBlueToRed},
                   {0x100000FF, 0x70FF0000, 0x305500AA, 0x20AA0055});
    expect_top_row(format, {kCodes | 0x60'10, kBlueToRed},
                   {0x600000FF, 0x20FF0000, 0x005500AA, 0xFFAA0055});
  }
}

TEST(TargetFormat, RoundsDrawsAndClearsToItsBits) {
  constexpr D3DCOLOR kColor = 0x9CFD2F07;
  const std::pair<D3DFORMAT, D3DCOLOR> cases[] = {
      {D3DFMT_A8R8G8B8, kColor},     {D3DFMT_X8R8G8B8, 0xFFFD2F07}, {D3DFMT_R5G6B5, 0xFFFF3108},
      {D3DFMT_X1R5G5B5, 0xFFFF3108}, {D3DFMT_A1R5G5B5, 0xFFFF3108}, {D3DFMT_A4R4G4B4, 0x99FF3300}};
  for (const auto& [format, color] : cases) {
    const TexturePtr target = share({.format = format, .extent = {4, 4}});
    for (const Command& paint : {Command(screen_quad(kColor)), Command(Clear{.color = kColor})}) {
      EXPECT_THAT(center_of({SetTarget{target}, paint, SetTarget{}, textured_quad(target)}),
                  IsColor(color))
          << name_of(format);
    }
  }
}

TEST(TargetFormat, BlendsWithWhatItsBitsHold) {
  // Each pass adds less than half a step of a 5-bit channel, so none of them shows.
  const Draw faint =
      screen_quad(0x030003).set({{D3DRS_ALPHABLENDENABLE, TRUE}, {D3DRS_DESTBLEND, D3DBLEND_ONE}});
  EXPECT_THAT(center_of({faint, faint, faint, faint}, {.format = D3DFMT_R5G6B5}), IsColor(kBlack));
}

TEST(Dithering, AveragesToTheColorOnSixteenBitTargets) {
  // Red 20 lies between the 5-bit levels 16 and 25.
  const Draw draw = screen_quad(0xFF1400FF).set({{D3DRS_DITHERENABLE, TRUE}});
  const Picture picture = render({draw}, {.format = D3DFMT_R5G6B5});
  EXPECT_EQ(std::set<D3DCOLOR>(picture.pixels.begin(), picture.pixels.end()),
            (std::set<D3DCOLOR>{0xFF1000FF, 0xFF1900FF}));
  double sum = 0;
  for (const D3DCOLOR pixel : picture.pixels) sum += pixel >> 16 & 255;
  EXPECT_NEAR(sum / 64, 20, 1);
  EXPECT_THAT(render({draw}).pixels, testing::Each(IsColor(0xFF1400FF)));
}

TEST(RenderToTexture, SamplesWhatHadBeenDrawnAtTheTime) {
  const TexturePtr target = share({.extent = {2, 1}});
  EXPECT_TRUE(
      draws({SetTarget{target}, Clear{.color = kRed}, screen_quad(kGreen, 1, {1, 0, 2, 1}),
             SetTarget{}, textured_quad(target, {0, 0, 2, 1}), SetTarget{target},
             screen_quad(kBlue, 0, {0, 0, 1, 1}), SetTarget{}, textured_quad(target, {2, 0, 4, 1})},
            {"RGBG"}));
}

TEST(RenderToTexture, ReachesEachFaceAndLevel) {
  const TexturePtr cube = share({.type = D3DRTYPE_CUBETEXTURE, .extent = {4, 4}, .levels = 2});
  Draw show = sample_at(cube, {0, -1, 0});
  show.stages[0].set({{D3DTSS_MIPFILTER, D3DTEXF_POINT}, {D3DTSS_MAXMIPLEVEL, 1}});
  EXPECT_THAT(
      center_of({SetTarget{cube, 3, 1}, world_quad(kGreen), SetTarget{cube, 3, 0}, world_quad(kRed),
                 SetTarget{cube, 2, 1}, world_quad(kBlue), SetTarget{}, show}),
      IsColor(kGreen));
}

TEST(RenderToTexture, SharesALargerDepthBuffer) {
  const TexturePtr target = share({.extent = {2, 1}});
  EXPECT_TRUE(draws({SetTarget{target}, world_quad(kRed, 0.2f), SetTarget{}, screen_quad(kGreen)},
                    {"..G", "GGG"}));
  EXPECT_TRUE(draws({SetTarget{target}, Clear{.depth = 0}, SetTarget{}, screen_quad(kGreen)},
                    {"..G", "GGG"}));
}

}  // namespace
}  // namespace rast8::test
