// Small scenes, and a capture of them from a device that the test makes up.
#pragma once

#include <gmock/gmock.h>
#include <rast8/testing.h>

#include "app/capture/session.h"
#include "app/scene/load.h"
#include "formats/file/file.h"
#include "tests/images/scratch_folder.h"

namespace rast8::test {

inline capture::CaptureSet mock_capture_set() {
  capture::CaptureSet set;
  set.provenance = {.device = "HAL",
                    .adapter = {.description = "Mock adapter"},
                    .libraries = {{.name = "d3d8.dll", .path = "C:\\mock\\d3d8.dll"}},
                    .os = "Mock OS"};
  return set;
}

inline auto throws_saying(const std::string& words) {
  return ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr(words));
}

class CaptureFixture : public ::testing::Test {
 protected:
  static constexpr std::uint32_t kColor = 0xFF204060;

  std::filesystem::path write(const std::filesystem::path& name, std::string_view text) const {
    std::filesystem::path file = folder_.path / name;
    create_directories(file.parent_path());
    formats::write_file(file, text);
    return file;
  }

  // A 4x4 scene that clears to `color`.
  scene::NamedFile write_scene(const std::string& name, std::uint32_t color = kColor) const {
    return {write("scenes/" + name + ".toml",
                  "format = 1\ntarget.size = [4, 4]\n[[step]]\nclear = " + std::to_string(color)),
            name};
  }

  // The mock device fills every picture with kColor, unless it is given a reason not to.
  capture::SceneOutcome capture_scene(const scene::NamedFile& file,
                                      const std::optional<std::string>& refusal = {}) const {
    const auto draw = [&](const std::filesystem::path&, const std::filesystem::path& picture) {
      if (!refusal) save_picture({4, 4, kColor}, picture);
      return refusal;
    };
    return capture::Session(captured_, mock_capture_set()).capture(file, draw);
  }

  ScratchFolder folder_;
  std::filesystem::path captured_ = folder_.path / "captured";
};

}  // namespace rast8::test
