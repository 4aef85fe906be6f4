// How a device shows its frames in a window that it knows nothing about.
#pragma once

#include <rast8/export.h>
#include <rast8/win32_types.h>

namespace rast8 {

// A finished picture, with the gamma ramp applied. It is valid during Presenter::show only.
struct Frame {
  const uint32_t* pixels;  // 0x??RRGGBB, top row first; the high byte means nothing
  int width;
  int height;
  int pitch;                // bytes from one row to the next
  const RECT* destination;  // where in the window to stretch it; null for the whole window
};

// A window system. `window` is the HWND that the program gave to Direct3D, and is never null.
// Both methods run on the thread that called Direct3D, and must not throw.
class Presenter {
 public:
  virtual ~Presenter() {}

  // The size of the window's client area in pixels. False if there is no such window.
  virtual bool window_size(HWND window, int* width, int* height) = 0;

  // Shows the frame at once: the device has already waited out the presentation interval.
  virtual void show(HWND window, const Frame& frame) = 0;
};

// Sends every device's frames to `presenter`, which must outlive that use. Null restores the
// default: GDI on Windows, and elsewhere none, so that every device is headless.
RAST8_API void set_presenter(Presenter* presenter);

}  // namespace rast8
