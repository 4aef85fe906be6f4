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

// Takes the digits at `at` into `value`, which wraps round, and returns how many there were.
template <class Unsigned>
std::ptrdiff_t take_digits(const char*& at, const char* end, Unsigned& value) {
  const char* const first = at;
  for (; at < end && is_digit(*at); ++at) value = value * 10 + static_cast<unsigned>(*at - '0');
  return at - first;
}

// Reads the usual kind of number, with up to 15 digits and no exponent, and returns its end. For
// anything else it returns null. The result is the nearest double.
inline const char* parse_plain_number(const char* at, const char* end, double& value) {
  static constexpr double kPowers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  std::uint64_t digits = 0;
  const bool negative = at < end && *at == '-';
  if (negative) ++at;
  const auto whole = take_digits(at, end, digits);
  if (at < end && *at == '.') ++at;
  const auto decimals = take_digits(at, end, digits);
  if (whole == 0 || whole + decimals > 15 || (at < end && (is_letter(*at) || *at == '#'))) {
    return nullptr;
  }
  value = static_cast<double>(static_cast<std::int64_t>(digits)) / kPowers[decimals];
  if (negative) value = -value;
  return at;
}

// As parse_any_number, by the short cut where it can.
inline std::optional<double> parse_number(const char*& at, const char* end) {
  double value = 0;
  const char* const after = parse_plain_number(at, end, value);
  if (!after) return parse_any_number(at, end);
  at = after;
  return value;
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
