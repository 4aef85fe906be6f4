// What every command that writes must keep to: whole files or none, and no harm to an input.
#include "tests/cli/shell.h"

namespace rast8::test {
namespace {

using ::testing::HasSubstr;

class FailedWrite : public Shell {
 protected:
  static constexpr const char* kOldFiles[] = {"room.png", "room-0000.png", "golden/room.png",
                                              "golden/triangle.png", "report.html"};
  static constexpr const char* kWriters[] = {
      "rast8 render", "rast8 render --frames 2 --size 320x240",
      R"(rast8 check "$ASSETS/scenes/room.toml" --golden golden --update)",
      R"(rast8 check "$ASSETS/scenes/room.toml" --golden golden)",
      "rast8 compare room.png room.png --html report.html"};

  void SetUp() override {
    for (const char* name : kOldFiles) save_picture(old_, path_of(name));
  }

  void expect_nothing_changed() {
    for (const char* name : kOldFiles) EXPECT_TRUE(picture(name) == old_) << name;
    run("ls . golden | grep -c '[.]png$'");
    EXPECT_EQ(output, "4\n");
  }

  // Past 512 bytes, a write fails if the signal is ignored, and otherwise kills the program.
  static std::string on_full_disk(const std::string& command) {
    return "trap '' XFSZ; " + killed(command);
  }
  static std::string killed(const std::string& command) {
    return "ulimit -c 0; ulimit -f 1; " + command;
  }

 private:
  Picture old_{1, 1};
};

TEST_F(FailedWrite, OnAFullDiskIsReportedAndLeavesNoTrace) {
  for (const char* command : kWriters) expect_refusal(on_full_disk(command), "cannot write");
  EXPECT_EQ(run(on_full_disk("RAST8_UPDATE_GOLDENS=1 golden_test >/dev/null")), 1);
  expect_nothing_changed();
  run("find . -name '*.part'");
  EXPECT_EQ(output, "");
}

TEST_F(FailedWrite, ByAKillLeavesEveryPictureWhole) {
  for (const char* command : kWriters)
    EXPECT_EQ(run(killed(command) + "; test $? -gt 128"), 0) << command;
  EXPECT_EQ(run(killed("RAST8_UPDATE_GOLDENS=1 golden_test >/dev/null; test $? -gt 128")), 0);
  expect_nothing_changed();
}

TEST_F(FailedWrite, AfterAFailedRenderIsNotEvenTried) {
  write_scene("room.toml", "0",
              "[textures]\na = { usage = 'RENDERTARGET', size = [4, 4], format = 'DXT1' }");
  expect_refusal("rast8 render room.toml", "D3DERR_");
  expect_refusal("rast8 check room.toml --golden golden --update", "D3DERR_");
  expect_nothing_changed();
}

using Streams = Shell;

TEST_F(Streams, LostOutputIsNeverASuccess) {
  write_scene("a.toml", "0");
  ASSERT_EQ(run("rast8 render a.toml"), 0);
  for (const std::string arguments :
       {"--help", "check a.toml --golden .", "compare a.png a.png --json",
        "explain a.toml --pixel 0,0", R"(info "$ASSETS/models/box.x")"}) {
    expect_refusal("rast8 " + arguments + " >&-", "standard output");
    if (exists("/dev/full"))
      expect_refusal("rast8 " + arguments + " >/dev/full", "standard output");
  }
}

TEST_F(Streams, ASequenceNeedsNoStandardError) {
  write_scene("a.toml", "{ keys = [[0, 0xff000000], [2, 0xff0000c8]] }");
  ASSERT_EQ(run("rast8 render a.toml --frames 4 2>&-"), 0);
  EXPECT_EQ(picture("a-0003.png").at(0, 0), 0xFF000096);
}

// a.toml makes the pictures, and b.toml reads skin.png.
class Inputs : public Shell {
 protected:
  void SetUp() override {
    save_picture(skin_, path_of("skin.png"));
    write_scene("a.toml", "2");
    write_scene("b.toml", "{ keys = [[0, 0], [1, 9]] }", "[textures]\nskin = 'skin.png'");
  }

  // `file` is made a link of each kind to skin.png.
  void expect_protected(const std::string& file, const std::string& arguments) {
    const std::string rest = file + " && rast8 " + arguments;
    for (const char* link : {"ln -sf skin.png ", "ln -f skin.png "}) {
      expect_refusal(link + rest, "is an input");
      EXPECT_TRUE(picture(file) == skin_) << arguments;
      std::filesystem::remove(path_of(file));
    }
  }

 private:
  Picture skin_{2, 2, 0xFF102030};
};

TEST_F(Inputs, AreNeverReplaced) {
  expect_refusal("rast8 render b.toml -o ./skin.png", "is an input");
  expect_refusal(R"(rast8 render "$ASSETS/models/box.x" --texture skin.png -o skin.png)",
                 "is an input");
  expect_protected("b.png", "render b.toml");
  expect_protected("b-0001.png", "render b.toml --frames 2");
  expect_protected("a.png", "check . --golden . --update");
  expect_protected("a.actual.png", "check . --golden .");
  expect_protected("a.diff.png", "check . --golden g -o .");
  expect_protected("r.html", "compare . --scenes b.toml --html r.html");
  expect_protected("a.png", "capture . -o .");
  expect_refusal("ln -s a.toml a.png && rast8 render a.toml", "is an input");
}

TEST_F(Inputs, AModelsOwnTextureIsOneEvenIfItIsDamaged) {
  write("m.obj", "mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 1 1 0\nvt 0 0\nf 1/1 2/1 3/1");
  write("m.mtl", "newmtl m\nmap_Kd m.png");
  write("m.png", "cut off");
  expect_refusal("rast8 render m.obj", "is an input");
}

using Names = Shell;

TEST_F(Names, WithSpacesAccentsAndMarkupStayAsTheyAre) {
  write_scene("mes scènes/<b> é&絵.toml", "1");
  ASSERT_EQ(run("rast8 check 'mes scènes' --golden 'or é' --update"), 0) << output;
  write_scene("mes scènes/<b> é&絵.toml", "2");
  EXPECT_EQ(run("rast8 compare 'or é' --scenes 'mes scènes' --json --html 'à voir.html'"), 1);
  EXPECT_THAT(output, HasSubstr(R"("name": "<b> é&絵")"));
  EXPECT_THAT(read("à voir.html"), HasSubstr("</span> &lt;b&gt; é&amp;絵</h2>"));
}

}  // namespace
}  // namespace rast8::test
