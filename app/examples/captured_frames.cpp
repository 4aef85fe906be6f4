// A plain Direct3D 8 program, with no test code in it, whose frames RAST8_CAPTURE can save:
//
//   RAST8_CAPTURE=frames RAST8_CAPTURE_FRAMES=1,30 RAST8_CAPTURE_EXIT=30 captured_frames
//   rast8 compare golden/frames frames
//
// Its frames are the same on every run, because time comes from the frame's number and the random
// numbers from a fixed seed.
#include <d3d8.h>

#include <random>
#include <vector>

namespace {

constexpr int kWidth = 160;
constexpr int kHeight = 120;
constexpr int kFrameCount = 600;
constexpr float kSecondsPerFrame = 1.0F / 60;

struct Flake {
  float x, y, z, rhw;
  float size;
};

std::vector<Flake> make_snow() {
  // The standard fixes what this generator gives, but not rand() or the distributions.
  std::mt19937 random(2001);
  const auto below = [&](unsigned limit) { return static_cast<float>(random() % limit); };
  std::vector<Flake> snow(100);
  for (Flake& flake : snow) flake = {below(kWidth), below(kHeight), 0, 1, 1 + below(3)};
  return snow;
}

void let_fall(std::vector<Flake>& snow) {
  for (Flake& flake : snow) {
    flake.y += 20 * flake.size * kSecondsPerFrame;
    if (flake.y > kHeight) flake.y -= kHeight;
  }
}

}  // namespace

int main() {
  IDirect3D8* direct3d = Direct3DCreate8(D3D_SDK_VERSION);
  D3DPRESENT_PARAMETERS parameters = {};
  parameters.BackBufferWidth = kWidth;
  parameters.BackBufferHeight = kHeight;
  parameters.BackBufferFormat = D3DFMT_X8R8G8B8;
  parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
  parameters.Windowed = TRUE;
  IDirect3DDevice8* device = nullptr;
  if (FAILED(direct3d->CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, nullptr,
                                    D3DCREATE_SOFTWARE_VERTEXPROCESSING, &parameters, &device))) {
    return 1;
  }

  std::vector<Flake> snow = make_snow();
  device->SetVertexShader(D3DFVF_XYZRHW | D3DFVF_PSIZE);
  for (int frame = 0; frame < kFrameCount; ++frame) {
    let_fall(snow);
    device->Clear(0, nullptr, D3DCLEAR_TARGET, D3DCOLOR_XRGB(16, 32, 64), 1, 0);
    device->BeginScene();
    device->DrawPrimitiveUP(D3DPT_POINTLIST, static_cast<UINT>(snow.size()), snow.data(),
                            sizeof(Flake));
    device->EndScene();
    device->Present(nullptr, nullptr, nullptr, nullptr);
  }
  device->Release();
  direct3d->Release();
}
