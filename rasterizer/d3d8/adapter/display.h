// The adapter's display modes. A full-screen mode is only a size: the real desktop never changes.
#pragma once

#include <d3d8.h>

#include <mutex>
#include <optional>
#include <vector>

namespace rast8::d3d8 {

inline constexpr UINT kRefreshRate = 60;

std::vector<D3DDISPLAYMODE> display_modes();

// The mode that programs see, shared by an IDirect3D8 and its devices.
class Display {
 public:
  D3DDISPLAYMODE mode() const;
  // Nothing returns to the desktop's mode.
  void set_full_screen_mode(const std::optional<D3DDISPLAYMODE>& mode);

 private:
  mutable std::mutex mutex_;
  std::optional<D3DDISPLAYMODE> full_screen_mode_;
};

}  // namespace rast8::d3d8
