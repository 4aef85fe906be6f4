// A dark theme in the system's own fonts.
#include "app/viewer/window/theme.h"

#include <array>
#include <cmath>
#include <filesystem>
#include <initializer_list>
#include <string>

namespace rast8::viewer {
namespace {

struct FontFamily {
  const char* folder;
  std::array<const char*, 3> files;  // By Face.
};

constexpr std::array kDejaVu{"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"};
constexpr FontFamily kFontFamilies[] = {
    {"/usr/share/fonts/truetype/dejavu/", kDejaVu},
    {"/usr/share/fonts/TTF/", kDejaVu},
    {"/usr/share/fonts/dejavu-sans-fonts/", kDejaVu},
    {"C:/Windows/Fonts/", {"tahoma.ttf", "tahomabd.ttf", "consola.ttf"}},
    {"/System/Library/Fonts/Supplemental/", {"Verdana.ttf", "Verdana Bold.ttf", "Andale Mono.ttf"}},
};

// Latin, Greek and Cyrillic, for the names in users' files.
constexpr ImWchar kGlyphRanges[] = {0x0020, 0x017F, 0x0370, 0x04FF, 0};

// A system with none of the families gets Dear ImGui's own bitmap font.
void add_font(Face face, float scale) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.RasterizerMultiply = 1.2F;  // Light text on dark looks thinner than it is.
  for (const FontFamily& family : kFontFamilies) {
    const std::string file =
        std::string(family.folder) + family.files[static_cast<std::size_t>(face)];
    if (std::error_code error; !std::filesystem::exists(file, error)) continue;
    atlas.AddFontFromFileTTF(file.c_str(), std::round(15 * scale), &config, kGlyphRanges);
    return;
  }
  config.SizePixels = std::round(13 * scale);
  atlas.AddFontDefault(&config);
}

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

  ImGui::GetIO().Fonts->Clear();
  for (const Face face : {Face::kPlain, Face::kBold, Face::kMono}) add_font(face, scale);
}

ImFont* font(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

float em(float multiple) { return std::round(ImGui::GetFontSize() * multiple); }

}  // namespace rast8::viewer
