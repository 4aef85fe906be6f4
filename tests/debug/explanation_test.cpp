// A pixel's history: its values worked out by hand, and its agreement with the picture.
#include "app/debug/explanation.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <random>

#include "tests/debug/played_scene.h"

namespace rast8::debug {
namespace {

// Four triangles over one pixel: one for each test to reject, and one that goes all the way.
constexpr std::string_view kEveryOutcome = R"(format = 1
target.size = [4, 4]
textures.teal.texels = 0xff00ffff
[defaults]
fvf = "XYZRHW | DIFFUSE | SPECULAR | TEX1"
vertices = """
-1 -1 0.5 1 0x80804020 0x00100000 0.25 0.75
 9 -1 0.5 1 0x80804020 0x00100000 0.25 0.75
-1  9 0.5 1 0x80804020 0x00100000 0.25 0.75
"""
[[step]]
name = "background"
clear = 0xff010203
[[step]]
name = "glass"
stage0.texture = "teal"
stage1 = { COLOROP = "ADD", COLORARG1 = "TFACTOR" }
TEXTUREFACTOR = 0xff000011
SPECULARENABLE = true
ALPHABLENDENABLE = true
DESTBLEND = "ONE"
[[step]]
name = "faint"
ALPHATESTENABLE = true
ALPHAFUNC = "GREATER"
ALPHAREF = 200
FOGENABLE = true
FOGCOLOR = 0xff506070
[[step]]
name = "masked"
STENCILENABLE = true
STENCILFUNC = "EQUAL"
STENCILREF = 3
STENCILFAIL = "INCR"
[[step]]
name = "behind"
ZFUNC = "LESS"
)";

TEST(Explanation, TellsEachStepInWords) {
  PlayedScene played(kEveryOutcome);
  const std::string text = to_text(explain(played.debugger, {1, 2}));
  for (const char* passage : {
           "Pixel 1,2 is 0xff114234\n",
           "Call 0, background (line 11): cleared\n  Colour          0xff010203\n",
           "Call 1, glass (line 14): triangle 0 was drawn\n  Diffuse         0x80804020\n",
           "  Texel 0         0xff00ffff  at 0.2500, 0.7500\n",
           "  Stage 0         0xff004020  MODULATE(TEXTURE, CURRENT)\n",
           "  Stage 1         0xff004031  ADD(TFACTOR, CURRENT)\n",
           "  Shaded          0xff104031\n",
           "  Blend over      0xff010203  ADD(ONE, ONE)\n  Result          0xff114234\n",
           "  Fog             0xff506070  factor 0/255\n  Shaded          0x80506070\n",
           "  Alpha failed    128 GREATER 200\n\n",
           "  Stencil failed  3 EQUAL 0, mask 0xff\n  Stencil         0 becomes 1\n",
           "Call 4, behind (line 35): triangle 0 failed the depth test\n",
       }) {
    EXPECT_THAT(text, ::testing::HasSubstr(passage));
  }
}

TEST(Explanation, GivesTheSameValuesAsJson) {
  PlayedScene played(kEveryOutcome);
  const nlohmann::json json = nlohmann::json::parse(to_json(explain(played.debugger, {1, 2})));
  EXPECT_EQ(json["color"], "0xff114234");
  const nlohmann::json& history = json["history"];
  ASSERT_EQ(history.size(), 5U);
  EXPECT_EQ(history[0]["kind"], "clear");
  EXPECT_EQ(history[1]["stages"][0]["texel"], "0xff00ffff");
  EXPECT_EQ(history[1]["stages"][1]["result"], "0xff004031");
  EXPECT_EQ(history[1]["rejected_by"], nullptr);
  EXPECT_EQ(history[2]["rejected_by"], "alpha");
  EXPECT_EQ(history[3]["rejected_by"], "stencil");
  EXPECT_EQ(history[3]["after"]["stencil"], 1);
  EXPECT_EQ(history[4]["rejected_by"], "depth");
}

TEST(Explanation, TellsOfNoTestThatHasNoBuffer) {
  const auto text = [](const std::string& depth) {
    PlayedScene played("format = 1\ntarget = { size = [2, 2], depth = '" + depth +
                       "' }\n[[step]]\nshape = 'plane'\nZENABLE = 'TRUE'\nSTENCILENABLE = true\n");
    return to_text(explain(played.debugger, {1, 1}));
  };
  using ::testing::AllOf, ::testing::HasSubstr, ::testing::Not;
  EXPECT_THAT(text("D24S8"), HasSubstr("Stencil passed"));
  EXPECT_THAT(text("D16"), AllOf(HasSubstr("Depth passed"), Not(HasSubstr("Stencil"))));
  EXPECT_THAT(text("NONE"), AllOf(HasSubstr("Result"), Not(HasSubstr("passed"))));
}

TEST(Explanation, TellsTheMipLevel) {
  // Four texels to a pixel are level 2.
  PlayedScene played(R"(format = 1
target.size = [2, 2]
textures.t = { size = [8, 8], usage = "RENDERTARGET", levels = 4 }
[[step]]
shape = "plane"
stage0 = { texture = "t", MIPFILTER = "LINEAR", MIPMAPLODBIAS = -0.5 }
)");
  const Explanation explanation = explain(played.debugger, {1, 1});
  EXPECT_THAT(to_text(explanation), ::testing::HasSubstr("mip level 1.50\n"));
  EXPECT_EQ(nlohmann::json::parse(to_json(explanation))["history"][0]["stages"][0]["mip_level"],
            1.5);
}

TEST(Explanation, ANameCannotCommandTheTerminal) {
  PlayedScene played("format = 1\n[[step]]\nname = \"a\\u001b[2J\"\nclear = 0\n");
  EXPECT_THAT(to_text(explain(played.debugger, {0, 0})), ::testing::ContainsRegex("a.x1[bB].2J"));
}

TEST(Explanation, RefusesAPixelOutsideThePicture) {
  PlayedScene played(kEveryOutcome);
  for (const Pixel pixel : {Pixel{4, 0}, Pixel{0, 4}, Pixel{-1, 0}}) {
    EXPECT_THAT([&] { explain(played.debugger, pixel); },
                ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr("4x4")));
  }
}

class RandomScene {
 public:
  explicit RandomScene(unsigned seed) : random_(seed) {}

  std::string text() {
    std::string scene = fmt::format(
        "format = 1\ntarget = {{ size = [24, 24], format = '{}' }}\n"
        "textures.t.texels = [[{}, {}], [{}, {}]]\n[[step]]\nclear = {}\n",
        one_of({"A8R8G8B8", "X8R8G8B8", "R5G6B5"}), color(), color(), color(), color(), color());
    for (int i = 0; i < 6; ++i) scene += step();
    return scene;
  }

  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

 private:
  std::string color() { return fmt::format("{:#010x}", random_()); }
  const char* flag() { return one_of({"true", "false"}); }
  const char* one_of(std::initializer_list<const char*> words) {
    return words.begin()[below(static_cast<int>(words.size()))];
  }

  std::string step() {
    std::string rows;
    for (int i = 0; i < 12; ++i) {  // Some lie outside the frustum, and are clipped.
      for (int axis = 0; axis < 3; ++axis) rows += fmt::format("{} ", below(250) / 100.0 - 1.1);
      rows += fmt::format("{} {} {} {}\n", color(), color(), below(30) / 10.0, below(30) / 10.0);
    }
    std::string text = fmt::format(
        "[[step]]\nfvf = 'XYZ | DIFFUSE | SPECULAR | TEX1'\nvertices = '''\n{}'''\ndraw = '{}'\n"
        "stage0 = {{ texture = 't', MAGFILTER = 'LINEAR', COLOROP = '{}' }}\n"
        "LIGHTING = false\nCULLMODE = 'NONE'\nALPHAFUNC = 'GREATER'\nALPHAREF = 64\n"
        "SRCBLEND = 'SRCALPHA'\nDESTBLEND = 'INVSRCALPHA'\nSTENCILFUNC = 'EQUAL'\nSTENCILPASS = "
        "'INCR'\n",
        rows, one_of({"TRIANGLELIST", "TRIANGLESTRIP", "TRIANGLEFAN", "LINESTRIP"}),
        one_of({"MODULATE", "ADD", "DISABLE"}));
    for (const char* state : {"ALPHATESTENABLE", "ALPHABLENDENABLE", "STENCILENABLE", "FOGENABLE",
                              "SPECULARENABLE", "ZWRITEENABLE", "DITHERENABLE"}) {
      text += fmt::format("{} = {}\n", state, flag());
    }
    return text;
  }

  std::mt19937 random_;
};

// The picture is read first, drawn with every shortcut on and nothing watched.
TEST(Explanation, AHistoryIsAnUnbrokenChainThatEndsInTheRenderedColour) {
  std::map<PixelEvent::Outcome, int> outcomes;
  for (unsigned seed = 0; seed < 40; ++seed) {
    RandomScene random(seed);
    PlayedScene played(random.text());
    const Picture rendered = played.debugger.picture(Alpha::kKeep);
    for (int probe = 0; probe < 12; ++probe) {
      const Pixel pixel{random.below(24), random.below(24)};
      SCOPED_TRACE(fmt::format("seed {}, pixel {},{}", seed, pixel.x, pixel.y));
      const Explanation explanation = explain(played.debugger, pixel);
      ASSERT_FALSE(explanation.entries.empty());
      D3DCOLOR color = explanation.entries.front().event.before.color;
      for (const Entry& entry : explanation.entries) {
        ASSERT_EQ(entry.event.before.color, color);
        if (!entry.rejected()) color = entry.event.after.color;
        ++outcomes[entry.event.outcome];
      }
      ASSERT_EQ(color, rendered.at(pixel.x, pixel.y));
    }
  }
  EXPECT_EQ(outcomes.size(), 4U) << "the scenes should reach every outcome";
}

}  // namespace
}  // namespace rast8::debug
