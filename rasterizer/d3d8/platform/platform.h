// What the device needs from the operating system. Windows has one version, and all else the other.
#pragma once

#include <d3d8.h>
#include <rast8/present.h>

#include <cstdint>
#include <memory>
#include <span>

namespace rast8::d3d8::platform {

struct Size {
  UINT width = 0;
  UINT height = 0;
  bool operator==(const Size&) const = default;
};

Size desktop_size();
HMONITOR primary_monitor();

// Null where there is no native window system.
Presenter* native_presenter();
// The program's presenter, else the native one.
Presenter* current_presenter();
// Where a window's client area begins on the desktop.
POINT client_origin(HWND window);

// Drops the x87 unit to single precision with no exceptions, as Windows' CreateDevice does.
void set_direct3d_fpu_mode();

// While it lives, a native window covers the desktop with no border.
class FullScreenWindow {
 public:
  virtual ~FullScreenWindow() = default;
  // Paints the window black outside `picture`.
  virtual void paint_bars(const RECT& picture) = 0;
};
// Null if `window` is not a native window.
std::unique_ptr<FullScreenWindow> cover_desktop(HWND window);

// A mouse pointer that the window system draws.
class Cursor {
 public:
  virtual ~Cursor() = default;
  virtual void show(bool visible) = 0;
  virtual void move_to(int x, int y) = 0;
};
// Null where there is no native window system. `pixels` are 0xAARRGGBB, top row first.
std::unique_ptr<Cursor> make_cursor(std::span<const std::uint32_t> pixels, Size size,
                                    POINT hot_spot);

}  // namespace rast8::d3d8::platform
