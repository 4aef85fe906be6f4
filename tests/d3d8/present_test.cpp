// Creation parameters, swap chains, the presenter, the front buffer and RAST8_CAPTURE.
#include <rast8/present.h>

#include <chrono>
#include <filesystem>
#include <map>

#include "tests/d3d8/fixture.h"

namespace rast8::test {
namespace {

struct FakeWindow {
  int width = 16;
  int height = 8;
  bool exists = true;
  std::vector<D3DCOLOR> first_pixels;  // Of each frame shown.
  int frame_width = 0;

  HWND handle() { return reinterpret_cast<HWND>(this); }
};

class Presenting : public DeviceTest, Presenter {
 protected:
  Presenting() { set_presenter(this); }
  ~Presenting() override { set_presenter(nullptr); }

  D3DPRESENT_PARAMETERS in_window() {
    D3DPRESENT_PARAMETERS parameters = small_parameters();
    parameters.hDeviceWindow = window.handle();
    return parameters;
  }

  HRESULT present(D3DCOLOR color) {
    device->Clear(0, nullptr, D3DCLEAR_TARGET, color, 0, 0);
    return device->Present(nullptr, nullptr, nullptr, nullptr);
  }

  FakeWindow window;

 private:
  bool window_size(HWND handle, int* width, int* height) override {
    const auto& asked = *reinterpret_cast<FakeWindow*>(handle);
    *width = asked.width;
    *height = asked.height;
    return asked.exists;
  }

  void show(HWND handle, const rast8::Frame& frame) override {
    auto& target = *reinterpret_cast<FakeWindow*>(handle);
    target.first_pixels.push_back(frame.pixels[0] | kBlack);
    target.frame_width = frame.width;
  }
};

TEST_F(Presenting, BadParametersAreRefusedWithAReason) {
  using Parameters = D3DPRESENT_PARAMETERS;
  const std::map<std::string, void (*)(Parameters&)> mistakes = {
      {"no window", [](Parameters& p) { p.BackBufferWidth = 0; }},
      {"8192", [](Parameters& p) { p.BackBufferHeight = 8193; }},
      {"D3DFMT_UNKNOWN", [](Parameters& p) { p.BackBufferFormat = D3DFMT_UNKNOWN; }},
      {"not a depth format", [](Parameters& p) { p.AutoDepthStencilFormat = D3DFMT_L8; }},
      {"SwapEffect", [](Parameters& p) { p.SwapEffect = {}; }},
      {"BackBufferCount", [](Parameters& p) { p.BackBufferCount = 4; }},
      {"not a full-screen mode", [](Parameters& p) { p.Windowed = FALSE; }},
      {"PresentationInterval", [](Parameters& p) { p.FullScreen_PresentationInterval = 3; }}};
  for (const auto& [reason, make_mistake] : mistakes) {
    Parameters parameters = small_parameters();
    make_mistake(parameters);
    log.clear();
    EXPECT_INVALID(create(parameters));
    EXPECT_THAT(log, ElementsAre(HasSubstr(reason)));
  }
  EXPECT_INVALID(create(small_parameters(), /*behavior=*/0));
  EXPECT_EQ(references_to(*direct3d), 1U);
}

TEST_F(Presenting, AnotherRefreshRateIsNotIgnoredInSilence) {
  D3DPRESENT_PARAMETERS parameters = small_parameters();
  parameters.FullScreen_RefreshRateInHz = 85;
  EXPECT_OK(create(parameters));
  EXPECT_THAT(log, ElementsAre(HasSubstr("CreateDevice: every mode has 60 Hz")));
}

TEST_F(Presenting, AWindowGivesItsSizeAndGetsTheFrames) {
  D3DPRESENT_PARAMETERS parameters = in_window();
  parameters.BackBufferWidth = 0;
  parameters.BackBufferFormat = D3DFMT_R5G6B5;
  EXPECT_OK(create(parameters));
  EXPECT_OK(present(kRed));
  EXPECT_EQ(window.frame_width, 16);
  window.width = 0;  // Minimised.
  EXPECT_OK(present(kGreen));
  window.exists = false;
  EXPECT_INVALID(present(kBlue));
  EXPECT_THAT(window.first_pixels, ElementsAre(kRed));
}

TEST_F(Presenting, TakesASourceRectangleAndAnotherWindow) {
  draw(columns(kGreen, 5, 8));
  const RECT source = {5, 0, 7, 8};
  EXPECT_OK(device->Present(&source, nullptr, window.handle(), nullptr));
  EXPECT_THAT(window.first_pixels, ElementsAre(kGreen));
  EXPECT_EQ(window.frame_width, 2);
}

// Only the least time is checked, which no load on the machine can shorten.
TEST_F(Presenting, WaitsOutTheInterval) {
  D3DPRESENT_PARAMETERS parameters = in_window();
  parameters.FullScreen_PresentationInterval = D3DPRESENT_INTERVAL_TWO;
  EXPECT_OK(create(parameters));
  const auto start = std::chrono::steady_clock::now();
  for (int frame = 0; frame < 3; ++frame) EXPECT_OK(present(kRed));
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(66));
}

TEST_F(Presenting, AFlipMovesContentsAndNotSurfaces) {
  D3DPRESENT_PARAMETERS parameters = in_window();
  parameters.SwapEffect = D3DSWAPEFFECT_FLIP;
  parameters.BackBufferCount = 2;
  EXPECT_OK(create(parameters));
  const auto first = back_buffer();
  fill(*back_buffer(1), kGreen);
  EXPECT_OK(present(kRed));
  draw(columns(kBlue, 0, 2));
  EXPECT_EQ(back_buffer().get(), first.get());
  EXPECT_EQ(top_row(), "BBGGGGGG");
  EXPECT_THAT(window.first_pixels, ElementsAre(kRed));
}

TEST_F(Presenting, AnExtraSwapChainHasItsOwnBuffers) {
  D3DPRESENT_PARAMETERS parameters = in_window();
  ComPtr<IDirect3DSwapChain8> chain;
  ComPtr<IDirect3DSurface8> surface;
  ASSERT_EQ(device->CreateAdditionalSwapChain(&parameters, chain.put()), D3D_OK);
  EXPECT_EQ(parameters.BackBufferCount, 1U);
  EXPECT_OK(chain->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, surface.put()));
  EXPECT_OK(device->SetRenderTarget(surface.get(), nullptr));
  draw(columns(kBlue));
  EXPECT_OK(chain->Present(nullptr, nullptr, nullptr, nullptr));
  EXPECT_THAT(window.first_pixels, ElementsAre(kBlue));
  EXPECT_EQ(top_row(), "........");
}

TEST_F(Presenting, TheFrontBufferIsTheLastFrameOnABlackDesktop) {
  EXPECT_OK(present(kRed));
  draw(columns(kGreen));
  const auto desktop = make_image(D3DFMT_A8R8G8B8, 10);
  EXPECT_OK(device->GetFrontBuffer(desktop.get()));
  EXPECT_EQ(sketch(read_surface(*desktop, Alpha::kKeep)).front(), "RRRRRRRR##");
  EXPECT_INVALID(device->GetFrontBuffer(make_image(D3DFMT_X8R8G8B8).get()));
}

TEST_F(Presenting, FullScreenChangesTheModeAndAppliesGamma) {
  D3DDISPLAYMODE desktop, mode;
  EXPECT_OK(direct3d->GetAdapterDisplayMode(0, &desktop));
  EXPECT_OK(direct3d->EnumAdapterModes(0, 0, &mode));
  D3DPRESENT_PARAMETERS parameters = in_window();
  parameters.Windowed = FALSE;
  parameters.BackBufferWidth = mode.Width;
  parameters.BackBufferHeight = mode.Height;
  ASSERT_EQ(create(parameters), D3D_OK);
  EXPECT_OK(direct3d->GetAdapterDisplayMode(0, &mode));
  EXPECT_EQ(mode.Width, parameters.BackBufferWidth);

  D3DGAMMARAMP ramp;
  device->GetGammaRamp(&ramp);
  ramp.green[0x20] = 0x9900;
  device->SetGammaRamp(0, &ramp);
  EXPECT_OK(present(0xFF202020));
  EXPECT_THAT(window.first_pixels, ElementsAre(0xFF209920));
  EXPECT_EQ(read_back_buffer(*device).at(0, 0), 0xFF202020);

  device.reset();
  EXPECT_OK(direct3d->GetAdapterDisplayMode(0, &mode));
  EXPECT_EQ(mode.Width, desktop.Width);
}

// Capture is set up once in a process, and may end it, so each run is a child process.
class CaptureDeathTest : public Presenting {
 protected:
  ~CaptureDeathTest() override { std::filesystem::remove_all(folder); }

  // Frame N has the colour N.
  void play(const char* frames, const char* exit_after, const char* obstacle = nullptr) {
    set_environment("RAST8_CAPTURE", folder);
    set_environment("RAST8_CAPTURE_FRAMES", frames);
    set_environment("RAST8_CAPTURE_EXIT", exit_after);
    for (D3DCOLOR frame = 1; frame <= 20; ++frame) {
      present(frame);
      if (obstacle) std::filesystem::create_directory(folder / obstacle);
    }
    std::_Exit(kRanToTheEnd);
  }

  static std::vector<std::string> names_in(const std::filesystem::path& path) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path))
      names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
  }

  static constexpr int kRanToTheEnd = 7;
  // Under the working folder, so that builds can be tested side by side.
  const std::filesystem::path folder = std::filesystem::path(u8"frames of é 表 ") +=
      ::testing::UnitTest::GetInstance()->current_test_info()->name();
};

TEST_F(CaptureDeathTest, WritesTheChosenFramesApartFromAnEarlierRuns) {
  EXPECT_EXIT(play("", ""), ::testing::ExitedWithCode(kRanToTheEnd), "");
  EXPECT_EXIT(play("2-3,12,15", "12"), ::testing::ExitedWithCode(0), "");
  EXPECT_THAT(names_in(folder),
              ElementsAre("earlier-1", "frame-000002.png", "frame-000003.png", "frame-000012.png"));
  EXPECT_EQ(names_in(folder / "earlier-1").size(), 10U);
  EXPECT_EQ(load_picture(folder / "frame-000012.png").at(7, 7), kBlack | 12);
}

TEST_F(CaptureDeathTest, ReportsABadListAndAFailedWrite) {
  EXPECT_EXIT(play("1,x", "3"), ::testing::ExitedWithCode(2), "'x' is not a frame number");
  EXPECT_EXIT(play("", "3", "frame-000002.png"), ::testing::ExitedWithCode(2), "cannot write");
  EXPECT_THAT(names_in(folder), ElementsAre("frame-000001.png", "frame-000002.png"));
}

}  // namespace
}  // namespace rast8::test
