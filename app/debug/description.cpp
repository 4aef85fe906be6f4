// Colours and counts as text.
#include "app/debug/description.h"

#include <fmt/format.h>

namespace rast8::debug {

std::string color_text(D3DCOLOR color) { return fmt::format("{:#010x}", color); }

std::string name_or_number(const std::string& name, std::string_view kind, std::size_t index) {
  return name.empty() ? fmt::format("{} {}", kind, index) : name;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

}  // namespace rast8::debug
