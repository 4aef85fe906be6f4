// Small controls that the panels share. Text from users' files is never taken for a format or an
// ID.
#pragma once

#include <d3d8.h>
#include <imgui.h>

#include <optional>
#include <span>
#include <string_view>

#include "app/debug/description.h"
#include "app/viewer/window/fonts.h"
#include "app/viewer/window/theme.h"

namespace rast8::viewer {

struct Area {
  ImVec2 corner;
  ImVec2 size;

  ImVec2 far_corner() const { return {corner.x + size.x, corner.y + size.y}; }
};

// Begins a window with no frame that fills `area`. ImGui::End closes it.
void begin_area(const char* id, const Area& area, ImU32 background, ImVec2 padding,
                ImGuiWindowFlags flags = 0);

ImU32 to_ink(D3DCOLOR color);  // Opaque.

void text(std::string_view words, ImU32 color = ink::kText, Face face = Face::kPlain);
void wrapped(std::string_view words, ImU32 color = ink::kText, Face face = Face::kPlain);
// Faint, at the right end of the current line, if there is room.
void aside(std::string_view words);
void heading(std::string_view words);
void hint(std::string_view words);  // When the pointer rests on the item before.

void swatch(D3DCOLOR color);
// Round a rectangle, white in black, to be seen on any colour.
void outline(ImVec2 low, ImVec2 high);
// Labels on the left, values on the right.
void row_table(std::span<const debug::Row> rows);

// A line of a list, to be filled with text. True when it is clicked.
bool list_line(std::size_t id, bool chosen);

// A button that is lit while `on`.
bool option_button(const char* label, bool on, float width = 0);
// Buttons side by side, of which `chosen` is lit. They share `width` equally, unless it is 0.
std::optional<std::size_t> option_strip(std::span<const char* const> labels, std::size_t chosen,
                                        float width = 0);

}  // namespace rast8::viewer
