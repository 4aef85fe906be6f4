// A temporary folder with small scenes and models in it.
#pragma once

#include <rast8/testing/picture.h>

#include <filesystem>
#include <string>
#include <string_view>

#include "app/scene/player.h"
#include "tests/images/scratch_folder.h"

namespace rast8::viewer {

// A lit, textured box on `background`, seen from above its left corner. It is 600x450.
std::string box_scene(std::string_view background = "0xff203040");

// A triangle on a frame, which the animation "Slide" moves along x for two seconds.
extern const std::string_view kSlidingModel;

class Workspace {
 public:
  Workspace();  // With the box's texture, "skin.png".

  const std::filesystem::path& folder() const { return folder_.path; }

  // Both give the file a later time than any before, however coarse the file system's clock.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view text);
  std::filesystem::path write(const std::filesystem::path& name, const Picture& picture);

 private:
  std::filesystem::path touch(const std::filesystem::path& file);

  test::ScratchFolder folder_;
  std::filesystem::file_time_type clock_ = std::filesystem::file_time_type::clock::now();
};

// As `rast8 render` draws it, with none of the viewer's code.
Picture rendered(const std::filesystem::path& file, const scene::Frame& frame = {},
                 std::optional<scene::Size> size = {});

}  // namespace rast8::viewer
