// Opens the window at a size that suits the screen.
#include "app/viewer/window/window.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string_view>

namespace rast8::viewer {
namespace {

constexpr SDL_Point kOpeningSize{1280, 800};
constexpr SDL_Point kSmallestSize{640, 400};

template <class Object>
Object* created(Object* object, const char* what) {
  if (object != nullptr) return object;
  throw std::runtime_error(std::string("cannot create ") + what + ": " + SDL_GetError());
}

// With no display, SDL falls back on drivers whose windows nobody can see.
bool video_is_invisible() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
}

// X11 alone does not scale a window's coordinates, and leaves high DPI to the program.
float unscaled_dpi_factor(int display) {
  float dpi = 0;
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" ||
      SDL_GetDisplayDPI(display, nullptr, &dpi, nullptr) != 0) {
    return 1;
  }
  const float halves = std::floor(dpi / 48 + 0.1F);  // Screen sizes are rounded to millimetres.
  return std::clamp(halves / 2, 1.0F, 4.0F);
}

SDL_Window* open_window() {
  SDL_Rect screen{0, 0, kOpeningSize.x, kOpeningSize.y};
  SDL_GetDisplayUsableBounds(0, &screen);
  const auto side = [](int wanted, int available) {
    return std::min(static_cast<int>(static_cast<float>(wanted) * unscaled_dpi_factor(0)),
                    available);
  };
  return SDL_CreateWindow("rast8", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                          side(kOpeningSize.x, screen.w), side(kOpeningSize.y, screen.h),
                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

}  // namespace

Window::Video::Video() {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || video_is_invisible()) {
    SDL_Quit();
    throw std::runtime_error(
        "there is no display to open a window on. 'rast8 render FILE -o OUT.png' needs none");
  }
  SDL_StopTextInput();  // Keys are commands, and no input method should take them.
}

Window::Window()
    : window_(created(open_window(), "a window")),
      renderer_(
          created(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_PRESENTVSYNC), "a renderer")) {
  SDL_SetWindowMinimumSize(handle(), kSmallestSize.x, kSmallestSize.y);
}

SDL_Point Window::size() const {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
  return size;
}

float Window::pixel_density() const {
  int width = 0;
  SDL_GetWindowSize(handle(), &width, nullptr);
  return std::max(1.0F, static_cast<float>(size().x) / static_cast<float>(std::max(width, 1)));
}

float Window::interface_scale() const {
  // In quarters, so that rounding in the window's size does not rebuild the fonts.
  const float density = std::round(pixel_density() * 4) / 4;
  return density * unscaled_dpi_factor(SDL_GetWindowDisplayIndex(handle()));
}

bool Window::minimised() const {
  return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_MINIMIZED) != 0;
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(handle())) SDL_SetWindowTitle(handle(), title.c_str());
}

void Image::upload(const Window& window, const Picture& picture) {
  if (picture.width != width_ || picture.height != height_) {
    texture_.reset(
        created(SDL_CreateTexture(window.renderer(), SDL_PIXELFORMAT_ARGB8888,
                                  SDL_TEXTUREACCESS_STREAMING, picture.width, picture.height),
                "a texture"));
    width_ = picture.width;
    height_ = picture.height;
  }
  SDL_SetTextureBlendMode(texture(), picture.has_alpha ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  SDL_UpdateTexture(texture(), nullptr, picture.pixels.data(), width_ * 4);
}

}  // namespace rast8::viewer
