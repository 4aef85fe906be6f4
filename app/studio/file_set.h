// Knows files by any path or link, so that no output replaces an input.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "app/scene/scene_files.h"

namespace rast8 {

class FileSet {
 public:
  FileSet() = default;
  explicit FileSet(std::span<const std::filesystem::path> files);

  // Does nothing unless it is an ordinary file.
  void add(const std::filesystem::path& file);
  // The path under which the same file was added, or null.
  const std::filesystem::path* find(const std::filesystem::path& file) const;
  // Throws if writing or removing `output` would cost one of the files.
  void protect_from(const std::filesystem::path& output) const;

 private:
  // The standard library can tell whether two files are one, but has no key for that. These must
  // agree first, which leaves few to ask about.
  using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
  static std::optional<Stamp> stamp_of(const std::filesystem::path& file);

  std::multimap<Stamp, std::filesystem::path> files_;
};

enum class BrokenScene { kThrows, kIsPassedOver };

// All that the scenes read. One scene's picture may be another's texture.
FileSet inputs_of(std::span<const scene::NamedFile> scenes, BrokenScene broken);

}  // namespace rast8
