// The program just past each limit, and with too little memory.
#include "tests/cli/shell.h"
#include "tests/images/samples.h"
#include "tests/model/large_x.h"
#include "tests/support/memory_cap.h"

namespace rast8::test {
namespace {

class Limits : public NeedsMemoryCap<Shell> {
 protected:
  // 128 MiB is half of one picture at the limit. The 20 s of CPU time only guard against a hang.
  // Each thread reserves address space, so their number is fixed.
  static std::string capped(const std::string& arguments) {
    return "ulimit -v 131072 && ulimit -t 20 && RAST8_THREADS=2 rast8 " + arguments;
  }

  void expect_refused(const std::string& name, const std::string& contents, const char* message) {
    write(name, contents);
    expect_refusal(capped("render " + name + " -o out.png"), message);
    EXPECT_FALSE(exists("out.png")) << name;
  }

  static std::string scene_with(const std::string& tables) {
    return "format = 1\n" + tables + "\n[[step]]\nshape = 'plane'";
  }
};

TEST_F(Limits, TheCapLeavesRoomForUsualWork) {
  EXPECT_EQ(run(capped("render")), 0) << output;
  EXPECT_EQ(run(capped(R"(render "$ASSETS/models/figure.x")")), 0) << output;
}

TEST_F(Limits, Sides) {
  expect_refusal(capped("render --size 8192x8193"), "limit of 8192");
  expect_refused("target.toml", scene_with("target.size = [8193, 8192]"), "limit of 8192");
  expect_refused("texture.toml", scene_with("textures.a = { size = [8192, 8193], texels = 0 }"),
                 "limit of 8192");
  expect_refused(
      "volume.toml",
      scene_with("textures.a = { type = 'VOLUMETEXTURE', size = [512, 512, 513], texels = 0 }"),
      "limit of 512");

  write("wide.png", formats::png_file(8193, 8192, 8, 0, ""));
  write("deep.dds",
        formats::DdsSample{.width = 512, .height = 512, .depth = 513, .shape = 0x200000}.file(""));
  expect_refusal(capped("compare wide.png wide.png"), "limit of 8192");
  expect_refused("wide.toml", scene_with("textures.a = 'wide.png'"), "limit of 8192");
  expect_refused("deep.toml", scene_with("textures.a = 'deep.dds'"), "limit of 512");
}

TEST_F(Limits, FileSize) {
  for (const std::string name : {"a.x", "a.obj", "a.toml", "a.png"}) {
    ASSERT_EQ(run("truncate --size 1073741825 " + name), 0) << output;  // Sparse.
  }
  for (const char* arguments :
       {"render a.x -o out.png", "info a.obj", "render a.toml -o out.png", "compare a.png a.png"}) {
    expect_refusal(capped(arguments), "limit of 1 GiB");
  }
}

TEST_F(Limits, CompressionBombs) {
  expect_refused("honest.x", mszip_bomb("tzip", 0x40000010), "limit of 1 GiB");
  expect_refused("text.x", mszip_bomb("tzip", 100), "limit of 1 GiB");
  expect_refused("binary.x", mszip_bomb("bzip", 100), "limit of 1 GiB");

  write("bomb.png", formats::png_file(1, 1, 8, 0, std::string(4 << 20, '\0')));
  expect_refusal(capped("compare bomb.png bomb.png"), "inflates to far more");
  expect_refused("bomb.toml", scene_with("textures.a = 'bomb.png'"), "inflates to far more");

  // The picture takes 8 MiB at one bit a pixel, and the stream would fill the cap.
  write("thin.png", formats::png_file(8192, 8192, 1, 0, std::string(128 << 20, '\0')));
  expect_refusal(capped("compare thin.png thin.png"), "inflates to far more");
}

TEST_F(Limits, Nesting) {
  expect_refused("nested.x", nested_frames(257), "limit of 256");
  expect_refused("chained.x", chained_frames(257), "limit of 256");
  expect_refused("arrays.toml", scene_with("a = " + repeated("[", 257) + repeated("]", 257)),
                 "limit of 256");
  expect_refused("keys.toml", scene_with(repeated("a.", 257) + "a = 1"), "limit of 256");
}

TEST_F(Limits, WhatReferencesMultiply) {
  expect_refused("instances.x", fifty_million_triangles() + x_triangle(),
                 "limit of 50 million triangles");
  expect_refused("doubling.x", chained_frames(100, 2), "limit of 4 million");
  expect_refused("presets.toml",
                 "format = 1\nstep = [{ use = [" + repeated("'p', ", 1000) +
                     "] }]\npresets.p.FOGEND.keys = '''" + repeated("0 0\n", 10000) + "'''",
                 "limit of 1 GiB");
}

TEST_F(Limits, WhatAScenesStepsAndTexturesMultiply) {
  // 5,000 triangles each.
  const std::string planes = "format = 1\ndefaults = { shape = 'plane', segments = 50 }\nstep = [" +
                             repeated("{}, ", 10'000);
  expect_refused("shapes.toml", planes + "{ count = 1 }]", "limit of 50 million triangles");
  write("many.x", fifty_million_triangles());
  expect_refused("models.toml", scene_with("[[step]]\nmodel = 'many.x'"),
                 "limit of 50 million triangles");

  write("large.png",
        formats::png_file(8192, 8192, 1, 0, std::string(std::size_t{8192} * 1025, '\0')));
  write("small.png", formats::png_file(1, 1, 8, 0, std::string(2, '\0')));
  for (const std::string texture : {"'large.png'", "{ file = 'small.png', size = [8192, 8192] }"}) {
    std::string tables = "[textures]\n";
    for (const char* key : {"a = ", "b = ", "c = ", "d = "}) tables += key + texture + "\n";
    expect_refused("textures.toml", scene_with(tables), "limit of 1 GiB");
  }
}

TEST_F(Limits, RunningOutOfMemoryIsSaidAndWritesNothing) {
  write("large.png",
        formats::png_file(8192, 8192, 1, 0, std::string(std::size_t{8192} * 1025, '\0')));
  write("target.toml", scene_with("target.size = [8192, 8192]"));
  write("fill.toml", scene_with("textures.a = { size = [8192, 8192], texels = 0 }"));
  write("file.toml", scene_with("textures.a = 'large.png'"));
  for (const char* arguments :
       {"render target.toml -o out/", "render fill.toml -o out/", "render file.toml -o out/",
        "render target.toml --frames 3 -o out/", "check target.toml --golden out --update",
        "compare large.png large.png"}) {
    EXPECT_EQ(run(capped(arguments)), 2) << arguments;
    EXPECT_THAT(output, ::testing::ContainsRegex("out of memory|E_OUTOFMEMORY")) << arguments;
    EXPECT_NE(run("ls out/*"), 0) << arguments;
  }
}

TEST_F(Limits, ASequenceIsDrawnThoughNoThreadCanStart) {
  write_scene("a.toml", "{ keys = [[0, 0xff000000], [2, 0xff0000c8]] }");
  // No thread's stack fits under the cap.
  ASSERT_EQ(run("ulimit -s 262144 && " + capped("render a.toml --frames 4")), 0) << output;
  EXPECT_EQ(picture("a-0003.png").at(0, 0), 0xFF000096);
}

}  // namespace
}  // namespace rast8::test
