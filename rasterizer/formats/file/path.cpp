// Paths: to and from text, and found as Windows would find them.
#include "formats/file/path.h"

#include <algorithm>

#include "base/folder.h"

namespace rast8::formats {
namespace {

namespace fs = std::filesystem;

bool path_exists(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

bool same_name(const fs::path::string_type& a, const fs::path::string_type& b) {
  const auto lower = [](auto c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, {}, lower, lower);
}

// `name` as `folder` spells it.
fs::path spelling_in(const fs::path& folder, const fs::path& name) {
  if (path_exists(folder / name)) return name;
  std::optional<fs::path> best;
  for (const FolderEntry& entry : list_folder(folder)) {
    if (same_name(entry.name, name.native()) && (!best || entry.name < best->native()))
      best = entry.name;
  }
  return best.value_or(name);
}

}  // namespace

fs::path path_from_utf8(std::string_view text) {
  return std::u8string_view(reinterpret_cast<const char8_t*>(text.data()), text.size());
}

std::string to_utf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

bool is_network_path(std::string_view name) {
  const auto is_slash = [](char c) { return c == '/' || c == '\\'; };
  return name.size() >= 2 && is_slash(name[0]) && (is_slash(name[1]) || name[1] == '?');
}

fs::path resolve_path(const fs::path& path, const fs::path& folder) {
  if (path_exists(folder / path)) return folder / path;
  fs::path::string_type text = path.native();
  std::replace(text.begin(), text.end(), '\\', '/');
  const fs::path names = text;
  fs::path resolved = folder / names.root_path();
  for (const fs::path& name : names.relative_path()) resolved /= spelling_in(resolved, name);
  return resolved;
}

std::optional<fs::path> find_path(const fs::path& path, const fs::path& folder) {
  if (path.empty()) return std::nullopt;
  fs::path resolved = resolve_path(path, folder);
  if (!path_exists(resolved)) return std::nullopt;
  return resolved;
}

}  // namespace rast8::formats
