// `rast8 capture`: plays scenes through the system's Direct3D 8, and records who drew them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/cli/command.h"

namespace rast8::cli {

struct CaptureOptions {
  std::vector<std::filesystem::path> scenes;
  std::filesystem::path output;
  std::string device = "ref";  // Or "hal".
  std::string note;
  int timeout = 600;  // Seconds for one scene. REF is slow.
  // This is the process for one scene, and `output` is its picture.
  bool worker = false;
};

ExitStatus run_capture(const CaptureOptions& options);

}  // namespace rast8::cli
