// Finds the objects of a text .x file. Values are only stepped over here.
#include "formats/model/x/x_text.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "formats/model/number.h"
#include "formats/model/x/x_tree.h"

namespace rast8::formats {
namespace {

constexpr CharSet kPlainValueChars("0123456789+-.,;");
constexpr CharSet kWordEnds("{}<\";,/#");

std::optional<XGuid> parse_guid(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return c == '-' || is_blank(c); });
  if (digits.size() != 32) return std::nullopt;
  constexpr std::size_t kPlaces[] = {3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15};
  XGuid guid;
  for (std::size_t i = 0; i < guid.size(); ++i) {
    const char* const pair = &digits[2 * i];
    if (std::from_chars(pair, pair + 2, guid[kPlaces[i]], 16).ptr != pair + 2) return std::nullopt;
  }
  return guid;
}

class XTextScanner {
 public:
  XTextScanner(const XFile& file, std::size_t start, XTreeBuilder& tree)
      : file_(file),
        tree_(tree),
        begin_(file.contents().data()),
        end_(begin_ + file.contents().size()),
        at_(begin_ + start) {}

  void scan() {
    while (skip_plain_values()) {
      if (skip_rest_of_number() || skip_one_comment()) continue;
      switch (*at_) {
        case '"': skip_past('"', "a string"); break;
        case '{': scan_reference_or_group(); break;
        case '}': tree_.close(offset(at_++)); break;
        case '<': skip_past('>', "a GUID"); break;
        default: scan_object_or_word();
      }
    }
  }

 private:
  // What stands before an object's opening brace, or between a reference's braces.
  struct Label {
    std::string_view name;
    std::optional<XGuid> guid;
  };

  std::size_t offset(const char* at) const { return static_cast<std::size_t>(at - begin_); }
  bool next_is(char c) const { return at_ < end_ && *at_ == c; }

  // Nearly all of a large file passes through here.
  bool skip_plain_values() {
    const char* at = at_;
    const auto eight_are_plain = [&] {
      bool plain = true;
      for (int i = 0; i < 8; ++i) plain &= kPlainValueChars.has(at[i]);
      return plain;
    };
    while (end_ - at >= 8 && eight_are_plain()) at += 8;
    while (at < end_ && kPlainValueChars.has(*at)) ++at;
    at_ = at;
    return at < end_;
  }

  // We stop at the e of 1e-5, the # of 1.#INF and the n of nan.
  bool skip_rest_of_number() {
    const char* number = at_;
    while (is_digit(number[-1]) || number[-1] == '.') --number;
    if (!parse_any_number(number, end_) || number <= at_) return false;
    at_ = number;
    return true;
  }

  bool skip_one_comment() { return std::exchange(at_, skip_comment(at_, end_)) != at_; }

  void skip_blanks_and_comments() {
    do {
      at_ = std::find_if_not(at_, end_, is_blank);
    } while (skip_one_comment());
  }

  // From an opening mark to just after `closing`. Returns what lies between.
  std::string_view skip_past(char closing, const char* what) {
    const char* const last = std::find(at_ + 1, end_, closing);
    if (last == end_) file_.fail(offset(at_), std::string(what) + " is never closed");
    return {std::exchange(at_, last + 1) + 1, last};
  }

  std::optional<XGuid> read_optional_guid() {
    skip_blanks_and_comments();
    if (!next_is('<')) return std::nullopt;
    const std::optional<XGuid> guid = parse_guid(skip_past('>', "a GUID"));
    skip_blanks_and_comments();
    return guid;
  }

  // Exporters copy the modeller's names as they are, so a name is all that its line holds before
  // `brace`. Where that brace is on the same line, even a # is part of it: "Material #25".
  std::string_view read_name(char brace) {
    if (next_is('"')) return skip_past('"', "a string");
    const char* const first = at_;
    const char* hash = nullptr;
    for (; at_ < end_ && !is_line_end(*at_); ++at_) {
      if (*at_ == '#') {
        if (!hash) hash = at_;
      } else if (std::string_view("{}<;\"").find(*at_) != std::string_view::npos ||
                 skip_comment(at_, end_) != at_) {
        break;
      }
    }
    if (hash && !next_is(brace)) at_ = hash;
    return trimmed({first, at_});
  }

  // Reads up to and including `brace`, or stops at what stands in its way.
  std::optional<Label> read_label(char brace) {
    skip_blanks_and_comments();
    Label label{read_name(brace), read_optional_guid()};
    if (!next_is(brace)) return std::nullopt;
    ++at_;
    return label;
  }

  void scan_reference_or_group() {
    const char* const brace = at_++;
    if (const std::optional<Label> label = read_label('}')) {
      if (label->name.empty() && !label->guid) return;
      tree_.add_reference(label->name, label->guid, offset(brace));
    } else {
      at_ = brace + 1;
      tree_.open_group(offset(brace));
    }
  }

  void scan_object_or_word() {
    const char* const first = at_;
    at_ = std::find_if(at_ + 1, end_, [](char c) { return kWordEnds.has(c); });
    const std::string_view type(first, at_);
    const std::optional<Label> label = read_label('{');
    if (!label) {
      // Inside an object it may be a string without quotes. If not, reading it will say so.
      if (!tree_.at_top_level()) return;
      file_.fail(offset(first), "expected an object, but no \"{\" follows " + in_quotes(type));
    }
    const std::optional<XGuid> guid = read_optional_guid();
    if (equal_ignoring_case(type, "template")) {
      tree_.add_template({std::string(label->name), guid, read_template_members(first)},
                         offset(first));
      return;
    }
    tree_.open(type, label->name, offset(first), offset(at_));
    if (const auto& id = guid ? guid : label->guid) tree_.set_guid(*id);
  }

  std::string read_template_members(const char* start) {
    std::string members;
    while (at_ < end_ && *at_ != '}' && *at_ != '{') members += skip_one_comment() ? ' ' : *at_++;
    if (!next_is('}')) file_.fail(offset(start), "a template is never closed");
    ++at_;
    return members;
  }

  const XFile& file_;
  XTreeBuilder& tree_;
  const char* const begin_;
  const char* const end_;
  const char* at_;
};

}  // namespace

const char* skip_comment(const char* at, const char* end) {
  const std::string_view text(at, end);
  if (text.starts_with('#') || text.starts_with("//")) return std::find_if(at, end, is_line_end);
  if (!text.starts_with("/*")) return at;
  const std::size_t close = text.find("*/", 2);
  return close == text.npos ? end : at + close + 2;
}

void scan_text_x(const XFile& file, std::size_t start, XTreeBuilder& tree) {
  XTextScanner(file, start, tree).scan();
}

}  // namespace rast8::formats
