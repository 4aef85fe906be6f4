// What floats over the picture: errors and warnings, a channel's legend, and the help.
#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/keys.h"
#include "app/viewer/panels/panels.h"

namespace rast8::viewer {
namespace {

// `pivot` is the point of the card that lies at `place`, from 0 to 1 across and down.
void begin_card(const char* id, ImVec2 place, ImVec2 pivot, ImVec2 largest, ImU32 border) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSizeConstraints({0, 0}, largest);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.4F));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ink::kBar);
  ImGui::PushStyleColor(ImGuiCol_Border, border);
  ImGui::Begin(
      id, nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar(2);
}

void help_column(std::span<const HelpSection> sections, float key_width) {
  ImGui::BeginGroup();
  for (const HelpSection& section : sections) {
    heading(section.title);
    for (const HelpLine& line : section.lines) {
      text(line.keys, ink::kAccent);
      ImGui::SameLine(key_width);
      text(line.summary);
    }
  }
  ImGui::EndGroup();
}

}  // namespace

void show_problems(const Viewer& viewer, const Area& canvas) {
  constexpr std::size_t kMostWarnings = 3;
  const Session& session = viewer.session;
  const std::vector<std::string>& warnings = session.scene().warnings;
  const bool refused = viewer.notice && viewer.notice->failure;
  const bool failed = refused || !session.error().empty();
  if (!failed && warnings.empty()) return;

  const float margin = em(0.8F);
  begin_card("problems", {canvas.corner.x + margin, canvas.corner.y + margin}, {0, 0},
             {canvas.size.x - 2 * margin, canvas.size.y / 2}, failed ? ink::kBad : ink::kControl);
  ImGui::PushTextWrapPos(canvas.size.x - 4 * margin);
  if (refused) {
    text(viewer.notice->text, ink::kBad, Face::kMono);
  } else if (failed) {
    text(session.error(), ink::kBad, Face::kMono);
    text("This is the last good picture. Saving the file loads it again.", ink::kFaint);
  } else {
    for (std::size_t i = 0; i < std::min(warnings.size(), kMostWarnings); ++i) {
      text(warnings[i], ink::kWarning);
    }
    if (warnings.size() > kMostWarnings) text("The Scene panel lists the rest.", ink::kFaint);
  }
  ImGui::PopTextWrapPos();
  ImGui::End();
}

void show_legend(Viewer& viewer, const Area& canvas) {
  const ChannelView& view = viewer.session.view();
  if (view.caption.empty()) return;

  const float margin = em(0.8F);
  begin_card("legend", {canvas.corner.x + margin, canvas.far_corner().y - margin}, {0, 1},
             {canvas.size.x - 2 * margin, canvas.size.y / 2}, ink::kControl);
  ImGui::PushTextWrapPos(canvas.size.x - 4 * margin);
  text(view.caption);
  ImGui::PopTextWrapPos();
  for (const ChannelView::Key& key : view.keys) {
    const float right =
        ImGui::GetItemRectMax().x + em(3) + ImGui::CalcTextSize(key.meaning.c_str()).x;
    if (right < canvas.far_corner().x - 2 * margin) ImGui::SameLine(0, em(1));
    swatch(key.color);
    ImGui::SameLine(0, em(0.35F));
    text(key.meaning, ink::kFaint);
  }
  if (view.worst && ImGui::Button("Go to the worst pixel")) viewer.go_to(*view.worst);
  ImGui::End();
}

void show_help(Viewer& viewer) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.6F), em(1)});
  begin_card("help", {screen.x / 2, screen.y / 2}, {0.5F, 0.5F}, screen, ink::kHovered);
  ImGui::PopStyleVar();
  const std::span<const HelpSection> sections = help_sections();
  const bool fits_two_columns = screen.x >= em(53);
  help_column(sections.first(fits_two_columns ? sections.size() / 2 : sections.size()), em(10.5F));
  if (fits_two_columns) {
    ImGui::SameLine(0, em(3));
    help_column(sections.subspan(sections.size() / 2), em(6.5F));
  }
  if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    viewer.show_help = false;
  }
  ImGui::End();
}

}  // namespace rast8::viewer
