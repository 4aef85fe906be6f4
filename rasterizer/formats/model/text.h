// Text in model files: encodings, names, lines and fields. No locale is consulted.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace rast8::formats {

// `text` in UTF-8. Throws an Error if the encoding is unknown or the text is not in it.
std::string decode_text(std::string_view text, const std::string& encoding);
// The end of a message about text that is not UTF-8.
inline constexpr const char* kEncodingAdvice =
    "name the file's encoding with --encoding, such as --encoding shift_jis";
// Such as: cannot find the texture "a.bmp". Gives that advice if the name needs it.
std::string cannot_find(const std::string& what, std::string_view name);

bool is_utf8(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);

// Valid UTF-8 that is safe on a terminal: control characters and stray bytes become \xNN.
std::string printable(std::string_view text);
// Printable, cut short if it is long, and in quotation marks.
std::string in_quotes(std::string_view text);

constexpr bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' '; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; }

std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
bool starts_ignoring_case(std::string_view text, std::string_view prefix);

std::string_view trimmed(std::string_view text);
// Removes the first run of characters that are not blank from `text`, and returns it.
std::string_view take_field(std::string_view& text);

// A line ends with LF, CRLF or CR. `end` may be past the text.
std::size_t count_line_ends(std::string_view text, std::size_t begin, std::size_t end);
// "line 12".
std::string line_at(std::string_view text, std::size_t offset);

}  // namespace rast8::formats
