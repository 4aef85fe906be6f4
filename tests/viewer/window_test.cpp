// The event loop and rast8::sdl, in SDL's invisible windows.
#include <gtest/gtest.h>
#include <rast8/sdl.h>

#include "app/viewer/event_loop.h"
#include "formats/file/path.h"
#include "tests/viewer/workspace.h"

namespace rast8::viewer {
namespace {

class WindowTest : public ::testing::Test {
 protected:
  WindowTest() { SDL_setenv("SDL_VIDEODRIVER", "dummy", 1); }

  // False if it is still drawing after far more frames than the panels need.
  static bool comes_to_rest(EventLoop& loop) {
    for (int frame = 0; frame < 20; ++frame) {
      if (!loop.turn()) return true;
    }
    return false;
  }

  Workspace files_;
};

TEST_F(WindowTest, RestsWhenNothingMovesAndOpensWhatIsDropped) {
  Viewer viewer({files_.write("box.toml", box_scene())});
  EventLoop loop(viewer);
  ASSERT_TRUE(comes_to_rest(loop));
  EXPECT_FALSE(loop.turn());

  SDL_Event drop{};
  drop.type = SDL_DROPFILE;
  drop.drop.file =
      SDL_strdup(formats::to_utf8(files_.write(u8"s\u00e6il.x", kSlidingModel)).c_str());
  SDL_PushEvent(&drop);
  EXPECT_TRUE(loop.turn());
  EXPECT_TRUE(viewer.session.scene().is_model);
  EXPECT_TRUE(viewer.session.moving());
}

TEST_F(WindowTest, GetsGlyphsForTheLettersOfAName) {
  if (!std::filesystem::exists("/usr/share/fonts/truetype/dejavu")) GTEST_SKIP() << "No DejaVu";
  constexpr ImWchar kLetter = u'\u1ec7';
  Viewer viewer({files_.write(u8"Vi\u1ec7t.x", kSlidingModel)});
  const Window window;
  Screen screen(window);
  screen.draw(viewer, 0.01);
  screen.draw(viewer, 0.01);
  EXPECT_NE(font(Face::kBold)->FindGlyphNoFallback(kLetter), nullptr);
}

// Dear ImGui asserts that panels are well formed.
TEST_F(WindowTest, NoPanelAltersThePicture) {
  for (const auto& file :
       {files_.write("box.toml", box_scene()), files_.write("sail.x", kSlidingModel)}) {
    Viewer viewer({file});
    viewer.session.edit().size = {64, 48};
    viewer.pick({32, 24});
    viewer.show_help = true;
    const Window window;
    Screen screen(window);
    for (const Tab tab : {Tab::kScene, Tab::kSwitches, Tab::kDraws, Tab::kPixel}) {
      viewer.tab = tab;
      viewer.session.edit();
      screen.draw(viewer, 0.01);
      EXPECT_EQ(viewer.session.view().picture, rendered(file, {}, {{64, 48}}));
    }
  }
}

#ifndef _WIN32  // There the window is a real one, and the device presents to it through GDI.
TEST_F(WindowTest, ADevicePresentsToAnAttachedWindow) {
  const Window video;
  SDL_Window* window = SDL_CreateWindow("", 0, 0, 40, 30, 0);
  D3DPRESENT_PARAMETERS parameters{};
  parameters.Windowed = TRUE;
  parameters.SwapEffect = D3DSWAPEFFECT_COPY;
  parameters.BackBufferFormat = D3DFMT_X8R8G8B8;
  const ComPtr<IDirect3D8> direct3d(Direct3DCreate8(D3D_SDK_VERSION));
  ComPtr<IDirect3DDevice8> device;
  ASSERT_EQ(direct3d->CreateDevice(0, D3DDEVTYPE_HAL, sdl::attach(window),
                                   D3DCREATE_SOFTWARE_VERTEXPROCESSING, &parameters, device.put()),
            D3D_OK);
  D3DVIEWPORT8 viewport{};
  device->GetViewport(&viewport);
  EXPECT_EQ(viewport.Width, 40U);

  const D3DRECT corner{30, 20, 40, 30};
  device->Clear(1, &corner, D3DCLEAR_TARGET, 0xFF123456, 1, 0);
  SDL_SetWindowSize(window, 80, 60);
  ASSERT_EQ(device->Present(nullptr, nullptr, nullptr, nullptr), D3D_OK);
  const auto* pixels = static_cast<const std::uint32_t*>(SDL_GetWindowSurface(window)->pixels);
  EXPECT_EQ(pixels[40 * 80 + 60] & 0xFFFFFF, 0x123456U);
  EXPECT_EQ(pixels[40 * 80 + 59] & 0xFFFFFF, 0U);

  SDL_DestroyWindow(window);
  EXPECT_EQ(device->Present(nullptr, nullptr, nullptr, nullptr), D3DERR_INVALIDCALL);
}
#endif

}  // namespace
}  // namespace rast8::viewer
