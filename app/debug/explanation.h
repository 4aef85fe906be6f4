// A pixel's history in words, for `rast8 explain` and for the viewer's panel.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/debug/debugger.h"
#include "app/debug/description.h"

namespace rast8::debug {

// One clear or primitive that covered the pixel.
struct Entry {
  Event event;
  std::string name;     // Its call's.
  int line = 0;         // Of its step in the scene file; 0 for a model.
  std::string outcome;  // Such as "cleared" or "triangle 17 failed the depth test".
  std::vector<Row> rows;

  bool rejected() const { return event.outcome != PixelEvent::Outcome::kWritten; }
};

struct Explanation {
  Pixel pixel;
  D3DCOLOR color = 0;  // What the picture has there.
  std::vector<Entry> entries;
};

// Of the debugger's latest play. Throws if the picture has no such pixel.
Explanation explain(Debugger& debugger, Pixel pixel);

std::string to_text(const Explanation& explanation);
std::string to_json(const Explanation& explanation);

}  // namespace rast8::debug
