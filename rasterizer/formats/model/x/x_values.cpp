// The binary side of XValues, and its rarer cases.
#include "formats/model/x/x_values.h"

#include <algorithm>
#include <utility>

#include "base/channels.h"

namespace rast8::formats {

XValues::XValues(const XFile& file, const XObject& object)
    : file_(file),
      object_(object),
      is_binary_(file.syntax().is_binary),
      at_(file.contents().data() + object.values_begin),
      end_(file.contents().data() + object.values_end) {}

std::size_t XValues::offset() const {
  return static_cast<std::size_t>(at_ - file_.contents().data()) - token_.data.size();
}

bool XValues::skip_comments() {
  for (const char* before = nullptr; before != at_;) {
    before = at_;
    at_ = std::find_if(skip_comment(at_, end_), end_, [](char c) { return !kSeparators.has(c); });
  }
  return at_ < end_;
}

bool XValues::next_token() {
  while (token_.kind != XTokenKind::kString && token_.data.empty() && at_ < end_) {
    std::size_t after = offset();
    token_ = read_x_token(file_, after);
    at_ = file_.contents().data() + after;
    if (token_.kind == XTokenKind::kGuid) token_ = {};
  }
  return token_.kind == XTokenKind::kString || !token_.data.empty();
}

double XValues::binary_number() {
  const auto take = [&]<class Number>(Number) -> double {
    const auto number = load_unaligned<Number>(token_.data.data());
    token_.data.remove_prefix(sizeof number);
    return number;
  };
  switch (token_.kind) {
    case XTokenKind::kInteger:
    case XTokenKind::kIntegerList: return take(std::uint32_t{});
    case XTokenKind::kFloatList: return file_.syntax().float_size == 8 ? take(0.0) : take(0.0f);
    default: fail_expecting("a number");
  }
}

double XValues::other_number() {
  if (!more()) fail_expecting("a number");
  if (is_binary_) return binary_number();
  const std::optional<double> value = parse_number(at_, end_);
  if (!value) fail_expecting("a number");
  return *value;
}

std::uint32_t XValues::any_integer() {
  const double value = any_number();
  const bool fits = value >= -0x1p31 && value < 0x1p32;
  if (!fits) fail("a count or an index does not fit in 32 bits");
  const auto whole = static_cast<std::int64_t>(value);
  if (static_cast<double>(whole) != value) {
    fail("expected a whole number, but found a fraction: an earlier count may be wrong");
  }
  return static_cast<std::uint32_t>(whole);
}

std::size_t XValues::most_left() const {
  const std::size_t bytes = object_.values_end - offset();
  return is_binary_ ? bytes / 4 : (bytes + 1) / 2;
}

void XValues::check_count(std::uint32_t count, std::size_t values_each, const char* what) const {
  const std::size_t bytes_left = file_.contents().size() - offset();
  if (std::uint64_t{count} * values_each > bytes_left) {
    fail("the count of " + std::string(what) + ", " + std::to_string(count) +
         ", is more than the " + std::to_string(bytes_left) + " bytes left can hold");
  }
}

std::uint32_t XValues::count(std::size_t values_each, const char* what) {
  const std::uint32_t value = integer();
  check_count(value, values_each, what);
  return value;
}

std::string XValues::string() {
  if (!more() || (is_binary_ && token_.kind != XTokenKind::kString)) fail_expecting("a string");
  if (is_binary_) return file_.decode(std::exchange(token_, {}).data);
  const bool is_quoted = *at_ == '"';
  const char* const first = at_ + is_quoted;
  const char* const last = std::find(first, end_, is_quoted ? '"' : ';');
  at_ = last + (last < end_);
  return std::string(is_quoted ? std::string_view(first, last) : trimmed({first, last}));
}

void XValues::fail(const std::string& cause) const {
  file_.fail(offset(), "in " + describe(object_) + ": " + cause);
}

void XValues::fail_expecting(const char* what) {
  const std::string expected = "expected " + std::string(what);
  if (!more()) fail(expected + ", but its values end here");
  if (is_binary_) fail(expected);
  const char* const last = std::find_if(at_, end_, [](char c) { return kSeparators.has(c); });
  fail(expected + ", but found " + in_quotes({at_, last}));
}

void XValues::fail_index(std::uint32_t index, std::size_t limit, const char* what) const {
  fail("index " + std::to_string(index) + " is out of range, as there are " +
       std::to_string(limit) + " " + what);
}

}  // namespace rast8::formats
