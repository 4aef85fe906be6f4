// Finds the image that a model means by a texture name from its author's disk.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rast8::formats {

// Lists each folder once, so keep one for all the textures of a model.
class TextureSearch {
 public:
  struct Found {
    std::filesystem::path path;
    bool is_guess;  // Only the file's name matches, in a neighbouring folder of no known purpose.
  };

  // `folder` holds the file that gave the name. docs/models.md has the order of the search.
  std::optional<Found> find(std::string_view name, const std::filesystem::path& folder);

 private:
  using Path = std::filesystem::path;
  using Names = std::span<const std::string>;

  struct Listing {
    std::multimap<std::string, Path> files, folders;  // By name in lower case.
  };

  const Listing& list(const Path& folder);
  std::optional<Path> follow(Path folder, Names names);
  std::optional<Path> find_near(std::span<const Path> ancestors, Names names);
  std::optional<Path> find_in_neighbours(std::span<const Path> ancestors, const std::string& name);

  std::map<Path, Listing> listings_;
};

}  // namespace rast8::formats
