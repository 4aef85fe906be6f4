// Parses the benchmarks' command line.
#include "tests/bench/common/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <filesystem>

namespace rast8::bench {

bool Options::selects(std::string_view name) const {
  return names.empty() || std::ranges::find(names, name) != names.end();
}

int run_program(const Program& program, int argc, char** argv) try {
  Options options{.mode = program.modes.front()};
  std::vector<int> size;
  CLI::App app(program.description);
  app.add_option("names", options.names, "The workloads to run (default: all)")
      ->check(CLI::IsMember(program.workloads));
  app.add_option("--mode", options.mode, "What to measure")->check(CLI::IsMember(program.modes));
  app.add_option("--frames", options.frames, "Frames to time")->check(CLI::PositiveNumber);
  app.add_option("--seed", options.seed, "Picks other scenes of the same kinds");
  app.add_option("--size", size, "WxH, in place of each workload's own")
      ->delimiter('x')
      ->expected(2)
      ->allow_extra_args(false)
      ->check(CLI::Range(1, 8192));
  app.add_option("--save", options.save_folder, "A folder for each workload's last picture");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (!size.empty()) options.size = Size{size[0], size[1]};
  if (!options.save_folder.empty()) std::filesystem::create_directories(options.save_folder);
  return program.run(options) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 2;
}

}  // namespace rast8::bench
