// Stepping through a frame, and reading its hidden buffers.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/debug/played_scene.h"

namespace rast8::debug {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;

// Red over the left three of four pixels, then green in front of it over the middle two.
constexpr std::string_view kTwoLayers = R"(format = 1
target.size = [4, 1]
[defaults]
shape = "plane"
LIGHTING = false
stage0 = { COLOROP = "SELECTARG1", COLORARG1 = "TFACTOR" }
[[step]]
clear = 0xff0000ff
[[step]]
name = "red"
viewport = [0, 0, 3, 1, 0.5, 1]
TEXTUREFACTOR = 0xffff0000
[[step]]
name = "green"
viewport = [1, 0, 2, 1, 0.25, 1]
TEXTUREFACTOR = 0xff00ff00
STENCILENABLE = true
STENCILPASS = "REPLACE"
STENCILREF = 7
)";
constexpr D3DCOLOR kRed = 0xFFFF0000, kGreen = 0xFF00FF00, kBlue = 0xFF0000FF;

TEST(Debugger, StopsAfterAnyCall) {
  PlayedScene played(kTwoLayers);
  Debugger& debugger = played.debugger;
  EXPECT_THAT(debugger.picture(Alpha::kDrop).pixels, ElementsAre(kRed, kGreen, kGreen, kBlue));
  EXPECT_EQ(debugger.triangles(), 4U);

  debugger.play({}, 1);
  EXPECT_THAT(debugger.picture(Alpha::kDrop).pixels, ElementsAre(kRed, kRed, kRed, kBlue));
  EXPECT_EQ(debugger.calls().size(), 3U);
  EXPECT_EQ(debugger.name_of(debugger.played_calls().back()), "red");
  EXPECT_EQ(debugger.triangles(), 2U);

  debugger.play({}, 0);
  EXPECT_THAT(debugger.picture(Alpha::kDrop).pixels, Each(kBlue));
}

TEST(Debugger, ReadsDepthStencilAndOverdraw) {
  PlayedScene played(kTwoLayers);
  const auto about = [](double depth) { return ::testing::DoubleNear(depth, 1e-6); };
  EXPECT_THAT(played.debugger.depth().values, ElementsAre(about(0.5), about(0.25), about(0.25), 1));
  EXPECT_THAT(played.debugger.stencil().values, ElementsAre(0, 7, 7, 0));
  EXPECT_THAT(played.debugger.overdraw().values, ElementsAre(1, 2, 2, 0));
}

TEST(Debugger, TellsTheStateInForceAndLeavesThePicture) {
  PlayedScene played(kTwoLayers);
  const Picture before = played.debugger.picture(Alpha::kDrop);
  const DeviceState state = played.debugger.state_at(1);
  EXPECT_EQ(played.debugger.picture(Alpha::kDrop), before);

  const std::vector<StateGroup> groups = describe(state, &played.debugger.default_state());
  const auto states = std::ranges::find(groups, "Render states", &StateGroup::title);
  ASSERT_NE(states, groups.end());
  EXPECT_THAT(states->rows, ::testing::UnorderedElementsAre(
                                ::testing::FieldsAre("LIGHTING", "false", std::nullopt),
                                ::testing::FieldsAre("TEXTUREFACTOR", "", kRed)));
}

TEST(Debugger, ShowsTheTextureThatTheLastCallDrewOn) {
  PlayedScene played(R"(format = 1
target.size = [4, 4]
textures.small = { usage = "RENDERTARGET", size = [2, 1] }
[[step]]
target = "small"
clear = 0xff00ff00
[[step]]
clear = 0xffff0000
)");
  played.debugger.play({}, 0);
  EXPECT_THAT(played.debugger.picture(Alpha::kDrop).pixels, ElementsAre(kGreen, kGreen));
  EXPECT_THAT(played.debugger.history({1, 0}), ElementsAre(::testing::Field(&Event::call, 0U)));

  played.debugger.play({});
  EXPECT_THAT(played.debugger.history({1, 0}), ElementsAre(::testing::Field(&Event::call, 1U)));
}

TEST(Debugger, DrawingOverThePictureDoesNotReachTheNextFrame) {
  PlayedScene played(kTwoLayers);
  const Picture before = played.debugger.picture(Alpha::kDrop);
  played.debugger.draw_over([](IDirect3DDevice8& device) {
    device.SetRenderState(D3DRS_COLORWRITEENABLE, 0);
    device.Clear(0, nullptr, D3DCLEAR_TARGET, kRed, 1, 0);
  });
  EXPECT_THAT(played.debugger.picture(Alpha::kDrop).pixels, Each(kRed));
  played.debugger.play({});
  EXPECT_EQ(played.debugger.picture(Alpha::kDrop), before);
}

}  // namespace
}  // namespace rast8::debug
