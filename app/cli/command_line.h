// The rast8 program's command line.
#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"

namespace rast8::cli {

// `arguments` are in UTF-8, without the program's name.
ExitStatus parse_and_run(std::vector<std::string> arguments);

}  // namespace rast8::cli
