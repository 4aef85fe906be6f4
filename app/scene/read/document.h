// A TOML file as a small tree that knows its line numbers.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "formats/model/text.h"

namespace rast8::scene {

using formats::in_quotes;

// The file's name is added by whoever catches it.
struct LineError : std::runtime_error {
  LineError(int line_number, const std::string& message)
      : std::runtime_error(message), line(line_number) {}
  int line;
};

enum class NodeKind { kTable, kArray, kString, kInteger, kFloat, kBool };

struct Node {
  NodeKind kind = NodeKind::kTable;
  std::string key;  // An array's elements have the array's.
  int line = 0;
  std::string text;
  int text_line = 0;  // Where `text` starts: a block begins on the line after its quotes.
  double number = 0;
  std::vector<Node> children;  // In the file's order.

  // These throw, naming the key, if the node is of another kind.
  const std::vector<Node>& entries() const;
  const std::vector<Node>& elements() const;
  const std::string& string() const;

  // Checks that this is a table with no keys but these.
  void allow(std::initializer_list<std::string_view> keys) const;
  const Node* find(std::string_view name) const;
  const Node& get(std::string_view name) const;

  [[noreturn]] void fail(const std::string& message) const;
};

Node parse_document(std::string_view text);

// A list's elements, or the node itself.
inline std::span<const Node> one_or_many(const Node& node) {
  return node.kind == NodeKind::kArray ? std::span(node.children) : std::span(&node, 1);
}

inline bool is_false(const Node& node) { return node.kind == NodeKind::kBool && node.number == 0; }

// Runs `action`, which knows nothing of the scene, and reports its failure at the node's line.
template <class Action>
auto at_line_of(const Node& node, Action action) {
  try {
    return action();
  } catch (const std::runtime_error& error) {
    throw LineError(node.line, error.what());
  }
}

// "unknown WHAT 'NAME'; did you mean 'NEAREST'?"
std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string_view> known);

}  // namespace rast8::scene
