// `rast8 explain`: why a pixel has its colour.
#include "app/cli/explain.h"

#include <fmt/format.h>

#include "app/debug/explanation.h"

namespace rast8::cli {

ExitStatus run_explain(const ExplainOptions& options) {
  const scene::Scene scene = load_shot(options.shot);
  debug::Debugger debugger(scene, options.shot.size.value_or(scene.target.size));
  debugger.play(shot_frame(scene, options.shot));
  const debug::Explanation explanation = debug::explain(debugger, options.pixel);
  fmt::print("{}", options.json ? debug::to_json(explanation) : debug::to_text(explanation));
  return ExitStatus::kFine;
}

}  // namespace rast8::cli
