// What the scanner and the value reader both know of a text .x file.
#pragma once

#include <array>
#include <string_view>

namespace rast8::formats {

// A set of characters that is tested with one load.
class CharSet {
 public:
  // Blanks, control characters and `others`.
  constexpr explicit CharSet(std::string_view others) {
    for (std::size_t c = 0; c <= ' '; ++c) members_[c] = true;
    for (const char c : others) members_[static_cast<unsigned char>(c)] = true;
  }
  constexpr bool has(char c) const { return members_[static_cast<unsigned char>(c)]; }

 private:
  std::array<bool, 256> members_{};
};

// The end of the comment that starts at `at`, or `at` if none does.
const char* skip_comment(const char* at, const char* end);

}  // namespace rast8::formats
