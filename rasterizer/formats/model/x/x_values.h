// Reads the values of one object of a .x file, text or binary.
//
// Exporters agree on the order of values and on nothing between them. So commas and semicolons
// count as blanks: the counts in the data give its shape, and the object's end closes any list.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "formats/model/number.h"
#include "formats/model/x/x_binary.h"
#include "formats/model/x/x_file.h"
#include "formats/model/x/x_text.h"

namespace rast8::formats {

// Each call throws an Error if the next value is missing or of another kind.
class XValues {
 public:
  XValues(const XFile& file, const XObject& object);

  // Whether a value is left.
  bool more() {
    if (is_binary_) return !token_.data.empty() || next_token();
    at_ = past_separators();
    return at_ < end_ && ((*at_ != '#' && *at_ != '/') || skip_comments());
  }

  double any_number() {
    double value = 0;
    const char* const after =
        is_binary_ ? nullptr : parse_plain_number(past_separators(), end_, value);
    if (!after) return other_number();
    at_ = after;
    return value;
  }

  float number() { return finite_float(any_number()); }
  Vec3 vector() { return {number(), number(), number()}; }

  template <std::size_t kSize>
  std::array<float, kSize> numbers() {
    std::array<float, kSize> values;
    for (float& value : values) value = number();
    return values;
  }

  // A negative one wraps round, as some exporters print a DWORD with a sign.
  std::uint32_t integer() {
    if (is_binary_) return any_integer();
    const char* at = past_separators();
    std::uint32_t value = 0;
    if (take_digits(at, end_, value) > 9 || at == end_ || !kSeparators.has(*at))
      return any_integer();
    at_ = at;
    return value;
  }

  // An integer below `limit`, which counts things called `what`.
  std::uint32_t index(std::size_t limit, const char* what) {
    const std::uint32_t value = integer();
    if (value >= limit) fail_index(value, limit, what);
    return value;
  }

  // The count of a list of `what`, refused if the rest of the file is too small to hold it.
  std::uint32_t count(std::size_t values_each, const char* what);
  void check_count(std::uint32_t count, std::size_t values_each, const char* what) const;
  // No more values than this are left.
  std::size_t most_left() const;

  std::string string();

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  static constexpr CharSet kSeparators{",;{}"};

  const char* past_separators() const {
    const char* at = at_;
    while (at < end_ && kSeparators.has(*at)) ++at;
    return at;
  }

  std::size_t offset() const;
  bool skip_comments();
  bool next_token();
  double binary_number();
  // Any but a plain one in text.
  double other_number();
  std::uint32_t any_integer();
  [[noreturn]] void fail_expecting(const char* what);
  [[noreturn]] void fail_index(std::uint32_t index, std::size_t limit, const char* what) const;

  const XFile& file_;
  const XObject& object_;
  const bool is_binary_;
  const char* at_;
  const char* const end_;
  XToken token_{};  // What is left of the latest binary token.
};

}  // namespace rast8::formats
