// Where each system keeps its fonts.
#include "app/viewer/window/fonts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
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

// Chinese, Japanese and Korean, which those families lack. A letter comes from the first that has
// it. They are large, so they are read only when one is wanted.
constexpr ImWchar kFirstEastAsianLetter = 0x2E80;
constexpr const char* kEastAsianFonts[] = {
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "C:/Windows/Fonts/msgothic.ttc",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
};

bool is_installed(const std::string& file) {
  std::error_code missing;
  return std::filesystem::exists(file, missing);
}

// Empty if the system has none of the families.
std::string file_of(Face face) {
  for (const FontFamily& family : kFontFamilies) {
    std::string file = std::string(family.folder) + family.files[static_cast<std::size_t>(face)];
    if (is_installed(file)) return file;
  }
  return {};
}

}  // namespace

Fonts::Fonts() {
  ImGui::GetIO().UserData = this;
  wanted_.AddRanges(ImGui::GetIO().Fonts->GetGlyphRangesDefault());
}

bool Fonts::lack_letters() const {
  return !std::ranges::equal(wanted_.UsedChars, loaded_.UsedChars);
}

void Fonts::load(float scale) {
  ImGui::GetIO().Fonts->Clear();
  loaded_ = wanted_;
  ranges_.clear();
  loaded_.BuildRanges(&ranges_);
  const bool east_asian = *std::ranges::max_element(ranges_) >= kFirstEastAsianLetter;
  for (const Face face : {Face::kPlain, Face::kBold, Face::kMono}) add(face, scale, east_asian);
}

void Fonts::add(Face face, float scale, bool east_asian) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.RasterizerMultiply = 1.2F;  // Light text on dark looks thinner than it is.
  const auto add_file = [&](const char* file, float height) {
    atlas.AddFontFromFileTTF(file, std::round(height * scale), &config, ranges_.Data);
  };

  if (const std::string file = file_of(face); !file.empty()) {
    add_file(file.c_str(), 15);
  } else {
    ImFontConfig bitmap = config;
    bitmap.SizePixels = std::round(13 * scale);
    atlas.AddFontDefault(&bitmap);
  }
  config.MergeMode = true;
  for (const char* file : kEastAsianFonts) {
    if (east_asian && is_installed(file)) add_file(file, 17);  // Their lines are airier.
  }
}

ImFont* font(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

}  // namespace rast8::viewer
