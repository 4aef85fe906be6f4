// Reading the RAST8_* environment variables.
#pragma once

#include <charconv>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace rast8::d3d8 {

// Empty if the variable is not set.
inline std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

template <class Number>
std::optional<Number> parse_positive(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < 1) return std::nullopt;
  return number;
}

}  // namespace rast8::d3d8
