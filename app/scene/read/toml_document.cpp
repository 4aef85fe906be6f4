// Turns toml++'s tree into ours. No other file includes toml++, which is slow to compile.
#include <toml++/toml.h>

#include <algorithm>

#include "app/scene/read/document.h"
#include "formats/file/limits.h"

namespace rast8::scene {
namespace {

int count_lines(std::string_view text) {
  return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

// The position of the last character of the string that opens at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const bool block = text.substr(start, 3) == triple;
  for (std::size_t i = start + (block ? 3 : 1); i < text.size(); ++i) {
    if (text[i] == '\\' && quote == '"') {
      ++i;
    } else if (text[i] == quote && !block) {
      return i;
    } else if (text[i] == quote && text.substr(i, 3) == triple) {
      return std::min(text.find_first_not_of(quote, i), text.size()) - 1;
    }
  }
  return text.size();
}

// toml++ limits the nesting of brackets but not of dotted keys, and frees its tree by recursion.
void check_nesting(std::string_view text) {
  std::vector<int> open{0};
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    switch (text[i]) {
      case '"':
      case '\'': i = end_of_string(text, i); break;
      case '#': i = std::min(text.find('\n', i), text.size()) - 1; break;
      case '.': ++depth; break;
      case '[':
      case '{': open.push_back(++depth); break;
      case ']':
      case '}':
        if (open.size() > 1) open.pop_back();
        [[fallthrough]];
      case ',':
      case '\n': depth = open.back(); break;
      default: break;
    }
    if (depth > formats::kMaxNesting) {
      throw LineError(1 + count_lines(text.substr(0, i)), "nesting passes the limit of 256 levels");
    }
  }
}

// toml++ says what it expected, which seldom tells what to write instead.
std::string_view syntax_advice(std::string_view description) {
  constexpr std::string_view kQuotes =
      R"(; names and degrees go in plain quotes, as "NONE" or "45deg")";
  constexpr std::pair<std::string_view, std::string_view> kAdvice[] = {
      {"utf-8", "; save the file as UTF-8"},
      {"saw '#'", "; '#' starts a comment, and a colour is written 0xAARRGGBB"},
      {"escape sequence", "; part folders with '/'"},
      {"parsing inline table", "; a table within { } stays on one line and has no last comma"},
      {"parsing boolean", "; write true or false, and put a name in quotes"},
      {"parsing floating-point", kQuotes},
      {"parsing value", kQuotes}};
  for (const auto& [sign, advice] : kAdvice) {
    if (description.find(sign) != description.npos) return advice;
  }
  return {};
}

Node convert(const toml::node& source, std::string_view key);

void convert_entries(const toml::table& table, Node& node) {
  std::vector<std::pair<const toml::key*, const toml::node*>> entries;
  for (const auto& [key, value] : table) entries.emplace_back(&key, &value);
  std::stable_sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) {
    return a.first->source().begin < b.first->source().begin;
  });
  for (const auto& [key, value] : entries) node.children.push_back(convert(*value, key->str()));
}

Node convert(const toml::node& source, std::string_view key) {
  Node node;
  node.key = key;
  node.line = std::max(static_cast<int>(source.source().begin.line), 1);
  if (const auto* table = source.as_table()) {
    convert_entries(*table, node);
  } else if (const auto* array = source.as_array()) {
    node.kind = NodeKind::kArray;
    // No valid key is long, and a long one must not be copied to each of many elements.
    for (const toml::node& element : *array)
      node.children.push_back(convert(element, key.substr(0, 64)));
  } else if (const auto* string = source.as_string()) {
    node.kind = NodeKind::kString;
    node.text = string->get();
    const int last_line = static_cast<int>(source.source().end.line);
    node.text_line = std::max(last_line - count_lines(node.text), node.line);
  } else if (const auto* integer = source.as_integer()) {
    node.kind = NodeKind::kInteger;
    node.number = static_cast<double>(integer->get());
  } else if (const auto* real = source.as_floating_point()) {
    node.kind = NodeKind::kFloat;
    node.number = real->get();
  } else if (const auto* boolean = source.as_boolean()) {
    node.kind = NodeKind::kBool;
    node.number = boolean->get() ? 1 : 0;
  } else {
    node.fail("a scene has no use for a date or a time of day");
  }
  return node;
}

}  // namespace

Node parse_document(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw LineError(1, "the file is UTF-16; save it as UTF-8");
  }
  check_nesting(text);
  try {
    return convert(toml::parse(text), "");
  } catch (const toml::parse_error& error) {
    throw LineError(static_cast<int>(error.source().begin.line),
                    std::string(error.description()).append(syntax_advice(error.description())));
  }
}

}  // namespace rast8::scene
