// `rast8 check`: holds scenes to their golden pictures and to their own assertions.
#pragma once

#include <filesystem>
#include <vector>

#include "app/cli/command.h"

namespace rast8::cli {

struct CheckOptions {
  std::vector<std::filesystem::path> scenes;  // Files and folders.
  std::filesystem::path golden;
  std::filesystem::path output;  // For the pictures of failures; by default beside the goldens.
  bool update = false;
};

ExitStatus run_check(const CheckOptions& options);

}  // namespace rast8::cli
