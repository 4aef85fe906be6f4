// What the debugger says, as rows that a terminal or a panel can lay out.
#pragma once

#include <d3d8.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rast8::debug {

struct Row {
  std::string label;
  std::string text;
  std::optional<D3DCOLOR> color{};  // Shown before the text.
};

// "0xff102030", as a scene file writes it.
std::string color_text(D3DCOLOR color);

// `name`, or if that is empty such as "mesh 3".
std::string name_or_number(const std::string& name, std::string_view kind, std::size_t index);

// "1 triangle", "1,626 triangles".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace rast8::debug
