// Runs this program again, so that a crash or a hang costs one scene.
#include <system_error>

#include "app/capture/system.h"
#include "app/capture/windows/modules.h"
#include "formats/file/path.h"

namespace rast8::capture {
namespace {

// As the C runtime splits a command line: backslashes are doubled only before a quote.
std::wstring quote_argument(const std::wstring& argument) {
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t c : argument) {
    if (c == L'"') text.append(backslashes + 1, L'\\');
    backslashes = c == L'\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, L'\\') + L'"';
}

LONG WINAPI end_with_exception_code(EXCEPTION_POINTERS* exception) {
  TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
  return EXCEPTION_EXECUTE_HANDLER;
}

}  // namespace

std::optional<std::uint32_t> run_this_program(const std::vector<std::string>& arguments,
                                              std::chrono::seconds timeout) {
  const std::filesystem::path program = module_path(nullptr);
  std::wstring command = quote_argument(program.native());
  for (const std::string& argument : arguments) {
    command += L' ' + quote_argument(formats::path_from_utf8(argument).native());
  }

  STARTUPINFOW startup{};
  startup.cb = sizeof(startup);
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                      &startup, &child)) {
    const auto code = static_cast<int>(GetLastError());
    throw std::system_error(code, std::system_category(),
                            "cannot start " + formats::to_utf8(program));
  }
  CloseHandle(child.hThread);

  std::optional<std::uint32_t> result;
  const auto limit = static_cast<DWORD>(std::chrono::milliseconds(timeout).count());
  DWORD code = 0;
  if (WaitForSingleObject(child.hProcess, limit) == WAIT_OBJECT_0 &&
      GetExitCodeProcess(child.hProcess, &code)) {
    result = code;
  } else {
    constexpr DWORD kMillisecondsToEnd = 10'000;  // A stuck driver may never let it.
    TerminateProcess(child.hProcess, 1);
    WaitForSingleObject(child.hProcess, kMillisecondsToEnd);
  }
  CloseHandle(child.hProcess);
  return result;
}

void exit_on_crash() {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter(end_with_exception_code);
}

}  // namespace rast8::capture
