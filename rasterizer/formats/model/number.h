// Reads decimal numbers. Text models are little else, so this sets the speed of loading them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/model/text.h"

namespace rast8::formats {

// Reads any number that starts at `at`, and moves `at` past it. What C libraries print for values
// that are not finite ("1.#QNAN0", "-nan(ind)", "inf") gives NaN. The result is within a few units
// of a double's last place, and the same on every machine.
std::optional<double> parse_any_number(const char*& at, const char* end);

// The same, with a short cut for up to 15 digits and no exponent.
inline std::optional<double> parse_number(const char*& at, const char* end) {
  static constexpr double kPowers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  const char* p = at;
  std::uint64_t digits = 0;
  const auto read_digits = [&] {
    const char* const first = p;
    for (; p < end && is_digit(*p); ++p) digits = digits * 10 + static_cast<unsigned>(*p - '0');
    return p - first;
  };
  const bool negative = p < end && *p == '-';
  p += negative;
  const auto whole = read_digits();
  p += p < end && *p == '.';
  const auto decimals = read_digits();
  if (whole == 0 || whole + decimals > 15 || (p < end && (is_letter(*p) || *p == '#'))) {
    return parse_any_number(at, end);
  }
  at = p;
  const double value = static_cast<double>(static_cast<std::int64_t>(digits)) / kPowers[decimals];
  return negative ? -value : value;
}

// By repeated squaring, which unlike the C library's pow gives the same bits on every machine.
double integer_power(double base, int exponent);

// Zero for what a float cannot hold, so that no NaN or infinity enters a model.
inline float finite_float(double value) {
  constexpr double kLargestFloat = 3.4028234663852886e38;
  return value >= -kLargestFloat && value <= kLargestFloat ? static_cast<float>(value) : 0;
}

// A field that is one number and nothing else. Throws an Error otherwise.
float parse_field(std::string_view field);

}  // namespace rast8::formats
