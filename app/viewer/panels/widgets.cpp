// The shared controls.
#include "app/viewer/panels/widgets.h"

#include <algorithm>
#include <cmath>

namespace rast8::viewer {
namespace {

void row_value(const debug::Row& row) {
  if (!row.color) return wrapped(row.text, ink::kText, Face::kMono);
  swatch(*row.color);
  ImGui::SameLine();
  text(debug::color_text(*row.color), ink::kText, Face::kMono);
  if (row.text.empty()) return;
  const float room = ImGui::GetContentRegionAvail().x - em(7.5F);
  if (ImGui::CalcTextSize(row.text.c_str()).x < room) ImGui::SameLine();
  wrapped(row.text, ink::kFaint);
}

}  // namespace

void begin_area(const char* id, const Area& area, ImU32 background, ImVec2 padding,
                ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(area.corner);
  ImGui::SetNextWindowSize(area.size);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, background);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
}

ImU32 to_ink(D3DCOLOR color) {
  return IM_COL32(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF, 0xFF);
}

void text(std::string_view words, ImU32 color, Face face) {
  Fonts::current().note(words);
  ImGui::PushFont(font(face));
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void wrapped(std::string_view words, ImU32 color, Face face) {
  ImGui::PushTextWrapPos();
  text(words, color, face);
  ImGui::PopTextWrapPos();
}

void aside(std::string_view words) {
  ImGui::SameLine();
  const float spare = ImGui::GetContentRegionAvail().x -
                      ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
  if (spare < 0) return ImGui::NewLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::floor(spare));
  text(words, ink::kFaint);
}

void heading(std::string_view words) {
  if (ImGui::GetCursorPosY() > em(1)) ImGui::Dummy({0, em(0.3F)});
  text(words, ink::kText, Face::kBold);
}

void hint(std::string_view words) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  ImGui::BeginTooltip();
  text(words);
  ImGui::EndTooltip();
}

void swatch(D3DCOLOR color) {
  ImGui::Dummy({em(1), em(1)});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), to_ink(color));
  list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), IM_COL32(255, 255, 255, 60));
}

void outline(ImVec2 low, ImVec2 high) {
  float gap = 0;
  for (const ImU32 color : {IM_COL32_BLACK, IM_COL32_WHITE, IM_COL32_WHITE, IM_COL32_BLACK}) {
    ImGui::GetWindowDrawList()->AddRect({low.x - gap, low.y - gap}, {high.x + gap, high.y + gap},
                                        color);
    ++gap;
  }
}

void row_table(std::span<const debug::Row> rows) {
  float label_width = em(6.4F);
  for (const debug::Row& row : rows) {
    label_width = std::max(label_width, ImGui::CalcTextSize(row.label.c_str()).x);
  }
  const float value_column = ImGui::GetCursorPosX() + label_width + em(0.7F);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.45F), em(0.2F)});
  for (const debug::Row& row : rows) {
    text(row.label, ink::kFaint);
    ImGui::SameLine();
    ImGui::SetCursorPosX(value_column);
    ImGui::BeginGroup();
    row_value(row);
    ImGui::EndGroup();
  }
  ImGui::PopStyleVar();
  ImGui::Dummy({0, 0});
}

bool list_line(std::size_t id, bool chosen) {
  ImGui::PushID(static_cast<int>(id));
  const float start = ImGui::GetCursorPosX();
  const bool clicked = ImGui::Selectable("##line", chosen);
  ImGui::SameLine();
  ImGui::SetCursorPosX(start);
  ImGui::PopID();
  return clicked;
}

bool option_button(const char* label, bool on, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, on ? ink::kChosen : ink::kControl);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? ink::kChosen : ink::kHovered);
  const bool clicked = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor(2);
  return clicked;
}

std::optional<std::size_t> option_strip(std::span<const char* const> labels, std::size_t chosen,
                                        float width) {
  const float gap = em(0.13F);
  const float each =
      width > 0 ? std::floor((width + gap) / static_cast<float>(labels.size())) - gap : 0;
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    if (option_button(labels[i], i == chosen, each)) clicked = i;
  }
  return clicked;
}

}  // namespace rast8::viewer
