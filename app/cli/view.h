// `rast8 view`.
//
// Loading SDL and its dozens of libraries takes longer than rendering a scene, so the program is
// linked twice. In rast8, `run_view` starts rast8-view with the same arguments (launch/); in
// rast8-view, it opens the window (app/viewer).
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "app/cli/shot.h"

namespace rast8::cli {

struct ViewOptions {
  ShotOptions shot;
  std::filesystem::path reference;
  std::vector<std::string> arguments;  // The whole command line, after the program's name.
};

ExitStatus run_view(const ViewOptions& options);

}  // namespace rast8::cli
