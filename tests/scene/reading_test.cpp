// What scene files mean, and what is said of their mistakes.
#include <gmock/gmock.h>

#include <bit>
#include <string>

#include "app/scene/load.h"
#include "tests/support/repeated.h"

namespace rast8::scene {
namespace {

using test::repeated;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string error_of(const std::string& text) {
  try {
    parse_scene(text, "s.toml");
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no error";
}

// `keys` start on line 4.
std::string in_step(const std::string& keys) {
  return "format = 1\n[[step]]\nshape = 'plane'\n" + keys;
}

// `tables` start on line 2.
std::string before_step(const std::string& tables) {
  return "format = 1\n" + tables + "\n[[step]]\nshape = 'plane'";
}

struct Mistake {
  std::string text;
  int line;
  const char* message;
};

void expect_errors(std::initializer_list<Mistake> mistakes) {
  for (const auto& [text, line, message] : mistakes) {
    EXPECT_THAT(error_of(text),
                AllOf(StartsWith("s.toml:" + std::to_string(line) + ": "), HasSubstr(message)))
        << text.substr(0, 200);
  }
}

TEST(SceneErrors, SuggestTheNearestName) {
  expect_errors({
      {in_step("LIGHTNING = false"), 4, R"(did you mean "LIGHTING")"},
      {in_step("lighting = false"), 4, R"(did you mean "LIGHTING")"},
      {in_step("D3DRS_ZFUNC = 'LESS'"), 4, R"(did you mean "ZFUNC")"},
      {in_step("CULLMODE = 'D3DCULL_NONE'"), 4, R"(did you mean "NONE")"},
      {in_step("ZFUNC = 'LEQUAL'"), 4, R"(unknown value "LEQUAL")"},
      {in_step("stage0.MAGFILTR = 'POINT'"), 4, R"(did you mean "MAGFILTER")"},
      {in_step("stage0.COLORARG1 = 'TEXTURE | COMPLIMENT'"), 4, R"(did you mean "COMPLEMENT")"},
      {in_step("stage8.COLOROP = 'ADD'"), 4, R"(unknown key "stage8")"},
      {in_step("COLOROP = 'ADD'"), 4, "write stage0.COLOROP"},
      {in_step("WORLD.rotate = 1"), 4, R"(did you mean "rotate_x")"},
      {in_step("use = 'lid'\n[presets.lit]"), 4, R"(did you mean "lit")"},
      {in_step("stage0.texture = 'brick'"), 4, "the scene defines none"},
      {before_step("[presets.unused]\nZFUNK = 1"), 3, R"(did you mean "ZFUNC")"},
      {before_step("[taget]"), 2, R"(did you mean "target")"},
      {before_step("target.format = 'R5G6B6'"), 2, R"(did you mean "R5G6B5")"},
  });
}

TEST(SceneErrors, NameTheLineAndCause) {
  const std::string draw = "format = 1\n[[step]]\nfvf = 'XYZ'\n";
  const std::string triangle = draw + "vertices = [[0, 0, 0], [0, 1, 0], [1, 0, 0]]\n";
  expect_errors({
      {"", 1, "format = 1"},
      {"format = 2\nnew_key = 1", 1, "2 needs a newer rast8"},
      {"\xFF\xFE", 1, "UTF-16"},
      {"format = 1\n\nx = [", 3, "end-of-file"},
      {"format = 1\ntextures.t = '//localhost/share/t.bmp'", 2, "network path"},
      {"format = 1\n[step]\nclear = 0", 2, "[[step]]"},
      {"format = 1\n[[step]]\nLIGHTING = false", 2, "needs one of"},
      {"format = 1\n[[step]]\nclear = 0\nZFUNC = 'LESS'", 4, "nothing to a clear"},
      {"format = 1\ntarget.depth = 'D16'\n[[step]]\nclear.stencil = 0", 4, "no stencil"},
      {draw + "vertices = '''\n0 0 0\n\n# Note.\n1 0\n'''", 8, "3 numbers in a row (position 3)"},
      {draw + "vertices = '''0 0 0\n1 0 1.0.5'''", 5, R"(expected a number, found "1.0.5")"},
      {draw + "vertices = [[0, 0, 0], [0, 1, 0]]", 2,
       "2 vertices do not make a whole TRIANGLELIST"},
      {triangle + "count = 2", 2, "takes 6 vertices, but there are 3"},
      {triangle + "indices = [0, 1, 2]\nbase_vertex = 1", 2, "reaches vertex 3, but the last is 2"},
      {triangle + "shape = 'box'", 5, "both"},
      {before_step("defaults.fvf = 'XYZ | XYZRHW'"), 2, "cannot be joined"},
      {before_step("defaults.fvf = 'XYZ | TEX1 | TEX2'"), 2, "cannot be joined"},
      {in_step("ZFUNC = 99"), 4, "expected a name"},
      {in_step("FOGCOLOR = [255, 0, 0]"), 4, "from 0 to 1"},
      {in_step("FOGEND = nan"), 4, "finite"},
      {in_step("FOGEND.keys = [[1, 0], [0, 1]]"), 4, "before the last"},
      {in_step("viewport = [600, 0, 41, 10]"), 2, "outside the 640x480 target"},
      {in_step("expect = [640, 0, 0]"), 4, "outside the 640x480 target"},
      {in_step("camera.fov = 45"), 2, "45deg"},
      {in_step("camera.eye = [0, 5, 0]"), 2, "along its up"},
      {in_step("stage0.texture = 'absent.bmp'"), 4, "absent.bmp"},
      {before_step("target.alpha = true"), 2, "X8R8G8B8 has no alpha"},
      {before_step("lights.a.position = [1, 2, 3]"), 2, "POINT"},
      {before_step("textures.a.texels = [[1, 2], [3]]"), 2, "2 rows of 2"},
      {before_step("textures.a = { format = 'L8', texels = 256 }"), 2, "255"},
      {before_step("textures.a = { texels = 1, mips = [2] }"), 2, "0 further levels"},
  });
}

TEST(SceneErrors, SayWhatToWriteInstead) {
  expect_errors({
      {in_step("CULLMODE = NONE"), 4, "plain quotes"},
      {in_step("WORLD.rotate_y = 45deg"), 4, "plain quotes"},
      {in_step("LIGHTING = FALSE"), 4, "write true or false"},
      {in_step("AMBIENT = #ff0000"), 4, "0xAARRGGBB"},
      {in_step("material.diffuse = '#ff0000'"), 4, "0xAARRGGBB"},
      {in_step("WORLD = { scale = 2,\nrotate_x = 1 }"), 4, "one line"},
      {in_step(R"(stage0.texture = "maps\wall.bmp")"), 4, "part folders with '/'"},
      {in_step("target.size = [64, 64]"), 4, "above the first"},
      {in_step("lights.sun.direction = [0, 0, 1]"), 4, "above the first"},
      {in_step("time = 1"), 4, "above the first"},
      {before_step("defaults.fvf = 'XYZ DIFFUSE'"), 2, "joined by '|'"},
      {before_step("[[lights]]"), 2, "single brackets"},
      {"format = 1\n[[step]]\nclear = [255, 128, 0]", 3, "from 0 to 1"},
      {"format = 1\n# caf\xE9\n", 2, "save the file as UTF-8"},
  });
}

TEST(SceneErrors, RefuseWhatPassesALimit) {
  const std::string keys = "[presets.p]\nFOGEND.keys = '''" + repeated("0 0\n", 10000) + "'''\n";
  const std::string huge = "{ size = [8192, 8192], texels = 0 }\n";
  expect_errors({
      {before_step("target.size = [8193, 1]"), 2, "limit of 8192"},
      {before_step("textures.a = { type = 'VOLUMETEXTURE', size = [1, 1, 513], texels = 0 }"), 2,
       "limit of 512"},
      {before_step("textures.a.texels = '" + repeated("0 ", 8193) + "'"), 2, "limit of 8192"},
      {before_step("[textures]\na = " + huge + "b = " + huge + "c = " + huge + "d = " + huge +
                   "e = " + huge),
       7, "limit of 1 GiB"},
      {"format = 1\nstep = [{ use = [" + repeated("'p', ", 1000) + "] }]\n" + keys, 2,
       "limit of 1 GiB"},
      {"format = 1\na = " + repeated("[", 257), 2, "limit of 256"},
      {"format = 1\n" + repeated("',#'.", 100000) + "a = 1", 2, "limit of 256"},
  });
  EXPECT_EQ(error_of(before_step("target.size = [8192, 8192]")), "no error");
}

TEST(SceneReading, BlocksAndListsAndWindowsFilesAgree) {
  const auto words = [](const std::string& text) {
    return parse_scene(text, "s.toml").steps.at(0).draw->vertices->words;
  };
  const auto expected = ElementsAre(std::bit_cast<DWORD>(0.1F), std::bit_cast<DWORD>(-2.0F),
                                    std::bit_cast<DWORD>(300.0F), 0xFF102030);
  const std::string head =
      "format = 1\n[[step]]\ndraw = 'POINTLIST'\nfvf = 'XYZ|DIFFUSE'\nvertices = ";
  EXPECT_THAT(words(head + "[[[0.1, -2, 3e2], 0xff102030]]"), expected);
  EXPECT_THAT(words(head + "'''\n\t.1, -2,+3e2f  0XFF102030  # One.\n\n'''"), expected);
  EXPECT_THAT(words("\xEF\xBB\xBF" + head + "\"\"\"\r\n0.1 -2 300 0xff102030\r\n\"\"\"\r\n"),
              expected);
}

TEST(SceneReading, VerticesMayHoldNanAndInfinity) {
  const Scene scene = parse_scene(
      "format = 1\n[[step]]\ndraw = 'POINTLIST'\nfvf = 'XYZ'\nvertices = 'nan inf -inf'", "s.toml");
  EXPECT_THAT(scene.steps[0].draw->vertices->words,
              ElementsAre(0x7FC00000, 0x7F800000, 0xFF800000));
}

TEST(SceneReading, LaterKeysWinAndNothingCarriesOver) {
  const Scene scene = parse_scene(R"(format = 1
    defaults = { shape = "box", ZBIAS = 1, ALPHAREF = 1, STENCILREF = 1, stage0.MAXMIPLEVEL = 1 }
    presets.a = { ZBIAS = 2, ALPHAREF = 2, stage0.MAXANISOTROPY = 2 }
    presets.b = { ZBIAS = 3 }
    step = [{ use = ["a", "b"], STENCILREF = 4 }, {}, { clear = 0 }])",
                                  "s.toml");
  const Step& first = scene.steps[0];
  EXPECT_EQ(first.states.at(D3DRS_ZBIAS).at(0), 3U);
  EXPECT_EQ(first.states.at(D3DRS_ALPHAREF).at(0), 2U);
  EXPECT_EQ(first.states.at(D3DRS_STENCILREF).at(0), 4U);
  EXPECT_EQ(first.stages[0].states.size(), 2U);
  EXPECT_EQ(scene.steps[1].states.at(D3DRS_ZBIAS).at(0), 1U);
  EXPECT_EQ(scene.steps[1].draw->vertices, first.draw->vertices);
  EXPECT_TRUE(scene.steps[2].states.empty());
}

TEST(SceneReading, KeysInterpolateHoldJumpAndLoop) {
  const Scene scene = parse_scene(in_step(R"(
    FOGEND.keys = [[1, 10], [3, 20], [3, 50]]
    FOGSTART = { keys = [[1, 0], [3, 8]], loop = true }
    ZBIAS.keys = [[0, 1], [2, 9]]
    AMBIENT.keys = [[0, 0x00000000], [4, 0x80402000]])"),
                                  "s.toml");
  const auto& states = scene.steps[0].states;
  const auto real = [&](DWORD state, double time) {
    return std::bit_cast<float>(states.at(state).at(time));
  };
  EXPECT_EQ(real(D3DRS_FOGEND, 0), 10);
  EXPECT_EQ(real(D3DRS_FOGEND, 2), 15);
  EXPECT_EQ(real(D3DRS_FOGEND, 3), 50);
  EXPECT_EQ(real(D3DRS_FOGSTART, 5.5), 2);
  EXPECT_EQ(real(D3DRS_FOGSTART, -0.5), 2);
  EXPECT_EQ(states.at(D3DRS_ZBIAS).at(1.9), 1U);
  EXPECT_EQ(states.at(D3DRS_AMBIENT).at(1), 0x20100800U);
  EXPECT_EQ(scene.duration, 4);
}

// Each value is written as format_value gives it, and must come back the same.
void expect_round_trip(const StateInfo& state, const std::string& prefix) {
  std::vector<DWORD> values{state.kind == ValueKind::kFloat ? std::bit_cast<DWORD>(0.3F) : 1};
  if (state.kind == ValueKind::kEnum) values.clear();
  for (const Name& name : state.values) values.push_back(name.value);
  for (const DWORD value : values) {
    const char* quote = state.values.empty() ? "" : "'";
    const std::string line =
        prefix + std::string(state.name) + " = " + quote + format_value(state, value) + quote;
    const Step step = parse_scene(in_step(line), "s.toml").steps[0];
    EXPECT_EQ((prefix.empty() ? step.states : step.stages[7].states).at(state.id).at(0), value)
        << line;
  }
}

TEST(SceneNames, EveryStateAndValueCanBeWritten) {
  EXPECT_EQ(render_states().size(), 76U);
  EXPECT_EQ(stage_states().size(), 27U);
  for (const StateInfo& state : render_states()) expect_round_trip(state, "");
  for (const StateInfo& state : stage_states()) expect_round_trip(state, "stage7.");
}

TEST(SceneNames, FlagsReadAsTheyAreWritten) {
  const auto stage_value = [](DWORD id, DWORD value) {
    return format_value(*find_state(stage_states(), id), value);
  };
  EXPECT_EQ(stage_value(D3DTSS_COLORARG1, D3DTA_COMPLEMENT), "DIFFUSE | COMPLEMENT");
  EXPECT_EQ(stage_value(D3DTSS_COLORARG1, D3DTA_TFACTOR), "TFACTOR");
  EXPECT_EQ(stage_value(D3DTSS_TEXCOORDINDEX, D3DTSS_TCI_CAMERASPACENORMAL | 2),
            "CAMERASPACENORMAL | 2");
  EXPECT_EQ(fvf_name(D3DFVF_XYZB1 | D3DFVF_NORMAL | D3DFVF_TEX3 | D3DFVF_TEXCOORDSIZE1(2)),
            "XYZB1 | NORMAL | TEX3 | TEXCOORDSIZE1(2)");
}

}  // namespace
}  // namespace rast8::scene
