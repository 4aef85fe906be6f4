// The system's own fonts, with glyphs for the letters that have been shown so far.
#pragma once

#include <imgui.h>

#include <string_view>

namespace rast8::viewer {

enum class Face { kPlain, kBold, kMono };

// Dear ImGui draws all its glyphs in advance, and names in users' files may have any of thousands.
// So text is noted as it is shown, and the fonts are loaded again when it has a new letter.
class Fonts {
 public:
  Fonts();  // For the current Dear ImGui context.
  Fonts(const Fonts&) = delete;

  // The current context's.
  static Fonts& current() { return *static_cast<Fonts*>(ImGui::GetIO().UserData); }

  void note(std::string_view text) { wanted_.AddText(text.data(), text.data() + text.size()); }
  bool lack_letters() const;
  // Fills the context's atlas, between frames.
  void load(float scale);

 private:
  void add(Face face, float scale, bool east_asian);

  ImFontGlyphRangesBuilder wanted_;
  ImFontGlyphRangesBuilder loaded_;
  ImVector<ImWchar> ranges_;  // The atlas points at them.
};

ImFont* font(Face face);

}  // namespace rast8::viewer
