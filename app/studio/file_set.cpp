// Knows files by any path or link, so that no output replaces an input.
#include "app/studio/file_set.h"

#include <mutex>
#include <stdexcept>

#include "app/scene/load.h"
#include "app/studio/studio.h"
#include "formats/file/path.h"

namespace rast8 {

namespace fs = std::filesystem;

FileSet::FileSet(std::span<const fs::path> files) {
  for (const fs::path& file : files) add(file);
}

void FileSet::add(const fs::path& file) {
  if (const auto stamp = stamp_of(file)) files_.emplace(*stamp, file);
}

const fs::path* FileSet::find(const fs::path& file) const {
  const auto stamp = stamp_of(file);
  if (!stamp) return nullptr;
  std::error_code gone;
  for (auto [entry, end] = files_.equal_range(*stamp); entry != end; ++entry) {
    if (fs::equivalent(file, entry->second, gone)) return &entry->second;
  }
  return nullptr;
}

void FileSet::protect_from(const fs::path& output) const {
  if (!find(output)) return;
  throw std::runtime_error(formats::to_utf8(output) + " is an input, and will not be replaced");
}

std::optional<FileSet::Stamp> FileSet::stamp_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) return std::nullopt;
  return Stamp(size, fs::last_write_time(file, error));
}

FileSet inputs_of(std::span<const scene::NamedFile> scenes, BrokenScene broken) {
  std::mutex mutex;
  FileSet inputs;
  const auto add_inputs = [&](std::size_t index) {
    try {
      const scene::Scene scene = scene::load_scene(scenes[index].path, {.require_textures = true});
      const std::lock_guard lock(mutex);
      for (const fs::path& file : scene.files) inputs.add(file);
    } catch (const std::runtime_error&) {
      if (broken == BrokenScene::kThrows) throw;
    }
  };
  run_jobs(scenes.size(), [&](int) -> Worker { return add_inputs; });
  return inputs;
}

}  // namespace rast8
