// IDirect3DSwapChain8: back buffers, and their way to the window.
#include "d3d8/present/swap_chain.h"

#include <algorithm>
#include <thread>

#include "base/channels.h"
#include "d3d8/adapter/display.h"
#include "d3d8/present/capture.h"
#include "d3d8/present/parameters.h"

namespace rast8::d3d8 {
namespace {

// The largest rectangle of the frame's shape that fits in the middle of a window.
RECT letterbox(const Frame& frame, int window_width, int window_height) {
  const int width = std::min(window_width, window_height * frame.width / frame.height);
  const int height = std::min(window_height, window_width * frame.height / frame.width);
  const int left = (window_width - width) / 2, top = (window_height - height) / 2;
  return {left, top, left + width, top + height};
}

// Far enough out for any window, and near enough that sums and sizes fit in an int.
bool is_plausible(const RECT& rect) {
  constexpr LONG kFar = 1 << 20;
  return rect.left > -kFar && rect.top > -kFar && rect.right < kFar && rect.bottom < kFar &&
         rect.left <= rect.right && rect.top <= rect.bottom;
}

}  // namespace

SwapChain::SwapChain(Context& context, const Targets& targets, D3DPRESENT_PARAMETERS& parameters,
                     HWND focus_window)
    : Child(context, D3DPOOL_DEFAULT),
      targets_(targets),
      parameters_(resolve_parameters(parameters, focus_window)) {
  const PixelRequest request{D3DRTYPE_SURFACE,
                             parameters_.BackBufferWidth,
                             parameters_.BackBufferHeight,
                             1,
                             1,
                             D3DUSAGE_RENDERTARGET,
                             parameters_.BackBufferFormat,
                             D3DPOOL_DEFAULT};
  back_buffers_.resize(parameters_.BackBufferCount);
  for (Hold<ColorSurface>& buffer : back_buffers_) {
    buffer =
        new ColorSurface(context, request, parameters_.Flags & D3DPRESENTFLAG_LOCKABLE_BACKBUFFER);
  }
  const UINT rate = parameters_.FullScreen_RefreshRateInHz;
  if (rate != D3DPRESENT_RATE_DEFAULT && rate != kRefreshRate) {
    context.boundary.warn("every mode has %u Hz, so FullScreen_RefreshRateInHz is ignored",
                          kRefreshRate);
  }
}

HRESULT SwapChain::GetBackBuffer(UINT index, D3DBACKBUFFER_TYPE /*type*/,
                                 IDirect3DSurface8** surface) {
  return call(__func__, [&] {
    IDirect3DSurface8*& result = output(surface);
    require(index < back_buffers_.size(), "there is no back buffer %u", index);
    result = referenced(back_buffers_[index].get());
  });
}

// The dirty region only says what need not be shown, so showing everything is right.
HRESULT SwapChain::Present(const RECT* source, const RECT* destination, HWND window,
                           const RGNDATA* /*dirty_region*/) {
  return call(__func__, [&] {
    const engine::Rect bounds = back_buffer().bounds();
    const engine::Rect area = source ? intersect(to_rect(*source), bounds) : bounds;
    require(!area.empty(), "the source rectangle has none of the back buffer in it");
    require(!destination || is_plausible(*destination),
            "the destination rectangle is inside out or too large");
    take_front(area);
    flip();
    front_place_ = destination ? to_rect(*destination) : bounds;

    if (!window) window = parameters_.hDeviceWindow;
    Presenter* presenter = window ? platform::current_presenter() : nullptr;
    if (window && !presenter) {
      context().boundary.warn(
          "no presenter is installed, so the window shows nothing; see <rast8/present.h>");
    }
    const bool captures = capture_enabled();
    if (!captures && !presenter) return;
    const Frame frame = frame_for_monitor();
    if (captures) capture_frame(frame);
    if (presenter) show(*presenter, window, frame, destination);
  });
}

void SwapChain::take_front(const engine::Rect& source) {
  const PixelView pixels = back_buffer().unlocked_image().view(source);
  const auto width = static_cast<std::size_t>(pixels.width);
  front_.resize(width * static_cast<std::size_t>(pixels.height));
  front_width_ = pixels.width;
  front_height_ = pixels.height;
  decode_pixels(engine::read_only(pixels), nullptr, front_.data(), width);
}

// The surfaces stay where they are, and their contents move up by one. A single one keeps its own.
void SwapChain::flip() {
  for (const Hold<ColorSurface>& buffer : back_buffers_) {
    require(!buffer->level().locked(), "a back buffer is still locked");
  }
  // The renderer is told first, since only that can fail.
  if (auto next = std::ranges::find(back_buffers_, targets_.color); next != back_buffers_.end()) {
    if (++next == back_buffers_.end()) next = back_buffers_.begin();
    targets_.bind(context().renderer, (*next)->level());
  }
  for (std::size_t i = 1; i < back_buffers_.size(); ++i) {
    back_buffers_[i - 1]->level().store().swap_storage(back_buffers_[i]->level().store());
  }
}

Frame SwapChain::frame_for_monitor() {
  if (gamma_) {
    corrected_.resize(front_.size());
    std::ranges::transform(front_, corrected_.begin(), [&table = *gamma_](Argb color) {
      return make_argb(0xFF, table[0][red_of(color)], table[1][green_of(color)],
                       table[2][blue_of(color)]);
    });
  }
  return {gamma_ ? corrected_.data() : front_.data(), front_width_, front_height_, front_width_ * 4,
          nullptr};
}

// A late frame is shown at once, since waiting for the next refresh would halve the frame rate.
void SwapChain::wait_for_interval() {
  const int refreshes = refreshes_per_frame(parameters_);
  if (refreshes == 0) return;
  const auto period = std::chrono::nanoseconds(std::chrono::seconds(refreshes)) / kRefreshRate;
  last_shown_ = std::max<std::chrono::steady_clock::time_point>(last_shown_ + period,
                                                                std::chrono::steady_clock::now());
  std::this_thread::sleep_until(last_shown_);
}

void SwapChain::show(Presenter& presenter, HWND window, Frame frame, const RECT* destination) {
  int width = 0, height = 0;
  require(presenter.window_size(window, &width, &height), "the window no longer exists");
  wait_for_interval();
  if (width <= 0 || height <= 0) return;

  RECT fitted;
  frame.destination = destination;
  if (parameters_.Windowed) {
    if (!destination) front_place_ = {0, 0, width, height};
    const POINT origin = platform::client_origin(window);
    front_place_ = front_place_.moved(static_cast<int>(origin.x), static_cast<int>(origin.y));
  } else if (full_screen_) {
    fitted = letterbox(frame, width, height);
    frame.destination = &fitted;
    full_screen_->paint_bars(fitted);
  }
  presenter.show(window, frame);
}

void SwapChain::cover_desktop() {
  full_screen_ = platform::cover_desktop(parameters_.hDeviceWindow);
}

void SwapChain::set_gamma(const D3DGAMMARAMP& ramp) {
  GammaTable table;
  bool changes_colors = false;
  const std::array<const WORD*, 3> channels = {ramp.red, ramp.green, ramp.blue};
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    for (std::size_t value = 0; value < 256; ++value) {
      table[channel][value] = static_cast<std::uint8_t>(channels[channel][value] >> 8);
      changes_colors |= table[channel][value] != value;
    }
  }
  gamma_ = changes_colors ? std::optional(table) : std::nullopt;
}

void SwapChain::read_front_buffer(const PixelView& desktop) const {
  const auto nearest = [](int offset, int from, int to) {
    return static_cast<std::size_t>((std::int64_t{offset} * 2 + 1) * to / (std::int64_t{from} * 2));
  };
  const engine::Rect& place = front_place_;
  for (int y = 0; y < desktop.height; ++y) {
    std::byte* row = desktop.data + static_cast<std::size_t>(y) * desktop.pitch;
    for (int x = 0; x < desktop.width; ++x) {
      Argb color = kAlphaMask;
      if (place.contains(x, y)) {
        color |= front_[nearest(y - place.top, place.height(), front_height_) *
                            static_cast<std::size_t>(front_width_) +
                        nearest(x - place.left, place.width(), front_width_)];
      }
      store_unaligned(row + static_cast<std::size_t>(x) * sizeof color, color);
    }
  }
}

}  // namespace rast8::d3d8
