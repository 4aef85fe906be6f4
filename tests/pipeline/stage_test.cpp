// The cascade of texture stages: operations, arguments and where it ends.
#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

const D3DCOLOR kTexel = rgba(0.8, 0.4, 0.2, 0.4);
const D3DCOLOR kDiffuse = rgba(0.4, 0.2, 0.6, 0.8);
const D3DCOLOR kFactor = rgba(0.2, 0.6, 1.0, 0.2);
const D3DCOLOR kSpecular = rgba(0.0, 1.0, 0.4, 0.6);

// The same operation and arguments for colour and alpha.
StageStates combine(D3DTEXTUREOP op, DWORD arg1, DWORD arg2 = D3DTA_DIFFUSE) {
  return {{D3DTSS_COLOROP, op},     {D3DTSS_COLORARG1, arg1},
          {D3DTSS_COLORARG2, arg2}, {D3DTSS_COLORARG0, D3DTA_TFACTOR},
          {D3DTSS_ALPHAOP, op},     {D3DTSS_ALPHAARG1, arg1},
          {D3DTSS_ALPHAARG2, arg2}, {D3DTSS_ALPHAARG0, D3DTA_TFACTOR}};
}

StageStates choose(DWORD argument) { return combine(D3DTOP_SELECTARG1, argument); }

// Each stage has a texture of kTexel.
Draw cascade(const std::vector<StageStates>& stages) {
  Draw draw = screen_quad(kDiffuse).fill(&Vertex::specular, kSpecular);
  for (std::size_t i = 0; i < stages.size(); ++i) {
    draw.stages[i] = {solid_texture(kTexel), stages[i]};
  }
  return draw.set({{D3DRS_TEXTUREFACTOR, kFactor}});
}

TEST(Stages, ComputeEachOperation) {
  const std::pair<D3DTEXTUREOP, D3DCOLOR> cases[] = {
      {D3DTOP_SELECTARG1, kTexel},
      {D3DTOP_SELECTARG2, kDiffuse},
      {D3DTOP_MODULATE, rgba(0.32, 0.08, 0.12, 0.32)},
      {D3DTOP_MODULATE2X, rgba(0.64, 0.16, 0.24, 0.64)},
      {D3DTOP_MODULATE4X, rgba(1, 0.32, 0.48, 1)},
      {D3DTOP_ADD, rgba(1, 0.6, 0.8, 1)},
      {D3DTOP_ADDSIGNED, rgba(0.7, 0.1, 0.3, 0.7)},
      {D3DTOP_ADDSIGNED2X, rgba(1, 0.2, 0.6, 1)},
      {D3DTOP_SUBTRACT, rgba(0.4, 0.2, 0, 0)},
      {D3DTOP_ADDSMOOTH, rgba(0.88, 0.52, 0.68, 0.88)},
      {D3DTOP_BLENDDIFFUSEALPHA, rgba(0.72, 0.36, 0.28, 0.48)},
      {D3DTOP_BLENDTEXTUREALPHA, rgba(0.56, 0.28, 0.44, 0.64)},
      {D3DTOP_BLENDFACTORALPHA, rgba(0.48, 0.24, 0.52, 0.72)},
      {D3DTOP_BLENDCURRENTALPHA, rgba(0.64, 0.32, 0.36, 0.56)},
      {D3DTOP_BLENDTEXTUREALPHAPM, rgba(1, 0.52, 0.56, 0.88)},
      {D3DTOP_PREMODULATE, kTexel},
      {D3DTOP_MULTIPLYADD, rgba(0.52, 0.68, 1, 0.52)},
      {D3DTOP_LERP, rgba(0.48, 0.32, 0.2, 0.72)}};
  for (const auto& [op, expected] : cases) {
    EXPECT_THAT(center_of({cascade({choose(D3DTA_SPECULAR), combine(op, D3DTA_TEXTURE)})}),
                IsNear(expected, 1))
        << "operation " << op;
  }
}

TEST(Stages, ComputeTheOperationsThatMixColorWithAlpha) {
  const std::pair<D3DTEXTUREOP, D3DCOLOR> cases[] = {
      {D3DTOP_MODULATEALPHA_ADDCOLOR, rgba(0.96, 0.48, 0.44, 0.4)},
      {D3DTOP_MODULATEINVALPHA_ADDCOLOR, rgba(1, 0.52, 0.56, 0.4)},
      {D3DTOP_MODULATECOLOR_ADDALPHA, rgba(0.72, 0.48, 0.52, 0.4)},
      {D3DTOP_MODULATEINVCOLOR_ADDALPHA, rgba(0.48, 0.52, 0.88, 0.4)}};
  for (const auto& [op, expected] : cases) {
    EXPECT_THAT(center_of({cascade({{{D3DTSS_COLOROP, op}}})}), IsNear(expected, 1)) << op;
  }
}

TEST(Stages, DotProductOverwritesAlphaToo) {
  Draw draw = cascade({{{D3DTSS_COLOROP, D3DTOP_DOTPRODUCT3}}});
  EXPECT_THAT(center_of({draw}), IsColor(0));
  draw.stages[0].set({{D3DTSS_COLORARG2, D3DTA_TEXTURE}});
  EXPECT_THAT(center_of({draw}), IsNear(rgba(0.76, 0.76, 0.76, 0.76), 1));
}

TEST(Stages, PremodulateMultipliesByTheNextTexture) {
  Draw draw = cascade({combine(D3DTOP_PREMODULATE, D3DTA_DIFFUSE), choose(D3DTA_CURRENT)});
  EXPECT_THAT(center_of({draw}), IsNear(rgba(0.32, 0.08, 0.12, 0.32), 1));
  draw.stages[1].texture = nullptr;
  EXPECT_THAT(center_of({draw}), IsColor(kDiffuse));
}

TEST(Stages, ReadEachArgumentWithEachModifier) {
  const std::pair<DWORD, D3DCOLOR> cases[] = {
      {D3DTA_DIFFUSE, kDiffuse}, {D3DTA_CURRENT, kDiffuse},   {D3DTA_TEXTURE, kTexel},
      {D3DTA_TFACTOR, kFactor},  {D3DTA_SPECULAR, kSpecular}, {D3DTA_TEMP, 0}};
  for (const auto& [argument, color] : cases) {
    SCOPED_TRACE(argument);
    const auto read = [source = argument](DWORD modifiers) {
      return center_of({cascade({choose(source | modifiers)})});
    };
    const D3DCOLOR alphas = (color >> 24) * 0x01010101;
    EXPECT_THAT(read(0), IsColor(color));
    EXPECT_THAT(read(D3DTA_COMPLEMENT), IsColor(~color));
    EXPECT_THAT(read(D3DTA_ALPHAREPLICATE), IsColor(alphas));
    EXPECT_THAT(read(D3DTA_COMPLEMENT | D3DTA_ALPHAREPLICATE), IsColor(~alphas));
  }
}

TEST(Stages, WriteTempWithoutTouchingCurrent) {
  Draw draw = cascade({choose(D3DTA_TEXTURE), combine(D3DTOP_SUBTRACT, D3DTA_TEMP, D3DTA_CURRENT)});
  draw.stages[0].set({{D3DTSS_RESULTARG, D3DTA_TEMP}});
  EXPECT_THAT(center_of({draw}), IsColor(rgba(0.4, 0.2, 0, 0)));
}

TEST(Stages, ClampEachResult) {
  EXPECT_THAT(center_of({cascade(
                  {combine(D3DTOP_ADD, D3DTA_TEXTURE), combine(D3DTOP_SUBTRACT, D3DTA_CURRENT)})}),
              IsColor(rgba(0.6, 0.4, 0.2, 0.2)));
}

TEST(Stages, RunAllEightWithTheirOwnTexturesAndCoordinates) {
  Draw draw = screen_quad(0);
  draw.layout.fvf = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX8;
  for (std::size_t i = 0; i < kStageCount; ++i) {
    std::vector<std::uint64_t> texels(8);
    texels[i] = 0x01010101u << i;
    draw.stages[i] = {texture_of({8, 1}, texels),
                      combine(D3DTOP_ADD, D3DTA_TEXTURE, D3DTA_CURRENT)};
    for (Vertex& vertex : draw.vertices) vertex.coords[i] = {(static_cast<float>(i) + 0.5f) / 8};
  }
  EXPECT_THAT(center_of({draw}), IsColor(kWhite));
}

TEST(Stages, ModulateColorAndSelectTextureAlphaByDefault) {
  EXPECT_THAT(center_of({cascade({{}})}), IsNear(rgba(0.32, 0.08, 0.12, 0.4), 1));
}

TEST(Stages, EndAtADisabledColorOperation) {
  Draw draw = cascade({choose(D3DTA_TFACTOR), choose(D3DTA_TEXTURE), choose(D3DTA_SPECULAR)});
  draw.stages[1].set({{D3DTSS_COLOROP, D3DTOP_DISABLE}});
  EXPECT_THAT(center_of({draw}), IsColor(kFactor));
  draw.stages[0].set({{D3DTSS_COLOROP, D3DTOP_DISABLE}});
  EXPECT_THAT(center_of({draw}), IsColor(kDiffuse));
}

TEST(Stages, KeepAlphaWhenOnlyItsOperationIsDisabled) {
  EXPECT_THAT(center_of({cascade({choose(D3DTA_TFACTOR), {{D3DTSS_COLOROP, D3DTOP_SELECTARG1}}})}),
              IsColor(rgba(0.8, 0.4, 0.2, 0.2)));
}

TEST(Stages, EndWhereTheFirstArgumentIsAnUnboundTexture) {
  Draw draw = cascade(
      {choose(D3DTA_TFACTOR), combine(D3DTOP_SELECTARG2, D3DTA_TEXTURE), choose(D3DTA_SPECULAR)});
  draw.stages[1].texture = nullptr;
  EXPECT_THAT(center_of({draw}), IsColor(kFactor));
}

TEST(Stages, ReadAnyOtherUnboundTextureAsOpaqueBlack) {
  Draw draw = cascade({combine(D3DTOP_SELECTARG2, D3DTA_DIFFUSE, D3DTA_TEXTURE)});
  draw.stages[0].texture = nullptr;
  EXPECT_THAT(center_of({draw}), IsColor(kBlack));
  draw.stages[0].states = choose(D3DTA_TEXTURE | D3DTA_COMPLEMENT);
  EXPECT_THAT(center_of({draw}), IsColor(0x00FFFFFF));
}

TEST(Stages, AreFollowedByTheSpecularColor) {
  EXPECT_THAT(center_of({cascade({choose(D3DTA_TEXTURE)}).set({{D3DRS_SPECULARENABLE, TRUE}})}),
              IsColor(rgba(0.8, 1, 0.6, 0.4)));
}

// Stage 1 samples texel (3, 3) of a map whose red and green are 32 times the column and the row.
Draw bumped(D3DTEXTUREOP op, const TexturePtr& bumps) {
  std::vector<std::uint64_t> texels(64);
  for (DWORD i = 0; i < 64; ++i) texels[i] = kBlack | i % 8 << 21 | i / 8 << 13;
  Draw draw = sample_at(bumps, {3.5f / 8, 3.5f / 8});
  draw.stages[0].set({{D3DTSS_COLOROP, op},
                      {D3DTSS_BUMPENVMAT00, 0.125f},
                      {D3DTSS_BUMPENVMAT01, 0.375f},
                      {D3DTSS_BUMPENVMAT10, -0.25f},
                      {D3DTSS_BUMPENVMAT11, 0.5f}});
  draw.stages[1] = {texture_of({8, 8}, texels),
                    {{D3DTSS_COLOROP, D3DTOP_MODULATE}, {D3DTSS_TEXCOORDINDEX, 0}}};
  return draw;
}

TEST(BumpMapping, MovesTheNextStagesCoordinatesInEveryFormat) {
  // du = 1 and dv = -1 move u by 1/8 + 2/8 and v by 3/8 - 4/8.
  const std::pair<D3DFORMAT, std::uint64_t> cases[] = {{D3DFMT_V8U8, 0x817F},
                                                       {D3DFMT_L6V5U5, 0x020F},
                                                       {D3DFMT_X8L8V8U8, 0x807F},
                                                       {D3DFMT_Q8W8V8U8, 0x817F},
                                                       {D3DFMT_V16U16, 0x80017FFF},
                                                       {D3DFMT_W11V11U10, 0x401 << 10 | 0x1FF},
                                                       {D3DFMT_A2W10V10U10, 0x201 << 10 | 0x1FF}};
  for (const auto& [format, texel] : cases) {
    EXPECT_THAT(center_of({bumped(D3DTOP_BUMPENVMAP, texture_of({}, {texel}, format))}),
                IsColor(0xFFC04000))
        << name_of(format);
    EXPECT_THAT(center_of({bumped(D3DTOP_BUMPENVMAP, texture_of({}, {0}, format))}),
                IsColor(0xFF606000))
        << name_of(format);
  }
}

TEST(BumpMapping, ScalesTheNextSampleByLuminance) {
  Draw draw = bumped(D3DTOP_BUMPENVMAPLUMINANCE, texture_of({}, {0x33817F}, D3DFMT_X8L8V8U8));
  draw.stages[0].set({{D3DTSS_BUMPENVLSCALE, 2.f}, {D3DTSS_BUMPENVLOFFSET, 0.1f}});
  EXPECT_THAT(center_of({draw}), IsNear(0xFF602000, 1));
  draw.stages[0].set({{D3DTSS_BUMPENVLOFFSET, 5.f}});
  EXPECT_THAT(center_of({draw}), IsColor(0xFFC04000));
}

}  // namespace
}  // namespace rast8::test
