// The alpha, depth and stencil tests, blending, write masks and Clear.
#include "tests/support/matchers.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

// Whether each function passes a new value that is less than, equal to or greater than the old.
const std::pair<D3DCMPFUNC, std::string> kComparisons[] = {
    {D3DCMP_NEVER, "..."},        {D3DCMP_LESS, "G.."},    {D3DCMP_EQUAL, ".G."},
    {D3DCMP_LESSEQUAL, "GG."},    {D3DCMP_GREATER, "..G"}, {D3DCMP_NOTEQUAL, "G.G"},
    {D3DCMP_GREATEREQUAL, ".GG"}, {D3DCMP_ALWAYS, "GGG"}};

constexpr D3DFORMAT kDepthFormats[] = {D3DFMT_D16,   D3DFMT_D16_LOCKABLE, D3DFMT_D15S1,
                                       D3DFMT_D24S8, D3DFMT_D24X8,        D3DFMT_D24X4S4,
                                       D3DFMT_D32};

Draw green_column(LONG x, float z = 0.5f) { return screen_quad(kGreen, z, {x, 0, x + 1, 1}); }

TEST(AlphaTest, ComparesWithTheLowByteOfTheReference) {
  for (const auto& [function, row] : kComparisons) {
    std::vector<Command> commands = {Clear{.color = 0}};
    for (LONG x = 0; x < 3; ++x) {
      commands.emplace_back(green_column(x)
                                .fill(&Vertex::diffuse, D3DCOLOR_ARGB(0x7F + x, 0, 255, 0))
                                .set({{D3DRS_ALPHATESTENABLE, TRUE},
                                      {D3DRS_ALPHAFUNC, function},
                                      {D3DRS_ALPHAREF, 0x1280}}));
    }
    std::string drawn = sketch(render(commands, {3, 1}))[0];
    std::ranges::replace(drawn, '#', 'G');
    EXPECT_EQ(drawn, row) << function;
  }
}

TEST(AlphaTest, KeepsARejectedPixelFromDepthAndStencil) {
  Canvas canvas;
  canvas.run(screen_quad(0).set({{D3DRS_ALPHATESTENABLE, TRUE},
                                 {D3DRS_ALPHAFUNC, D3DCMP_GREATER},
                                 {D3DRS_STENCILENABLE, TRUE},
                                 {D3DRS_STENCILFUNC, D3DCMP_NEVER},
                                 {D3DRS_STENCILFAIL, D3DSTENCILOP_INCR}}));
  canvas.run(
      screen_quad(0).set({{D3DRS_ALPHATESTENABLE, TRUE}, {D3DRS_ALPHAFUNC, D3DCMP_GREATER}}));
  EXPECT_THAT(canvas.buffers().depth, testing::Each(1));
  EXPECT_THAT(canvas.buffers().stencil, testing::Each(0));
}

TEST(DepthTest, ComparesInEveryFormat) {
  for (const D3DFORMAT format : kDepthFormats) {
    for (const auto& [function, row] : kComparisons) {
      const RenderStates states = {{D3DRS_ZFUNC, function}};
      const Picture picture =
          render({Clear{.depth = 0.3f}, green_column(0, 0.2999f).set(states),
                  green_column(1, 0.3f).set(states), green_column(2, 0.3001f).set(states)},
                 {3, 1, D3DFMT_A8R8G8B8, format});
      EXPECT_EQ(sketch(picture)[0], row) << "format " << format << ", function " << function;
    }
  }
}

TEST(DepthTest, StoresZLinearlyOnScreenToTheFormatsPrecision) {
  Draw draw = on_screen(D3DPT_TRIANGLELIST, {{0, 0, 0.1f}, {16, 0, 0.9f}, {0, 16, 0.5f}});
  draw.vertices[1].rhw = 0.1f;
  for (const D3DFORMAT format : kDepthFormats) {
    const Target target{.depth_format = format};
    Canvas canvas(target);
    canvas.run(draw);
    EXPECT_NEAR(canvas.buffers().depth[8 * 2 + 5], 0.4,
                1.0 / (1 << std::min(target.depth_bits(), 22)))
        << format;
  }
}

TEST(DepthTest, WritesOnlyWhenBothItAndWritingAreOn) {
  const Draw behind = screen_quad(kGreen, 0.8f);
  EXPECT_THAT(center_of({screen_quad(kRed), behind}), IsColor(kRed));
  EXPECT_THAT(center_of({screen_quad(kRed).set({{D3DRS_ZWRITEENABLE, FALSE}}), behind}),
              IsColor(kGreen));
  EXPECT_THAT(center_of({screen_quad(kRed).set({{D3DRS_ZENABLE, FALSE}}), behind}),
              IsColor(kGreen));
  EXPECT_THAT(center_of({screen_quad(kRed), Draw(behind).set({{D3DRS_ZENABLE, TRUE}})},
                        {.depth_format = D3DFMT_UNKNOWN}),
              IsColor(kGreen));
}

TEST(DepthTest, LetsALargerBiasWinAtEqualDepthButNotFromFarBehind) {
  const auto biased = [](D3DCOLOR color, float z, DWORD bias) {
    return screen_quad(color, z).set({{D3DRS_ZBIAS, bias}, {D3DRS_ZFUNC, D3DCMP_LESS}});
  };
  for (const D3DFORMAT format : {D3DFMT_D16, D3DFMT_D24S8}) {
    const Target target{.depth_format = format};
    for (DWORD bias = 0; bias < 16; ++bias) {
      EXPECT_THAT(center_of({biased(kRed, 0.3f, bias), biased(kGreen, 0.3f, bias + 1)}, target),
                  IsColor(kGreen));
    }
    EXPECT_THAT(center_of({biased(kRed, 0.3f, 0), biased(kGreen, 0.31f, 16)}, target),
                IsColor(kRed));
  }
}

TEST(DepthTest, ComparesWInAWBuffer) {
  const auto at = [](D3DCOLOR color, float z, float w) {
    Draw draw = screen_quad(color, z).fill(&Vertex::rhw, 1 / w).set({{D3DRS_ZENABLE, D3DZB_USEW}});
    draw.transforms[D3DTS_PROJECTION] = perspective(1, 1000);
    return draw;
  };
  const Target target{.depth_format = D3DFMT_D16};
  EXPECT_THAT(center_of({at(kRed, 0.1f, 900.1f), at(kGreen, 0.9f, 900)}, target), IsColor(kGreen));
  EXPECT_THAT(center_of({at(kGreen, 0.9f, 900), at(kRed, 0.1f, 900.1f)}, target), IsColor(kGreen));
}

TEST(Stencil, ComparesTheMaskedReferenceWithTheMaskedValue) {
  for (const auto& [function, row] : kComparisons) {
    std::vector<Command> commands = {Clear{.stencil = 0xA5}};
    for (LONG x = 0; x < 3; ++x) {
      commands.emplace_back(green_column(x).set({{D3DRS_STENCILENABLE, TRUE},
                                                 {D3DRS_STENCILFUNC, function},
                                                 {D3DRS_STENCILREF, 0x134 + x},
                                                 {D3DRS_STENCILMASK, 0xF0F}}));
    }
    EXPECT_TRUE(draws(commands, {row})) << function;
  }
}

int stencil_after(DWORD old, const RenderStates& states, D3DFORMAT format = D3DFMT_D24S8) {
  Canvas canvas({.depth_format = format});
  canvas.run(Clear{.stencil = old});
  canvas.run(
      screen_quad().set({{D3DRS_STENCILENABLE, TRUE}, {D3DRS_STENCILREF, 0x35}}).set(states));
  return canvas.buffers().stencil[0];
}

TEST(Stencil, AppliesEachOperationForEachOutcome) {
  const struct {
    D3DSTENCILOP op;
    DWORD old;
    int result;
  } cases[] = {{D3DSTENCILOP_KEEP, 7, 7},       {D3DSTENCILOP_ZERO, 7, 0},
               {D3DSTENCILOP_REPLACE, 7, 0x35}, {D3DSTENCILOP_INVERT, 7, 0xF8},
               {D3DSTENCILOP_INCRSAT, 7, 8},    {D3DSTENCILOP_INCRSAT, 255, 255},
               {D3DSTENCILOP_DECRSAT, 7, 6},    {D3DSTENCILOP_DECRSAT, 0, 0},
               {D3DSTENCILOP_INCR, 255, 0},     {D3DSTENCILOP_DECR, 0, 255}};
  const std::pair<D3DRENDERSTATETYPE, RenderStates> outcomes[] = {
      {D3DRS_STENCILPASS, {}},
      {D3DRS_STENCILZFAIL, {{D3DRS_ZFUNC, D3DCMP_GREATER}}},
      {D3DRS_STENCILFAIL, {{D3DRS_ZFUNC, D3DCMP_GREATER}, {D3DRS_STENCILFUNC, D3DCMP_NEVER}}}};
  for (const auto& [op, old, result] : cases) {
    for (const auto& [outcome, cause] : outcomes) {
      for (const auto& handler : outcomes) {
        RenderStates states = cause;
        states[handler.first] = op;
        EXPECT_EQ(stencil_after(old, states),
                  handler.first == outcome ? result : static_cast<int>(old))
            << "operation " << op << " in state " << handler.first << ", outcome " << outcome;
      }
    }
  }
}

TEST(Stencil, WritesOnlyTheMaskedBitsThatTheFormatHas) {
  EXPECT_EQ(stencil_after(
                0xCA, {{D3DRS_STENCILPASS, D3DSTENCILOP_REPLACE}, {D3DRS_STENCILWRITEMASK, 0x0F}}),
            0xC5);
  EXPECT_EQ(stencil_after(15, {{D3DRS_STENCILPASS, D3DSTENCILOP_INCRSAT}}, D3DFMT_D24X4S4), 15);
  EXPECT_EQ(stencil_after(0, {{D3DRS_STENCILPASS, D3DSTENCILOP_DECR}}, D3DFMT_D24X4S4), 15);
  EXPECT_EQ(stencil_after(1, {{D3DRS_STENCILPASS, D3DSTENCILOP_INCR}}, D3DFMT_D15S1), 0);
}

TEST(Stencil, WorksWithTheDepthTestOffAndPassesWithNoStencilBits) {
  EXPECT_EQ(stencil_after(1, {{D3DRS_STENCILPASS, D3DSTENCILOP_INCR},
                              {D3DRS_ZENABLE, FALSE},
                              {D3DRS_ZFUNC, D3DCMP_NEVER}}),
            2);
  const Draw never =
      screen_quad().set({{D3DRS_STENCILENABLE, TRUE}, {D3DRS_STENCILFUNC, D3DCMP_NEVER}});
  EXPECT_THAT(center_of({never}, {.depth_format = D3DFMT_D16}), IsColor(kWhite));
}

const D3DCOLOR kSource = rgba(0.8, 0.4, 0.2, 0.6);
const D3DCOLOR kDestination = rgba(0.4, 0.2, 0.6, 0.8);

D3DCOLOR blended(const RenderStates& states, const Target& target = {}) {
  return center_of({Clear{.color = kDestination},
                    screen_quad(kSource).set({{D3DRS_ALPHABLENDENABLE, TRUE}}).set(states)},
                   target);
}

TEST(Blending, ScalesSourceAndDestinationByEachFactor) {
  const std::pair<D3DBLEND, std::array<double, 4>> cases[] = {
      {D3DBLEND_ZERO, {0, 0, 0, 0}},
      {D3DBLEND_ONE, {1, 1, 1, 1}},
      {D3DBLEND_SRCCOLOR, {0.8, 0.4, 0.2, 0.6}},
      {D3DBLEND_INVSRCCOLOR, {0.2, 0.6, 0.8, 0.4}},
      {D3DBLEND_SRCALPHA, {0.6, 0.6, 0.6, 0.6}},
      {D3DBLEND_INVSRCALPHA, {0.4, 0.4, 0.4, 0.4}},
      {D3DBLEND_DESTALPHA, {0.8, 0.8, 0.8, 0.8}},
      {D3DBLEND_INVDESTALPHA, {0.2, 0.2, 0.2, 0.2}},
      {D3DBLEND_DESTCOLOR, {0.4, 0.2, 0.6, 0.8}},
      {D3DBLEND_INVDESTCOLOR, {0.6, 0.8, 0.4, 0.2}},
      {D3DBLEND_SRCALPHASAT, {0.2, 0.2, 0.2, 1}}};
  for (const auto& [factor, f] : cases) {
    EXPECT_THAT(blended({{D3DRS_SRCBLEND, factor}}),
                IsNear(rgba(0.8 * f[0], 0.4 * f[1], 0.2 * f[2], 0.6 * f[3]), 1))
        << factor;
    EXPECT_THAT(blended({{D3DRS_SRCBLEND, D3DBLEND_ZERO}, {D3DRS_DESTBLEND, factor}}),
                IsNear(rgba(0.4 * f[0], 0.2 * f[1], 0.6 * f[2], 0.8 * f[3]), 1))
        << factor;
  }
}

TEST(Blending, LetsTheBothFactorsOverrideTheDestinations) {
  EXPECT_THAT(blended({{D3DRS_SRCBLEND, D3DBLEND_BOTHSRCALPHA}}),
              IsNear(rgba(0.64, 0.32, 0.36, 0.68), 1));
  EXPECT_THAT(blended({{D3DRS_SRCBLEND, D3DBLEND_BOTHINVSRCALPHA}}),
              IsNear(rgba(0.56, 0.28, 0.44, 0.72), 1));
}

TEST(Blending, AppliesEachOperation) {
  // The factors are 0.6 and 1, which MIN and MAX ignore.
  const std::pair<D3DBLENDOP, D3DCOLOR> cases[] = {{D3DBLENDOP_ADD, rgba(0.88, 0.44, 0.72, 1)},
                                                   {D3DBLENDOP_SUBTRACT, rgba(0.08, 0.04, 0, 0)},
                                                   {D3DBLENDOP_REVSUBTRACT, rgba(0, 0, 0.48, 0.44)},
                                                   {D3DBLENDOP_MIN, rgba(0.4, 0.2, 0.2, 0.6)},
                                                   {D3DBLENDOP_MAX, rgba(0.8, 0.4, 0.6, 0.8)}};
  for (const auto& [op, color] : cases) {
    EXPECT_THAT(blended({{D3DRS_BLENDOP, op},
                         {D3DRS_SRCBLEND, D3DBLEND_SRCALPHA},
                         {D3DRS_DESTBLEND, D3DBLEND_ONE}}),
                IsNear(color, 1))
        << op;
  }
}

TEST(Blending, ReadsAlphaOneFromATargetWithNone) {
  EXPECT_THAT(
      blended({{D3DRS_SRCBLEND, D3DBLEND_DESTALPHA}, {D3DRS_DESTBLEND, D3DBLEND_INVDESTALPHA}},
              {.format = D3DFMT_X8R8G8B8}),
      IsColor(kSource | kBlack));
}

TEST(Blending, KeepsTheOrderOfTrianglesWithinADraw) {
  Draw draw = on_screen(D3DPT_TRIANGLELIST, {});
  for (const D3DCOLOR color : {kRed, kGreen, kBlue}) {
    for (const Float3& corner : {Float3{4, 4}, Float3{5, 4}, Float3{4, 5}}) {
      draw.vertices.push_back({.position = corner, .diffuse = color & 0x80FFFFFF});
    }
  }
  draw.set({{D3DRS_ALPHABLENDENABLE, TRUE}, {D3DRS_SRCBLEND, D3DBLEND_BOTHSRCALPHA}});
  EXPECT_THAT(center_of({draw}), IsNear(0x70204080, 2));
}

TEST(ColorWriteMask, ProtectsChannelsButNotDepth) {
  for (DWORD mask = 0; mask < 16; ++mask) {
    const D3DCOLOR written = rgba(mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3);
    EXPECT_THAT(center_of({Clear{.color = kDestination},
                           screen_quad(kSource).set({{D3DRS_COLORWRITEENABLE, mask}}),
                           screen_quad(kRed, 0.9f)}),
                IsColor((kSource & written) | (kDestination & ~written)))
        << mask;
  }
}

TEST(Clearing, StaysInsideItsRectanglesAndTheViewport) {
  const Clear clear{.color = kGreen,
                    .rects = {{0, 0, 2, 2}, {3, 2, 9, 9}, {4, 2, 2, 1}},
                    .viewport = D3DVIEWPORT8{1, 1, 4, 2, 0, 1}};
  EXPECT_TRUE(draws({screen_quad(kRed), clear}, {"RRRRRR", "RGRRRR", "RRRGGR", "RRRRRR"}));
}

TEST(Clearing, TouchesOnlyTheNamedBuffers) {
  for (DWORD flags = 1; flags < 8; ++flags) {
    Canvas canvas;
    canvas.run(Clear{.flags = flags, .color = kGreen, .depth = 0, .stencil = 9});
    const Buffers buffers = canvas.buffers();
    EXPECT_THAT(buffers.color, testing::Each(flags & D3DCLEAR_TARGET ? kGreen : 0));
    EXPECT_THAT(buffers.depth, testing::Each(flags & D3DCLEAR_ZBUFFER ? 0 : 1));
    EXPECT_THAT(buffers.stencil, testing::Each(flags & D3DCLEAR_STENCIL ? 9 : 0));
  }
}

}  // namespace
}  // namespace rast8::test
