// Numbers and names, read alike from TOML values and from blocks of text.
#include "app/scene/read/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>

#include "formats/model/number.h"

namespace rast8::scene {
namespace {

bool is_separator(char c) { return c == ' ' || c == ',' || c == '\t' || c == '\r'; }

std::string_view without_separators(std::string_view text) {
  while (!text.empty() && is_separator(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_separator(text.back())) text.remove_suffix(1);
  return text;
}

bool parse_integer(std::string_view text, int base, long long& number) {
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc() && stop == text.data() + text.size();
}

bool parse_real(std::string_view text, double& number) {
  if (text == "inf" || text == "-inf") {  // To a model's reader, these are NaN.
    number = (text == "inf" ? 1 : -1) * std::numeric_limits<double>::infinity();
    return true;
  }
  const char* at = text.data();
  const std::optional<double> parsed = formats::parse_number(at, at + text.size());
  if (!parsed || at != text.data() + text.size()) return false;
  number = *parsed;
  return !std::isnan(number) || text.ends_with("nan");
}

Word parse_word(const Node& node, int line, std::string_view text) {
  Word word{&node, line, NodeKind::kString, 0, text};
  if (text.starts_with('+')) text.remove_prefix(1);
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  long long integer = 0;
  if (parse_integer(text.substr(hexadecimal ? 2 : 0), hexadecimal ? 16 : 10, integer)) {
    word.kind = NodeKind::kInteger;
    word.number = static_cast<double>(integer);
  } else if (parse_real(text, word.number)) {
    word.kind = NodeKind::kFloat;
  } else if (text == "true" || text == "false") {
    word.kind = NodeKind::kBool;
    word.number = text == "true" ? 1 : 0;
  }
  return word;
}

void for_each_line(const Node& node, const std::function<void(Row)>& visit) {
  std::vector<Word> row;
  std::string_view rest = node.text;
  for (int line = node.text_line; !rest.empty(); ++line) {
    std::string_view text = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    text = without_separators(text.substr(0, text.find('#')));
    row.clear();
    while (!text.empty()) {
      const std::string_view word(text.begin(),
                                  std::find_if(text.begin(), text.end(), is_separator));
      row.push_back(parse_word(node, line, word));
      text = without_separators(text.substr(word.size()));
    }
    if (!row.empty()) visit(row);
  }
}

void flatten(const Node& node, std::vector<Word>& words) {
  if (node.kind != NodeKind::kArray) words.push_back(word_of(node));
  for (const Node& element : node.children) flatten(element, words);
}

[[noreturn]] void fail_expecting(const Word& word, std::string_view expected) {
  std::string found = fmt::format("{}", word.number);
  if (word.kind == NodeKind::kString) found = in_quotes(word.text);
  if (word.kind == NodeKind::kBool) found = word.number != 0 ? "true" : "false";
  if (word.kind == NodeKind::kFloat) found = fmt::format("{:#}", word.number);
  word.fail(fmt::format("expected {}, found {}", expected, found));
}

const Name& find_name(const Word& word, Names names) {
  std::vector<std::string_view> known;
  for (const Name& name : names) {
    if (word.kind == NodeKind::kString ? name.text == word.text : name.value == word.number) {
      return name;
    }
    known.push_back(name.text);
  }
  if (word.kind != NodeKind::kString)
    fail_expecting(word, fmt::format("a name such as \"{}\"", known[0]));
  word.fail(unknown_name("value", word.text, known));
}

// The bits that a value of a field may use. Each field lies within one of these groups.
DWORD field_of(DWORD value) { return value > 0xFFFF ? 0xFFFF0000 : value > 0xFF ? 0xFF00 : 0xFF; }

}  // namespace

void Word::fail(const std::string& message) const {
  throw LineError(line, in_quotes(node->key) + ": " + message);
}

float Word::any_float() const {
  if (kind != NodeKind::kInteger && kind != NodeKind::kFloat) fail_expecting(*this, "a number");
  if (std::isfinite(number) && std::abs(number) > std::numeric_limits<float>::max()) {
    fail_expecting(*this, "a number that fits a float");
  }
  return std::isnan(number) ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(number);
}

double Word::finite() const {
  if (!std::isfinite(any_float())) fail_expecting(*this, "a finite number");
  return number;
}

float Word::real() const { return static_cast<float>(finite()); }

float Word::angle() const {
  if (kind != NodeKind::kString) return real();
  if (!text.ends_with("deg")) fail_expecting(*this, "radians, or degrees such as \"45deg\"");
  const Word degrees = parse_word(*node, line, without_separators(text.substr(0, text.size() - 3)));
  return static_cast<float>(degrees.finite() * std::numbers::pi / 180);
}

DWORD Word::integer(DWORD least, DWORD most) const {
  if (kind != NodeKind::kInteger) fail_expecting(*this, "a whole number");
  if (number < least || number > most) {
    fail_expecting(*this, fmt::format("a whole number from {} to the limit of {}", least, most));
  }
  return static_cast<DWORD>(number);
}

LONG Word::signed_integer() const {
  if (kind != NodeKind::kInteger || std::abs(number) > 1 << 24) {
    fail_expecting(*this, "a whole number of pixels");
  }
  return static_cast<LONG>(number);
}

D3DCOLOR Word::color() const {
  if (kind != NodeKind::kInteger || number < 0 || number > 0xFFFFFFFF) {
    fail_expecting(*this, "a colour such as 0xff8040c0");
  }
  return static_cast<D3DCOLOR>(number);
}

bool Word::boolean() const {
  if (kind == NodeKind::kString && (text == "TRUE" || text == "FALSE")) return text == "TRUE";
  const bool zero_or_one = kind == NodeKind::kInteger && (number == 0 || number == 1);
  if (kind != NodeKind::kBool && !zero_or_one) fail_expecting(*this, "true or false");
  return number != 0;
}

DWORD Word::name(Names names) const {
  const bool takes_booleans = names[0].text == "FALSE";
  if (kind == NodeKind::kFloat || (kind == NodeKind::kBool && !takes_booleans)) {
    fail_expecting(*this, fmt::format("a name such as \"{}\"", names[0].text));
  }
  return find_name(*this, names).value;
}

DWORD Word::flags(Names names) const {
  if (kind != NodeKind::kString) return integer();
  DWORD value = 0;
  DWORD fields = 0;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('|', start), text.size());
    const Word part = parse_word(*node, line, without_separators(text.substr(start, end - start)));
    start = end + 1;
    if (part.kind != NodeKind::kString) {
      value |= part.integer();
      continue;
    }
    if (part.text.find(' ') != part.text.npos) fail_expecting(part, "names joined by '|'");
    const Name& flag = find_name(part, names);
    const DWORD field = flag.modifier || flag.text == "TEX0" ? 0 : field_of(flag.value);
    if (fields & field) fail(in_quotes(flag.text) + " cannot be joined with the names before it");
    fields |= field;
    value |= flag.value;
  }
  return value;
}

Word word_of(const Node& node) {
  if (node.kind == NodeKind::kTable) node.fail("expected a value, found a table");
  if (node.kind == NodeKind::kArray) node.fail("expected one value, found a list");
  return {&node, node.line, node.kind, node.number, node.text};
}

void for_each_row(const Node& node, const std::function<void(Row)>& visit) {
  if (node.kind == NodeKind::kString) return for_each_line(node, visit);
  const auto visit_flat = [&](const Node& part) {
    std::vector<Word> row;
    flatten(part, row);
    if (!row.empty()) visit(row);
  };
  const bool has_rows = !node.children.empty() && node.children[0].kind == NodeKind::kArray;
  if (node.kind != NodeKind::kArray || !has_rows) return visit_flat(node);
  for (const Node& element : node.children) visit_flat(element);
}

std::vector<Word> words_of(const Node& node) {
  std::vector<Word> words;
  for_each_row(node, [&](Row row) { words.insert(words.end(), row.begin(), row.end()); });
  if (words.empty() && node.text.starts_with('#')) {
    node.fail("'#' starts a comment, and a colour is written 0xAARRGGBB");
  }
  if (words.empty()) node.fail("it is empty");
  return words;
}

void require_length(Row row, std::initializer_list<std::size_t> lengths, std::string_view form) {
  if (std::find(lengths.begin(), lengths.end(), row.size()) != lengths.end()) return;
  row[0].fail(
      fmt::format("expected {}, found {} value{}", form, row.size(), row.size() == 1 ? "" : "s"));
}

}  // namespace rast8::scene
