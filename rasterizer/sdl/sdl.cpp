// The presenter for SDL windows. On Windows they have a real HWND, and need none.
#include <SDL.h>
#include <rast8/present.h>
#include <rast8/sdl.h>

#include <cstdint>

#ifdef _WIN32
#include <SDL_syswm.h>
#endif

namespace rast8::sdl {

#ifdef _WIN32

HWND attach(SDL_Window* window) {
  SDL_SysWMinfo info;
  SDL_VERSION(&info.version);
  return SDL_GetWindowWMInfo(window, &info) ? info.info.win.window : nullptr;
}

#else

namespace {

// A handle holds the window's ID and not its address, so that one that is stale finds nothing.
HWND handle_of(SDL_Window* window) {
  const std::uintptr_t id = SDL_GetWindowID(window);
  return reinterpret_cast<HWND>(id);  // NOLINT(performance-no-int-to-ptr): never followed.
}

SDL_Window* window_of(HWND handle) {
  return SDL_GetWindowFromID(static_cast<Uint32>(reinterpret_cast<std::uintptr_t>(handle)));
}

class SurfacePresenter final : public Presenter {
 public:
  bool window_size(HWND handle, int* width, int* height) override {
    const SDL_Surface* surface = SDL_GetWindowSurface(window_of(handle));
    if (surface == nullptr) return false;
    *width = surface->w;
    *height = surface->h;
    return true;
  }

  void show(HWND handle, const Frame& frame) override {
    SDL_Window* window = window_of(handle);
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    if (surface == nullptr) return;

    SDL_Rect area{0, 0, surface->w, surface->h};
    if (const RECT* rect = frame.destination) {
      area = {rect->left, rect->top, rect->right - rect->left, rect->bottom - rect->top};
    }
    SDL_Surface* source =
        SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint32_t*>(frame.pixels), frame.width,
                                           frame.height, 32, frame.pitch, SDL_PIXELFORMAT_RGB888);
    if (SDL_BlitScaled(source, nullptr, surface, &area) == 0) SDL_UpdateWindowSurface(window);
    SDL_FreeSurface(source);
  }
};

}  // namespace

HWND attach(SDL_Window* window) {
  static SurfacePresenter presenter;
  set_presenter(&presenter);
  return handle_of(window);
}

#endif

}  // namespace rast8::sdl
