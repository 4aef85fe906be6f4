// The file names that programs pass to D3DX, as paths.
#include "d3dx/core/file_name.h"

#include <string>
#include <string_view>
#include <type_traits>

#include "d3dx/core/failure.h"
#include "formats/file/path.h"

namespace rast8::d3dx {

std::filesystem::path resolve_file_name(const char* name) {
  require(name, "the file name is null");
#ifdef _WIN32
  const int length = MultiByteToWideChar(CP_ACP, 0, name, -1, nullptr, 0);
  std::wstring wide(static_cast<std::size_t>(length), 0);
  MultiByteToWideChar(CP_ACP, 0, name, -1, wide.data(), length);
  return resolve_file_name(wide.c_str());
#else
  return formats::resolve_path(name);
#endif
}

std::filesystem::path resolve_file_name(const WCHAR* name) {
  require(name, "the file name is null");
  // A path converts wchar_t by the locale, but these two always as Unicode.
  using Unicode = std::conditional_t<sizeof(WCHAR) == 2, std::u16string, std::u32string>;
  const std::basic_string_view<WCHAR> text(name);
  return formats::resolve_path(Unicode(text.begin(), text.end()));
}

}  // namespace rast8::d3dx
