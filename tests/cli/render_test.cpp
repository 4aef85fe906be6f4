// `rast8 render` and the command line itself, end to end.
#include "tests/cli/shell.h"

namespace rast8::test {
namespace {

class Render : public Shell {};

TEST_F(Render, DrawsTheBuiltInRoomWithNoArguments) {
  ASSERT_EQ(run("rast8 render"), 0) << output;
  EXPECT_EQ(output, "");
  EXPECT_TRUE(picture("room.png") == load_picture(RAST8_SOURCE_DIR "/golden/rast8/room.png"));
}

TEST_F(Render, TakesSizeTimeAndPathsWithSpacesAndAccents) {
  write_scene("mes scènes/été 1.toml", "{ keys = [[0, 0xff000000], [2, 0xff0000c8]] }");
  ASSERT_EQ(run("rast8 render 'mes scènes/été 1.toml' -o '絵 a/' --size 3x5 --time 0.5"), 0)
      << output;
  EXPECT_TRUE(picture("絵 a/été 1.png") == Picture(3, 5, 0xFF000032));
}

TEST_F(Render, KeepsAlphaOnlyWhenAsked) {
  write("a.toml", "format = 1\ntarget.format = 'A8R8G8B8'\n[[step]]\nclear = 0x40102030");
  ASSERT_EQ(run("rast8 render a.toml && rast8 render a.toml --alpha -o b.png"), 0) << output;
  EXPECT_EQ(picture("a.png").at(0, 0), 0xFF102030);
  EXPECT_EQ(picture("b.png").at(0, 0), 0x40102030U);

  ASSERT_EQ(run(R"(rast8 render "$ASSETS/models/box.x" --alpha --size 32x32)"), 0) << output;
  EXPECT_EQ(picture("box.png").at(0, 0), 0U);
  EXPECT_EQ(picture("box.png").at(16, 16) >> 24, 255U);
}

TEST_F(Render, AnyRangeOfASequenceGivesTheSameBytes) {
  const std::string command =
      R"(rast8 render "$ASSETS/models/figure.x" --size 48x48 --frames 6 --turntable )";
  ASSERT_EQ(run(command + "-o all/f.png"), 0) << output;
  EXPECT_THAT(output, ::testing::EndsWith("6 of 6 frames written\n"));
  ASSERT_EQ(run("RAST8_THREADS=1 " + command + "-o 'part/##.png' --range 3-4"), 0) << output;
  EXPECT_EQ(read("part/03.png"), read("all/f-0003.png"));
  EXPECT_EQ(read("part/04.png"), read("all/f-0004.png"));
  EXPECT_NE(read("part/03.png"), read("part/04.png"));
  EXPECT_FALSE(exists("part/02.png") || exists("part/05.png"));
}

TEST_F(Render, ASequenceSpansTheAnimationOrFollowsTheRate) {
  write_scene("a.toml", "{ keys = [[0, 0xff000000], [2, 0xff0000c8]] }");
  ASSERT_EQ(
      run("rast8 render a.toml --frames 4 && rast8 render a.toml --frames 4 --fps 10 -o b.png"), 0);
  EXPECT_EQ(picture("a-0003.png").at(0, 0), 0xFF000096);
  EXPECT_EQ(picture("b-0003.png").at(0, 0), 0xFF00001E);
}

TEST_F(Render, AStillModelGetsATurntable) {
  const std::string command = R"(rast8 render "$ASSETS/models/box.x" --size 32x32 )";
  ASSERT_EQ(run(command + "--frames 3 && " + command + "--azimuth 120"), 0) << output;
  EXPECT_EQ(read("box-0001.png"), read("box.png"));
  EXPECT_NE(read("box-0000.png"), read("box.png"));
}

TEST_F(Render, AOneSidedModelIsSeenFromItsFront) {
  for (const std::string face : {"f 1 2 3 4", "f 4 3 2 1"}) {
    write("a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n" + face);
    ASSERT_EQ(run("rast8 render a.obj --size 16x16 --alpha"), 0) << output;
    EXPECT_EQ(picture("a.png").at(8, 8) >> 24, 255U) << face;
  }
}

TEST_F(Render, AModelThatGrowsFromNothingIsShownGrown) {
  write("a.x", R"(xof 0303txt 0032
    Frame F { Mesh { 3; 0;0;0;, 0;1;0;, 1;0;0;; 1; 3;0,1,2;; } }
    AnimationSet { Animation { {F} AnimationKey { 1; 2; 0;3;0,0,0;;, 100;3;1,1,1;;; } } })");
  ASSERT_EQ(run("rast8 render a.x --size 32x32 --alpha"), 0) << output;
  EXPECT_FALSE(picture("a.png") == Picture(32, 32, 0));
}

TEST_F(Render, SaysWhyAPictureIsBlack) {
  write_scene("a.toml", "0", "[[step]]\nshape = 'plane'");
  EXPECT_EQ(run("rast8 render a.toml"), 0);
  EXPECT_THAT(output, ::testing::ContainsRegex("warning: .*light"));
}

TEST_F(Render, RefusesBadUsageAndWritesNothing) {
  write_scene("a.toml", "0");
  write_scene("bad.toml", "0", "veiwport = 1");
  expect_refusal("rast8", "Examples:");
  expect_refusal("rast8 rendre", "not a command");
  expect_refusal("rast8 render absent.toml -o a.png", "absent.toml");
  expect_refusal("rast8 render bad.toml -o a.png", R"(bad.toml:5: unknown key "veiwport")");
  expect_refusal("rast8 render a.toml --size 8193x1", "limit of 8192");
  expect_refusal("rast8 render a.toml --size 640", "WIDTHxHEIGHT");
  expect_refusal("rast8 render a.toml --time nan", "--time");
  expect_refusal("rast8 render a.toml --time 0,5", "--time");
  expect_refusal("rast8 render a.toml --zoom 2", "no [camera]");
  expect_refusal("rast8 render a.toml --animation Walk", "for model files");
  expect_refusal("rast8 render a.toml --range 0-1", "--frames");
  expect_refusal("rast8 render --frames 2 --range 1-2", "within 0-1");
  expect_refusal(R"(rast8 render "$UNSET" -o a.png)", "expected a path");
  expect_refusal("rast8 render -o a.toml", "name it .png");
  EXPECT_FALSE(exists("a.png"));
}

TEST_F(Render, AHashInTheScenesNameIsNoPlaceForTheNumber) {
  write_scene("c#.toml", "{ keys = [[0, 0], [1, 9]] }");
  ASSERT_EQ(run("rast8 render c#.toml --frames 2"), 0) << output;
  EXPECT_TRUE(exists("c#-0001.png"));
}

#ifdef RAST8_HAS_ROOM_EXAMPLE
TEST_F(Render, TheRoomExampleGivesTheScenesPictureAtKeyTimes) {
  for (const std::string milliseconds : {"0", "650", "13400"}) {
    const std::string scene =
        "rast8 render --time " + milliseconds + "e-3 && SDL_VIDEODRIVER=dummy ";
    const std::string example =
        R"(RAST8_CAPTURE=. RAST8_CAPTURE_EXIT=1 room "$ASSETS/textures" )" + milliseconds;
    ASSERT_EQ(run(scene + example), 0) << output;
    EXPECT_TRUE(picture("frame-000001.png") == picture("room.png")) << milliseconds;
  }
}

TEST_F(Render, TheSkinnedMeshExampleGivesTheScenesPicture) {
  ASSERT_EQ(
      run(R"(rast8 render "$ASSETS/scenes/skinned.toml" -o skinned.png && SDL_VIDEODRIVER=dummy )"
          R"(RAST8_CAPTURE=. RAST8_CAPTURE_EXIT=1 skinned_mesh "$ASSETS/models/Figure.X" 500)"),
      0)
      << output;
  EXPECT_TRUE(picture("frame-000001.png") == picture("skinned.png"));
}
#endif

}  // namespace
}  // namespace rast8::test
