// `rast8 explain`.
#pragma once

#include "app/cli/command.h"
#include "app/cli/shot.h"
#include "app/debug/pixel.h"

namespace rast8::cli {

struct ExplainOptions {
  ShotOptions shot;
  debug::Pixel pixel;
  bool json = false;
};

ExitStatus run_explain(const ExplainOptions& options);

}  // namespace rast8::cli
