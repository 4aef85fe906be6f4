// IDirect3DDevice8: swap chains, gamma and the cursor.
#include <bit>
#include <chrono>

#include "d3d8/adapter/formats.h"
#include "d3d8/device/device.h"

namespace rast8::d3d8 {

D3DGAMMARAMP identity_gamma_ramp() {
  D3DGAMMARAMP ramp;
  for (int i = 0; i < 256; ++i)
    ramp.red[i] = ramp.green[i] = ramp.blue[i] = static_cast<WORD>(i * 0x101);
  return ramp;
}

void Device::set_full_screen(bool full_screen) {
  if (std::exchange(full_screen_, full_screen)) display_.set_full_screen_mode(std::nullopt);
  if (!full_screen) return;
  const D3DPRESENT_PARAMETERS& parameters = swap_chain_->parameters();
  const bool is_32_bit = format_info(pixel_format(parameters.BackBufferFormat)).block_bytes == 4;
  display_.set_full_screen_mode(D3DDISPLAYMODE{parameters.BackBufferWidth,
                                               parameters.BackBufferHeight, kRefreshRate,
                                               is_32_bit ? D3DFMT_X8R8G8B8 : D3DFMT_R5G6B5});
  swap_chain_->set_gamma(gamma_ramp_);
  swap_chain_->cover_desktop();
}

HRESULT Device::CreateAdditionalSwapChain(D3DPRESENT_PARAMETERS* parameters,
                                          IDirect3DSwapChain8** swap_chain) {
  return api(__func__, [&] {
    IDirect3DSwapChain8*& result = cleared_output(swap_chain);
    require(required(parameters, "D3DPRESENT_PARAMETERS").Windowed && !full_screen_,
            "only a windowed device can have more swap chains, and they must be windowed");
    result = referenced(new SwapChain(context_, targets_, *parameters, creation_.hFocusWindow));
  });
}

HRESULT Device::Present(const RECT* source, const RECT* destination, HWND window,
                        const RGNDATA* dirty_region) {
  return api(__func__,
             [&] { return swap_chain_->Present(source, destination, window, dirty_region); });
}

HRESULT Device::GetBackBuffer(UINT index, D3DBACKBUFFER_TYPE type, IDirect3DSurface8** surface) {
  return api(__func__,
             [&] { return swap_chain_->GetBackBuffer(index, type, &cleared_output(surface)); });
}

HRESULT Device::GetFrontBuffer(IDirect3DSurface8* destination) {
  return api(__func__, [&] {
    ColorSurface& surface = ColorSurface::from(context_, destination, "the destination");
    require(surface.desc().Format == D3DFMT_A8R8G8B8 && surface.pool() != D3DPOOL_DEFAULT,
            "the destination must be an image surface in D3DFMT_A8R8G8B8");
    swap_chain_->read_front_buffer(surface.unlocked_image().pixels);
    surface.wrote(surface.bounds());
  });
}

// Programs spin until the blank comes, so there is a beam that follows the clock.
HRESULT Device::GetRasterStatus(D3DRASTER_STATUS* status) {
  return api(__func__, [&] {
    constexpr UINT kBlankLines = 45;
    constexpr auto kPeriod = std::chrono::nanoseconds(std::chrono::seconds(1)) / kRefreshRate;
    const UINT height = display_.mode().Height;
    const auto phase = std::chrono::steady_clock::now().time_since_epoch() % kPeriod;
    const auto line = static_cast<UINT>(phase * (height + kBlankLines) / kPeriod);
    output(status) = {line >= height, line < height ? line : 0};
  });
}

void Device::SetGammaRamp(DWORD /*flags*/, const D3DGAMMARAMP* ramp) {
  api(__func__, [&] {
    gamma_ramp_ = required(ramp, "the ramp");
    if (full_screen_) {
      swap_chain_->set_gamma(gamma_ramp_);
    } else {
      context_.boundary.warn("as on Windows, a gamma ramp takes effect only in full screen");
    }
  });
}

void Device::GetGammaRamp(D3DGAMMARAMP* ramp) {
  api(__func__, [&] { output(ramp) = gamma_ramp_; });
}

HRESULT Device::SetCursorProperties(UINT hot_x, UINT hot_y, IDirect3DSurface8* image) {
  return api(__func__, [&] {
    const ColorSurface& surface = ColorSurface::from(context_, image, "the cursor's image");
    const D3DSURFACE_DESC desc = surface.desc();
    const D3DDISPLAYMODE mode = display_.mode();
    require(desc.Format == D3DFMT_A8R8G8B8, "the cursor must be in D3DFMT_A8R8G8B8");
    require(std::has_single_bit(desc.Width) && std::has_single_bit(desc.Height) &&
                desc.Width <= mode.Width && desc.Height <= mode.Height,
            "the cursor's sides must be powers of two that fit the display");
    const auto* pixels = reinterpret_cast<const Argb*>(surface.unlocked_image().pixels.data);
    cursor_ = platform::make_cursor({pixels, desc.Size / sizeof(Argb)}, {desc.Width, desc.Height},
                                    {static_cast<LONG>(hot_x), static_cast<LONG>(hot_y)});
    has_cursor_image_ = true;
    if (!cursor_) context_.boundary.warn("there is no window system to draw the cursor");
    if (cursor_ && cursor_visible_) cursor_->show(true);
  });
}

void Device::SetCursorPosition(int x, int y, DWORD /*flags*/) {
  api(__func__, [&] {
    if (cursor_) cursor_->move_to(x, y);
  });
}

BOOL Device::ShowCursor(BOOL show) {
  const auto lock = context_.boundary.lock();
  if (cursor_) cursor_->show(show);
  return std::exchange(cursor_visible_, show && has_cursor_image_);
}

}  // namespace rast8::d3d8
