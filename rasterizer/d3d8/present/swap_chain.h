// IDirect3DSwapChain8: back buffers, and their way to the window.
#pragma once

#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "d3d8/platform/platform.h"
#include "d3d8/resource/targets.h"

namespace rast8::d3d8 {

class SwapChain final : public Child<IDirect3DSwapChain8> {
 public:
  // Rejects parameters that Direct3D would, and corrects their BackBufferCount as it does.
  SwapChain(Context& context, const Targets& targets, D3DPRESENT_PARAMETERS& parameters,
            HWND focus_window);

  HRESULT WINAPI Present(const RECT* source, const RECT* destination, HWND window,
                         const RGNDATA* dirty_region) override;
  HRESULT WINAPI GetBackBuffer(UINT index, D3DBACKBUFFER_TYPE type,
                               IDirect3DSurface8** surface) override;

  // With the real size and window in place of zeros.
  const D3DPRESENT_PARAMETERS& parameters() const { return parameters_; }
  ColorSurface& back_buffer() const { return *back_buffers_.front(); }

  void cover_desktop();
  void uncover_desktop() { full_screen_.reset(); }
  void set_gamma(const D3DGAMMARAMP& ramp);
  // Draws the last frame presented, where it lies on a black desktop.
  void read_front_buffer(const PixelView& desktop) const;

 private:
  using GammaTable = std::array<std::array<std::uint8_t, 256>, 3>;  // Red, green and blue.

  void take_front(const engine::Rect& source);
  void flip();
  Frame frame_for_monitor();
  void wait_for_interval();
  void show(Presenter& presenter, HWND window, Frame frame, const RECT* destination);

  const Targets& targets_;
  D3DPRESENT_PARAMETERS parameters_;
  std::vector<Hold<ColorSurface>> back_buffers_;
  std::unique_ptr<platform::FullScreenWindow> full_screen_;

  std::vector<Argb> front_;  // The last frame presented, before gamma.
  int front_width_ = 0;
  int front_height_ = 0;
  engine::Rect front_place_;  // On the desktop.

  std::optional<GammaTable> gamma_;  // Absent while the ramp changes nothing.
  std::vector<Argb> corrected_;
  std::chrono::steady_clock::time_point last_shown_;
};

}  // namespace rast8::d3d8
