// The panels lie beside the canvas and never on it, so they hide none of the picture.
#include "app/viewer/panels/screen.h"

#include <algorithm>
#include <cmath>

namespace rast8::viewer {
namespace {

struct Layout {
  Area toolbar{};
  Area status{};
  Area sidebar{};
  Area timeline{};
  Area canvas{};
};

ImVec2 bar_padding() { return {em(0.8F), em(0.45F)}; }

Area take_bottom(Area& area, float height) {
  area.size.y -= height;
  return {{area.corner.x, area.far_corner().y}, {area.size.x, height}};
}

Layout lay_out(const Viewer& viewer) {
  Layout layout;
  Area& rest = layout.canvas = {{0, 0}, ImGui::GetIO().DisplaySize};
  if (!viewer.show_panels) return layout;

  const float bar = ImGui::GetFrameHeight() + 2 * bar_padding().y;
  layout.toolbar = {{0, 0}, {rest.size.x, bar}};
  rest = {{0, bar}, {rest.size.x, rest.size.y - bar}};
  layout.status = take_bottom(rest, em(1) + 2 * bar_padding().y);
  const float side = std::min(em(29), std::floor(rest.size.x / 2));
  rest.size.x -= side;
  layout.sidebar = {{rest.size.x, bar}, {side, rest.size.y}};
  if (has_timeline(viewer.session)) layout.timeline = take_bottom(rest, bar);
  return layout;
}

scene::Size whole_size(auto width, auto height) {
  return {static_cast<std::uint32_t>(std::max(static_cast<int>(width), 1)),
          static_cast<std::uint32_t>(std::max(static_cast<int>(height), 1))};
}

void show_bar(const char* id, const Area& area, ImU32 background, const auto& contents) {
  if (area.size.y == 0) return;
  begin_area(id, area, background, bar_padding());
  contents();
  ImGui::End();
}

}  // namespace

void Screen::show_sidebar(Viewer& viewer, const Area& area) {
  constexpr std::array kTabs{"Scene", "Switches", "Draws", "Pixel"};
  begin_area("sidebar", area, ink::kPanel, ImGui::GetStyle().WindowPadding);
  const auto tab = static_cast<std::size_t>(viewer.tab);
  if (const auto clicked = option_strip(kTabs, tab, ImGui::GetContentRegionAvail().x)) {
    viewer.tab = static_cast<Tab>(*clicked);
  }
  ImGui::Spacing();
  ImGui::BeginChild(kTabs[static_cast<std::size_t>(viewer.tab)]);
  switch (viewer.tab) {
    case Tab::kScene: show_scene_panel(viewer, thumbnails_); break;
    case Tab::kSwitches: show_switches_panel(viewer); break;
    case Tab::kDraws: draws_.show(viewer, thumbnails_); break;
    case Tab::kPixel: show_pixel_panel(viewer); break;
  }
  ImGui::EndChild();
  ImGui::End();
}

void Screen::draw(Viewer& viewer, double elapsed_seconds) {
  Session& session = viewer.session;
  gui_.begin_frame(elapsed_seconds);
  const Layout layout = lay_out(viewer);
  const scene::Size canvas = whole_size(layout.canvas.size.x, layout.canvas.size.y);
  session.set_canvas(canvas);
  session.refresh();
  thumbnails_.sweep(session);
  const Picture& picture = session.view().picture;
  viewer.magnifier.set_sizes(canvas, whole_size(picture.width, picture.height));

  canvas_.show(viewer, layout.canvas);
  show_problems(viewer, layout.canvas);
  show_legend(viewer, layout.canvas);
  if (viewer.show_panels) show_sidebar(viewer, layout.sidebar);
  show_bar("timeline", layout.timeline, ink::kBar, [&] { show_timeline(viewer); });
  show_bar("status", layout.status, ink::kBar, [&] { show_status(viewer, canvas_.hovered()); });
  if (viewer.show_help) show_help(viewer);

  SDL_Renderer* renderer = window_.renderer();
  const auto channel = [](int shift) { return static_cast<Uint8>(ink::kCanvas >> shift); };
  SDL_SetRenderDrawColor(renderer, channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                         channel(IM_COL32_B_SHIFT), SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer);
  canvas_.paint(viewer, window_);
  // Last, because its buttons may open another file or draw another picture.
  show_bar("toolbar", layout.toolbar, ink::kBar, [&] { show_toolbar(viewer); });
  gui_.end_frame();
  SDL_RenderPresent(renderer);
}

}  // namespace rast8::viewer
