// Writing through links, and to the disk. tests/images has a full disk and a kill.
#include "base/whole_file.h"

#include <gtest/gtest.h>

#include <array>

namespace rast8 {
namespace {

namespace fs = std::filesystem;

class WholeFile : public ::testing::Test {
 protected:
  WholeFile() { fs::create_directory(folder); }
  ~WholeFile() override { fs::remove_all(folder); }

  const fs::path folder = "whole-file-test";
  const std::array<std::byte, 3> bytes{};
};

TEST_F(WholeFile, WaitingForTheDiskLeavesOnlyTheFile) {
  EXPECT_FALSE(write_whole_file(folder / "a", bytes, Durability::kOnDisk));
  EXPECT_EQ(fs::file_size(folder / "a"), bytes.size());
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

#ifndef _WIN32
TEST_F(WholeFile, ALinkIsKeptThoughItsFileIsNotThereYet) {
  fs::create_symlink("file", folder / "link");
  EXPECT_FALSE(write_whole_file(folder / "link", bytes));
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::file_size(folder / "file"), bytes.size());

  fs::create_symlink("loop", folder / "loop");
  EXPECT_EQ(write_whole_file(folder / "loop", bytes), std::errc::too_many_symbolic_link_levels);
}
#endif

}  // namespace
}  // namespace rast8
