// `rast8 check`, end to end.
#include "tests/cli/shell.h"

namespace rast8::test {
namespace {

class Check : public Shell {};

TEST_F(Check, OnlyUpdateAcceptsAGolden) {
  write_scene("s/a.toml", "0xff102030");
  EXPECT_EQ(run("rast8 check s --golden g"), 1);
  EXPECT_TRUE(exists("g/a.actual.png"));
  EXPECT_FALSE(exists("g/a.png"));
  EXPECT_EQ(run("rast8 check s --golden g --update"), 0);
  EXPECT_EQ(run("rast8 check s --golden g"), 0);
  EXPECT_EQ(output, "1 passed, 0 failed\n");
  EXPECT_FALSE(exists("g/a.actual.png"));
}

TEST_F(Check, OneBitFailsAndLeavesTheEvidence) {
  write_scene("a.toml", "0xff102030");
  ASSERT_EQ(run("rast8 check a.toml --golden g --update"), 0);
  write_scene("a.toml", "0xff102030", "[[step]]\nclear = 0xff102031\nviewport = [2, 1, 1, 1]");
  EXPECT_EQ(run("rast8 check a.toml --golden g -o out"), 1);
  EXPECT_THAT(output, ::testing::ContainsRegex("FAILED a: .*2, ?1"));
  EXPECT_EQ(picture("out/a.actual.png").at(2, 1), 0xFF102031);
  EXPECT_TRUE(exists("out/a.diff.png"));
  EXPECT_EQ(picture("g/a.png").at(2, 1), 0xFF102030);
}

TEST_F(Check, AFalseAssertionAtAnyTimeFailsEvenAnUpdate) {
  write_scene("a.toml", "{ keys = [[0, 0], [1, 9]] }",
              "[[expect]]\ntime = 1\nrect = [0, 0, 4, 2]\ncolor = 0\ntolerance = 8");
  EXPECT_EQ(run("rast8 check a.toml --golden g --update"), 1);
  EXPECT_THAT(output, ::testing::HasSubstr("a.toml:5: pixel (0, 0) is 0xff000009"));
  EXPECT_FALSE(exists("g/a.png"));
}

TEST_F(Check, ScenesOfOneNameNeverShareAPicture) {
  write_scene("s/x/a.toml", "1");
  write_scene("s/y/A.toml", "2");
  expect_refusal("rast8 check s/x s/y --golden g --update", "would share");
  ASSERT_EQ(run("rast8 check s --golden g --update"), 0) << output;
  EXPECT_EQ(picture("g/x/a.png").at(0, 0), 0xFF000001);
  EXPECT_EQ(picture("g/y/A.png").at(0, 0), 0xFF000002);
  write_scene("a.Diff.toml", "1");
  expect_refusal("rast8 check a.Diff.toml --golden g", "kept for failures");
  write("a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3");
  expect_refusal("rast8 check s/x a.obj --golden g --update", "would share");
  expect_refusal("ln -sf ../x/a.png g/y/A.png && rast8 check s --golden g --update",
                 "are one file");
  EXPECT_EQ(picture("g/x/a.png").at(0, 0), 0xFF000001);
}

TEST_F(Check, ABrokenSceneIsAnErrorAndTheRestAreStillChecked) {
  write_scene("s/b.toml", "1");
  write("s/a.toml", "format = 1\noops = 1");
  expect_refusal("rast8 check s --golden g", "ERROR a: s/a.toml:2");
  EXPECT_TRUE(exists("g/b.actual.png"));
  expect_refusal("mkdir empty && rast8 check empty --golden g", "no .toml scenes");
  expect_refusal("rast8 check absent --golden g", "absent");
}

TEST_F(Check, AModelsMissingTextureIsAnErrorHereAndAWarningInRender) {
  ASSERT_EQ(run(R"(cp "$ASSETS/models/box.x" . && rast8 render box.x --size 8x8)"), 0) << output;
  EXPECT_THAT(output, ::testing::ContainsRegex("warning: .*crate"));
  expect_refusal("rast8 check box.x --golden g", "crate");
}

TEST_F(Check, PassesOverHiddenFiles) {
  write_scene("s/a.toml", "1");
  write("s/._a.toml", "a resource fork");
  EXPECT_EQ(run("rast8 check s --golden g --update"), 0) << output;
}

}  // namespace
}  // namespace rast8::test
