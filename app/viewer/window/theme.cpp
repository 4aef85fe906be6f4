// A dark theme.
#include "app/viewer/window/theme.h"

#include <cmath>
#include <initializer_list>

namespace rast8::viewer {
namespace {

void set_colors(ImGuiStyle& style) {
  const auto paint = [&style](ImU32 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  paint(ink::kText, {ImGuiCol_Text});
  paint(ink::kFaint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(ink::kPanel, {ImGuiCol_WindowBg});
  paint(ink::kBar, {ImGuiCol_PopupBg});
  paint(ink::kControl, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator});
  paint(ink::kHovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                        ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
  paint(ink::kChosen, {ImGuiCol_ButtonActive, ImGuiCol_SliderGrab});
  paint(ink::kChosenLine, {ImGuiCol_Header, ImGuiCol_HeaderActive});
  paint(ink::kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
  paint(0, {ImGuiCol_ScrollbarBg});
}

}  // namespace

void apply_theme(float scale) {
  ImGuiStyle style;
  set_colors(style);
  style.WindowPadding = {12, 10};
  style.FramePadding = {9, 4};
  style.ItemSpacing = {8, 6};
  style.ItemInnerSpacing = {6, 4};
  style.CellPadding = {4, 2};
  style.IndentSpacing = 14;
  style.ScrollbarSize = 11;
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
  style.ScaleAllSizes(scale);
  ImGui::GetStyle() = style;
}

float em(float multiple) { return std::round(ImGui::GetFontSize() * multiple); }

}  // namespace rast8::viewer
