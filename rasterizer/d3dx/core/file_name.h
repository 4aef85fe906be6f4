// The file names that programs pass to D3DX, as paths.
#pragma once

#include <d3d8.h>

#include <filesystem>

namespace rast8::d3dx {

// The path that Windows would open or create: backslashes separate, and letter case is ignored.
// A narrow name is in the ANSI code page on Windows, and UTF-8 elsewhere. Throws
// D3DERR_INVALIDCALL for a null name.
std::filesystem::path resolve_file_name(const char* name);
std::filesystem::path resolve_file_name(const WCHAR* name);

}  // namespace rast8::d3dx
