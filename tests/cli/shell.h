// Runs shell commands in a scratch folder, with the built programs on the path.
#pragma once

#include <gmock/gmock.h>
#include <rast8/testing/picture.h>
#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include "formats/file/file.h"
#include "tests/images/scratch_folder.h"

namespace rast8::test {

class Shell : public ::testing::Test {
 protected:
  // Returns the exit status, and leaves both streams in `output`. $ASSETS is the repository's.
  int run(const std::string& command) {
    setenv("SCRATCH", folder_.path.c_str(), 1);
    setenv("ASSETS", RAST8_SOURCE_DIR "/assets", 1);
    setenv("PROGRAMS", RAST8_BIN_DIR, 1);
    const std::string script =
        R"(cd "$SCRATCH" && PATH="$PROGRAMS:$PATH" && ()" + command + "\n) >.output 2>&1";
    const int status = std::system(script.c_str());
    output = read(".output");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  void expect_refusal(const std::string& command, const char* message) {
    EXPECT_EQ(run(command), 2) << command;
    EXPECT_THAT(output, ::testing::HasSubstr(message)) << command;
  }

  std::filesystem::path path_of(const std::string& name) const { return folder_.path / name; }

  void write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories(path_of(name).parent_path());
    formats::write_file(path_of(name), text);
  }

  // A 4x2 scene of one colour.
  void write_scene(const std::string& name, const std::string& color,
                   const std::string& more = "") const {
    write(name, "format = 1\ntarget.size = [4, 2]\n[[step]]\nclear = " + color + "\n" + more);
  }

  std::string read(const std::string& name) const {
    return std::string(formats::as_text(formats::read_file(path_of(name))));
  }

  Picture picture(const std::string& name) const {
    return load_picture(path_of(name), Alpha::kKeep);
  }
  bool exists(const std::string& name) const { return std::filesystem::exists(path_of(name)); }

  std::string output;

 private:
  ScratchFolder folder_;
};

}  // namespace rast8::test
