// The platform on Windows: frames go to their window through GDI.
#ifdef _WIN32

#include <cfloat>
#include <vector>

#include "d3d8/platform/platform.h"

namespace rast8::d3d8::platform {
namespace {

class WindowDc {
 public:
  explicit WindowDc(HWND window) : window_(window), dc_(GetDCEx(window, nullptr, kFlags)) {}
  WindowDc(const WindowDc&) = delete;
  ~WindowDc() { ReleaseDC(window_, dc_); }
  operator HDC() const { return dc_; }

 private:
  // A cached context has none of the mapping or clipping that the program may have set in its own.
  static constexpr DWORD kFlags = DCX_CACHE | DCX_CLIPSIBLINGS | DCX_CLIPCHILDREN;

  HWND window_;
  HDC dc_;
};

class GdiPresenter final : public Presenter {
 public:
  bool window_size(HWND window, int* width, int* height) override {
    RECT client;
    if (!GetClientRect(window, &client)) return false;
    *width = IsIconic(window) ? 0 : client.right;
    *height = IsIconic(window) ? 0 : client.bottom;
    return true;
  }

  void show(HWND window, const Frame& frame) override {
    RECT to;
    if (frame.destination) {
      to = *frame.destination;
    } else if (!GetClientRect(window, &to)) {
      return;
    }
    BITMAPINFO bitmap{};
    bitmap.bmiHeader.biSize = sizeof bitmap.bmiHeader;
    bitmap.bmiHeader.biWidth = frame.pitch / 4;
    bitmap.bmiHeader.biHeight = -frame.height;  // Top row first.
    bitmap.bmiHeader.biPlanes = 1;
    bitmap.bmiHeader.biBitCount = 32;
    const WindowDc dc(window);
    SetStretchBltMode(dc, COLORONCOLOR);
    StretchDIBits(dc, to.left, to.top, to.right - to.left, to.bottom - to.top, 0, 0, frame.width,
                  frame.height, frame.pixels, &bitmap, DIB_RGB_COLORS, SRCCOPY);
  }
};

class BorderlessWindow final : public FullScreenWindow {
 public:
  explicit BorderlessWindow(HWND window)
      : window_(window),
        style_(GetWindowLongW(window, GWL_STYLE)),
        extended_style_(GetWindowLongW(window, GWL_EXSTYLE)) {
    GetWindowRect(window, &rect_);
    const Size desktop = desktop_size();
    place(style_ & ~(WS_CAPTION | WS_THICKFRAME), extended_style_ & ~WS_EX_OVERLAPPEDWINDOW,
          {0, 0, static_cast<LONG>(desktop.width), static_cast<LONG>(desktop.height)},
          SWP_SHOWWINDOW);
  }
  BorderlessWindow(const BorderlessWindow&) = delete;

  // A program that leaves full screen often restyles its window first, and then its word stands.
  ~BorderlessWindow() override {
    if (GetWindowLongW(window_, GWL_STYLE) & (WS_CAPTION | WS_THICKFRAME)) return;
    place(style_ | WS_VISIBLE, extended_style_, rect_, SWP_NOZORDER | SWP_NOACTIVATE);
  }

  void paint_bars(const RECT& picture) override {
    const WindowDc dc(window_);
    RECT client;
    GetClientRect(window_, &client);
    ExcludeClipRect(dc, picture.left, picture.top, picture.right, picture.bottom);
    PatBlt(dc, 0, 0, client.right, client.bottom, BLACKNESS);
  }

 private:
  void place(LONG style, LONG extended_style, const RECT& rect, UINT flags) {
    SetWindowLongW(window_, GWL_STYLE, style);
    SetWindowLongW(window_, GWL_EXSTYLE, extended_style);
    SetWindowPos(window_, HWND_TOP, rect.left, rect.top, rect.right - rect.left,
                 rect.bottom - rect.top, flags | SWP_FRAMECHANGED);
  }

  HWND window_;
  LONG style_;
  LONG extended_style_;
  RECT rect_{};
};

class SystemCursor final : public Cursor {
 public:
  explicit SystemCursor(HCURSOR handle) : handle_(handle) {}
  SystemCursor(const SystemCursor&) = delete;
  ~SystemCursor() override { DestroyCursor(handle_); }

  void show(bool visible) override { SetCursor(visible ? handle_ : nullptr); }

  // Programs echo WM_MOUSEMOVE here, and a move to the same place would send them another.
  void move_to(int x, int y) override {
    POINT now;
    if (!GetCursorPos(&now) || now.x != x || now.y != y) SetCursorPos(x, y);
  }

 private:
  HCURSOR handle_;
};

}  // namespace

Size desktop_size() {
  return {static_cast<UINT>(GetSystemMetrics(SM_CXSCREEN)),
          static_cast<UINT>(GetSystemMetrics(SM_CYSCREEN))};
}

HMONITOR primary_monitor() { return MonitorFromPoint({0, 0}, MONITOR_DEFAULTTOPRIMARY); }

Presenter* native_presenter() {
  static GdiPresenter presenter;
  return &presenter;
}

POINT client_origin(HWND window) {
  POINT origin{0, 0};
  ClientToScreen(window, &origin);
  return origin;
}

void set_direct3d_fpu_mode() {
#if defined(__GNUC__) && (defined(__i386__) || defined(__x86_64__))
  constexpr unsigned kPrecisionAndRounding = 0xF00, kExceptionMasks = 0x3F;
  std::uint16_t control;
  asm volatile("fnstcw %0" : "=m"(control));
  control = static_cast<std::uint16_t>((control & ~kPrecisionAndRounding) | kExceptionMasks);
  asm volatile("fldcw %0" : : "m"(control));
#elif defined(_M_IX86)
  unsigned control;
  __control87_2(_PC_24 | _RC_NEAR | _MCW_EM, _MCW_PC | _MCW_RC | _MCW_EM, &control, nullptr);
#endif
}

std::unique_ptr<FullScreenWindow> cover_desktop(HWND window) {
  return IsWindow(window) ? std::make_unique<BorderlessWindow>(window) : nullptr;
}

std::unique_ptr<Cursor> make_cursor(std::span<const std::uint32_t> pixels, Size size,
                                    POINT hot_spot) {
  const int width = static_cast<int>(size.width), height = static_cast<int>(size.height);
  // Alpha shapes the cursor. The one-bit mask, in rows of whole words, hides it if that is all 0.
  const std::vector<WORD> mask(std::size_t{(size.width + 15) / 16} * size.height, 0xFFFF);
  ICONINFO icon{FALSE, static_cast<DWORD>(hot_spot.x), static_cast<DWORD>(hot_spot.y),
                CreateBitmap(width, height, 1, 1, mask.data()),
                CreateBitmap(width, height, 1, 32, pixels.data())};
  const HCURSOR handle = CreateIconIndirect(&icon);
  DeleteObject(icon.hbmMask);
  DeleteObject(icon.hbmColor);
  return handle ? std::make_unique<SystemCursor>(handle) : nullptr;
}

}  // namespace rast8::d3d8::platform

#endif
