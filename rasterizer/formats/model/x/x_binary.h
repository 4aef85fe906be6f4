// The tokens of a binary .x file.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/model/x/x_file.h"

namespace rast8::formats {

// Those that have no name here are punctuation and keywords, which only templates use.
enum class XTokenKind : std::uint16_t {
  kName = 1,
  kString = 2,
  kInteger = 3,
  kGuid = 5,
  kIntegerList = 6,
  kFloatList = 7,
  kOpenBrace = 10,
  kCloseBrace = 11,
  kTemplate = 31,
};

struct XToken {
  XTokenKind kind;
  std::string_view data;  // The characters, the GUID or the numbers, without their count.
};

// Reads the token at `offset` and moves past it. Throws an Error if it is unknown or cut off.
XToken read_x_token(const XFile& file, std::size_t& offset);

}  // namespace rast8::formats
