// rast8 info: describes a model, as text or as JSON.
#pragma once

#include <filesystem>
#include <string>

#include "app/cli/command.h"

namespace rast8::cli {

struct InfoOptions {
  std::filesystem::path file;
  std::string encoding;
  bool json = false;
};

ExitStatus run_info(const InfoOptions& options);

}  // namespace rast8::cli
