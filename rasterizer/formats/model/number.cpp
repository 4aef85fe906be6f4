// The rarer spellings of numbers.
#include "formats/model/number.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "formats/file/error.h"

namespace rast8::formats {
namespace {

// Removes the first character of `text` if it is one of `any`.
bool take_one_of(std::string_view& text, std::string_view any) {
  if (text.empty() || any.find(text[0]) == any.npos) return false;
  text.remove_prefix(1);
  return true;
}

bool take_minus(std::string_view& text) {
  const bool negative = text.starts_with('-');
  take_one_of(text, "+-");
  return negative;
}

bool take_non_finite(std::string_view& text) {
  for (const std::string_view word : {"1.#ind", "1.#inf", "1.#qnan", "1.#snan", "nan(ind)",
                                      "nan(snan)", "nan", "infinity", "inf"}) {
    if (!starts_ignoring_case(text, word)) continue;
    text.remove_prefix(word.size());
    while (take_one_of(text, "0")) continue;
    return true;
  }
  return false;
}

int take_exponent(std::string_view& text) {
  std::string_view rest = text;
  if (!take_one_of(rest, "eE")) return 0;
  const bool negative = take_minus(rest);
  if (rest.empty() || !is_digit(rest[0])) return 0;
  int exponent = 0;
  for (; !rest.empty() && is_digit(rest[0]); rest.remove_prefix(1)) {
    exponent = std::min(exponent * 10 + (rest[0] - '0'), 100'000);
  }
  text = rest;
  return negative ? -exponent : exponent;
}

double times_power_of_ten(double value, int exponent) {
  const double power = integer_power(10, std::min(std::abs(exponent), 300));
  return exponent < 0 ? value / power : value * power;
}

std::optional<double> take_magnitude(std::string_view& text) {
  constexpr std::int64_t kEnoughDigits = 100'000'000'000'000'000;
  std::int64_t digits = 0;
  int exponent = 0;
  bool any = false;
  for (bool fraction = false; !text.empty(); text.remove_prefix(1)) {
    if (text[0] == '.' && !fraction) {
      fraction = true;
      continue;
    }
    if (!is_digit(text[0])) break;
    any = true;
    if (digits < kEnoughDigits) {
      digits = digits * 10 + (text[0] - '0');
      exponent -= fraction;
    } else {
      exponent += !fraction;
    }
  }
  if (!any) return std::nullopt;
  exponent += take_exponent(text);
  take_one_of(text, "fF");
  return times_power_of_ten(static_cast<double>(digits), exponent);
}

}  // namespace

double integer_power(double base, int exponent) {
  double power = 1;
  for (int bits = exponent; bits != 0; bits /= 2, base *= base) {
    if (bits % 2 != 0) power *= base;
  }
  return exponent < 0 ? 1 / power : power;
}

std::optional<double> parse_any_number(const char*& at, const char* end) {
  std::string_view text(at, end);
  const bool negative = take_minus(text);
  const std::optional<double> magnitude =
      take_non_finite(text) ? std::numeric_limits<double>::quiet_NaN() : take_magnitude(text);
  const bool is_word = !text.empty() && (is_letter(text[0]) || text[0] == '_');
  if (!magnitude || is_word) return std::nullopt;
  at = text.data();
  return negative ? -*magnitude : *magnitude;
}

float parse_field(std::string_view field) {
  const char* at = field.data();
  const char* const end = at + field.size();
  const std::optional<double> value = parse_number(at, end);
  if (value && at == end) return finite_float(*value);
  const bool has_comma = field.find(',') != field.npos;
  throw Error(ErrorKind::kInvalidData,
              "expected a number, but found " + (field.empty() ? "nothing" : in_quotes(field)) +
                  (has_comma ? " (decimals take a point, and blanks separate numbers)" : ""));
}

}  // namespace rast8::formats
