// Describes the loaded DLLs and the operating system.
#include "app/capture/windows/modules.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <psapi.h>
#include <wincrypt.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "formats/file/file.h"
#include "formats/file/path.h"

namespace rast8::capture {
namespace {

std::string file_sha256(const std::filesystem::path& path) {
  const formats::Bytes bytes = formats::read_file(path);
  std::array<BYTE, 32> digest{};
  DWORD size = digest.size();
  HCRYPTPROV provider = 0;
  HCRYPTHASH hash = 0;
  const bool done =
      CryptAcquireContextW(&provider, nullptr, nullptr, PROV_RSA_AES, CRYPT_VERIFYCONTEXT) &&
      CryptCreateHash(provider, CALG_SHA_256, 0, 0, &hash) &&
      CryptHashData(hash, reinterpret_cast<const BYTE*>(bytes.data()),
                    static_cast<DWORD>(bytes.size()), 0) &&
      CryptGetHashParam(hash, HP_HASHVAL, digest.data(), &size, 0);
  if (hash) CryptDestroyHash(hash);
  if (provider) CryptReleaseContext(provider, 0);
  if (!done) throw std::runtime_error("cannot take the SHA-256 of " + formats::to_utf8(path));
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string file_version(const std::filesystem::path& path) {
  std::vector<BYTE> block(GetFileVersionInfoSizeW(path.c_str(), nullptr));
  void* fixed = nullptr;
  UINT size = 0;
  if (block.empty() ||
      !GetFileVersionInfoW(path.c_str(), 0, static_cast<DWORD>(block.size()), block.data()) ||
      !VerQueryValueW(block.data(), L"\\", &fixed, &size) || size < sizeof(VS_FIXEDFILEINFO)) {
    return {};
  }
  const auto& info = *static_cast<const VS_FIXEDFILEINFO*>(fixed);
  return fmt::format("{}.{}.{}.{}", HIWORD(info.dwFileVersionMS), LOWORD(info.dwFileVersionMS),
                     HIWORD(info.dwFileVersionLS), LOWORD(info.dwFileVersionLS));
}

std::string lower_case_name(const std::filesystem::path& path) {
  std::wstring name = path.filename().native();
  CharLowerW(name.data());
  return formats::to_utf8(name);
}

bool is_graphics_library(const std::string& name) {
  return std::ranges::any_of(std::array{"d3d", "wined3d", "ddraw", "dxgi", "opengl32", "vulkan"},
                             [&](const char* start) { return name.starts_with(start); });
}

}  // namespace

std::filesystem::path module_path(HMODULE module) {
  std::wstring path(32768, L'\0');  // The longest that Windows allows.
  path.resize(GetModuleFileNameW(module, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

bool is_wine_builtin(const void* image) {
  constexpr std::string_view kMark = "Wine builtin DLL";
  return kMark ==
         std::string_view(static_cast<const char*>(image) + sizeof(IMAGE_DOS_HEADER), kMark.size());
}

std::vector<Library> loaded_graphics_libraries(const std::string& driver) {
  constexpr DWORD kMostModules = 4096;
  std::vector<HMODULE> modules(kMostModules);
  DWORD bytes = 0;
  if (!EnumProcessModules(GetCurrentProcess(), modules.data(),
                          kMostModules * DWORD{sizeof(HMODULE)}, &bytes)) {
    throw std::runtime_error("cannot list the loaded DLLs");
  }
  modules.resize(std::min<std::size_t>(modules.size(), bytes / sizeof(HMODULE)));

  std::vector<Library> libraries;
  for (HMODULE module : modules) {
    const std::filesystem::path path = module_path(module);
    const std::string name = lower_case_name(path);
    if (!name.ends_with(".dll")) continue;
    if (!is_graphics_library(name) && name != lower_case_name(driver)) continue;
    libraries.push_back({name, formats::to_utf8(path), file_version(path), file_sha256(path),
                         is_wine_builtin(module)});
  }
  std::ranges::stable_sort(libraries, {}, &Library::name);
  return libraries;
}

// GetVersionEx tells a program without a manifest that every Windows since 8 is 8.
std::string windows_version() {
  OSVERSIONINFOW version{};
  version.dwOSVersionInfoSize = sizeof(version);
  using GetVersion = LONG WINAPI(OSVERSIONINFOW*);
  find_export<GetVersion>(GetModuleHandleW(L"ntdll.dll"), "RtlGetVersion")(&version);
  return fmt::format("Windows {}.{}.{}", version.dwMajorVersion, version.dwMinorVersion,
                     version.dwBuildNumber);
}

std::string wine_version() {
  auto* version = find_export<const char*()>(GetModuleHandleW(L"ntdll.dll"), "wine_get_version");
  return version ? version() : "";
}

}  // namespace rast8::capture
