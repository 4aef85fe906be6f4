// Numbers and names, read alike from TOML values and from blocks of text.
#pragma once

#include <d3d8.h>

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/scene/names.h"
#include "app/scene/read/document.h"

namespace rast8::scene {

// One number, boolean or name. Its conversions throw if it is not what they need.
struct Word {
  const Node* node;
  int line;
  NodeKind kind;
  double number;
  std::string_view text;  // For kString.

  double finite() const;
  float real() const;
  float any_float() const;  // NaN and infinity too.
  float angle() const;      // In radians.
  DWORD integer(DWORD least = 0, DWORD most = 0xFFFFFFFF) const;
  LONG signed_integer() const;
  D3DCOLOR color() const;
  bool boolean() const;
  DWORD name(Names names) const;
  DWORD flags(Names names) const;

  [[noreturn]] void fail(const std::string& message) const;
};

using Row = std::span<const Word>;

// A lone value. A string is taken whole.
Word word_of(const Node& node);

// Visits each row that is not empty. A lone value, or a list of them, is one row.
void for_each_row(const Node& node, const std::function<void(Row)>& visit);

// All the words, whatever rows they are in. Throws if there are none.
std::vector<Word> words_of(const Node& node);

// Throws unless the row has one of these lengths. `form` shows what is expected.
void require_length(Row row, std::initializer_list<std::size_t> lengths, std::string_view form);

}  // namespace rast8::scene
