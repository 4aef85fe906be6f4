// An X server of the test's own, whose screen it can read and whose mouse and keys it can work.
#pragma once

#include <rast8/testing/picture.h>
#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/images/scratch_folder.h"

namespace rast8::viewer {

using Words = std::vector<std::string>;

// Polls until `condition` holds. The limit is for failures only, so it is long.
bool eventually(const std::function<bool()>& condition);

// A child that ends with the test, however the test ends.
class Process {
 public:
  // Runs in `folder` with only PATH, LSAN_OPTIONS and `variables` (NAME=VALUE) as its environment.
  Process(const Words& command, const std::filesystem::path& folder, const Words& variables = {});
  Process(const Process&) = delete;
  ~Process();

  // Standard output and error so far.
  std::string output() const;
  // None while it runs.
  std::optional<int> exit_status();
  std::optional<int> wait();

 private:
  int output_ = -1;
  pid_t id_ = 0;
  std::optional<int> status_;
};

class Desktop {
 public:
  // Whether Xvfb and xdotool are installed.
  static bool available();

  Desktop(int width, int height, int dpi);

  std::string variable() const { return "DISPLAY=" + display_; }
  Picture screen() const;
  // Runs xdotool with these words, parted by spaces, and returns what it prints.
  std::string xdotool(const std::string& words) const;

 private:
  test::ScratchFolder folder_;
  Process server_;
  std::string display_;
};

}  // namespace rast8::viewer
