// The one table of keys, which both runs them and fills the help.
#pragma once

#include <SDL.h>

#include <span>
#include <vector>

#include "app/viewer/viewer.h"

namespace rast8::viewer {

enum class Modifier { kNone, kShift, kControl };

struct Binding {
  SDL_Keycode key;
  void (*run)(Viewer&);
  Modifier modifier = Modifier::kNone;
};

// A line of the help. One about the mouse has no bindings.
struct HelpLine {
  const char* keys;
  const char* summary;
  std::vector<Binding> bindings{};
};

struct HelpSection {
  const char* title;
  std::vector<HelpLine> lines;
};

std::span<const HelpSection> help_sections();

void press(Viewer& viewer, const SDL_KeyboardEvent& event);

}  // namespace rast8::viewer
