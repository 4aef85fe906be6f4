// Camera moves and the magnifier.
#include "app/viewer/session/navigation.h"

#include <d3dx8math.h>
#include <gtest/gtest.h>

#include "app/viewer/session/magnifier.h"

namespace rast8::viewer {
namespace {

// From -1 to 1 across and up a square picture.
D3DXVECTOR3 on_screen(const scene::Camera& camera, D3DXVECTOR3 point) {
  const D3DXMATRIX transform =
      D3DXMATRIX(scene::view_matrix(camera)) * D3DXMATRIX(scene::projection_matrix(camera, 1));
  return *D3DXVec3TransformCoord(&point, &point, &transform);
}

class EveryKindOfCamera : public ::testing::TestWithParam<std::tuple<bool, bool>> {
 protected:
  EveryKindOfCamera() {
    camera_.eye = {3, 4, 5};
    camera_.right_handed = std::get<0>(GetParam());
    if (std::get<1>(GetParam())) camera_.up = {0, 0, 1};
  }

  scene::Camera camera_;
};

TEST_P(EveryKindOfCamera, PanKeepsThePointUnderThePointer) {
  const D3DXVECTOR3 moved = on_screen(pan(camera_, 0.25F, -0.1F), {0, 0, 0});
  EXPECT_NEAR(moved.x, 0.5, 1e-5);
  EXPECT_NEAR(moved.y, -0.2, 1e-5);
}

TEST_P(EveryKindOfCamera, AQuarterRollTakesWhatIsAboveToTheRight) {
  const D3DXVECTOR3 above(camera_.up.data());
  const D3DXVECTOR3 rolled = on_screen(roll(camera_, D3DX_PI / 2), above);
  EXPECT_NEAR(rolled.x, on_screen(camera_, above).y, 1e-5);
  EXPECT_NEAR(rolled.y, 0, 1e-5);
}

TEST_P(EveryKindOfCamera, CentringKeepsTheDepthOrTheDistance) {
  const scene::Vector3 point{1, -2, 0.5F};
  const auto after = [&](Centring centring) {
    return on_screen(centre(camera_, point, centring), point.data());
  };
  for (const auto& [centred, depth] :
       {std::pair(after(Centring::kSideways), on_screen(camera_, point.data()).z),
        std::pair(after(Centring::kKeepingDistance), on_screen(camera_, {0, 0, 0}).z)}) {
    EXPECT_NEAR(centred.x, 0, 1e-5);
    EXPECT_NEAR(centred.y, 0, 1e-5);
    EXPECT_NEAR(centred.z, depth, 1e-5);
  }
}

TEST_P(EveryKindOfCamera, FixedViewsLookAlongTheAxes) {
  EXPECT_GT(on_screen(look_from(camera_, FixedView::kFront), {1, 0, 0}).x, 0.3);
  EXPECT_NEAR(look_from(camera_, FixedView::kRight).eye[0], std::sqrt(50), 1e-4);
  EXPECT_NEAR(look_from(camera_, FixedView::kTop).eye[camera_.up[1] == 1 ? 1 : 2], std::sqrt(50),
              1e-4);
  for (const float coordinate : look_from(camera_, FixedView::kIsometric).eye) {
    EXPECT_NEAR(std::abs(coordinate), std::sqrt(50 / 3.0), 1e-4);
  }
}

INSTANTIATE_TEST_SUITE_P(HandAndUp, EveryKindOfCamera,
                         ::testing::Combine(::testing::Bool(), ::testing::Bool()));

TEST(Magnifier, FitsByAWholeScaleOrShrinks) {
  Magnifier magnifier;
  magnifier.set_sizes({100, 100}, {30, 20});
  EXPECT_EQ(magnifier.scale(), 3);
  EXPECT_EQ(magnifier.pixel_at({5, 20}), (debug::Pixel{0, 0}));
  EXPECT_EQ(magnifier.pixel_at({94, 79}), (debug::Pixel{29, 19}));
  EXPECT_FALSE(magnifier.pixel_at({4, 20}));
  EXPECT_FALSE(magnifier.pixel_at({95, 20}));

  magnifier.set_sizes({100, 100}, {400, 100});
  EXPECT_EQ(magnifier.scale(), 0.25);
}

TEST(Magnifier, KeepsThePixelUnderThePointerAllTheWayIn) {
  Magnifier magnifier;
  magnifier.set_sizes({801, 600}, {640, 480});
  const Point pointer{123, 456};
  const std::optional<debug::Pixel> pixel = magnifier.pixel_at(pointer);
  for (int step = 0; step < 10; ++step) {
    magnifier.magnify(1, pointer);
    EXPECT_EQ(magnifier.pixel_at(pointer), pixel);
  }
  EXPECT_EQ(magnifier.scale(), Magnifier::kMaxScale);

  magnifier.drag({1e6F, 1e6F});
  EXPECT_EQ(magnifier.pixel_at(magnifier.middle()), (debug::Pixel{0, 0}));
  magnifier.magnify(-20, pointer);
  EXPECT_FALSE(magnifier.magnified());
}

}  // namespace
}  // namespace rast8::viewer
