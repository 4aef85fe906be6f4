// Sprites, buffers, error strings, vertex sizes, and the stand-ins for windows.h.
#include <windows.h>
// After windows.h, which it needs on Windows.
#include <mmsystem.h>
#include <rast8/log.h>

#include "tests/d3dx/fixture.h"

namespace rast8 {
namespace {

class D3dxSprites : public D3dxTest {
 protected:
  D3dxSprites() {
    EXPECT_EQ(D3DXCreateSprite(device.get(), sprite.put()), D3D_OK);
    device->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0);
    device->BeginScene();
  }

  // A letter for each pixel, row after row.
  std::string finish() {
    device->EndScene();
    std::string letters;
    for (const D3DCOLOR color : read_back_buffer(*device).pixels) {
      letters += color == kRed         ? 'R'
                 : color == kGreen     ? 'G'
                 : color == kBlue      ? 'B'
                 : color == 0xff000000 ? '.'
                                       : '?';
    }
    return letters;
  }

  ComPtr<ID3DXSprite> sprite;
  ComPtr<IDirect3DTexture8> texture = texture_of(2, {kRed, kGreen, kBlue, 0x00ffffff});
};

TEST_F(D3dxSprites, TexelsLandOnPixels) {
  EXPECT_EQ(
      sprite->Draw(texture.get(), nullptr, nullptr, nullptr, 0, &D3DXVECTOR2(1, 2), 0xffffffff),
      D3D_OK);
  const RECT right_column = {1, 0, 2, 2};
  EXPECT_EQ(sprite->Draw(texture.get(), &right_column, nullptr, nullptr, 0, nullptr, 0xffffffff),
            D3D_OK);
  EXPECT_EQ(finish(), "G........RG..B..");
}

TEST_F(D3dxSprites, TheyScaleThenTurnAnticlockwise) {
  const auto white = texture_of(1, {0xffffffff});
  // Three pixels across from the top left, turned upright about the first one's centre.
  EXPECT_EQ(sprite->Draw(white.get(), nullptr, &D3DXVECTOR2(3, 1), &D3DXVECTOR2(0.5f, 0.5f),
                         D3DX_PI / 2, &D3DXVECTOR2(1, 2), kGreen),
            D3D_OK);
  EXPECT_EQ(finish(), ".G...G...G......");
}

TEST_F(D3dxSprites, EndRestoresTheDevice) {
  device->SetRenderState(D3DRS_CULLMODE, D3DCULL_CW);
  device->SetVertexShader(D3DFVF_XYZ);
  ASSERT_EQ(sprite->Begin(), D3D_OK);
  EXPECT_EQ(sprite->Begin(), D3DERR_INVALIDCALL);
  EXPECT_EQ(sprite->DrawTransform(texture.get(), nullptr, nullptr, 0xffffffff), D3D_OK);
  EXPECT_EQ(sprite->DrawTransform(nullptr, nullptr, nullptr, 0xffffffff), D3DERR_INVALIDCALL);
  ASSERT_EQ(sprite->End(), D3D_OK);
  EXPECT_EQ(sprite->End(), D3DERR_INVALIDCALL);
  EXPECT_EQ(finish(), "RG..B...........");

  DWORD cull = 0, fvf = 0;
  ComPtr<IDirect3DBaseTexture8> bound;
  device->GetRenderState(D3DRS_CULLMODE, &cull);
  device->GetVertexShader(&fvf);
  device->GetTexture(0, bound.put());
  EXPECT_EQ(cull, static_cast<DWORD>(D3DCULL_CW));
  EXPECT_EQ(fvf, static_cast<DWORD>(D3DFVF_XYZ));
  EXPECT_EQ(bound.get(), nullptr);
}

TEST(D3dxCore, ABufferIsZeroedAndCounted) {
  ComPtr<ID3DXBuffer> buffer;
  ASSERT_EQ(D3DXCreateBuffer(3, buffer.put()), D3D_OK);
  EXPECT_EQ(buffer->GetBufferSize(), 3u);
  EXPECT_EQ(std::memcmp(buffer->GetBufferPointer(), "\0\0", 3), 0);
  void* other = nullptr;
  EXPECT_EQ(buffer->QueryInterface(IID_ID3DXBuffer, &other), S_OK);
  EXPECT_EQ(buffer->Release(), 1u);
  EXPECT_EQ(buffer->QueryInterface(IID_ID3DXSprite, &other), E_NOINTERFACE);
  EXPECT_EQ(other, nullptr);
}

TEST(D3dxCore, ErrorStringsAreCutToFit) {
  char text[32];
  WCHAR wide[7];
  EXPECT_EQ(D3DXGetErrorString(D3DXERR_INVALIDDATA, text, 32), D3D_OK);
  EXPECT_STREQ(text, "D3DXERR_INVALIDDATA");
  EXPECT_EQ(D3DXGetErrorStringW(D3DERR_DEVICELOST, wide, 7), D3D_OK);
  EXPECT_STREQ(wide, L"D3DERR");
  EXPECT_EQ(D3DXGetErrorString(D3D_OK, text, 0), D3DERR_INVALIDCALL);
}

using D3dxLog = D3dxTest;

TEST_F(D3dxLog, HearsOfFailuresAndOfWhatAFileLoses) {
  std::vector<std::string> heard;
  set_log_callback([](const char* message,
                      void* list) { static_cast<decltype(&heard)>(list)->emplace_back(message); },
                   &heard);
  for (int frame = 0; frame < 2; ++frame) D3DXGetImageInfoFromFileInMemory("BM", 2, nullptr);
  const std::string_view file = "xof 0303txt 0032 Mesh { 1; 0;0;0; 2; 3;0,0,0; }";
  ComPtr<ID3DXMesh> mesh;
  D3DXLoadMeshFromXInMemory(file.data(), static_cast<DWORD>(file.size()), 0, device.get(), nullptr,
                            nullptr, nullptr, mesh.put());
  set_log_callback(nullptr);
  EXPECT_THAT(heard,
              testing::ElementsAre(
                  "D3DXGetImageInfoFromFile: offset 2: the file is cut off in the header.",
                  "D3DXLoadMeshFromXInMemory: line 1: Mesh has fewer faces than its count says."));
}

TEST(D3dxCore, VertexSizes) {
  EXPECT_EQ(D3DXGetFVFVertexSize(D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX2), 40u);
  EXPECT_EQ(D3DXGetFVFVertexSize(D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_SPECULAR), 24u);
  EXPECT_EQ(D3DXGetFVFVertexSize(D3DFVF_XYZB5 | D3DFVF_PSIZE), 36u);
  EXPECT_EQ(D3DXGetFVFVertexSize(D3DFVF_TEX3 | D3DFVF_TEXCOORDSIZE1(0) | D3DFVF_TEXCOORDSIZE3(1) |
                                 D3DFVF_TEXCOORDSIZE4(2)),
            32u);
}

#ifndef _WIN32
TEST(Win32StandIns, TheClockCountsMilliseconds) {
  const DWORD before = timeGetTime();
  Sleep(5);
  EXPECT_GE(timeGetTime() - before, 5u);
}
#endif

TEST(Win32StandIns, MemoryAndRectangles) {
  RECT rect;
  SetRect(&rect, 1, 2, 3, 4);
  ZeroMemory(&rect, 2 * sizeof(LONG));
  EXPECT_EQ(rect.top, 0);
  EXPECT_EQ(rect.right, 3);
  EXPECT_EQ(HIWORD(0x12345678), 0x1234);
}

}  // namespace
}  // namespace rast8
