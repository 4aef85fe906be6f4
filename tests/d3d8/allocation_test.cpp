// A program that calls each method that allocates, with memory running out at every point in turn.
#include <rast8/inspect.h>

#include <cstring>

#include "tests/d3d8/failing_allocator.h"
#include "tests/d3d8/fixture.h"

namespace rast8::test {
namespace {

// Makes the call, and makes it again if memory ran out.
#define STEP(call) step([&] { return call; }, #call)
// No program makes these calls again, so they must succeed with no memory at all.
#define NEVER_FAILS(call) step([&] { return call; }, #call, /*may_fail=*/false)

class StarvedProgram {
 public:
  // Memory runs out after `allowed` allocations, until the call in hand returns.
  StarvedProgram(std::int64_t allowed, int threads) : allowed_(allowed) {
    make_device(threads);
    make_textures();
    make_geometry();
    make_state_blocks();
    picture = draw_frame();
    if (reported_) picture = draw_frame();  // A failure loses queued drawing, but never in silence.
  }

  bool ran_out() const { return ran_out_; }

  std::vector<std::uint32_t> picture;

 private:
  void step(const auto& call, const char* text, bool may_fail = true) {
    HRESULT result = (AllocationLimit(allowed_), call());
    if (allowed_ < 0) {
      ran_out_ = true;
      allowed_ = INT64_MAX;
      if (may_fail && result == E_OUTOFMEMORY) {
        reported_ = true;
        if (device_) expect_clear_to_reach_the_target();
        result = call();
      }
    }
    require(result, text);
  }

  void expect_clear_to_reach_the_target() {
    ComPtr<IDirect3DSurface8> target;
    require(device_->GetRenderTarget(target.put()), "GetRenderTarget");
    require(device_->Clear(0, nullptr, D3DCLEAR_TARGET, 0xFF123456, 0, 0), "Clear");
    EXPECT_EQ(read_surface(*target).at(0, 0), 0xFF123456);
  }

  HRESULT create_direct3d() {
    direct3d_ = ComPtr<IDirect3D8>(Direct3DCreate8(D3D_SDK_VERSION));
    return direct3d_ ? D3D_OK : E_OUTOFMEMORY;
  }

  void make_device(int threads) {
    D3DDISPLAYMODE mode;
    D3DPRESENT_PARAMETERS parameters = small_parameters();
    STEP(create_direct3d());
    STEP(direct3d_->EnumAdapterModes(0, 0, &mode));
    STEP(direct3d_->CreateDevice(0, D3DDEVTYPE_HAL, nullptr,
                                 D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_FPU_PRESERVE,
                                 &parameters, device_.put()));
    inspect(device_.get())->set_threads(threads);
    parameters.BackBufferWidth = 130;  // Three tiles.
    parameters.BackBufferCount = 2;
    parameters.SwapEffect = D3DSWAPEFFECT_FLIP;
    STEP(device_->Reset(&parameters));
    STEP(device_->CreateAdditionalSwapChain(&parameters, swap_chain_.put()));
    STEP(device_->CreateRenderTarget(8, 8, D3DFMT_A8R8G8B8, D3DMULTISAMPLE_NONE, FALSE,
                                     scratch_.put()));
    STEP(device_->CreateDepthStencilSurface(130, 8, D3DFMT_D16_LOCKABLE, D3DMULTISAMPLE_NONE,
                                            depth_.put()));
    STEP(device_->CreateImageSurface(130, 8, D3DFMT_A8R8G8B8, image_.put()));
    STEP(image_->SetPrivateData(GUID{1}, "name", 5, 0));
    STEP(device_->BeginScene());
  }

  void paint(IDirect3DTexture8& texture, const RECT& rect, BYTE value, DWORD flags = 0) {
    D3DLOCKED_RECT locked;
    STEP(texture.LockRect(0, &locked, &rect, flags));
    *static_cast<BYTE*>(locked.pBits) = value;
    NEVER_FAILS(texture.UnlockRect(0));
  }

  void make_textures() {
    ComPtr<IDirect3DTexture8> source;
    STEP(device_->CreateTexture(2, 2, 0, 0, D3DFMT_L8, D3DPOOL_SYSTEMMEM, source.put()));
    STEP(device_->CreateTexture(2, 2, 0, 0, D3DFMT_R5G6B5, D3DPOOL_DEFAULT, updated_.put()));
    STEP(device_->UpdateTexture(source.get(), updated_.get()));
    paint(*source, {0, 0, 1, 1}, 0x40);
    paint(*source, {1, 1, 2, 2}, 0x80);
    STEP(device_->UpdateTexture(source.get(), updated_.get()));

    std::array<PALETTEENTRY, 256> palette{{{0, 0, 40, 255}, {0, 40, 0, 255}}};
    STEP(device_->SetPaletteEntries(1, palette.data()));
    STEP(device_->SetCurrentTexturePalette(1));
    STEP(device_->CreateTexture(2, 2, 1, 0, D3DFMT_P8, D3DPOOL_MANAGED, managed_.put()));
    STEP(device_->CreateTexture(8, 8, 1, D3DUSAGE_RENDERTARGET, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT,
                                drawn_.put()));
    STEP(device_->CreateCubeTexture(4, 0, 0, D3DFMT_DXT1, D3DPOOL_MANAGED, cube_.put()));
    STEP(device_->CreateVolumeTexture(2, 2, 2, 0, 0, D3DFMT_L8, D3DPOOL_MANAGED, volume_.put()));
  }

  void write(auto& buffer, const auto& values) {
    BYTE* data = nullptr;
    STEP(buffer.Lock(0, 0, &data, 0));
    std::memcpy(data, values.data(), sizeof values);
    NEVER_FAILS(buffer.Unlock());
  }

  void make_geometry() {
    const std::array<DWORD, 3> tokens = {
        D3DVSD_STREAM(0), D3DVSD_REG(D3DVSDE_POSITION, D3DVSDT_FLOAT3), D3DVSD_END()};
    STEP(device_->CreateVertexShader(tokens.data(), nullptr, &declaration_, 0));
    STEP(device_->CreateVertexBuffer(sizeof kCorners, 0, 0, D3DPOOL_MANAGED, corners_.put()));
    STEP(device_->CreateVertexBuffer(48, 0, D3DFVF_XYZRHW, D3DPOOL_MANAGED, processed_.put()));
    STEP(device_->CreateIndexBuffer(sizeof kIndices, 0, D3DFMT_INDEX16, D3DPOOL_MANAGED,
                                    indices_.put()));
    write(*indices_, kIndices);
  }

  void make_state_blocks() {
    D3DLIGHT8 light{D3DLIGHT_DIRECTIONAL, {}, {}, {0.5F, 0, 0, 0}, {}, {0, 0, 1}};
    const D3DMATERIAL8 material{{}, {1, 1, 1, 1}};
    STEP(device_->SetLight(3, &light));
    STEP(device_->CreateStateBlock(D3DSBT_ALL, &lit_));
    STEP(device_->DeleteStateBlock(lit_));
    STEP(device_->BeginStateBlock());
    STEP(device_->LightEnable(3, TRUE));
    STEP(device_->LightEnable(4, TRUE));
    STEP(device_->SetMaterial(&material));
    STEP(device_->SetVertexShader(declaration_));
    STEP(device_->SetStreamSource(0, corners_.get(), 12));
    STEP(device_->SetIndices(indices_.get(), 0));
    NEVER_FAILS(device_->EndStateBlock(&lit_));
  }

  void draw_textures() {
    const std::array<IDirect3DBaseTexture8*, 5> textures = {
        updated_.get(), managed_.get(), drawn_.get(), cube_.get(), volume_.get()};
    STEP(device_->SetVertexShader(ScreenVertex::kFvf));
    float left = 0;
    for (IDirect3DBaseTexture8* texture : textures) {
      Strip strip = columns(kWhite);
      for (ScreenVertex& vertex : strip) vertex.x += left;
      left += 8;
      STEP(device_->SetTexture(0, texture));
      STEP(device_->DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, strip.data(), sizeof strip[0]));
    }
    STEP(device_->SetTexture(0, nullptr));
  }

  void draw_geometry() {
    STEP(device_->ApplyStateBlock(lit_));
    write(*corners_, kCorners);
    STEP(device_->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 3, 0, 1));
    write(*corners_, kCorners);
    STEP(device_->DrawPrimitive(D3DPT_LINESTRIP, 0, 2));
    STEP(device_->ProcessVertices(0, 0, 3, processed_.get(), 0));
    STEP(device_->DrawIndexedPrimitiveUP(D3DPT_POINTLIST, 0, 3, 3, kIndices.data(), D3DFMT_INDEX16,
                                         kCorners.data(), 12));
  }

  std::vector<std::uint32_t> draw_frame() {
    ComPtr<IDirect3DSurface8> back, drawn;
    STEP(device_->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, back.put()));
    STEP(drawn_->GetSurfaceLevel(0, drawn.put()));
    STEP(device_->SetRenderTarget(scratch_.get(), nullptr));
    STEP(device_->Clear(0, nullptr, D3DCLEAR_TARGET, kGreen, 0, 0));
    STEP(device_->CopyRects(scratch_.get(), nullptr, 0, drawn.get(), nullptr));
    STEP(device_->SetRenderTarget(back.get(), depth_.get()));
    STEP(device_->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, kBlue, 1, 0));
    draw_geometry();
    draw_textures();
    paint(*managed_, {0, 0, 1, 1}, 1, D3DLOCK_NO_DIRTY_UPDATE);
    STEP(device_->ResourceManagerDiscardBytes(0));
    draw_textures();
    D3DLOCKED_RECT locked;
    STEP(depth_->LockRect(&locked, nullptr, 0));
    NEVER_FAILS(depth_->UnlockRect());
    STEP(device_->Present(nullptr, nullptr, nullptr, nullptr));
    STEP(swap_chain_->Present(nullptr, nullptr, nullptr, nullptr));
    STEP(device_->GetFrontBuffer(image_.get()));
    return read_surface(*image_).pixels;
  }

  // One corner is past the far plane.
  static constexpr std::array<float, 9> kCorners = {-1, -1, 0.6F, 0, 3, 2, 1, -1, 0.6F};
  static constexpr std::array<WORD, 3> kIndices = {0, 1, 2};

  std::int64_t allowed_;
  bool ran_out_ = false;
  bool reported_ = false;

  ComPtr<IDirect3D8> direct3d_;
  ComPtr<IDirect3DDevice8> device_;
  ComPtr<IDirect3DSwapChain8> swap_chain_;
  ComPtr<IDirect3DSurface8> scratch_, depth_, image_;
  ComPtr<IDirect3DTexture8> updated_, managed_, drawn_;
  ComPtr<IDirect3DCubeTexture8> cube_;
  ComPtr<IDirect3DVolumeTexture8> volume_;
  ComPtr<IDirect3DVertexBuffer8> corners_, processed_;
  ComPtr<IDirect3DIndexBuffer8> indices_;
  DWORD declaration_ = 0;
  DWORD lit_ = 0;
};

#undef STEP
#undef NEVER_FAILS

using Allocations = ::testing::TestWithParam<int>;
INSTANTIATE_TEST_SUITE_P(Threads, Allocations, ::testing::Values(1, 3));

TEST_P(Allocations, AnyFailureIsReportedAndCanBeRecoveredFrom) {
  if (!can_fail_allocations()) GTEST_SKIP() << "This needs a static build for 64-bit Linux.";
  // With three threads the log is on, and so allocates too.
  set_log_callback(GetParam() > 1 ? +[](const char*, void*) {} : nullptr);
  const std::vector<std::uint32_t> expected = StarvedProgram(INT64_MAX, GetParam()).picture;
  std::int64_t allowed = 0;
  for (bool ran_out = true; ran_out && !HasFailure(); ++allowed) {
    SCOPED_TRACE(allowed);
    const StarvedProgram program(allowed, GetParam());
    EXPECT_TRUE(program.picture == expected);
    ran_out = program.ran_out();
  }
  set_log_callback(nullptr);
  EXPECT_GT(allowed, 100);
  RecordProperty("allocations", static_cast<int>(allowed));
}

}  // namespace
}  // namespace rast8::test
