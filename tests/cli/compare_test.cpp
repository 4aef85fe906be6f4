// `rast8 compare` and `rast8 capture` from the shell, and the examples of golden tests.
#include "tests/cli/shell.h"

namespace rast8::test {
namespace {

using ::testing::HasSubstr;

class CompareCommand : public Shell {
 protected:
  // a.png and b.png are 4x2, and b's right column is 5 bluer.
  void SetUp() override {
    write_scene("a.toml", "0xff000010");
    write_scene("b.toml", "0xff000010",
                "[[step]]\nclear = { color = 0xff000015, rects = [[3, 0, 4, 2]] }");
    ASSERT_EQ(run("rast8 render a.toml -o a.png && rast8 render b.toml -o b.png"), 0) << output;
  }
};

TEST_F(CompareCommand, IsExactUnlessAnOptionForgives) {
  const std::pair<std::string, int> cases[] = {
      {"", 1},
      {"--tolerance 5", 0},
      {"--budget 2", 0},
      {"--budget 25%", 0},
      {"--budget 24%", 1},
      {"--budget 2 --cap 4", 1},
      {"--preset cross-device", 0},
      {"--preset cross-device --tolerance 0 --edge-shifts 0%", 1},
      {"--crop 0,0,3,2", 0},
      {"--ignore 3,0,1,1", 1},
      {"--ignore 3,0,1,1 --ignore 3,1,1,1", 0},
  };
  for (const auto& [options, status] : cases) {
    EXPECT_EQ(run("rast8 compare " + options + " a.png b.png"), status) << options << output;
  }
}

TEST_F(CompareCommand, ReportsInThreeForms) {
  EXPECT_EQ(run("rast8 compare a.png b.png"), 1);
  EXPECT_THAT(output, HasSubstr("2 of 8 pixels differ; worst pixel (3, 0)"));
  EXPECT_EQ(run("rast8 compare a.png --scenes b.toml --json --html out/report.html"), 1);
  EXPECT_THAT(output, HasSubstr("\"failing\": 2"));
  EXPECT_THAT(read("out/report.html"), HasSubstr("drawn by rast8"));
}

TEST_F(CompareCommand, RefusesBadInput) {
  expect_refusal("rast8 compare a.png c.png", "c.png");
  expect_refusal("rast8 compare a.png b.toml", "b.toml");
  expect_refusal("rast8 compare a.png b.png --crop 1,2,3", "X,Y,WIDTH,HEIGHT");
  expect_refusal("rast8 compare a.png b.png --ignore 0,0,0,1", "X,Y,WIDTH,HEIGHT");
  expect_refusal("rast8 compare a.png b.png --budget -1", "number of pixels");
  expect_refusal("rast8 compare a.png b.png --edge-shifts 10", "percentage");
  expect_refusal("rast8 compare a.png b.png --html ./b.png", "is an input");
  expect_refusal("rast8 capture a.toml -o captured", "under Wine");
  EXPECT_FALSE(exists("captured"));
}

using GoldenExamples = Shell;

TEST_F(GoldenExamples, TheGoogleTestFailsUntilItsPictureIsAccepted) {
  EXPECT_EQ(run("RAST8_UPDATE_GOLDENS=0 golden_test"), 1);
  EXPECT_THAT(output, HasSubstr("the candidate is golden/triangle.actual.png"));
  EXPECT_EQ(run("RAST8_UPDATE_GOLDENS=1 golden_test && RAST8_UPDATE_GOLDENS=0 golden_test"), 0);
  EXPECT_EQ(run(R"(rast8 compare golden/triangle.png "$ASSETS/../app/examples/golden")"), 0);
}

TEST_F(GoldenExamples, APlainProgramsFramesMatchTheirGoldens) {
  EXPECT_EQ(
      run("RAST8_CAPTURE=frames RAST8_CAPTURE_FRAMES=1,30 RAST8_CAPTURE_EXIT=30 "
          R"(captured_frames && rast8 compare "$ASSETS/../app/examples/golden/frames" frames)"),
      0);
  EXPECT_THAT(output, HasSubstr("Passed: 2 equal"));
}

}  // namespace
}  // namespace rast8::test
