// The keys of a step, and the draft that they are gathered in.
#pragma once

#include "app/scene/read/reader.h"

namespace rast8::scene {

// What a step does. They are bits, so that a key can name all the kinds that it suits.
enum StepKind : unsigned {
  kNoKind = 0,
  kClearKind = 1,
  kRowsKind = 2,
  kShapeKind = 4,
  kModelKind = 8
};

// A step so far: the defaults, then its presets, then its own keys.
struct StepDraft {
  Step step;
  StepKind kind = kNoKind;
  GeometryKeys geometry;
  const Node* clear = nullptr;
  const Node* model = nullptr;
  const Node* animation = nullptr;
  const Node* expect = nullptr;
  DWORD tolerance = 0;
  bool names_lights = false;
};

// Reads each key of `table` into `draft`, over what is there.
void apply_keys(Reader& reader, const Node& table, StepDraft& draft);

// The kinds of step that a valid key suits.
unsigned kinds_of_key(std::string_view key);

}  // namespace rast8::scene
