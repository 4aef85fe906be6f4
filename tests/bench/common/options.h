// The command line that the benchmark programs share.
#pragma once

#include <optional>
#include <string>

#include "tests/bench/common/workload.h"

namespace rast8::bench {

struct Options {
  std::vector<std::string> names;  // Empty for all.
  int frames = 21;
  unsigned seed = 1;
  std::optional<Size> size;
  std::string save_folder;
  std::string mode;

  bool selects(std::string_view name) const;
};

struct Program {
  std::string description;
  std::vector<std::string> workloads;
  std::vector<std::string> modes;  // The first is the default.
  bool (*run)(const Options&);
};

// The exit status: 0 if the program returns true, 1 if false, 2 on an error.
int run_program(const Program& program, int argc, char** argv);

}  // namespace rast8::bench
