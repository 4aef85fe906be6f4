// Option values from text.
#include "app/cli/arguments.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>

#include "formats/file/path.h"
#include "formats/model/number.h"

namespace rast8::cli {
namespace {

constexpr double kLargestNumber = 1e30;  // Any that is accepted fits a float.

[[noreturn]] void reject(std::string_view text, std::string_view expected) {
  throw std::invalid_argument("expected " + std::string(expected) + ", found " +
                              formats::in_quotes(text));
}

template <class Number>
bool parse_whole(std::string_view text, Number& number) {
  const char* at = text.data();
  const char* const end = at + text.size();
  if constexpr (std::is_floating_point_v<Number>) {
    const std::optional<double> parsed = formats::parse_number(at, end);
    const bool fits = parsed && std::abs(*parsed) <= kLargestNumber;
    if (fits) number = static_cast<Number>(*parsed);
    return fits && at == end;
  } else {
    const auto [stop, error] = std::from_chars(at, end, number);
    return error == std::errc() && stop == end;
  }
}

template <class Number, std::size_t N>
std::array<Number, N> parse_list(std::string_view text, char separator, std::string_view expected) {
  std::array<Number, N> numbers{};
  std::string_view rest = text;
  for (std::size_t i = 0; i < N; ++i) {
    const std::string_view part = i + 1 < N ? rest.substr(0, rest.find(separator)) : rest;

    if (!parse_whole(part, numbers[i])) reject(text, expected);
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
  }
  return numbers;
}

}  // namespace

std::filesystem::path parse_path(std::string_view text) {
  if (text.empty()) reject(text, "a path");
  return formats::path_from_utf8(text);
}

double parse_number(std::string_view text) {
  return parse_list<double, 1>(text, ' ', "a number")[0];
}

double parse_positive(std::string_view text) {
  const double number = parse_number(text);
  if (number < 1 / kLargestNumber) reject(text, "a number above 0");
  return number;
}

double parse_fov(std::string_view text) {
  const double degrees = parse_positive(text);
  if (degrees >= 180) reject(text, "an angle below 180 degrees");
  return degrees;
}

scene::Size parse_size(std::string_view text) {
  constexpr std::string_view kForm = "WIDTHxHEIGHT, each from 1 to the limit of 8192";
  const auto [width, height] = parse_list<std::uint32_t, 2>(text, 'x', kForm);
  if (std::min(width, height) < 1 || std::max(width, height) > scene::kMaxSide) reject(text, kForm);
  return {width, height};
}

debug::Pixel parse_pixel(std::string_view text) {
  const auto [x, y] = parse_list<int, 2>(text, ',', "X,Y");
  return {x, y};
}

scene::Vector3 parse_vector(std::string_view text) {
  return parse_list<float, 3>(text, ',', "X,Y,Z");
}

std::pair<std::uint32_t, std::uint32_t> parse_range(std::string_view text) {
  const auto [first, last] = parse_list<std::uint32_t, 2>(text, '-', "FIRST-LAST");
  return {first, last};
}

PixelRect parse_rect(std::string_view text) {
  constexpr std::string_view kForm = "X,Y,WIDTH,HEIGHT";
  const auto [x, y, width, height] = parse_list<int, 4>(text, ',', kForm);
  if (std::min(x, y) < 0 || std::min(width, height) < 1) reject(text, kForm);
  return {x, y, width, height};
}

double parse_percentage(std::string_view text) {
  constexpr std::string_view kForm = "a percentage from 0% to 100%";
  if (!text.ends_with('%')) reject(text, kForm);
  const double percent = parse_list<double, 1>(text.substr(0, text.size() - 1), ' ', kForm)[0];
  if (percent < 0 || percent > 100) reject(text, kForm);
  return percent / 100;
}

std::pair<std::size_t, double> parse_budget(std::string_view text) {
  if (text.ends_with('%')) return {0, parse_percentage(text)};
  return {parse_list<std::uint32_t, 1>(text, ' ', "a number of pixels or a percentage")[0], 0};
}

}  // namespace rast8::cli
