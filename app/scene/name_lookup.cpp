// From names to values and back.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <vector>

#include "app/scene/names.h"

namespace rast8::scene {
namespace {

template <class Entry, class Key>
const Entry* find_entry(std::span<const Entry> entries, Key Entry::* member, const Key& key) {
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const Entry& entry) { return entry.*member == key; });
  return found == entries.end() ? nullptr : &*found;
}

// Some names are values of a field of several bits, such as XYZB1 or TFACTOR, so of those that fit
// the largest is taken first.
std::string flag_names(Names names, DWORD value) {
  DWORD rest = value;
  std::vector<const Name*> parts;
  for (;;) {
    const Name* best = nullptr;
    for (const Name& name : names) {
      const bool fits = name.value != 0 && (name.value & ~rest) == 0;
      if (fits && (!best || name.value > best->value)) best = &name;
    }
    if (!best) break;
    parts.push_back(best);
    rest &= ~best->value;
  }
  // A field's name for zero, such as DIFFUSE, opens its table and goes with modifiers alone.
  const auto is_modifier = [](const Name* name) { return name->modifier; };
  if (names[0].value == 0 && rest == 0 && std::all_of(parts.begin(), parts.end(), is_modifier)) {
    parts.push_back(names.data());
  }
  std::sort(parts.begin(), parts.end());  // Into the table's order.

  std::string text;
  for (const Name* part : parts) text += (text.empty() ? "" : " | ") + std::string(part->text);
  if (rest != 0 || text.empty()) text += (text.empty() ? "" : " | ") + std::to_string(rest);
  return text;
}

}  // namespace

const StateInfo* find_state(std::span<const StateInfo> states, std::string_view name) {
  return find_entry(states, &StateInfo::name, name);
}

const StateInfo* find_state(std::span<const StateInfo> states, DWORD id) {
  return find_entry(states, &StateInfo::id, id);
}

std::optional<DWORD> find_value(Names names, std::string_view text) {
  const Name* name = find_entry(names, &Name::text, text);
  return name ? std::optional(name->value) : std::nullopt;
}

std::string name_of(Names names, DWORD value) {
  const Name* name = find_entry(names, &Name::value, value);
  return name ? std::string(name->text) : std::to_string(value);
}

std::string format_value(const StateInfo& state, DWORD value) {
  switch (state.kind) {
    case ValueKind::kBool: return value != 0 ? "true" : "false";
    case ValueKind::kEnum: return name_of(state.values, value);
    case ValueKind::kFlags: return flag_names(state.values, value);
    case ValueKind::kFloat: return fmt::format("{}", std::bit_cast<float>(value));
    case ValueKind::kMask:
    case ValueKind::kColor: return fmt::format("0x{:08x}", value);
    case ValueKind::kInteger: break;
  }
  return std::to_string(value);
}

std::string format_name(D3DFORMAT format) {
  if (format == D3DFMT_UNKNOWN) return "NONE";
  const auto value = static_cast<DWORD>(format);
  const bool is_depth = find_entry(depth_formats(), &Name::value, value) != nullptr;
  return name_of(is_depth ? depth_formats() : color_formats(), value);
}

std::string fvf_name(DWORD fvf) { return flag_names(fvf_flags(), fvf); }

}  // namespace rast8::scene
