// The platform off Windows: one fixed desktop, and no windows but a Presenter's.
#ifndef _WIN32

#include "d3d8/platform/platform.h"

namespace rast8::d3d8::platform {

Size desktop_size() { return {1920, 1080}; }

// Programs take null to mean that there is no such adapter.
HMONITOR primary_monitor() {
  static char monitor;
  return reinterpret_cast<HMONITOR>(&monitor);
}

Presenter* native_presenter() { return nullptr; }

POINT client_origin(HWND /*window*/) { return {0, 0}; }

// Other systems' C libraries rely on the x87 unit's precision, so it is left alone.
void set_direct3d_fpu_mode() {}

std::unique_ptr<FullScreenWindow> cover_desktop(HWND /*window*/) { return nullptr; }

std::unique_ptr<Cursor> make_cursor(std::span<const std::uint32_t> /*pixels*/, Size /*size*/,
                                    POINT /*hot_spot*/) {
  return nullptr;
}

}  // namespace rast8::d3d8::platform

#endif
