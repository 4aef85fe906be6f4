// A played scene is a pure function of its Frame.
#include <gmock/gmock.h>
#include <rast8/inspect.h>
#include <rast8/testing/device.h>

#include "app/scene/assertions.h"
#include "app/scene/load.h"
#include "app/scene/player.h"
#include "app/scene/scene_files.h"

namespace rast8::scene {
namespace {

const std::filesystem::path kAssets = RAST8_SOURCE_DIR "/assets";

struct Played {
  explicit Played(Scene loaded, std::optional<Size> size = {})
      : scene(std::move(loaded)),
        device(create_device(*ComPtr(Direct3DCreate8(D3D_SDK_VERSION)), scene.target, {size})),
        player(*device, scene) {}

  Picture picture(const Frame& frame = {}) {
    player.draw(frame);
    return read_back_buffer(*device, scene.target.alpha ? Alpha::kKeep : Alpha::kDrop);
  }

  Scene scene;
  ComPtr<IDirect3DDevice8> device;
  Player player;
};

Scene red_then_green() {
  return parse_scene(R"(format = 1
    target.size = [8, 4]
    [[step]]
    clear = { color = 0xffff0000, rects = [0, 0, 2, 4] }
    [[step]]
    viewport = [4, 0, 4, 4]
    fvf = "XYZRHW | DIFFUSE"
    vertices = [[0, 1.5, 0, 1, 0xff00ff00], [99, 1.5, 0, 1, 0xff00ff00], [0, 99, 0, 1, 0xff00ff00]]
    ZFUNC = "LESS"
    expect = [[0, 2, 0xff00ff00], [0, 1, 0xff00ff00]])",
                     "s.toml");
}

TEST(ScenePlayer, EverySceneIsTheSameAfterOtherFramesOnEveryEngineSetting) {
  for (const NamedFile& file : find_scenes({kAssets / "scenes"})) {
    Played played(load_scene(file.path));
    const Picture first = played.picture();
    Frame other;
    other.time = 1.25;
    other.overrides.states[D3DRS_FILLMODE] = D3DFILL_WIREFRAME;
    played.picture(other);
    Inspector& engine = *inspect(played.device.get());
    engine.set_shortcuts(false);
    engine.set_threads(3);
    engine.set_simd_target(engine.simd_targets().back());
    EXPECT_TRUE(played.picture() == first) << file.name;
  }
}

TEST(ScenePlayer, ObeysOverrides) {
  Played played(red_then_green());
  Frame frame;
  EXPECT_EQ(played.picture(frame).at(7, 3), 0xFF00FF00);
  frame.overrides.states[D3DRS_COLORWRITEENABLE] = D3DCOLORWRITEENABLE_RED;
  EXPECT_EQ(played.picture(frame).at(7, 3), 0xFF000000);
}

TEST(ScenePlayer, AStepsStateIsInForceOnlyUntilItEnds) {
  Scene scene = red_then_green();
  scene.steps.push_back(scene.steps.back());
  Played played(std::move(scene));
  std::vector<DWORD> seen;
  const auto look = [&](std::size_t) {
    played.device->GetRenderState(D3DRS_ZFUNC, &seen.emplace_back());
  };
  played.player.draw({.before_step = look});
  look(3);
  EXPECT_EQ(seen, std::vector<DWORD>(4, D3DCMP_LESSEQUAL));
}

TEST(ScenePlayer, AnotherSizeScalesRectanglesViewportsAndVertices) {
  const Picture small = Played(red_then_green()).picture();
  const Picture large = Played(red_then_green(), Size{24, 8}).picture();
  for (int y = 0; y < 8; ++y) {
    for (int x = 0; x < 24; ++x)
      EXPECT_EQ(large.at(x, y), small.at(x / 3, y / 2)) << x << ", " << y;
  }
}

TEST(ScenePlayer, OnlyTheFalseAssertionIsReported) {
  Played played(red_then_green());
  EXPECT_THAT(failed_assertions(played.scene, 0, played.picture()),
              ::testing::ElementsAre("s.toml:10: pixel (4, 1) is 0xff000000, not 0xff00ff00"));
}

TEST(ScenePlayer, TheBuiltInSceneIsTheRoom) {
  EXPECT_TRUE(Played(load_scene({})).picture() ==
              Played(load_scene(kAssets / "scenes/room.toml")).picture());
}

TEST(ScenePlayer, AModelIsFramedAtAnyShapeOfPicture) {
  for (const Size size : {Size{96, 32}, Size{32, 96}}) {
    const Picture picture = Played(load_scene(kAssets / "models/box.x"), size).picture();
    const std::uint32_t backdrop = picture.at(0, 0);
    EXPECT_NE(picture.at(picture.width / 2, picture.height / 2), backdrop);
    for (int x = 0; x < picture.width; ++x) EXPECT_EQ(picture.at(x, picture.height - 1), backdrop);
    for (int y = 0; y < picture.height; ++y) EXPECT_EQ(picture.at(0, y), backdrop);
  }
}

TEST(SceneCamera, OrbitsAndZoomsAboutItsTarget) {
  const auto near_to = [](const Vector3& point) {
    return ::testing::Pointwise(::testing::FloatNear(0.01F), point);
  };
  const Camera camera;  // Five units from the origin, on -z.
  EXPECT_THAT(orbit(camera, kPi / 2, 0).eye, near_to({-5, 0, 0}));
  EXPECT_THAT(orbit(camera, 0, kPi / 6).eye, near_to({0, 2.5F, -4.33F}));
  EXPECT_THAT(orbit(camera, 0, kPi).eye, near_to({0, 5, 0}));
  EXPECT_EQ(camera_fault(orbit(camera, 0, kPi)), nullptr);
  EXPECT_THAT(zoom(camera, 2).eye, near_to({0, 0, -2.5F}));
}

}  // namespace
}  // namespace rast8::scene
