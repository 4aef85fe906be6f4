// The rast8 program's command line. CLI11 is slow to compile, so no other file includes it.
#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <functional>
#include <memory>
#include <new>
#include <string>
#include <vector>

#include "app/cli/capture.h"
#include "app/cli/command.h"
#include "app/cli/compare.h"

namespace rast8::cli {
namespace {

// The command that the arguments chose, bound to its options.
using Action = std::function<ExitStatus()>;

template <class Options>
struct Command {
  CLI::App& parser;
  Options& options;
};

template <class Options>
Command<Options> add_command(CLI::App& app, Action& action, const char* name, const char* summary,
                             ExitStatus (*run)(const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App& parser = *app.add_subcommand(name, summary);
  parser.callback([&action, options, run] { action = [options, run] { return run(*options); }; });
  return {parser, *options};
}

std::filesystem::path argument_path(const std::string& utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

[[maybe_unused]] CLI::Option* add_path(CLI::App& parser, const char* name,
                                       std::filesystem::path& path, const char* help) {
  const auto store = [&path](const std::string& text) { path = argument_path(text); };
  return parser.add_option_function<std::string>(name, store, help)->type_name("PATH");
}

[[maybe_unused]] CLI::Option* add_paths(CLI::App& parser, const char* name,
                                        std::vector<std::filesystem::path>& paths,
                                        const char* help) {
  const auto store = [&paths](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) paths.push_back(argument_path(text));
  };
  return parser.add_option_function<std::vector<std::string>>(name, store, help)->type_name("PATH");
}

void add_compare(CLI::App& app, Action& action) {
  auto [parser, options] =
      add_command(app, action, "compare", "Compare two images or two folders of them", run_compare);
  add_path(parser, "REFERENCE", options.reference, "A PNG or BMP file, or a folder")->required();
  add_path(parser, "RESULT", options.result, "Likewise; without it, rast8 draws the --scenes");
  add_paths(parser, "--scenes", options.scenes,
            "Compare just these scenes, and fail any capture of them that is stale");
  parser.add_option("--preset", options.preset, "Start from these tolerances (default: exact)")
      ->check(CLI::IsMember({"exact", "cross-device"}));
  parser.add_option("--tolerance", options.tolerance, "How far a channel may be off")
      ->check(CLI::Range(0, 255));
  parser.add_option("--budget", options.budget, "How many pixels may be further off")
      ->type_name("N|P%");
  parser.add_option("--cap", options.cap, "How far off those pixels may be at most")
      ->check(CLI::Range(0, 255));
  parser.add_option("--edge-shifts", options.edge_shifts, "How much of the edges may move a pixel")
      ->type_name("P%");
  parser.add_option("--crop", options.crop, "Compare only this part")->type_name("X,Y,W,H");
  parser.add_option("--ignore", options.ignore, "Leave out this part of the crop; may be repeated")
      ->type_name("X,Y,W,H")
      ->allow_extra_args(false);
  parser.add_flag("--alpha", options.alpha, "Compare alpha too");
  parser.add_flag("--json", options.json, "Print the report as JSON");
  add_path(parser, "--html", options.html, "Write a one-file report to look through");
  parser.footer(R"(Examples:
  rast8 compare before.png after.png
  rast8 compare golden/wine golden/rast8 --preset cross-device --html report.html
  rast8 compare screenshot.bmp room.png --crop 8,31,640,480 --ignore 0,0,120,16)");
}

void add_capture(CLI::App& app, Action& action) {
  auto [parser, options] =
      add_command(app, action, "capture",
                  "Draw scenes with the system's Direct3D 8 (Windows or Wine)", run_capture);
  add_paths(parser, "SCENES", options.scenes, "Scene files, or folders of them")->required();
  add_path(parser, "-o,--output", options.output, "The folder for the pictures and capture.json")
      ->required();
  parser.add_option("--device", options.device, "The reference rasterizer (default), or the GPU")
      ->transform(CLI::IsMember({"ref", "hal"}, CLI::ignore_case));
  parser.add_option("--note", options.note, "Your own words to keep with the provenance");
  parser.add_option("--timeout", options.timeout, "Seconds to allow one scene (default: 600)")
      ->check(CLI::Range(1, 86400));
  parser.add_flag("--worker", options.worker)->group("");
  parser.footer(R"(Examples:
  rast8 capture assets/scenes assets/calibration -o ref --device ref
  rast8 capture my-scene.toml -o my-gpu --device hal)");
}

ExitStatus parse_and_run(std::vector<std::string> arguments) {
  CLI::App app("Direct3D 8's fixed-function pipeline on the CPU.", "rast8");
  app.set_version_flag("--version", "rast8 " RAST8_VERSION);
  app.require_subcommand(1);

  Action action;
  add_compare(app, action);
  add_capture(app, action);

  try {
    std::reverse(arguments.begin(), arguments.end());  // As CLI11 wants them.
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ExitStatus::kFine : ExitStatus::kBadInput;
  }
  return action();
}

int run_program(std::vector<std::string> arguments) {
  ExitStatus status = ExitStatus::kBadInput;
  try {
    status = parse_and_run(std::move(arguments));
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    print_error("cannot write to standard output");
    status = ExitStatus::kBadInput;
  }
  return static_cast<int>(status);
}

}  // namespace
}  // namespace rast8::cli

#ifdef _WIN32
int wmain(int argc, wchar_t** argv) {
  std::vector<std::string> arguments;
  for (int i = 1; i < argc; ++i) {
    const std::u8string utf8 = std::filesystem::path(argv[i]).u8string();
    arguments.emplace_back(utf8.begin(), utf8.end());
  }
  return rast8::cli::run_program(std::move(arguments));
}
#else
int main(int argc, char** argv) { return rast8::cli::run_program({argv + 1, argv + argc}); }
#endif
