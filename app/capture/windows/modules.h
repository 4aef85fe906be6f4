// Describes the loaded DLLs and the operating system.
#pragma once

#include <windows.h>

#include <filesystem>
#include <string>
#include <vector>

#include "app/capture/capture_set.h"

namespace rast8::capture {

// Null means the program.
std::filesystem::path module_path(HMODULE module);

// Null if the module does not export `name`.
template <class Function>
Function* find_export(HMODULE module, const char* name) {
  return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(GetProcAddress(module, name)));
}

// Whether the start of a DLL, in memory or in its file, bears the mark of Wine's own DLLs.
bool is_wine_builtin(const void* image);

// Those that can have a hand in the picture: Direct3D's, what a translation layer would draw with,
// and the display driver called `driver`.
std::vector<Library> loaded_graphics_libraries(const std::string& driver);

std::string windows_version();
std::string wine_version();  // Empty on Windows itself.

}  // namespace rast8::capture
