// Direct3D's rules for D3DPRESENT_PARAMETERS.
#include "d3d8/present/parameters.h"

#include <algorithm>
#include <bit>

#include "d3d8/adapter/caps.h"
#include "d3d8/adapter/display.h"
#include "d3d8/adapter/formats.h"
#include "d3d8/object/rejection.h"
#include "d3d8/platform/platform.h"

namespace rast8::d3d8 {
namespace {

void check_buffering(D3DPRESENT_PARAMETERS& given) {
  const D3DSWAPEFFECT effect = given.SwapEffect;
  require(effect >= D3DSWAPEFFECT_DISCARD && effect <= D3DSWAPEFFECT_COPY_VSYNC,
          "SwapEffect is %u, which is not a D3DSWAPEFFECT", effect);
  const UINT most = effect >= D3DSWAPEFFECT_COPY ? 1 : D3DPRESENT_BACK_BUFFERS_MAX;
  const UINT count = given.BackBufferCount;
  given.BackBufferCount = std::clamp(count, 1U, most);
  require(count <= most, "BackBufferCount is %u, but this swap effect allows at most %u", count,
          most);

  const UINT interval = given.FullScreen_PresentationInterval;
  require(interval == D3DPRESENT_INTERVAL_IMMEDIATE ||
              (std::popcount(interval) <= 1 && interval <= D3DPRESENT_INTERVAL_FOUR),
          "FullScreen_PresentationInterval is %u, which is not a D3DPRESENT_INTERVAL", interval);
}

void require_display_mode(const D3DPRESENT_PARAMETERS& parameters) {
  const auto has_size = [&](const D3DDISPLAYMODE& mode) {
    return mode.Width == parameters.BackBufferWidth && mode.Height == parameters.BackBufferHeight;
  };
  require(std::ranges::any_of(display_modes(), has_size),
          "%ux%u is not a full-screen mode; set Windowed, or take a size from EnumAdapterModes",
          parameters.BackBufferWidth, parameters.BackBufferHeight);
}

void take_size_from_window(D3DPRESENT_PARAMETERS& parameters) {
  Presenter* presenter = platform::current_presenter();
  int width = 0, height = 0;
  require(parameters.hDeviceWindow && presenter &&
              presenter->window_size(parameters.hDeviceWindow, &width, &height),
          "the back buffer's size is 0, and there is no window to take it from");
  // A minimised window has no size, and that is no error.
  if (!parameters.BackBufferWidth)
    parameters.BackBufferWidth = static_cast<UINT>(std::max(width, 1));
  if (!parameters.BackBufferHeight)
    parameters.BackBufferHeight = static_cast<UINT>(std::max(height, 1));
}

}  // namespace

D3DPRESENT_PARAMETERS resolve_parameters(D3DPRESENT_PARAMETERS& given, HWND focus_window) {
  check_buffering(given);
  require(is_target_format(given.BackBufferFormat),
          "BackBufferFormat is %s, which cannot be rendered to",
          format_name(given.BackBufferFormat));
  require_no_multisampling(given.MultiSampleType);

  D3DPRESENT_PARAMETERS parameters = given;
  if (!parameters.hDeviceWindow) parameters.hDeviceWindow = focus_window;
  if (!parameters.Windowed) {
    require_display_mode(parameters);
  } else if (!parameters.BackBufferWidth || !parameters.BackBufferHeight) {
    take_size_from_window(parameters);
  }
  return parameters;
}

int refreshes_per_frame(const D3DPRESENT_PARAMETERS& parameters) {
  const UINT interval = parameters.FullScreen_PresentationInterval;
  if (interval == D3DPRESENT_INTERVAL_IMMEDIATE) return 0;
  if (interval != D3DPRESENT_INTERVAL_DEFAULT) return static_cast<int>(std::bit_width(interval));
  // In a window, Direct3D 8 waits by default only with this one swap effect.
  return !parameters.Windowed || parameters.SwapEffect == D3DSWAPEFFECT_COPY_VSYNC ? 1 : 0;
}

}  // namespace rast8::d3d8
