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

#include "app/cli/command.h"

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

ExitStatus parse_and_run(std::vector<std::string> arguments) {
  CLI::App app("Direct3D 8's fixed-function pipeline on the CPU.", "rast8");
  app.set_version_flag("--version", "rast8 " RAST8_VERSION);
  app.require_subcommand(1);

  Action action;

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
