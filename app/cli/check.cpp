// `rast8 check`: holds scenes to their golden pictures and to their own assertions.
#include "app/cli/check.h"

#include <fmt/format.h>
#include <rast8/testing/golden.h>

#include <algorithm>
#include <optional>
#include <set>

#include "app/cli/heap.h"
#include "app/scene/assertions.h"
#include "app/scene/load.h"
#include "app/studio/file_set.h"
#include "app/studio/studio.h"
#include "formats/file/path.h"

namespace rast8::cli {
namespace {

using SceneFiles = std::vector<scene::NamedFile>;

struct SceneResult {
  ExitStatus status = ExitStatus::kFine;
  bool updated = false;
  bool missing = false;
  std::vector<std::string> lines;
};

// Finding the inputs loads every scene once more, so it waits until a file is at stake.
void protect_inputs(const SceneFiles& files, const CheckOptions& options) {
  const std::filesystem::path& evidence = options.output.empty() ? options.golden : options.output;
  std::optional<FileSet> inputs;
  if (options.update) inputs = inputs_of(files, BrokenScene::kThrows);
  const auto protect_from = [&](const std::filesystem::path& output) {
    std::error_code unreachable;
    if (!std::filesystem::exists(output, unreachable)) return;
    if (!inputs) inputs = inputs_of(files, BrokenScene::kIsPassedOver);
    inputs->protect_from(output);
  };
  for (const scene::NamedFile& file : files) {
    if (options.update) protect_from(scene::picture_file(options.golden, file.name));
    protect_from(scene::picture_file(evidence, file.name + ".actual"));
    protect_from(scene::picture_file(evidence, file.name + ".diff"));
  }
}

// Two names may be one file through a link, or on a file system that takes É for é.
void require_separate_goldens(const SceneFiles& files, const std::filesystem::path& folder) {
  FileSet goldens;
  for (const scene::NamedFile& file : files) {
    const std::filesystem::path golden = scene::picture_file(folder, file.name);
    if (const std::filesystem::path* other = goldens.find(golden)) {
      throw std::runtime_error(fmt::format("{} and {} are one file, so two scenes would share it",
                                           formats::to_utf8(*other), formats::to_utf8(golden)));
    }
    goldens.add(golden);
  }
}

std::vector<std::string> check_assertions(const scene::Scene& scene, Studio& studio,
                                          const Picture& picture) {
  std::vector<std::string> failures = scene::failed_assertions(scene, scene.time, picture);
  std::set<double> done{scene.time};
  for (const scene::Expectation& expectation : scene.expectations) {
    if (!done.insert(expectation.time).second) continue;
    const double time = expectation.time;
    for (const std::string& failure :
         scene::failed_assertions(scene, time, studio.shoot({time}, scene.target.alpha))) {
      failures.push_back(fmt::format("{} at time {}", failure, time));
    }
  }
  return failures;
}

SceneResult check_scene(const scene::NamedFile& file, const CheckOptions& options, int threads) {
  const scene::Scene scene = scene::load_scene(file.path, {.require_textures = true});
  for (const std::string& warning : scene.warnings) print_warning(warning);

  Studio studio(scene, std::nullopt, threads);
  const Picture picture = studio.shoot({scene.time}, scene.target.alpha);
  SceneResult result;
  result.lines = check_assertions(scene, studio, picture);
  const bool holds = result.lines.empty();

  const bool update = options.update && holds;  // A picture known to be wrong is no golden.
  const GoldenResult golden =
      check_golden(picture, scene::picture_file(options.golden, file.name),
                   {.update = update, .failure_folder = options.output, .root = options.golden});
  if (golden.status != GoldenStatus::kMatched) result.lines.push_back(golden.message);
  if (!holds || !golden.passed()) result.status = ExitStatus::kDifferent;
  result.updated = golden.passed() && golden.status != GoldenStatus::kMatched;
  result.missing = holds && golden.status == GoldenStatus::kMissing;
  return result;
}

ExitStatus report_results(const SceneFiles& files, const std::vector<SceneResult>& results) {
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
  const SceneFiles files = scene::find_scenes(options.scenes);
  protect_inputs(files, options);
  if (options.update) require_separate_goldens(files, options.golden);
  std::vector<SceneResult> results(files.size());
  run_jobs(files.size(), [&](int threads) -> Worker {
    return [&, threads](std::size_t index) {
      try {
        results[index] = check_scene(files[index], options, threads);
      } catch (const std::runtime_error& error) {
        results[index] = {ExitStatus::kBadInput, false, false, {error.what()}};
      }
    };
  });
  const ExitStatus status = report_results(files, results);
  if (options.update) require_separate_goldens(files, options.golden);  // Now the new ones too.
  return status;
}

}  // namespace rast8::cli
