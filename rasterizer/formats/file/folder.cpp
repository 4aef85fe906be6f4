// Lists a folder. libstdc++'s directory_iterator ends the process if memory runs out, so it is used
// only where there is no readdir.
#include "formats/file/folder.h"

#ifndef _WIN32
#include <dirent.h>
#endif

#include <cerrno>
#include <memory>
#include <new>
#include <string_view>

namespace rast8::formats {

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  const fs::path place = folder.empty() ? "." : folder;
  std::vector<FolderEntry> entries;
  std::error_code ignored;
#ifdef _WIN32
  for (fs::directory_iterator entry(place, ignored), end; entry != end; entry.increment(ignored)) {
    entries.push_back({entry->path().filename().native(), entry->status(ignored).type()});
  }
#else
  const auto close = [](DIR* open) { closedir(open); };
  const std::unique_ptr<DIR, decltype(close)> stream(opendir(place.c_str()));
  if (!stream && errno == ENOMEM) throw std::bad_alloc();
  while (const dirent* entry = stream ? readdir(stream.get()) : nullptr) {
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    entries.push_back({std::string(name), entry->d_type == DT_REG
                                              ? fs::file_type::regular
                                              : fs::status(place / name, ignored).type()});
  }
#endif
  return entries;
}

}  // namespace rast8::formats
