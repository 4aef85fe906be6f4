// A small headless device that keeps its log, for tests of the API's own rules.
#pragma once

#include <d3d8.h>
#include <rast8/log.h>
#include <rast8/testing/device.h>

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/matchers.h"
#include "tests/support/shapes.h"
#include "tests/support/upload.h"

#define EXPECT_OK(call) EXPECT_EQ(call, D3D_OK)
#define EXPECT_INVALID(call) EXPECT_EQ(call, D3DERR_INVALIDCALL)

namespace rast8::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct ScreenVertex {
  static constexpr DWORD kFvf = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX1;
  float x, y, z, rhw;
  D3DCOLOR color;
  float u, v;
};
using Strip = std::array<ScreenVertex, 4>;

// Covers the columns from `left` up to `right` of an 8x8 target.
Strip columns(D3DCOLOR color, float left = 0, float right = 8);

// A lockable 8x8 back buffer with D24S8, and no window.
D3DPRESENT_PARAMETERS small_parameters();

ULONG references_to(IUnknown& object);
// A path, since that is text in the form that the system keeps.
void set_environment(const char* name, const std::filesystem::path& value);

// Locks `rect`, or all, of a 32-bit surface and writes `color` there.
void fill(IDirect3DSurface8& surface, D3DCOLOR color, DWORD flags = 0, const RECT* rect = nullptr);
void write_strip(IDirect3DVertexBuffer8& buffer, const Strip& strip, DWORD flags = 0,
                 UINT offset = 0);

class DeviceTest : public ::testing::Test {
 protected:
  DeviceTest();
  ~DeviceTest() override;

  // Replaces `device`. A new one is cleared to 0 and in a scene, with ScreenVertex as its format.
  HRESULT create(D3DPRESENT_PARAMETERS parameters,
                 DWORD behavior = D3DCREATE_HARDWARE_VERTEXPROCESSING);

  ComPtr<IDirect3DTexture8> make_texture(D3DPOOL pool, UINT levels = 1, DWORD usage = 0,
                                         D3DFORMAT format = D3DFMT_A8R8G8B8, UINT side = 8);
  ComPtr<IDirect3DSurface8> make_image(D3DFORMAT format = D3DFMT_A8R8G8B8, UINT side = 8);
  // With room for two strips, and bound to stream 0.
  ComPtr<IDirect3DVertexBuffer8> make_stream(D3DPOOL pool = D3DPOOL_MANAGED, DWORD usage = 0);
  ComPtr<IDirect3DSurface8> back_buffer(UINT index = 0);

  void draw(const Strip& strip);
  // The top row of the back buffer, as sketch() writes it.
  std::string top_row();
  // Draws the texture over the target, and returns top_row().
  std::string show(IDirect3DBaseTexture8& texture);
  DWORD render_state(D3DRENDERSTATETYPE type);

  std::vector<std::string> log;
  ComPtr<IDirect3D8> direct3d{Direct3DCreate8(D3D_SDK_VERSION)};
  ComPtr<IDirect3DDevice8> device;
};

}  // namespace rast8::test
