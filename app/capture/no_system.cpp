// Stands in for windows/ where the system has no Direct3D 8.
#include <stdexcept>

#include "app/capture/system.h"

namespace rast8::capture {
namespace {

[[noreturn]] void refuse_off_windows() {
  throw std::runtime_error(
      "this system has no Direct3D 8 to capture. Run the Windows build, rast8.exe, on Windows or "
      "under Wine: see docs/cross-checking.md");
}

}  // namespace

Provenance probe_system_device(D3DDEVTYPE) { refuse_off_windows(); }

Picture draw_on_system_device(const scene::Scene&, D3DDEVTYPE) { refuse_off_windows(); }

std::optional<std::uint32_t> run_this_program(const std::vector<std::string>&,
                                              std::chrono::seconds) {
  refuse_off_windows();
}

void exit_on_crash() { refuse_off_windows(); }

}  // namespace rast8::capture
