// The rast8 program's entry, where every failure becomes a message and an exit status.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/cli/command.h"
#include "app/cli/command_line.h"
#include "formats/file/path.h"

namespace rast8::cli {
namespace {

// Libraries allocate in functions that may not throw, such as a directory_iterator's.
void exit_if_out_of_memory_terminates() {
  static std::atomic<bool> ran_out = false;
  static const std::terminate_handler kUsual = std::get_terminate();
  std::set_new_handler([] {
    ran_out = true;
    throw std::bad_alloc();
  });
  std::set_terminate([] {
    if (!ran_out) kUsual();
    print_error("out of memory");
    std::_Exit(static_cast<int>(ExitStatus::kBadInput));
  });
}

template <class Char>
int run_program(std::span<Char*> words) {
  hold_closed_streams();
  exit_if_out_of_memory_terminates();
  ExitStatus status = ExitStatus::kBadInput;
  try {
    std::vector<std::string> arguments;
    for (const Char* word : words.subspan(1)) arguments.push_back(formats::to_utf8(word));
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
  return rast8::cli::run_program(std::span(argv, argv + argc));
}
#else
int main(int argc, char** argv) { return rast8::cli::run_program(std::span(argv, argv + argc)); }
#endif
