// Converts text from a named encoding, with the system's converter.
#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <memory>
#include <new>

#include "formats/file/error.h"
#include "formats/model/text.h"

namespace rast8::formats {
namespace {

constexpr unsigned kShiftJisPage = 932;
constexpr unsigned kUtf16Page = 1200;
constexpr unsigned kUtf16BigEndianPage = 1201;

// Windows' number for an encoding, or 0.
unsigned code_page(const std::string& encoding) {
  constexpr struct {
    std::string_view name;
    unsigned page;
  } kNamed[] = {{"shiftjis", kShiftJisPage},
                {"sjis", kShiftJisPage},
                {"gbk", 936},
                {"gb2312", 936},
                {"euckr", 949},
                {"big5", 950},
                {"koi8r", 20866},
                {"eucjp", 20932},
                {"latin1", 28591},
                {"iso88591", 28591},
                {"iso88592", 28592},
                {"utf8", 65001},
                {"utf16", kUtf16Page},
                {"utf16le", kUtf16Page},
                {"utf16be", kUtf16BigEndianPage}};
  std::string name = lower_case(encoding);
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  for (const auto& named : kNamed) {
    if (named.name == name) return named.page;
  }
  const std::size_t prefix = name.starts_with("cp") ? 2 : name.starts_with("windows") ? 7 : 0;
  unsigned page = 0;
  std::from_chars(name.data() + prefix, name.data() + name.size(), page);
  return page;
}

Error unknown_encoding(const std::string& encoding) {
  return {ErrorKind::kInvalidData, "there is no encoding called " + in_quotes(encoding) +
                                       "; try a name such as shift_jis, gbk or cp1252"};
}

Error wrong_encoding(const std::string& encoding) {
  return {ErrorKind::kInvalidData, "the text is not in the encoding " + in_quotes(encoding)};
}

}  // namespace

#ifdef _WIN32

namespace {

// Empty if the text is not in the encoding.
std::wstring widen_text(std::string_view text, const std::string& encoding) {
  const unsigned page = code_page(encoding);
  // MultiByteToWideChar does not take these two.
  if (page == kUtf16Page || page == kUtf16BigEndianPage) {
    std::wstring wide(text.size() % 2 == 0 ? text.size() / 2 : 0, L'\0');
    std::memcpy(wide.data(), text.data(), 2 * wide.size());
    if (page == kUtf16BigEndianPage || text.starts_with("\xFE\xFF")) {
      for (wchar_t& unit : wide) unit = static_cast<wchar_t>(unit << 8 | unit >> 8);
    }
    return wide;
  }
  if (page == 0 || !IsValidCodePage(page)) throw unknown_encoding(encoding);
  std::wstring wide(text.size(), L'\0');
  const int length =
      MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, text.data(), static_cast<int>(text.size()),
                          wide.data(), static_cast<int>(wide.size()));
  wide.resize(static_cast<std::size_t>(length));
  return wide;
}

}  // namespace

std::string decode_text(std::string_view text, const std::string& encoding) {
  const std::wstring wide = widen_text(text, encoding);
  const auto narrow = [&](char* out, std::size_t room) {
    return static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(),
                                                        static_cast<int>(wide.size()), out,
                                                        static_cast<int>(room), nullptr, nullptr));
  };
  std::string result(narrow(nullptr, 0), '\0');
  if (narrow(result.data(), result.size()) == 0 && !text.empty()) throw wrong_encoding(encoding);
  return result;
}

#else

std::string decode_text(std::string_view text, const std::string& encoding) {
  // These files were written on Windows. iconv's own Shift-JIS turns each backslash into a yen
  // sign.
  const iconv_t converter =
      iconv_open("UTF-8", code_page(encoding) == kShiftJisPage ? "CP932" : encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    if (errno == ENOMEM) throw std::bad_alloc();
    throw unknown_encoding(encoding);
  }
  const std::unique_ptr<void, int (*)(void*)> closer(
      converter, [](void* open) { return iconv_close(static_cast<iconv_t>(open)); });

  std::string result;
  result.reserve(text.size());
  char* in = const_cast<char*>(text.data());
  for (std::size_t left = text.size(); left > 0;) {
    char chunk[4096];
    char* out = chunk;
    std::size_t room = sizeof chunk;
    const bool stopped = iconv(converter, &in, &left, &out, &room) == static_cast<std::size_t>(-1);
    if (stopped && errno != E2BIG) {
      throw wrong_encoding(encoding).in(line_at(text, text.size() - left));
    }
    result.append(chunk, out);
  }
  return result;
}

#endif

}  // namespace rast8::formats
