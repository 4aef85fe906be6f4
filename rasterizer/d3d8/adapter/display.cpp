// The adapter's display modes.
#include "d3d8/adapter/display.h"

#include <algorithm>
#include <array>

#include "d3d8/platform/platform.h"

namespace rast8::d3d8 {

std::vector<D3DDISPLAYMODE> display_modes() {
  constexpr auto kUsualSizes = std::to_array<platform::Size>(
      {{320, 200},  {320, 240},   {400, 300},   {512, 384},   {640, 400},
       {640, 480},  {800, 600},   {1024, 768},  {1152, 864},  {1280, 720},
       {1280, 800}, {1280, 960},  {1280, 1024}, {1366, 768},  {1440, 900},
       {1600, 900}, {1600, 1200}, {1680, 1050}, {1920, 1080}, {2560, 1440}});
  const platform::Size desktop = platform::desktop_size();
  std::vector<D3DDISPLAYMODE> modes;
  for (const D3DFORMAT format : {D3DFMT_R5G6B5, D3DFMT_X8R8G8B8}) {
    for (const platform::Size& size : kUsualSizes) {
      if (size.width > desktop.width || size.height > desktop.height || size == desktop) continue;
      modes.push_back({size.width, size.height, kRefreshRate, format});
    }
    modes.push_back({desktop.width, desktop.height, kRefreshRate, format});
  }
  return modes;
}

D3DDISPLAYMODE Display::mode() const {
  const platform::Size desktop = platform::desktop_size();
  const std::lock_guard lock(mutex_);
  return full_screen_mode_.value_or(
      D3DDISPLAYMODE{desktop.width, desktop.height, kRefreshRate, D3DFMT_X8R8G8B8});
}

void Display::set_full_screen_mode(const std::optional<D3DDISPLAYMODE>& mode) {
  const std::lock_guard lock(mutex_);
  full_screen_mode_ = mode;
}

}  // namespace rast8::d3d8
