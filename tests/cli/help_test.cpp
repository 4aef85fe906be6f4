// The examples in each command's --help.
#include <sstream>

#include "tests/cli/shell.h"

namespace rast8::test {
namespace {

using Help = Shell;

TEST_F(Help, EveryExampleRuns) {
  ASSERT_EQ(run(R"(ln -s "$ASSETS" assets && cp -R "$ASSETS/../golden" .)"), 0) << output;
  for (const std::string command :
       {"", "render", "view", "explain", "check", "info", "compare", "capture"}) {
    ASSERT_EQ(run("rast8 " + command + " --help | grep '^  rast8 '"), 0) << command;
    std::istringstream examples(output);
    for (std::string example; std::getline(examples, example);) {
      if (example.starts_with("  rast8 view")) continue;  // It waits for a user.
      const int status = run(example);
      if (command == "capture") {
        EXPECT_THAT(output, ::testing::HasSubstr("this system has no Direct3D 8")) << example;
      } else {
        EXPECT_TRUE(status == 0 || (status == 1 && command == "compare")) << example << output;
      }
    }
  }
}

}  // namespace
}  // namespace rast8::test
