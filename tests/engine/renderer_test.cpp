// What the Direct3D API cannot reach or show: the texel budget, and the caller's float mode.
#include "engine/renderer.h"

#include <gtest/gtest.h>

#include <cfenv>
#include <cstring>

#include "engine/vertex/matrices.h"

namespace rast8::engine {
namespace {

constexpr Rect kPixel = {0, 0, 1, 1};

// Draws one-texel textures to a one-pixel target.
class RendererTest : public ::testing::Test {
 protected:
  RendererTest() {
    renderer.set_target(target, {}, nullptr);
    DrawState& state = renderer.state();
    state.edit_camera().viewport.area = kPixel;
    state.edit_stage(0).color.op = StageOp::kSelectArg1;
    state.edit_layout().pretransformed = true;
    state.edit_layout()[Attribute::kPosition].type = ElementType::kFloat4;
  }

  static std::shared_ptr<Texture> make_texture(Argb color) {
    auto texture = std::make_shared<Texture>(TextureShape{});
    write_unreported(*texture, color);
    return texture;
  }

  static void write_unreported(Texture& texture, Argb color) {
    std::memcpy(texture.image({}).pixels.data, &color, sizeof color);
  }

  Argb pixel() {
    renderer.resolve(*target);
    Argb color = 0;
    std::memcpy(&color, target->image({}).pixels.data, sizeof color);
    return color;
  }

  Argb show(Texture& texture) {
    static constexpr Vector4 kPoint = {0, 0, 0, 1};
    const Source stream{nullptr, std::as_bytes(std::span(kPoint)), sizeof kPoint};
    renderer.state().bind_texture(0, &texture);
    renderer.draw({Topology::kPointList, 1, 0, {&stream, 1}});
    return pixel();
  }

  Renderer renderer;
  std::shared_ptr<Texture> target = make_texture(0);
};

// A write that is not reported shows only once the sampler's copy has been made again.
TEST_F(RendererTest, FreesTheCopiesOfTheTexturesUsedLongestAgo) {
  constexpr std::uint64_t kBytesEach = 96;
  renderer.set_texel_budget(4 * kBytesEach);
  std::vector<std::shared_ptr<Texture>> textures;
  for (Argb color = 0xFF000001; color <= 0xFF000006; ++color) {
    EXPECT_EQ(show(*textures.emplace_back(make_texture(color))), color);
    write_unreported(*textures.back(), 0xFFFFFFFF);
  }
  EXPECT_EQ(show(*textures[4]), 0xFF000005);
  EXPECT_EQ(show(*textures[0]), 0xFFFFFFFF);
}

TEST_F(RendererTest, KeepsAClearThatWasMadeDuringALock) {
  renderer.clear(kPixel, {0xFF102030, {}, {}});
  target->mark_changed({}, kPixel);
  EXPECT_EQ(pixel(), 0xFF102030);
}

TEST(Matrices, ConcatenateRoundsToNearestInAnyMode) {
  Matrix scale;
  scale.rows[0][0] = 1 + 0x1p-23F;
  std::fesetround(FE_UPWARD);
  const Matrix squared = concatenate(scale, scale);
  const int mode_after = std::fegetround();
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(squared.rows[0][0], 1 + 0x1p-22F);
  EXPECT_EQ(mode_after, FE_UPWARD);
}

}  // namespace
}  // namespace rast8::engine
