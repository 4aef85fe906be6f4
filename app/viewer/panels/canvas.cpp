// Mouse navigation, and the picture with its pixel grid.
#include "app/viewer/panels/canvas.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rast8::viewer {
namespace {

constexpr float kOrbitPerHeight = 3.5F;  // Radians, for a drag across the canvas's height.
constexpr float kZoomPerNotch = 1.15F;
constexpr float kNotchesPerHeight = 12;
constexpr float kGridScale = 12;  // Pixels this large get lines between them.

// The pixels of the picture that are on the canvas.
SDL_Rect visible_pixels(const Viewer& viewer, ImVec2 canvas) {
  const Point origin = viewer.magnifier.origin();
  const float scale = viewer.magnifier.scale();
  const auto span = [scale](float start, float room, int count) {
    return std::pair(std::clamp(static_cast<int>(-start / scale), 0, count),
                     std::clamp(static_cast<int>((room - start) / scale) + 1, 0, count));
  };
  const Picture& picture = viewer.session.view().picture;
  const auto [left, right] = span(origin.x, canvas.x, picture.width);
  const auto [top, bottom] = span(origin.y, canvas.y, picture.height);
  return {left, top, right - left, bottom - top};
}

ImU32 legible_on(D3DCOLOR ground) {
  const D3DCOLOR red = ground >> 16 & 0xFF, green = ground >> 8 & 0xFF;
  return red + 2 * green > 3 * 128 ? IM_COL32_BLACK : IM_COL32_WHITE;
}

void apply_click(Viewer& viewer, ImGuiMouseButton button, debug::Pixel pixel) {
  if (button == ImGuiMouseButton_Left) viewer.pick(pixel);
  if (button != ImGuiMouseButton_Middle) return;
  if (viewer.moves_picture()) return viewer.magnifier.centre_on(pixel);
  viewer.centre_on(pixel,
                   ImGui::GetIO().KeyShift ? Centring::kKeepingDistance : Centring::kSideways);
}

// What is drawn over the picture's pixels.
class Marks {
 public:
  Marks(const Viewer& viewer, const Area& area)
      : viewer_(viewer), area_(area), pixels_(visible_pixels(viewer, area.size)) {}

  void grid() const {
    constexpr ImU32 kLine = IM_COL32(128, 128, 128, 70);
    const ImVec2 first = corner(pixels_.x, pixels_.y);
    const ImVec2 last = corner(pixels_.x + pixels_.w, pixels_.y + pixels_.h);
    for (int x = pixels_.x; x < pixels_.x + pixels_.w; ++x) {
      list_.AddRectFilled({corner(x, 0).x, first.y}, {corner(x, 0).x + 1, last.y}, kLine);
    }
    for (int y = pixels_.y; y < pixels_.y + pixels_.h; ++y) {
      list_.AddRectFilled({first.x, corner(0, y).y}, {last.x, corner(0, y).y + 1}, kLine);
    }
  }

  void values() const {
    const ChannelView& view = viewer_.session.view();
    for (int y = pixels_.y; y < pixels_.y + pixels_.h; ++y) {
      for (int x = pixels_.x; x < pixels_.x + pixels_.w; ++x) {
        const std::uint32_t color = view.color_at({x, y});
        const std::string label = view.values.empty()
                                      ? fmt::format("R {}\nG {}\nB {}", color >> 16 & 0xFF,
                                                    color >> 8 & 0xFF, color & 0xFF)
                                      : view.value_at({x, y}).substr(0, 7);
        const ImVec2 at = corner(x, y);
        list_.AddText(font(Face::kMono), em(1), {at.x + em(0.4F), at.y + em(0.3F)},
                      legible_on(view.picture.at(x, y)), label.c_str());
      }
    }
  }

  void ring(debug::Pixel pixel) const {
    const ImVec2 low = corner(pixel.x, pixel.y);
    const ImVec2 high = corner(pixel.x + 1, pixel.y + 1);
    const float gap = viewer_.magnifier.scale() < kGridScale ? em(0.3F) : 1;
    outline({low.x - gap, low.y - gap}, {high.x + gap, high.y + gap});
  }

 private:
  ImVec2 corner(int x, int y) const {
    const Point point = viewer_.magnifier.corner_of({x, y});
    return {area_.corner.x + point.x, area_.corner.y + point.y};
  }

  const Viewer& viewer_;
  Area area_;
  SDL_Rect pixels_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

}  // namespace

void Canvas::show(Viewer& viewer, const Area& area) {
  area_ = area;
  begin_area("canvas", area, 0, {0, 0}, ImGuiWindowFlags_NoBackground);
  const ImGuiIO& io = ImGui::GetIO();
  const Point pointer{io.MousePos.x - area.corner.x, io.MousePos.y - area.corner.y};
  const bool inside = ImGui::IsWindowHovered();
  follow_buttons(viewer, pointer, inside);
  if (inside && io.MouseWheel != 0) {
    apply_zoom(viewer, io.MouseWheel, pointer, io.KeyCtrl || viewer.moves_picture());
  }
  hovered_ = inside ? viewer.magnifier.pixel_at(pointer) : std::nullopt;

  const Marks marks(viewer, area);
  if (viewer.magnifier.magnified() && viewer.magnifier.scale() >= kGridScale) marks.grid();
  if (viewer.magnifier.magnified() && viewer.magnifier.scale() >= em(4.2F)) marks.values();
  if (const debug::Explanation* chosen = viewer.session.explanation()) marks.ring(chosen->pixel);
  ImGui::End();
}

void Canvas::follow_buttons(Viewer& viewer, Point pointer, bool inside) {
  for (const auto button :
       {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
    if (inside && !drag_ && ImGui::IsMouseClicked(button)) drag_ = {button, pointer, pointer};
  }
  if (!drag_) return;

  Drag& drag = *drag_;
  drag.moved |= std::hypot(pointer.x - drag.start.x, pointer.y - drag.start.y) > em(0.25F);
  const Point offset{pointer.x - drag.last.x, pointer.y - drag.last.y};
  if (drag.moved && ImGui::IsMousePosValid() && (offset.x != 0 || offset.y != 0)) {
    apply_drag(viewer, drag, offset);
    drag.last = pointer;
  }
  if (ImGui::IsMouseDown(drag.button)) return;

  const std::optional<debug::Pixel> pixel = viewer.magnifier.pixel_at(drag.start);
  if (!drag.moved && pixel) apply_click(viewer, drag.button, *pixel);
  drag_.reset();
}

void Canvas::apply_drag(Viewer& viewer, const Drag& drag, Point offset) {
  const Point share{offset.x / area_.size.y, offset.y / area_.size.y};
  if (drag.button == ImGuiMouseButton_Right) {
    apply_zoom(viewer, -share.y * kNotchesPerHeight, drag.start, viewer.moves_picture());
  } else if (viewer.moves_picture()) {
    viewer.magnifier.drag(offset);
  } else if (drag.button == ImGuiMouseButton_Middle || ImGui::GetIO().KeyShift) {
    const float height =
        static_cast<float>(viewer.session.view().picture.height) * viewer.magnifier.scale();
    viewer.move_camera([&](const scene::Camera& camera) {
      return pan(camera, offset.x / height, -offset.y / height);
    });
  } else if (ImGui::GetIO().KeyCtrl) {
    const Point middle = viewer.magnifier.middle();
    const Point from{drag.last.x - middle.x, drag.last.y - middle.y};
    viewer.roll(std::atan2(from.y + offset.y, from.x + offset.x) - std::atan2(from.y, from.x));
  } else {
    viewer.orbit(-share.x * kOrbitPerHeight, share.y * kOrbitPerHeight);
  }
}

void Canvas::apply_zoom(Viewer& viewer, float notches, Point anchor, bool magnify) {
  if (!magnify) return viewer.zoom(std::pow(kZoomPerNotch, notches));
  float whole = 0;
  spare_notches_ = std::modf(spare_notches_ + notches, &whole);
  if (whole != 0) viewer.magnify(static_cast<int>(whole), anchor);
}

void Canvas::paint(const Viewer& viewer, const Window& window) {
  if (image_.texture() == nullptr || uploaded_ != viewer.session.picture_count()) {
    image_.upload(window, viewer.session.view().picture);
    uploaded_ = viewer.session.picture_count();
  }
  const float scale = viewer.magnifier.scale();
  SDL_SetTextureScaleMode(image_.texture(), scale < 1 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);

  // The panels cover whatever reaches past the canvas.
  const SDL_Rect source = visible_pixels(viewer, area_.size);
  const Point corner = viewer.magnifier.corner_of({source.x, source.y});
  const SDL_FRect target{area_.corner.x + corner.x, area_.corner.y + corner.y,
                         static_cast<float>(source.w) * scale,
                         static_cast<float>(source.h) * scale};
  SDL_RenderCopyF(window.renderer(), image_.texture(), &source, &target);
}

}  // namespace rast8::viewer
