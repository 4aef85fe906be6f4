// Checked access to a document's nodes, and the messages for what is wrong with them.
#include "app/scene/read/document.h"

#include <algorithm>
#include <numeric>

namespace rast8::scene {
namespace {

using formats::lower_case;

constexpr std::size_t kLongestName = 60;  // Of any more, the start is enough to find the nearest.
constexpr std::size_t kLongestList = 14;  // So few names are all shown.

// Levenshtein's, blind to letter case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  a = a.substr(0, kLongestName);
  b = b.substr(0, kLongestName);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + (lower_case(letter) == lower_case(b[j]) ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
    }
  }
  return row.back();
}

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known) {
  // People paste names from C++, prefix and all.
  if (name.starts_with("D3D")) name.remove_prefix(name.find('_') + 1);
  return *std::min_element(known.begin(), known.end(), [name](auto a, auto b) {
    return edit_distance(name, a) < edit_distance(name, b);
  });
}

}  // namespace

std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string_view> known) {
  std::string message = "unknown " + std::string(what) + " " + in_quotes(name);
  if (known.empty()) return message + "; the scene defines none";
  message += "; did you mean " + in_quotes(nearest_name(name, known)) + "?";
  if (known.size() > 1 && known.size() <= kLongestList) {
    message += " The choices are " + in_quotes(known[0]);
    for (const std::string_view choice : known.subspan(1)) message += ", " + in_quotes(choice);
  }
  return message;
}

void Node::fail(const std::string& message) const {
  throw LineError(line, key.empty() ? message : in_quotes(key) + ": " + message);
}

const std::vector<Node>& Node::entries() const {
  if (kind == NodeKind::kArray)
    fail("expected a table, found a list; a [table] has single brackets");
  if (kind != NodeKind::kTable) fail("expected a table, as under [SECTION.NAME] or within { }");
  return children;
}

const std::vector<Node>& Node::elements() const {
  if (kind == NodeKind::kTable)
    fail("expected a list; a list of tables has double brackets, as [[step]]");
  if (kind != NodeKind::kArray) fail("expected a list");
  return children;
}

const std::string& Node::string() const {
  if (kind != NodeKind::kString) fail("expected text in quotes");
  return text;
}

void Node::allow(std::initializer_list<std::string_view> keys) const {
  for (const Node& entry : entries()) {
    if (std::find(keys.begin(), keys.end(), entry.key) == keys.end()) {
      throw LineError(entry.line, unknown_name("key", entry.key, keys));
    }
  }
}

const Node* Node::find(std::string_view name) const {
  for (const Node& entry : entries()) {
    if (entry.key == name) return &entry;
  }
  return nullptr;
}

const Node& Node::get(std::string_view name) const {
  const Node* entry = find(name);
  if (!entry) fail("the key " + in_quotes(name) + " is missing");
  return *entry;
}

}  // namespace rast8::scene
