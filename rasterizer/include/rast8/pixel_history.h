// What the pipeline did to one pixel. Colours are 0xAARRGGBB.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace rast8 {

// What a pixel holds. Depth runs from 0 to 1; without a buffer, depth and stencil are 0.
struct PixelValue {
  std::uint32_t color = 0;
  double depth = 0;
  std::uint8_t stencil = 0;
};

// One texture stage's work on a fragment.
struct StageTrace {
  // Where the texture was sampled, after projection and bump mapping. Unused ones are 0.
  std::array<float, 3> coordinates{};
  float mip_level = 0;  // After bias and clamping. It has a fraction where two levels are blended.
  std::optional<std::uint32_t> texel;  // Absent if the stage has no texture.
  std::uint32_t result = 0;
};

struct PixelEvent {
  enum class Kind { kClear, kFragment };
  enum class Outcome { kWritten, kFailedAlphaTest, kFailedStencilTest, kFailedDepthTest };

  Kind kind = Kind::kFragment;
  Outcome outcome = Outcome::kWritten;
  PixelValue before;
  PixelValue after;
  // How many Draw calls came before this event since the watch began.
  std::uint32_t draw = 0;

  // The rest is for fragments only.
  std::uint32_t primitive = 0;  // Within its Draw call, from 0.
  double depth = 0;             // As it would be stored.
  std::uint32_t diffuse = 0;
  std::uint32_t specular = 0;
  std::vector<StageTrace> stages;
  std::optional<std::uint8_t> fog;  // 255 is no fog. Absent if fog is off.
  std::uint32_t source = 0;         // After specular and fog: what the tests and the blend saw.
};

using PixelHistory = std::vector<PixelEvent>;

}  // namespace rast8
