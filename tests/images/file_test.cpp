// Finding, reading and safely writing files.
#include <gtest/gtest.h>

#include "formats/file/limits.h"
#include "formats/file/path.h"
#include "tests/images/samples.h"
#include "tests/images/scratch_folder.h"

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

namespace rast8::formats {
namespace {

namespace fs = std::filesystem;

class Files : public ::testing::Test {
 protected:
  static std::string text_of(const fs::path& path) { return std::string(as_text(read_file(path))); }
  std::ptrdiff_t count() const { return std::distance(fs::directory_iterator(folder), {}); }

  test::ScratchFolder scratch;
  const fs::path& folder = scratch.path;
  const fs::path file = folder / path_from_utf8("naïve 画像.txt");
};

TEST_F(Files, WritingReplacesAndLeavesNothingElse) {
  write_file(file, "a longer first text");
  write_file(file, "second\r\n");
  EXPECT_EQ(text_of(file), "second\r\n");
  write_file(file, "");
  EXPECT_EQ(text_of(file), "");
  EXPECT_EQ(count(), 1);
}

TEST_F(Files, ErrorsNameTheFile) {
  EXPECT_THAT([&] { read_file(file); }, Fails(ErrorKind::kNotFound, "naïve 画像.txt: cannot read"));
  EXPECT_THAT([&] { read_file(folder); }, Fails(ErrorKind::kInputOutput, "cannot read"));
  EXPECT_THAT([&] { write_file(folder / "no" / "b", "x"); },
              Fails(ErrorKind::kNotFound, "b: cannot write"));
  EXPECT_THAT([&] { write_file(folder, "x"); }, Fails(ErrorKind::kInputOutput, "cannot write"));
  write_file(file, "BM");
  EXPECT_THAT([&] { load_bitmap(file); },
              Fails(ErrorKind::kInvalidData, "画像.txt: offset 2: the file is cut off"));
}

TEST_F(Files, PathsAreFoundAsOnWindows) {
  fs::create_directories(folder / "Media" / "Maps");
  write_file(folder / "Media" / "Tiger.BMP", "tiger");
  EXPECT_EQ(text_of(find_path("MEDIA\\maps\\..\\tiger.bmp", folder).value_or("")), "tiger");
  EXPECT_EQ(text_of(find_path(folder / "media//TIGER.bmp").value_or("")), "tiger");
  EXPECT_EQ(find_path("media\\tiger.png", folder), std::nullopt);
  EXPECT_EQ(find_path("", folder), std::nullopt);

  write_file(resolve_path("media\\New.png", folder), "new");
  EXPECT_EQ(text_of(folder / "Media" / "New.png"), "new");
}

#ifndef _WIN32

TEST_F(Files, AFileOverTheLimitIsRefusedUnread) {
  write_file(file, "");
  fs::resize_file(file, kMaxFileBytes + 1);  // Sparse, which it would not be on Windows.
  EXPECT_THAT([&] { read_file(file); }, Fails(ErrorKind::kLimit, "1 GiB"));
}

TEST_F(Files, ALinkAndPermissionsSurvive) {
  write_file(file, "old");
  fs::permissions(file, fs::perms::owner_all);
  fs::create_symlink(file, folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(text_of(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
}

// Past this size a write fails, as on a full disk, and raises SIGXFSZ.
void limit_file_size(rlim_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  setrlimit(RLIMIT_FSIZE, &limit);
}

TEST_F(Files, AFullDiskKeepsTheOldFile) {
  write_file(file, "old");
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  // The short text fails only when the file is closed.
  for (const std::size_t size : {std::size_t{200}, std::size_t{200000}}) {
    const auto write_to_full_disk = [&] {
      const std::shared_ptr<void> restore(nullptr, [](void*) { limit_file_size(RLIM_INFINITY); });
      limit_file_size(100);
      write_file(file, std::string(size, 'x'));
    };
    EXPECT_THAT(write_to_full_disk, Fails(ErrorKind::kInputOutput, "cannot write"));
  }
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(text_of(file), "old");
  EXPECT_EQ(count(), 1);
}

TEST_F(Files, AKillWhileWritingKeepsTheOldFile) {
  write_file(file, "old");
  const auto die_while_writing = [&] {
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    limit_file_size(100000);
    write_file(file, std::string(200000, 'x'));
  };
  EXPECT_EXIT(die_while_writing(), ::testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(text_of(file), "old");
}

#endif

}  // namespace
}  // namespace rast8::formats
