// The device among threads and processes: sharing, forking, exiting and unloading.
#include <rast8/inspect.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <thread>

#ifndef _WIN32
#include <dlfcn.h>
#include <unistd.h>
#endif

#include "tests/d3d8/busy_device.h"
#include "tests/d3d8/fixture.h"

namespace rast8::test {
namespace {

using ::testing::ExitedWithCode;
using Threads = DeviceTest;
using ProcessDeathTest = DeviceTest;

void on_four_threads(const std::function<void(DWORD)>& work) {
  std::array<std::thread, 4> threads;
  for (DWORD i = 0; i < threads.size(); ++i) threads[i] = std::thread(work, i);
  for (std::thread& thread : threads) thread.join();
}

TEST_F(Threads, IndependentDevicesDrawAtOnce) {
  on_four_threads([](DWORD thread) {
    for (DWORD round = 0; round < 3; ++round) {
      const ComPtr<IDirect3DDevice8> own(start_busy_device());
      EXPECT_TRUE(draw_and_check(own.get(), kBlack | thread << 8 | round));
    }
  });
}

TEST_F(Threads, AMultithreadedDeviceIsShared) {
  EXPECT_OK(
      create(small_parameters(), D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_MULTITHREADED));
  device->SetRenderState(D3DRS_ALPHABLENDENABLE, TRUE);
  device->SetRenderState(D3DRS_DESTBLEND, D3DBLEND_ONE);
  on_four_threads([&](DWORD thread) {
    for (int round = 0; round < 100; ++round) {
      const auto texture = make_texture(D3DPOOL_MANAGED);
      fill(*surface_of(*texture, 0, 0), kWhite);
      EXPECT_OK(device->SetTexture(1, texture.get()));
      draw(columns(DWORD{1} << 8 * thread));
    }
  });
  EXPECT_THAT(read_back_buffer(*device, Alpha::kKeep).at(3, 3), IsColor(0x64646464));
  EXPECT_EQ(references_to(*device), 1U);
}

TEST_F(ProcessDeathTest, TheEnvironmentSetsThreadsAndSimd) {
  const SimdTarget slowest = inspect(device.get())->simd_targets().back();
  const std::string name(simd_target_name(slowest));
  const auto report = [&](const char* threads, const std::string& simd) {
    set_environment("RAST8_THREADS", threads);
    set_environment("RAST8_SIMD", simd);
    create(small_parameters());
    const Inspector& inspector = *inspect(device.get());
    std::_Exit(inspector.threads() == 5 && inspector.simd_target() == slowest ? 0 : 1);
  };
  EXPECT_EXIT(report("5", name), ExitedWithCode(0), "");
  EXPECT_EXIT(report("five", name), ExitedWithCode(1), "RAST8_THREADS is ignored");
  EXPECT_EXIT(report("4", "mmx"), ExitedWithCode(1), "RAST8_SIMD is ignored.*" + name);
}

// These start a fresh process, so that the workers in it are its own.
class FreshProcessDeathTest : public ::testing::Test {
 protected:
  FreshProcessDeathTest() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }
};

TEST_F(FreshProcessDeathTest, ExitsWithALiveDevice) {
  static IDirect3DDevice8* volatile live = nullptr;  // Reachable, and so not a leak.
  EXPECT_EXIT((live = start_busy_device(), std::exit(live ? 0 : 1)), ExitedWithCode(0), "");
}

TEST_F(FreshProcessDeathTest, LogsToStandardErrorWhenAsked) {
  const auto make_mistake = [] {
    set_environment("RAST8_LOG", "1");
    headless_device(8, 8)->EndScene();
    std::_Exit(0);
  };
  EXPECT_EXIT(make_mistake(), ExitedWithCode(0), "rast8: EndScene: no scene has begun");
}

TEST_F(FreshProcessDeathTest, AppendsToTheLogFileOrSaysThatItCannot) {
  const auto make_mistake = [](const std::filesystem::path& file) {
    set_environment("RAST8_LOG", file);
    headless_device(8, 8)->EndScene();
    std::_Exit(0);
  };
  const std::filesystem::path file = u8"log of é 表.txt";
  std::ofstream(file) << "earlier ";
  EXPECT_EXIT(make_mistake(file), ExitedWithCode(0), "");
  std::string line;
  std::getline(std::ifstream(file), line);
  EXPECT_EQ(line, "earlier rast8: EndScene: no scene has begun.");
  std::filesystem::remove(file);
  EXPECT_EXIT(make_mistake("missing/log"), ExitedWithCode(0), "cannot open.*no scene has begun");
}

// Loads the library, uses a device from it and unloads it, twice over.
[[noreturn]] void use_and_unload(bool releases_device) {
  for (int round = 0; round < 2; ++round) {
#ifdef _WIN32
    const HMODULE library = LoadLibraryA(RAST8_TEST_PLUGIN);
    const auto start =
        std::bit_cast<decltype(&start_busy_device)>(GetProcAddress(library, "start_busy_device"));
    const auto unload = FreeLibrary;
#else
    void* library = dlopen(RAST8_TEST_PLUGIN, RTLD_NOW);
    const auto start =
        reinterpret_cast<decltype(&start_busy_device)>(dlsym(library, "start_busy_device"));
    const auto unload = dlclose;
#endif
    IDirect3DDevice8* device = start();
    if (releases_device) device->Release();
    unload(library);
#ifdef __GLIBC__
    if (dlopen(RAST8_TEST_PLUGIN, RTLD_NOW | RTLD_NOLOAD))
      std::_Exit(1);  // It must really be gone.
#endif
    // Time for a worker that was left running in unloaded code to crash.
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  std::_Exit(0);
}

TEST_F(FreshProcessDeathTest, UnloadsWithOrWithoutALiveDevice) {
  EXPECT_EXIT(use_and_unload(true), ExitedWithCode(0), "");
  EXPECT_EXIT(use_and_unload(false), ExitedWithCode(0), "");
}

#ifndef _WIN32
TEST_F(ProcessDeathTest, AForkedChildStillRenders) {
  ComPtr<IDirect3DDevice8> busy(start_busy_device());
  // Enough that helpers are at work on it.
  const std::vector<ScreenVertex> points(100'000, columns(kBlue)[3]);
  busy->SetVertexShader(ScreenVertex::kFvf);
  EXPECT_OK(busy->DrawPrimitiveUP(D3DPT_POINTLIST, 100'000, points.data(), sizeof points[0]));
  const auto in_child = [&] {
    alarm(60);
    const bool drew = draw_and_check(busy.get(), kRed);
    busy.reset();
    device.reset();
    std::_Exit(drew ? 0 : 1);
  };
  EXPECT_EXIT(in_child(), ExitedWithCode(0), "");
  EXPECT_TRUE(draw_and_check(busy.get(), kGreen));
}
#endif

}  // namespace
}  // namespace rast8::test
