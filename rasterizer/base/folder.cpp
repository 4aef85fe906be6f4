// Lists a folder. libstdc++'s directory_iterator ends the process if memory runs out, so it is used
// only where there is no readdir.
#include "base/folder.h"

#ifndef _WIN32
#include <dirent.h>
#endif

#include <cerrno>
#include <memory>
#include <new>
#include <string_view>

namespace rast8 {

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, std::error_code& error) {
  namespace fs = std::filesystem;
  const fs::path place = folder.empty() ? "." : folder;
  std::vector<FolderEntry> entries;
  std::error_code ignored;
#ifdef _WIN32
  for (fs::directory_iterator entry(place, error), end; entry != end; entry.increment(error)) {
    entries.push_back({entry->path().filename().native(), entry->status(ignored).type()});
  }
#else
  const auto close = [](DIR* open) { closedir(open); };
  const std::unique_ptr<DIR, decltype(close)> stream(opendir(place.c_str()));
  error.assign(stream ? 0 : errno, std::generic_category());
  if (error == std::errc::not_enough_memory) throw std::bad_alloc();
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

}  // namespace rast8
