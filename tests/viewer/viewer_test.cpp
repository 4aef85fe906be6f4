// What the viewer's actions do to its picture, with no window.
#include "app/viewer/viewer.h"

#include <gmock/gmock.h>
#include <rast8/testing/gtest.h>

#include <cmath>

#include "app/viewer/keys.h"
#include "tests/viewer/workspace.h"

namespace rast8::viewer {
namespace {

using ::testing::HasSubstr;

class ViewerTest : public ::testing::Test {
 protected:
  const Picture& picture() {
    viewer_.session.refresh();
    return viewer_.session.view().picture;
  }

  scene::Vector3 eye() const { return viewer_.session.camera().value_or(scene::Camera()).eye; }

  // A change counts once it has held still for a poll.
  bool reloads() { return !viewer_.session.poll_files() && viewer_.session.poll_files(); }

  Workspace files_;
  std::filesystem::path box_ = files_.write("box.toml", box_scene());
  Viewer viewer_{{box_}};
};

TEST_F(ViewerTest, ReloadsASavedSceneOrTextureAndKeepsTheCamera) {
  viewer_.look_from(FixedView::kFront);
  const scene::Frame frame = viewer_.session.settings().frame;
  EXPECT_FALSE(reloads());

  files_.write("box.toml", box_scene("0xff102010"));
  EXPECT_TRUE(reloads());
  EXPECT_THAT(picture(), MatchesPicture(rendered(box_, frame)));

  files_.write("skin.png", Picture(1, 1, 0xFF00FF00));
  EXPECT_TRUE(reloads());
  EXPECT_THAT(picture(), MatchesPicture(rendered(box_, frame)));
  EXPECT_FALSE(reloads());
}

TEST_F(ViewerTest, KeepsTheLastGoodPictureUntilTheErrorIsMended) {
  const Picture good = picture();
  std::string text = box_scene();
  files_.write("box.toml", text.replace(text.find("skin.png"), 4, "late"));
  EXPECT_TRUE(reloads());
  EXPECT_THAT(viewer_.session.error(), HasSubstr("late.png"));
  EXPECT_THAT(picture(), MatchesPicture(good));

  files_.write("late.png", Picture(1, 1, 0xFF00FF00));
  EXPECT_TRUE(reloads());
  EXPECT_EQ(viewer_.session.error(), "");
  EXPECT_THAT(picture(), MatchesPicture(rendered(box_)));
}

TEST_F(ViewerTest, GoesRoundTheFolderAndPastBrokenFiles) {
  files_.write("broken.x", "xof");
  files_.write("sail.x", kSlidingModel);
  for (const char* title : {"box.toml (cannot open broken.x)", "sail.x", "box.toml"}) {
    viewer_.open_neighbour(Direction::kNext);
    EXPECT_EQ(viewer_.title(), title);
  }
  viewer_.open_neighbour(Direction::kPrevious);
  EXPECT_EQ(viewer_.session.scene().name, "sail");
}

#ifdef __linux__  // Other systems have no such names.
TEST_F(ViewerTest, TheTitleIsValidTextWhateverTheFileIsCalled) {
  viewer_.open(files_.write("caf\xE9.x", kSlidingModel));
  EXPECT_THAT(viewer_.title(), ::testing::MatchesRegex("caf.x[eE]9.x"));
}
#endif

TEST_F(ViewerTest, AFolderOpensAtItsFirstModelAndNotAtItsLicence) {
  files_.write("LICENSE.txt", "words");
  EXPECT_EQ(Viewer({files_.folder()}).title(), "box.toml");
}

TEST_F(ViewerTest, AMovedCameraGoesWhenTheSceneLosesItsOwn) {
  viewer_.zoom(2);
  std::string text = box_scene();
  files_.write("box.toml", text.insert(text.find("camera.eye"), "#"));
  EXPECT_TRUE(reloads());
  EXPECT_THAT(picture(), MatchesPicture(rendered(box_)));
}

TEST_F(ViewerTest, CentresOnTheSurfaceUnderAPixel) {
  const scene::Vector3 home = eye();
  viewer_.centre_on({0, 0}, Centring::kSideways);
  EXPECT_EQ(eye(), home) << "the background is no surface";

  viewer_.look_from(FixedView::kFront);
  viewer_.centre_on({320, 225}, Centring::kSideways);
  // The box's front is at z = -1, and 225 pixels span half the field of view.
  const double x = (std::sqrt(43) - 1) * std::tan(scene::kPi / 8) * 20 / 225;
  const scene::Vector3 at = viewer_.session.camera().value_or(scene::Camera()).at;
  EXPECT_NEAR(at[0], x, 1e-3);
  EXPECT_NEAR(at[1], 0, 1e-3);
  EXPECT_NEAR(at[2], -1, 1e-3);
}

TEST_F(ViewerTest, AFixedViewIsUprightAfterAnyRoll) {
  viewer_.look_from(FixedView::kFront);
  const Picture front = picture();
  viewer_.look_from(FixedView::kRight);
  viewer_.roll(scene::kPi / 2);
  viewer_.look_from(FixedView::kFront);
  EXPECT_THAT(picture(), MatchesPicture(front));
}

TEST_F(ViewerTest, KeysWorkOnAKeyboardWithNoLatinLetters) {
  SDL_KeyboardEvent event{};
  event.keysym = {.scancode = SDL_SCANCODE_H, .sym = U'\u0440'};
  press(viewer_, event);
  EXPECT_TRUE(viewer_.show_help);
}

// Screenshots go to the current folder.
class Screenshot : public ViewerTest {
 protected:
  Screenshot() { std::filesystem::current_path(files_.folder()); }
  ~Screenshot() override { std::filesystem::current_path(first_folder_); }

  const std::filesystem::path first_folder_ = std::filesystem::current_path();
};

TEST_F(Screenshot, ReplacesNothing) {
  const Picture input(1, 1, 0xFF00FF00);
  files_.write("box-1.png", input);
  std::filesystem::create_directory("box-2.png");
  viewer_.save_screenshot();
  EXPECT_EQ(load_picture("box-1.png"), input);
  EXPECT_EQ(load_picture("box-3.png"), rendered(box_));
}

#ifndef _WIN32  // There links need a privilege, and the current folder cannot be removed.
TEST_F(Screenshot, LeavesALinkToNowhere) {
  std::filesystem::create_symlink("nowhere", "box-1.png");
  viewer_.save_screenshot();
  EXPECT_TRUE(std::filesystem::exists("box-2.png"));
}

TEST_F(Screenshot, SaysWhenItCannotBeWritten) {
  std::filesystem::remove_all(files_.folder());
  viewer_.save_screenshot();
  const Notice notice = viewer_.notice.value_or(Notice());
  EXPECT_TRUE(notice.failure);
  EXPECT_THAT(notice.text, HasSubstr("box-1.png"));
}
#endif

TEST_F(ViewerTest, ASceneKeepsItsShapeAndAModelFillsTheCanvas) {
  viewer_.session.set_canvas({200, 500});
  EXPECT_THAT(picture(), MatchesPicture(rendered(box_, {}, {{200, 150}})));
  viewer_.open(files_.write("sail.x", kSlidingModel));
  EXPECT_EQ(picture().height, 500);
}

TEST_F(ViewerTest, PlaysLoopsAndRests) {
  const std::filesystem::path model = files_.write("sail.x", kSlidingModel);
  viewer_.open(model);
  viewer_.session.advance(2.5);
  scene::Frame frame;
  frame.time = 0.5;
  EXPECT_THAT(picture(), MatchesPicture(rendered(model, frame)));

  viewer_.toggle_playing();
  viewer_.session.advance(1);
  EXPECT_THAT(picture(), MatchesPicture(rendered(model, frame)));

  viewer_.toggle_playing();
  viewer_.next_animation();  // The rest pose.
  EXPECT_FALSE(viewer_.session.moving());
}

TEST_F(ViewerTest, KeysNumberedByFramesPlayAtThirtyASecond) {
  std::string text(kSlidingModel);
  viewer_.open(files_.write("sail.x", text.insert(text.find("AnimTicks"), "// ")));
  viewer_.session.advance(1.0 / 30);
  EXPECT_DOUBLE_EQ(viewer_.session.settings().frame.time, 1.0 / 4800);
}

TEST_F(ViewerTest, ComesBackFromAnyZoom) {
  const Picture own = picture();
  for (const float factor : {10.0F, 0.1F}) {
    for (int turn = 0; turn < 60; ++turn) viewer_.zoom(factor);
    const scene::Vector3 limit = eye();
    viewer_.zoom(1 / factor);
    EXPECT_NE(eye(), limit);
    EXPECT_TRUE(std::isnormal(eye()[0]));
    viewer_.reset_view();
    EXPECT_EQ(picture(), own);
  }
}

TEST_F(ViewerTest, ASwitchChangesThePictureAndChangesItBack) {
  const Picture own = picture();
  for (const SwitchId id : {SwitchId::kFilter, SwitchId::kLighting, SwitchId::kFill}) {
    viewer_.toggle(id);
    EXPECT_NE(picture(), own);
    viewer_.toggle(id);
    EXPECT_EQ(picture(), own);
  }
}

TEST_F(ViewerTest, EachGuideDrawsButIsNoPartOfAHistory) {
  viewer_.open(files_.write("sail.x", kSlidingModel));
  const Picture plain = picture();
  for (bool Guides::* guide : {&Guides::normals, &Guides::bones, &Guides::bounds}) {
    viewer_.session.edit().guides = {};
    viewer_.session.edit().guides.*guide = true;
    const PixelError change = compare_pictures(plain, picture()).worst.value_or(PixelError());
    ASSERT_GT(change.error, 0);
    viewer_.pick({change.x, change.y});
    viewer_.session.refresh();
    EXPECT_EQ(viewer_.session.explanation()->color, change.reference);
  }
}

TEST_F(ViewerTest, AMismatchLeadsToItsDraw) {
  Picture reference = picture();
  reference.at(300, 230) ^= 0x80;
  viewer_.open(files_.write("capture.png", reference));
  viewer_.session.refresh();
  ASSERT_EQ(viewer_.session.view().worst, (debug::Pixel{300, 230}));
  EXPECT_EQ(viewer_.session.view().value_at({300, 230}), "0x00000080");

  viewer_.go_to({300, 230});
  viewer_.toggle_channel(Channel::kReference);
  EXPECT_EQ(picture(), reference);
  EXPECT_EQ(viewer_.session.explanation()->entries.back().name, "box");
}

TEST_F(ViewerTest, AFileOfNoKnownKindIsRefusedByName) {
  viewer_.open(files_.write("notes.doc", "words"));
  const Notice notice = viewer_.notice.value_or(Notice());
  EXPECT_TRUE(notice.failure);
  EXPECT_THAT(notice.text, HasSubstr("notes.doc"));
  EXPECT_EQ(viewer_.title(), "box.toml");
  EXPECT_FALSE(viewer_.session.has_reference());
}

TEST(Channels, DepthIsStretchedOverWhatWasDrawn) {
  const ChannelView view = depth_view({3, 1, {0.875, 0.9375, 1}}, {});
  EXPECT_THAT(view.picture.pixels, ::testing::ElementsAre(0xFFFFFFFF, 0xFF282828, 0xFF000000));
  EXPECT_EQ(view.value_at({1, 0}), "0.9375");
}

TEST(Channels, EachStencilValueHasItsOwnColour) {
  const ChannelView view = stencil_view({4, 1, {0, 1, 255, 1}}, {});
  ASSERT_EQ(view.keys.size(), 3U);
  EXPECT_EQ(view.keys[2].meaning, "255");
  EXPECT_EQ(view.keys[2].color, view.picture.at(2, 0));
  EXPECT_NE(view.picture.at(1, 0), view.picture.at(2, 0));
}

}  // namespace
}  // namespace rast8::viewer
