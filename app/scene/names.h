// The one table of Direct3D's names, in both directions. Names have no prefix: "ZFUNC", "LESS".
#pragma once

#include <d3d8.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace rast8::scene {

struct Name {
  std::string_view text;
  DWORD value;
  // Among flags: whether it combines with any other. If not, it is one value of a field.
  bool modifier = false;
};
using Names = std::span<const Name>;

// What the 32 bits of a state mean.
enum class ValueKind {
  kBool,
  kEnum,     // One of the state's names.
  kFlags,    // Names and numbers joined by '|'.
  kInteger,  // A count or an index.
  kMask,     // An integer that reads best in hexadecimal.
  kFloat,    // The bits of a float.
  kColor,    // 0xAARRGGBB.
};

// A render state or a texture stage state.
struct StateInfo {
  std::string_view name;
  DWORD id;  // Its D3DRENDERSTATETYPE or D3DTEXTURESTAGESTATETYPE.
  ValueKind kind;
  Names values = {};  // For kEnum and kFlags.
};

std::span<const StateInfo> render_states();
std::span<const StateInfo> stage_states();

// Null if `states` has no such state.
const StateInfo* find_state(std::span<const StateInfo> states, std::string_view name);
const StateInfo* find_state(std::span<const StateInfo> states, DWORD id);

Names color_formats();  // D3DFORMAT, for textures and render targets.
Names depth_formats();  // D3DFORMAT
Names primitive_types();
Names light_types();
Names clear_flags();
Names texture_types();
Names cube_faces();
Names fvf_flags();
Names image_filters();  // D3DX_FILTER_*

std::optional<DWORD> find_value(Names names, std::string_view text);

// These write a value as a scene file would. One without a name comes back as a number.
std::string name_of(Names names, DWORD value);
std::string format_value(const StateInfo& state, DWORD value);
std::string format_name(D3DFORMAT format);
std::string fvf_name(DWORD fvf);

}  // namespace rast8::scene
