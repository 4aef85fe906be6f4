// `rast8 check`: holds scenes to their golden pictures and to their own assertions.
#include "app/cli/check.h"

#include <fmt/format.h>
#include <rast8/testing/golden.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "app/cli/heap.h"
#include "app/scene/assertions.h"
#include "app/scene/load.h"
#include "app/studio/studio.h"
#include "formats/file/path.h"

namespace rast8::cli {
namespace {

using Paths = std::vector<std::filesystem::path>;

constexpr const char* kEvidenceEndings[] = {".actual", ".diff"};

struct SceneResult {
  ExitStatus status = ExitStatus::kFine;
  bool updated = false;
  bool missing = false;
  std::vector<std::string> lines;
};

scene::Scene load_strictly(const scene::SceneFile& file) {
  scene::LoadOptions options;
  options.require_textures = true;
  return scene::load_scene(file.path, options);
}

// One scene's golden may be another's texture, so all inputs are known before any is updated.
Paths inputs_of(const std::vector<scene::SceneFile>& files) {
  std::mutex mutex;
  std::set<std::filesystem::path> inputs;
  run_jobs(files.size(), [&](int) -> Worker {
    return [&](std::size_t index) {
      const Paths read = load_strictly(files[index]).files;
      const std::lock_guard lock(mutex);
      inputs.insert(read.begin(), read.end());
    };
  });
  return {inputs.begin(), inputs.end()};
}

std::vector<std::string> check_assertions(const scene::Scene& scene, Studio& studio,
                                          const Picture& picture) {
  std::vector<std::string> failures = scene::failed_assertions(scene, scene.time, picture);
  std::set<double> done{scene.time};
  for (const scene::Expectation& expectation : scene.expectations) {
    if (!done.insert(expectation.time).second) continue;
    scene::Frame frame;
    frame.time = expectation.time;
    for (const std::string& failure :
         scene::failed_assertions(scene, frame.time, studio.shoot(frame, scene.target.alpha))) {
      failures.push_back(fmt::format("{} at time {}", failure, frame.time));
    }
  }
  return failures;
}

SceneResult check_scene(const scene::SceneFile& file, const CheckOptions& options, Paths inputs,
                        int threads) {
  const scene::Scene scene = load_strictly(file);
  for (const std::string& warning : scene.warnings) print_warning(warning);

  const std::filesystem::path name = formats::path_from_utf8(file.name + ".png");
  const std::filesystem::path& evidence = options.output.empty() ? options.golden : options.output;
  inputs.insert(inputs.end(), scene.files.begin(), scene.files.end());
  if (options.update) protect_inputs(options.golden / name, inputs);
  for (const char* ending : kEvidenceEndings) {
    if (file.name.ends_with(ending)) {
      throw std::runtime_error(fmt::format("names that end in {} are kept for failures", ending));
    }
    protect_inputs(evidence / formats::path_from_utf8(file.name + ending + ".png"), inputs);
  }

  Studio studio(scene, std::nullopt, threads);
  scene::Frame frame;
  frame.time = scene.time;
  const Picture picture = studio.shoot(frame, scene.target.alpha);
  SceneResult result;
  result.lines = check_assertions(scene, studio, picture);
  const bool holds = result.lines.empty();

  GoldenOptions golden_options;
  golden_options.update = options.update && holds;  // A picture known to be wrong is no golden.
  golden_options.failure_folder = (evidence / name).parent_path();
  const GoldenResult golden = check_golden(picture, options.golden / name, golden_options);
  if (golden.status != GoldenStatus::kMatched) result.lines.push_back(golden.message);
  if (!holds || !golden.passed()) result.status = ExitStatus::kDifferent;
  result.updated = golden.passed() && golden.status != GoldenStatus::kMatched;
  result.missing = holds && golden.status == GoldenStatus::kMissing;
  return result;
}

ExitStatus report_results(const std::vector<scene::SceneFile>& files,
                          const std::vector<SceneResult>& results) {
  ExitStatus status = ExitStatus::kFine;
  std::size_t failed = 0;
  std::size_t updated = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const SceneResult& result = results[i];
    status = std::max(status, result.status);
    failed += result.status != ExitStatus::kFine ? 1 : 0;
    updated += result.updated ? 1 : 0;
    const char* label = result.updated                           ? "UPDATED"
                        : result.status == ExitStatus::kBadInput ? "ERROR"
                                                                 : "FAILED";
    for (const std::string& line : result.lines)
      fmt::print("{} {}: {}\n", label, files[i].name, line);
  }
  fmt::print("{} passed, {} failed{}\n", results.size() - failed - updated, failed,
             updated > 0 ? fmt::format(", {} updated", updated) : "");
  if (std::any_of(results.begin(), results.end(), [](const SceneResult& r) { return r.missing; })) {
    fmt::print("Look at the candidates, then accept them with --update.\n");
  }
  return status;
}

}  // namespace

ExitStatus run_check(const CheckOptions& options) {
  prepare_heap();
  const std::vector<scene::SceneFile> files = scene::find_scenes(options.scenes);
  const Paths inputs = options.update ? inputs_of(files) : Paths{};
  std::vector<SceneResult> results(files.size());
  run_jobs(files.size(), [&](int threads) -> Worker {
    return [&, threads](std::size_t index) {
      try {
        results[index] = check_scene(files[index], options, inputs, threads);
      } catch (const std::runtime_error& error) {
        results[index] = {ExitStatus::kBadInput, false, false, {error.what()}};
      }
    };
  });
  return report_results(files, results);
}

}  // namespace rast8::cli
