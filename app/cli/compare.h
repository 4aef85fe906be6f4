// `rast8 compare`: compares two images or two folders.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/command.h"

namespace rast8::cli {

struct CompareCommandOptions {
  std::filesystem::path reference;
  std::filesystem::path result;
  std::vector<std::filesystem::path> scenes;

  std::string preset = "exact";  // Or "cross-device". The next four win over it.
  std::optional<int> tolerance;
  std::optional<std::string> budget;  // Pixels, or a percentage.
  std::optional<int> cap;
  std::optional<std::string> edge_shifts;  // A percentage.

  std::optional<std::string> crop;  // "X,Y,WIDTH,HEIGHT".
  std::vector<std::string> ignore;  // Likewise.
  bool alpha = false;

  bool json = false;
  std::filesystem::path html;
};

ExitStatus run_compare(const CompareCommandOptions& options);

}  // namespace rast8::cli
