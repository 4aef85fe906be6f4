// `rast8 compare`: compares two images or two folders.
#pragma once

#include <rast8/testing/compare.h>

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/cli/command.h"

namespace rast8::cli {

struct CompareCommandOptions {
  std::filesystem::path reference;
  std::filesystem::path result;
  std::vector<std::filesystem::path> scenes;

  std::string preset = "exact";  // Or "cross-device". The next four win over it.
  std::optional<int> tolerance;
  std::optional<std::pair<std::size_t, double>> budget;  // Pixels, and their share.
  std::optional<int> cap;
  std::optional<double> edge_share;

  std::optional<PixelRect> crop;
  std::vector<PixelRect> ignore;
  bool alpha = false;

  bool json = false;
  std::filesystem::path html;
};

ExitStatus run_compare(const CompareCommandOptions& options);

}  // namespace rast8::cli
