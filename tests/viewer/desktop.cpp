// Child processes, and Xvfb with its screen in a file.
#ifdef __linux__

#include "tests/viewer/desktop.h"

#include <arpa/inet.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace rast8::viewer {
namespace {

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

// Xvfb prints the number of the free display that it chose on a line of its own, when it is ready.
std::string announced_display(const Process& server) {
  std::istringstream lines(server.output());
  for (std::string line; std::getline(lines, line) && !lines.eof();) {
    if (!line.empty() && line.find_first_not_of("0123456789") == std::string::npos)
      return ":" + line;
  }
  return {};
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

Process::Process(const Words& command, const std::filesystem::path& folder, const Words& variables)
    : output_(memfd_create("output", MFD_CLOEXEC)) {
  Words words = command;
  Words environment = variables;
  const char* search_path = std::getenv("PATH");
  environment.push_back(std::string("PATH=") + (search_path != nullptr ? search_path : ""));
  environment.emplace_back("LSAN_OPTIONS=suppressions='" RAST8_SOURCE_DIR
                           "/tests/viewer/library_leaks.txt'");
  const std::vector<char*> argv = pointers_to(words);
  const std::vector<char*> envp = pointers_to(environment);

  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (id_ != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  dup2(output_, STDOUT_FILENO);
  dup2(output_, STDERR_FILENO);
  if (chdir(folder.c_str()) == 0) execvpe(argv[0], argv.data(), envp.data());
  _exit(127);
}

Process::~Process() {
  if (!exit_status()) kill(id_, SIGTERM);
  if (!wait()) kill(id_, SIGKILL);
  close(output_);
}

std::string Process::output() const {
  std::ifstream file("/proc/self/fd/" + std::to_string(output_));
  return {std::istreambuf_iterator<char>(file), {}};
}

std::optional<int> Process::exit_status() {
  if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  return status_;
}

std::optional<int> Process::wait() {
  eventually([this] { return exit_status().has_value(); });
  return status_;
}

bool Desktop::available() {
  return Process({"sh", "-c", "command -v Xvfb && command -v xdotool"}, ".").wait() == 0;
}

// Xvfb's RandR monitor has no physical size, so without it SDL reads the screen's own DPI.
Desktop::Desktop(int width, int height, int dpi)
    : server_({"Xvfb", "-displayfd", "1", "-fbdir", ".", "-nolisten", "tcp", "-nocursor",
               "-noreset", "-extension", "RANDR", "-dpi", std::to_string(dpi), "-screen", "0",
               std::to_string(width) + "x" + std::to_string(height) + "x24"},
              folder_.path) {
  eventually(
      [this] { return !(display_ = announced_display(server_)).empty() || server_.exit_status(); });
  if (display_.empty()) throw std::runtime_error("Xvfb did not start: " + server_.output());
}

// The file is in the XWD format: big-endian header fields, a colour map, then the pixels.
Picture Desktop::screen() const {
  constexpr std::size_t kHeaderSize = 0, kWidth = 4, kHeight = 5, kColorCount = 19;
  constexpr std::uint32_t kColorSize = 12;
  std::ifstream file(folder_.path / "Xvfb_screen0", std::ios::binary);
  std::array<std::uint32_t, 20> header{};
  file.read(reinterpret_cast<char*>(header.data()), sizeof header);
  for (std::uint32_t& field : header) field = ntohl(field);

  Picture picture(static_cast<int>(header[kWidth]), static_cast<int>(header[kHeight]));
  file.seekg(header[kHeaderSize] + header[kColorCount] * kColorSize);
  file.read(reinterpret_cast<char*>(picture.pixels.data()), std::ssize(picture.pixels) * 4);
  for (std::uint32_t& pixel : picture.pixels) pixel |= 0xFF000000;
  return picture;
}

std::string Desktop::xdotool(const std::string& words) const {
  std::istringstream stream("xdotool " + words);
  Process tool({std::istream_iterator<std::string>(stream), {}}, ".", {variable()});
  tool.wait();
  return tool.output();
}

}  // namespace rast8::viewer

#endif
