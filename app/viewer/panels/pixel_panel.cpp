// The chosen pixel, its neighbours, and its history.
#include <fmt/format.h>

#include "app/viewer/panels/panels.h"

namespace rast8::viewer {
namespace {

// The pixels round `centre`, enlarged. A click on one chooses it.
void show_loupe(Viewer& viewer, debug::Pixel centre) {
  constexpr int kReach = 3;
  const float cell = em(0.85F);
  const bool clicked =
      ImGui::InvisibleButton("loupe", {cell * (2 * kReach + 1), cell * (2 * kReach + 1)});
  const ImVec2 corner = ImGui::GetItemRectMin();
  const auto cell_corner = [&](int x, int y) {
    return ImVec2(corner.x + cell * static_cast<float>(x - centre.x + kReach),
                  corner.y + cell * static_cast<float>(y - centre.y + kReach));
  };

  const Picture& picture = viewer.session.view().picture;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (int y = std::max(centre.y - kReach, 0); y <= centre.y + kReach && y < picture.height; ++y) {
    for (int x = std::max(centre.x - kReach, 0); x <= centre.x + kReach && x < picture.width; ++x) {
      const ImVec2 low = cell_corner(x, y);
      const ImVec2 high = cell_corner(x + 1, y + 1);
      list.AddRectFilled(low, high, to_ink(picture.at(x, y)));
      if (clicked && ImGui::IsMouseHoveringRect(low, high)) viewer.pick({x, y});
    }
  }
  list.AddRect(corner, ImGui::GetItemRectMax(), ink::kHovered);
  outline(cell_corner(centre.x, centre.y), cell_corner(centre.x + 1, centre.y + 1));
}

void show_summary(Viewer& viewer, const debug::Explanation& explanation) {
  const debug::Pixel pixel = explanation.pixel;
  show_loupe(viewer, pixel);
  ImGui::SameLine(0, em(1));
  ImGui::BeginGroup();
  text(fmt::format("Pixel {},{}", pixel.x, pixel.y), ink::kText, Face::kBold);
  std::vector<debug::Row> rows{{"Colour", "", explanation.color}};
  if (const auto expected = viewer.session.reference_at(pixel)) {
    rows.push_back({"Reference", "", expected});
  }
  row_table(rows);
  if (ImGui::Button("Magnify")) viewer.go_to(pixel);
  ImGui::SameLine();
  if (ImGui::Button("Copy")) {
    SDL_SetClipboardText(debug::to_text(explanation).c_str());
    viewer.notify("Copied the history");
  }
  hint("Copy the history as text");
  ImGui::EndGroup();
}

void show_entry(Viewer& viewer, const debug::Entry& entry, std::size_t index) {
  ImGui::Separator();
  if (list_line(index, false)) viewer.stop_at_call(entry.event.call);
  hint("Stop at this call, and show its state");
  text(fmt::format("Call {}", entry.event.call), ink::kAccent, Face::kBold);
  ImGui::SameLine();
  text(entry.name, ink::kText, Face::kBold);
  if (entry.line != 0) aside(fmt::format("line {}", entry.line));
  if (entry.event.kind == PixelEvent::Kind::kFragment) {
    text(entry.outcome, entry.rejected() ? ink::kBad : ink::kGood);
  }
  row_table(entry.rows);
}

}  // namespace

void show_pixel_panel(Viewer& viewer) {
  const debug::Explanation* explanation = viewer.session.explanation();
  if (explanation == nullptr) {
    return wrapped(
        "Click a pixel of the picture to see each clear and primitive that covered it, "
        "and what the pipeline made of them.",
        ink::kFaint);
  }
  show_summary(viewer, *explanation);
  ImGui::BeginChild("history");
  if (explanation->entries.empty()) wrapped("No clear or primitive covers it.", ink::kFaint);
  for (std::size_t i = 0; i < explanation->entries.size(); ++i) {
    show_entry(viewer, explanation->entries[i], i);
  }
  ImGui::EndChild();
}

}  // namespace rast8::viewer
