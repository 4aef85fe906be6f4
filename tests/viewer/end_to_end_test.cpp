// Drives `rast8 view` in a real window, and holds what is on the screen to what `render` draws.
#ifdef __linux__

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rast8/testing/gtest.h>

#include <algorithm>
#include <memory>

#include "app/viewer/session/navigation.h"
#include "tests/viewer/desktop.h"
#include "tests/viewer/workspace.h"

namespace rast8::viewer {
namespace {

constexpr std::uint32_t kBackground = 0xFF203040;  // The box scene's.
// The theme's inks, as they are on the screen.
constexpr std::uint32_t kErrorInk = 0xFFF68078;
constexpr std::uint32_t kDrawnInk = 0xFF7ECC8C;

class RealWindow : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!Desktop::available()) GTEST_SKIP() << "Xvfb and xdotool are not both installed";
  }

  void start(Words arguments, int scale = 1) {
    desktop_ = std::make_unique<Desktop>(1280 * scale, 800 * scale, 96 * scale);
    arguments.insert(arguments.begin(), {RAST8_PROGRAM, "view", "box.toml"});
    // SDL's own renderer starts much sooner than OpenGL on a CPU.
    program_ = std::make_unique<Process>(arguments, files_.folder(),
                                         Words{desktop_->variable(), "SDL_RENDER_DRIVER=software",
                                               "SDL_FRAMEBUFFER_ACCELERATION=0"});
    ASSERT_TRUE(title_is("box.toml")) << program_->output();
    send("search --name rast8 windowfocus --sync");
  }

  void send(const std::string& words) { desktop_->xdotool(words); }

  bool title_is(const std::string& title) {
    return eventually([&] {
      return desktop_->xdotool("search --name rast8 getwindowname") == title + " - rast8\n";
    });
  }

  // The rectangle that has the box scene's background in its corners.
  PixelRect picture_area(std::uint32_t background = kBackground) const {
    const Picture screen = desktop_->screen();
    const auto first = std::ranges::search_n(screen.pixels, 64, background).begin();
    if (first == screen.pixels.end()) return {};
    const int start = static_cast<int>(first - screen.pixels.begin());
    PixelRect area{start % screen.width, start / screen.width};
    while (area.x + area.width < screen.width &&
           screen.at(area.x + area.width, area.y) == background)
      ++area.width;
    while (area.y + area.height < screen.height &&
           screen.at(area.x, area.y + area.height) == background)
      ++area.height;
    return area;
  }

  bool is_showing(const Picture& picture) const {
    const PixelRect area = picture_area(picture.at(0, 0));
    return area.width > 0 && compared_part(desktop_->screen(), {.crop = area}) == picture;
  }

  bool shows(const Picture& picture) const {
    return eventually([&] { return is_showing(picture); });
  }

  bool shows_ink(std::uint32_t ink) const {
    return eventually([&] { return std::ranges::count(desktop_->screen().pixels, ink) > 10; });
  }

  // The picture that F12 saves. Keys and buttons are taken in order, so all before it has happened.
  Picture screenshot() {
    const std::filesystem::path file = files_.folder() / fmt::format("box-{}.png", ++screenshots_);
    send("key F12");
    return eventually([&] { return exists(file); }) ? load_picture(file) : Picture();
  }

  Workspace files_;
  std::filesystem::path box_ = files_.write("box.toml", box_scene());
  std::unique_ptr<Desktop> desktop_;
  std::unique_ptr<Process> program_;
  int screenshots_ = 0;
};

TEST_F(RealWindow, FollowsKeysAndMouse) {
  ASSERT_NO_FATAL_FAILURE(start({"--size", "600x450"}));
  const Picture own = rendered(box_);
  ASSERT_TRUE(shows(own));

  scene::Camera camera;
  camera.eye = {-3, 3, -5};
  camera.orthographic = true;
  scene::Frame frame;
  frame.camera = look_from(camera, FixedView::kRight);
  frame.overrides.states[D3DRS_LIGHTING] = FALSE;
  send("key 3 5 l");
  ASSERT_TRUE(shows(rendered(box_, frame)));
  send("key Return BackSpace");

  for (const char* gesture :
       {"mousedown 1 mousemove 460 420 mouseup 1", "click 4",
        "mousedown 2 mousemove 430 420 mouseup 2", "mousedown 3 mousemove 400 440 mouseup 3",
        "keydown ctrl mousedown 1 mousemove 400 300 mouseup 1 keyup ctrl", "click 2", "key 6"}) {
    ASSERT_TRUE(shows(own));
    send(std::string("mousemove 400 400 ") + gesture);
    const Picture moved = screenshot();
    EXPECT_NE(moved, own) << gesture;
    ASSERT_TRUE(shows(moved)) << gesture;
    send("key Return");
  }

  send("key Page_Up");
  ASSERT_TRUE(shows(Picture(600, 450, kBackground)));
  send("key End mousemove 430 400 click 1");
  ASSERT_TRUE(shows_ink(kDrawnInk)) << "the history of a pixel of the box";
  send("key h");
  EXPECT_EQ(screenshot(), own) << "with the help and the pixel's mark over it";

  send("key Escape Escape");
  EXPECT_EQ(program_->wait(), 0) << program_->output();
}

TEST_F(RealWindow, ReloadsSurvivesABrokenFileAndFollowsItsSize) {
  ASSERT_NO_FATAL_FAILURE(start({}));
  send("key Tab search --name rast8 windowsize 800 600");
  const auto expected = [&](const std::string& name) {
    return rendered(files_.folder() / name, {}, {{800, 600}});
  };
  ASSERT_TRUE(shows(expected("box.toml")));

  files_.write("skin.png", Picture(1, 1, 0xFF00FF00));
  const Picture good = expected("box.toml");
  ASSERT_TRUE(shows(good));

  files_.write("box.toml", box_scene() + "ZFUNK = 1\n");
  ASSERT_TRUE(title_is("box.toml (error)"));
  ASSERT_TRUE(shows_ink(kErrorInk));
  EXPECT_EQ(screenshot(), good);

  files_.write("box.toml", box_scene("0xff403020"));
  ASSERT_TRUE(shows(expected("box.toml")));

  const std::string next = "n\u00e6ste \u90e8\u5c4b";
  files_.write(next + ".toml", box_scene("0xff304020"));
  send("key Right F12");
  ASSERT_TRUE(shows(expected(next + ".toml")));
  EXPECT_TRUE(title_is(next + ".toml"));
  EXPECT_TRUE(eventually([&] { return exists(files_.folder() / (next + "-1.png")); }));
}

TEST_F(RealWindow, FlipsToTheReferenceAndMagnifies) {
  const Picture own = rendered(box_);
  Picture reference = own;
  reference.at(300, 200) = 0xFFFF00FF;
  files_.write("capture.png", reference);
  ASSERT_NO_FATAL_FAILURE(start({"--reference", "capture.png"}));
  ASSERT_TRUE(shows(own));
  const PixelRect area = picture_area();

  send("key d");
  EXPECT_EQ(screenshot(), difference_picture(reference, own));
  send("key f");
  ASSERT_TRUE(shows(reference));
  send(fmt::format("mousemove {} {} click --repeat 3 --delay 1 4 mousemove 0 0", area.x + 300,
                   area.y + 200));
  EXPECT_TRUE(
      eventually([&] { return std::ranges::count(desktop_->screen().pixels, 0xFFFF00FF) == 64; }));
}

TEST_F(RealWindow, DrawsEveryPixelOfAHighDpiScreen) {
  ASSERT_NO_FATAL_FAILURE(start({}, 2));
  const Picture picture = screenshot();
  EXPECT_GT(picture.width, 1280);
  EXPECT_TRUE(shows(picture));
  EXPECT_LT(picture.width, 2560 - 600) << "the panels should be twice as wide too";
}

TEST_F(RealWindow, TheExamplesShowWhatTheirScenesDraw) {
  const std::filesystem::path assets = RAST8_SOURCE_DIR "/assets";
  for (const auto& [command, file] :
       {std::pair(Words{RAST8_ROOM, "textures", "700"}, "scenes/room.toml"),
        std::pair(Words{RAST8_SKINNED_MESH, "models/figure.x", "700"}, "scenes/skinned.toml")}) {
    scene::Frame frame;
    frame.time = 0.7;
    const Picture expected = rendered(assets / file, frame);
    const Desktop desktop(expected.width, expected.height, 96);
    const Process example(command, assets, {desktop.variable(), "SDL_FRAMEBUFFER_ACCELERATION=0"});
    EXPECT_TRUE(eventually([&] { return desktop.screen() == expected; })) << example.output();
  }
}

TEST(ViewCommand, PointsToRenderWhenThereIsNoDisplay) {
  Process program({RAST8_PROGRAM, "view"}, ".");
  EXPECT_EQ(program.wait(), 2);
  EXPECT_THAT(program.output(), ::testing::HasSubstr("no display"));
  EXPECT_THAT(program.output(), ::testing::HasSubstr("rast8 render"));
}

}  // namespace
}  // namespace rast8::viewer

#endif
