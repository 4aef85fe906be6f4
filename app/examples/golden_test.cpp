// A golden test for your own Direct3D 8 code. Link rast8::d3d8, rast8::testing and GoogleTest.
//
// The first run fails and leaves golden/triangle.actual.png. If that looks right, accept it by
// running the test once with RAST8_UPDATE_GOLDENS=1.
#include <rast8/testing/gtest.h>

namespace {

// The code under test.
void draw_triangle(IDirect3DDevice8* device) {
  const struct {
    float x, y, z, rhw;
    D3DCOLOR color;
  } vertices[] = {
      {80, 10, 0, 1, 0xFFFF0000}, {150, 110, 0, 1, 0xFF00FF00}, {10, 110, 0, 1, 0xFF0000FF}};
  device->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0xFF202020, 1, 0);
  device->BeginScene();
  device->SetVertexShader(D3DFVF_XYZRHW | D3DFVF_DIFFUSE);
  device->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 1, vertices, sizeof(vertices[0]));
  device->EndScene();
}

TEST(Triangle, MatchesItsGolden) {
  const auto device = rast8::headless_device(160, 120);
  draw_triangle(device.get());
  EXPECT_THAT(rast8::read_back_buffer(*device), rast8::MatchesGolden("golden/triangle.png"));
}

}  // namespace
