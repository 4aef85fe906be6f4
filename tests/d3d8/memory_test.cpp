// The device with too little memory.
#include <rast8/inspect.h>

#include "tests/d3d8/fixture.h"
#include "tests/support/memory_cap.h"

namespace rast8::test {
namespace {

class LowMemory : public NeedsMemoryCap<DeviceTest>, public ::testing::WithParamInterface<int> {
 protected:
  LowMemory() {
    set_log_callback(nullptr);  // The fixture's needs memory.
    inspect(device.get())->set_threads(GetParam());
    for (int i = 0; i < 10'000; ++i) {
      const Strip strip = columns(kBlue, 0, 1);
      triangles_.insert(triangles_.end(), strip.begin(), strip.end() - 1);
    }
  }

  // Draws with every `step`th vertex, but the device copies them all.
  HRESULT queue_triangles(UINT step = 1) {
    const auto count = static_cast<UINT>(triangles_.size() / 3 / step);
    return device->DrawPrimitiveUP(D3DPT_TRIANGLELIST, count, triangles_.data(),
                                   step * UINT{sizeof(ScreenVertex)});
  }

  HRESULT run_queue() {
    const ComPtr<IDirect3DSurface8> target = back_buffer();
    D3DLOCKED_RECT locked;
    const HRESULT result = target->LockRect(&locked, nullptr, D3DLOCK_READONLY);
    return FAILED(result) ? result : target->UnlockRect();
  }

  HRESULT queue_and_run() {
    const HRESULT queued = queue_triangles();
    return FAILED(queued) ? queued : run_queue();
  }

  void expect_usable() {
    draw(columns(kRed));
    draw(columns(kGreen, 4));
    EXPECT_EQ(top_row(), "RRRRGGGG");
    EXPECT_EQ(references_to(*device), 1U);
  }

 private:
  std::vector<ScreenVertex> triangles_;
};

INSTANTIATE_TEST_SUITE_P(Threads, LowMemory, ::testing::Values(1, 3));

TEST_P(LowMemory, CreationFails) {
  const auto check = [this] { expect_usable(); };
  starve(
      [&] {
        ComPtr<IDirect3DCubeTexture8> cube;
        return device->CreateCubeTexture(256, 0, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, cube.put());
      },
      check);
  starve(
      [&] {
        ComPtr<IDirect3DVertexBuffer8> buffer;
        return device->CreateVertexBuffer(1 << 20, 0, 0, D3DPOOL_MANAGED, buffer.put());
      },
      check);
  starve(
      [&] {
        D3DPRESENT_PARAMETERS parameters = small_parameters();
        parameters.BackBufferWidth = parameters.BackBufferHeight = 512;
        ComPtr<IDirect3DDevice8> other;
        return direct3d->CreateDevice(0, D3DDEVTYPE_HAL, nullptr,
                                      D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_FPU_PRESERVE,
                                      &parameters, other.put());
      },
      check);
}

TEST_P(LowMemory, DrawingFailsWhileItIsQueuedOrRun) {
  starve([this] { return queue_and_run(); }, [this] { expect_usable(); });
}

TEST_P(LowMemory, TheCallThatRunsTheQueueReportsItsFailure) {
  EXPECT_OK(queue_triangles());
  EXPECT_EQ((MemoryCap(0), run_queue()), E_OUTOFMEMORY);
  expect_usable();
}

// A large texture is decoded on all threads, after the vertices that are already queued.
TEST_P(LowMemory, AFailedDrawDoesNotLoseATexturesUpdate) {
  const auto texture = make_texture(D3DPOOL_MANAGED, 1, 0, D3DFMT_A8R8G8B8, 256);
  const auto update_behind_queue = [&] {
    fill(*surface_of(*texture, 0, 0), kRed);
    EXPECT_EQ(show(*texture), "RRRRRRRR");
    fill(*surface_of(*texture, 0, 0), kGreen);
    device->SetTexture(0, nullptr);
    EXPECT_OK(queue_triangles());
    device->SetTexture(0, texture.get());
  };
  update_behind_queue();
  starve([this] { return queue_and_run(); },
         [&] {
           EXPECT_EQ(show(*texture), "GGGGGGGG");
           update_behind_queue();
         });
}

TEST_P(LowMemory, TheQueueIsBounded) {
  const MemoryCap cap(96 << 20);
  for (int i = 0; i < 200; ++i) ASSERT_EQ(queue_triangles(7), D3D_OK);  // 160 MiB of vertices.
  EXPECT_OK(run_queue());
}

TEST_P(LowMemory, QueuedStateIsBounded) {
  const MemoryCap cap(96 << 20);
  device->SetRenderState(D3DRS_VERTEXBLEND, D3DVBF_0WEIGHTS);
  device->SetRenderState(D3DRS_INDEXEDVERTEXBLENDENABLE, TRUE);
  device->SetVertexShader(D3DFVF_XYZB1 | D3DFVF_LASTBETA_UBYTE4);
  const std::array<float, 4> vertex{};
  for (int i = 0; i < 10'000; ++i) {  // Each draw keeps all 256 matrices: 160 MiB in all.
    const D3DMATRIX world = translation(static_cast<float>(i), 0, 0);
    device->SetTransform(D3DTS_WORLDMATRIX(255), &world);
    ASSERT_EQ(device->DrawPrimitiveUP(D3DPT_POINTLIST, 1, &vertex, sizeof vertex), D3D_OK);
  }
  EXPECT_OK(run_queue());
}

TEST_P(LowMemory, TheQueueDoesNotHoardWhatTheProgramHasReleased) {
  const MemoryCap cap(96 << 20);
  for (int i = 0; i < 100; ++i) {
    ComPtr<IDirect3DVertexBuffer8> buffer;
    ASSERT_EQ(device->CreateVertexBuffer(4 << 20, 0, 0, D3DPOOL_MANAGED, buffer.put()), D3D_OK);
    device->SetStreamSource(0, buffer.get(), sizeof(ScreenVertex));
    ASSERT_EQ(device->DrawPrimitive(D3DPT_POINTLIST, 0, 1), D3D_OK);
  }
  for (int i = 0; i < 50; ++i) {
    device->SetTexture(0, make_texture(D3DPOOL_MANAGED, 1, 0, D3DFMT_A8R8G8B8, 512).get());
    draw(columns(kWhite));
  }
}

TEST_P(LowMemory, JustPastALimitIsRefusedBeforeAnyMemoryIsTaken) {
  constexpr D3DFORMAT kFormat = D3DFMT_A8R8G8B8;
  constexpr D3DMULTISAMPLE_TYPE kNone = D3DMULTISAMPLE_NONE;
  IDirect3DTexture8* texture = nullptr;
  IDirect3DCubeTexture8* cube = nullptr;
  IDirect3DVolumeTexture8* volume = nullptr;
  IDirect3DSurface8* surface = nullptr;
  D3DPRESENT_PARAMETERS parameters = small_parameters();
  parameters.BackBufferWidth = parameters.BackBufferHeight = 8193;
  const MemoryCap cap(1 << 20);
  EXPECT_INVALID(device->CreateTexture(8192, 8193, 0, 0, kFormat, D3DPOOL_MANAGED, &texture));
  EXPECT_INVALID(device->CreateCubeTexture(8193, 0, 0, kFormat, D3DPOOL_MANAGED, &cube));
  EXPECT_INVALID(
      device->CreateVolumeTexture(513, 512, 512, 0, 0, kFormat, D3DPOOL_MANAGED, &volume));
  EXPECT_INVALID(device->CreateRenderTarget(8193, 8192, kFormat, kNone, FALSE, &surface));
  EXPECT_INVALID(device->CreateDepthStencilSurface(8193, 8192, D3DFMT_D16, kNone, &surface));
  EXPECT_INVALID(device->CreateImageSurface(8192, 8193, kFormat, &surface));
  EXPECT_INVALID(device->Reset(&parameters));
  EXPECT_EQ(device->CreateImageSurface(8192, 8192, kFormat, &surface), E_OUTOFMEMORY);
}

}  // namespace
}  // namespace rast8::test
