// The rast8 program's commands and options. CLI11 is slow to compile, so no other file includes it.
#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/cli/arguments.h"
#include "app/cli/capture.h"
#include "app/cli/check.h"
#include "app/cli/compare.h"
#include "app/cli/explain.h"
#include "app/cli/info.h"
#include "app/cli/render.h"
#include "app/cli/view.h"
#include "formats/model/text.h"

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

template <class Value>
using Parser = Value (*)(std::string_view);

template <class Value>
Value parse_option(const char* name, Parser<Value> parse, const std::string& text) {
  try {
    return parse(text);
  } catch (const std::invalid_argument& error) {
    throw CLI::ValidationError(name, error.what());
  }
}

// An option whose text `parse` converts. `form` stands for the value in the help.
template <class Field, class Value>
CLI::Option* add_parsed(CLI::App& parser, const char* name, const char* form, Field& field,
                        Parser<Value> parse, const char* help) {
  const auto store = [name, &field, parse](const std::string& text) {
    field = static_cast<Field>(parse_option(name, parse, text));
  };
  return parser.add_option_function<std::string>(name, store, help)->type_name(form);
}

// Likewise, with any number of values.
template <class Value>
CLI::Option* add_parsed_list(CLI::App& parser, const char* name, const char* form,
                             std::vector<Value>& values, Parser<Value> parse, const char* help) {
  const auto store = [name, &values, parse](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) values.push_back(parse_option(name, parse, text));
  };
  return parser.add_option_function<std::vector<std::string>>(name, store, help)->type_name(form);
}

CLI::Option* add_path(CLI::App& parser, const char* name, std::filesystem::path& path,
                      const char* help) {
  return add_parsed(parser, name, "PATH", path, parse_path, help);
}

CLI::Option* add_paths(CLI::App& parser, const char* name,
                       std::vector<std::filesystem::path>& paths, const char* help) {
  return add_parsed_list(parser, name, "PATH", paths, parse_path, help);
}

void add_shot_options(CLI::App& parser, ShotOptions& shot) {
  add_path(parser, "FILE", shot.file, "A .toml scene or a model; by default the built-in room");
  add_parsed(parser, "--size", "WxH", shot.size, parse_size,
             "The picture's size, in place of the scene's");
  add_parsed(parser, "--time", "SECONDS", shot.time, parse_number, "The moment to draw");

  scene::LoadOptions& load = shot.load;
  for (CLI::Option* option :
       {parser.add_option("--animation", load.animation, "The animation set; by default the first")
            ->type_name("NAME"),
        add_path(parser, "--texture", load.texture, "An image to draw in place of its textures"),
        parser.add_option("--encoding", load.encoding, "Of the names in it, such as SHIFT_JIS")
            ->type_name("NAME")}) {
    option->group("Model");
  }

  CameraOptions& camera = shot.camera;
  for (CLI::Option* option :
       {add_parsed(parser, "--eye", "X,Y,Z", camera.eye, parse_vector, "Where the camera is"),
        add_parsed(parser, "--at", "X,Y,Z", camera.at, parse_vector, "What it looks at"),
        add_parsed(parser, "--up", "X,Y,Z", camera.up, parse_vector, "Which way is up"),
        add_parsed(parser, "--fov", "DEGREES", camera.fov, parse_fov, "The vertical field of view"),
        parser.add_flag("--orthographic", camera.orthographic, "Draw without perspective"),
        add_parsed(parser, "--azimuth", "DEGREES", camera.azimuth, parse_number,
                   "Move round the up axis"),
        add_parsed(parser, "--elevation", "DEGREES", camera.elevation, parse_number,
                   "Move upwards"),
        add_parsed(parser, "--zoom", "FACTOR", camera.zoom, parse_positive,
                   "Move so many times nearer")}) {
    option->group("Camera");
  }
}

void add_render(CLI::App& app, Action& action) {
  auto [parser, options] =
      add_command(app, action, "render", "Draw a scene or a model to PNG", run_render);
  add_path(parser, "-o,--output", options.output,
           "The PNG, or its folder; by default NAME.png here");
  parser.add_flag("--alpha", options.alpha, "Save alpha too; a model gets a clear background");
  add_shot_options(parser, options.shot);

  CLI::Option* frames = parser.add_option(
      "--frames", options.frames,
      "Write N numbered pictures: the whole animation, or a turntable if nothing moves");
  frames->check(CLI::Range(1, 1'000'000).description(""))->type_name("N")->group("Sequence");
  for (CLI::Option* option :
       {add_parsed(parser, "--fps", "RATE", options.fps, parse_positive, "Frames a second"),
        parser.add_flag("--turntable", options.turntable, "Go once round, even if the scene moves"),
        add_parsed(parser, "--range", "A-B", options.range, parse_range,
                   "Write only these, counted from 0")}) {
    option->needs(frames)->group("Sequence");
  }
  parser.footer(R"(Examples:
  rast8 render -o room.png --size 1280x960 --time 0.5
  rast8 render assets/models/box.x --azimuth 90 --alpha
  rast8 render assets/models/figure.x --animation Walk --frames 12 -o 'walk/##.png')");
}

void add_view(CLI::App& app, Action& action, const std::vector<std::string>& arguments) {
  auto [parser, options] =
      add_command(app, action, "view", "Show a scene or a model in a window", run_view);
  options.arguments = arguments;
  add_path(parser, "--reference", options.reference, "A picture of the same frame to compare with");
  add_shot_options(parser, options.shot);
  parser.footer(R"(In the window, H lists the keys.

Examples:
  rast8 view
  rast8 view assets/models/figure.x --animation Walk
  rast8 view assets/scenes/room.toml --reference golden/wine/room.png)");
}

void add_explain(CLI::App& app, Action& action) {
  auto [parser, options] =
      add_command(app, action, "explain", "Tell why a pixel has its colour", run_explain);
  add_parsed(parser, "--pixel", "X,Y", options.pixel, parse_pixel, "From 0,0 at the top left")
      ->required();
  parser.add_flag("--json", options.json, "Print the history as JSON");
  add_shot_options(parser, options.shot);
  parser.footer(R"(Examples:
  rast8 explain --pixel 320,340
  rast8 explain assets/models/box.x --size 800x600 --pixel 400,300 --json)");
}

void add_check(CLI::App& app, Action& action) {
  auto [parser, options] =
      add_command(app, action, "check", "Hold scenes to their golden pictures, exactly", run_check);
  add_paths(parser, "SCENES", options.scenes, "Scenes, models, or folders of scenes")->required();
  add_path(parser, "--golden", options.golden, "The folder of golden pictures")->required();
  add_path(parser, "-o,--output", options.output,
           "The folder for pictures of failures; by default that one");
  parser.add_flag("--update", options.update, "Accept new and changed pictures as the goldens");
  parser.footer(R"(Examples:
  rast8 check assets/scenes --golden golden/rast8
  rast8 check assets/scenes/room.toml --golden golden/rast8 --update)");
}

void add_info(CLI::App& app, Action& action) {
  auto [parser, options] =
      add_command(app, action, "info",
                  "Describe a model: frames, meshes, materials, textures, animations", run_info);
  add_path(parser, "FILE", options.file, "A .x, .obj or vertex text model")->required();
  parser.add_option("--encoding", options.encoding, "Of the names in the file, such as shift_jis")
      ->type_name("NAME");
  parser.add_flag("--json", options.json, "Print JSON");
  parser.footer(R"(Examples:
  rast8 info assets/models/figure.x
  rast8 info assets/models/billiards.x --json)");
}

void add_compare(CLI::App& app, Action& action) {
  auto [parser, options] =
      add_command(app, action, "compare", "Compare two images or two folders of them", run_compare);
  add_path(parser, "REFERENCE", options.reference, "A PNG or BMP file, or a folder")->required();
  add_path(parser, "RESULT", options.result, "Likewise; without it, rast8 draws the --scenes");
  add_paths(parser, "--scenes", options.scenes,
            "Compare just these scenes, and fail any capture of them that is stale");
  parser.add_option("--preset", options.preset, "Start from these tolerances (default: exact)")
      ->check(CLI::IsMember({"exact", "cross-device"}))
      ->type_name("NAME");
  const auto add_error = [&parser = parser](const char* name, std::optional<int>& error,
                                            const char* help) {
    parser.add_option(name, error, help)
        ->check(CLI::Range(0, 255).description(""))
        ->type_name("0-255");
  };
  add_error("--tolerance", options.tolerance, "How far a channel may be off");
  add_parsed(parser, "--budget", "N|P%", options.budget, parse_budget,
             "How many pixels may be further off");
  add_error("--cap", options.cap, "How far off those pixels may be at most");
  add_parsed(parser, "--edge-shifts", "P%", options.edge_share, parse_percentage,
             "How much of the edges may move by one pixel");
  add_parsed(parser, "--crop", "X,Y,W,H", options.crop, parse_rect, "Compare only this part");
  add_parsed_list(parser, "--ignore", "X,Y,W,H", options.ignore, parse_rect,
                  "Leave out this part of the crop; may be repeated")
      ->allow_extra_args(false);
  parser.add_flag("--alpha", options.alpha, "Compare alpha too");
  parser.add_flag("--json", options.json, "Print the report as JSON");
  add_path(parser, "--html", options.html, "Write a one-file report to look through");
  parser.footer(R"(Examples:
  rast8 compare golden/wine/cube.png golden/rast8/cube.png --tolerance 2
  rast8 compare golden/wine golden/rast8 --preset cross-device --html report.html
  rast8 compare golden/wine/room.png golden/rast8/room.png --crop 160,120,320,240 --ignore 0,0,80,16)");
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
  rast8 capture assets/scenes/cube.toml -o my-gpu --device hal)");
}

}  // namespace

ExitStatus parse_and_run(std::vector<std::string> arguments) {
  CLI::App app("Direct3D 8's fixed-function pipeline on the CPU.", "rast8");
  app.set_version_flag("--version", "rast8 " RAST8_VERSION);
  app.require_subcommand(1);
  app.allow_windows_style_options(false);  // Or /tmp/a.png would be an option there.

  app.footer(R"(Examples:
  rast8 render -o room.png   # Draw the built-in room
  rast8 view                 # Look at it in a window
  rast8 render --help        # The options of one command

Examples that name assets/ or golden/ run in a copy of rast8's repository.
The exit status is 0 if all is well, 1 if pictures differ, and 2 for bad usage or input.)");

  Action action;
  add_render(app, action);
  add_view(app, action, arguments);
  add_explain(app, action);
  add_check(app, action);
  add_info(app, action);
  add_compare(app, action);
  add_capture(app, action);

  if (arguments.empty()) {
    std::fputs(app.help().c_str(), stderr);
    return ExitStatus::kBadInput;
  }
  if (!arguments[0].starts_with('-') &&
      app.get_subcommands([&](CLI::App* command) { return command->check_name(arguments[0]); })
          .empty()) {
    throw std::runtime_error(formats::in_quotes(arguments[0]) +
                             " is not a command; rast8 --help lists them");
  }
  try {
    std::reverse(arguments.begin(), arguments.end());  // As CLI11 wants them.
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ExitStatus::kFine : ExitStatus::kBadInput;
  }
  return action();
}

}  // namespace rast8::cli
