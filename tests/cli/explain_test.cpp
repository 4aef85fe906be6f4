// `rast8 explain`.
#include <array>
#include <cstdio>

#include "tests/cli/shell.h"

namespace rast8::test {
namespace {

using Explain = Shell;

TEST_F(Explain, TellsOfThePixelThatRenderWritesWithTheSameOptions) {
  const std::string shot = R"("$ASSETS/models/figure.x" --size 90x120 --time 0.3 --azimuth 40)";
  ASSERT_EQ(run("rast8 render -o figure.png " + shot), 0) << output;
  std::array<char, 11> color{};
  std::snprintf(color.data(), color.size(), "0x%08x", picture("figure.png").at(45, 50));

  ASSERT_EQ(run("rast8 explain --pixel 45,50 " + shot), 0) << output;
  EXPECT_THAT(output, ::testing::StartsWith(std::string("Pixel 45,50 is ") + color.data()));
  EXPECT_THAT(output, ::testing::HasSubstr("Texel 0"));
  ASSERT_EQ(run("rast8 explain --pixel 45,50 --json " + shot), 0) << output;
  EXPECT_THAT(output, ::testing::HasSubstr(std::string("\n  \"color\": \"") + color.data()));
}

TEST_F(Explain, RefusesABadPixel) {
  write_scene("red.toml", "0xffff0000");
  expect_refusal("rast8 explain red.toml", "--pixel");
  expect_refusal("rast8 explain red.toml --pixel 1", "expected X,Y");
  expect_refusal("rast8 explain red.toml --pixel 4,0", "outside the 4x2 picture");
}

}  // namespace
}  // namespace rast8::test
