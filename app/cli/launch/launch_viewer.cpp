// `rast8 view` in the program that has no SDL: hands over to rast8-view, which lies beside it.
#include <stdexcept>
#include <system_error>

#include "app/cli/view.h"
#include "formats/file/path.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>

#include <cerrno>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace rast8::cli {
namespace {

std::filesystem::path viewer_path() {
#if defined(_WIN32)
  std::wstring own(32768, L'\0');  // The longest path that Windows has.
  own.resize(GetModuleFileNameW(nullptr, own.data(), static_cast<DWORD>(own.size())));
  return std::filesystem::path(own).replace_filename("rast8-view.exe");
#elif defined(__APPLE__)
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string own(size, '\0');
  _NSGetExecutablePath(own.data(), &size);
  return std::filesystem::canonical(own.c_str()).replace_filename("rast8-view");
#else
  return std::filesystem::canonical("/proc/self/exe").replace_filename("rast8-view");
#endif
}

#ifdef _WIN32

ExitStatus hand_over(const std::filesystem::path& viewer, const std::vector<std::string>&) {
  std::wstring command_line = GetCommandLineW();  // As it was typed, so it needs no new quoting.
  STARTUPINFOW startup{};
  GetStartupInfoW(&startup);
  PROCESS_INFORMATION process{};
  if (!CreateProcessW(viewer.c_str(), command_line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                      nullptr, &startup, &process)) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                            formats::to_utf8(viewer));
  }
  DWORD status = 0;
  WaitForSingleObject(process.hProcess, INFINITE);
  GetExitCodeProcess(process.hProcess, &status);
  CloseHandle(process.hThread);
  CloseHandle(process.hProcess);
  return status == 0 ? ExitStatus::kFine : ExitStatus::kBadInput;
}

#else

ExitStatus hand_over(const std::filesystem::path& viewer, std::vector<std::string> arguments) {
  std::string program = viewer.string();
  std::vector<char*> argv{program.data()};
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);
  execv(program.c_str(), argv.data());
  throw std::system_error(errno, std::generic_category(), program);
}

#endif

}  // namespace

ExitStatus run_view(const ViewOptions& options) {
  const std::filesystem::path viewer = viewer_path();
  if (!std::filesystem::exists(viewer)) {
    throw std::runtime_error(formats::to_utf8(viewer) +
                             " is missing; it is built only with RAST8_BUILD_SDL on. "
                             "'rast8 render FILE -o OUT.png' needs no viewer");
  }
  return hand_over(viewer, options.arguments);
}

}  // namespace rast8::cli
