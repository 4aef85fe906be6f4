// `rast8 render`: a scene or a model to one PNG, or to a numbered sequence.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

#include "app/cli/command.h"
#include "app/cli/shot.h"

namespace rast8::cli {

struct RenderOptions {
  ShotOptions shot;
  std::filesystem::path output;  // By default the scene's name, in the current folder.
  bool alpha = false;

  std::uint32_t frames = 0;  // 0 for a single picture.
  std::optional<double> fps;
  bool turntable = false;
  std::optional<std::pair<std::uint32_t, std::uint32_t>> range;  // The first and last to write.
};

ExitStatus run_render(const RenderOptions& options);

}  // namespace rast8::cli
