// Times every case on whichever Direct3D 8 the program is given. scripts/bench-wide compares two.
#include <cstdio>

#include "tests/bench/common/measure.h"
#include "tests/bench/common/options.h"
#include "tests/bench/wide/cases.h"

namespace rast8::bench {
namespace {

std::vector<Case> all_cases() {
  std::vector<Case> cases;
  cases.reserve(kRecipes.size());
  for (const Recipe& recipe : kRecipes) cases.push_back({recipe});
  for (const auto& more : {feature_cases(), habit_cases()}) {
    cases.insert(cases.end(), more.begin(), more.end());
  }
  return cases;
}

bool time_cases(const Options& options) {
  for (const auto& [recipe, make, formats] : all_cases()) {
    if (!options.selects(recipe.name)) continue;
    const std::string name(recipe.name);
    const Workload workload = recipe.make(options.size.value_or(recipe.size), options.seed);
    const auto renderer = make(workload, formats);
    const Timing timing = time_frames(*renderer, workload, options.frames);
    std::printf("%-18s %9.3f ms\n", name.c_str(), timing.frame);
    std::fflush(stdout);
    if (!options.save_folder.empty()) {
      write_png(renderer->picture(), options.save_folder + "/" + name + ".png");
    }
  }
  return true;
}

}  // namespace
}  // namespace rast8::bench

int main(int argc, char** argv) {
  using namespace rast8::bench;
  Program program{.description = "Times each feature of Direct3D 8's fixed-function pipeline.",
                  .modes = {"time"},
                  .run = time_cases};
  for (const Case& each : all_cases()) program.workloads.emplace_back(each.recipe.name);
  return run_program(program, argc, argv);
}
