// Defaults, state blocks, targets, Reset, and what the log says.

#include "tests/d3d8/fixture.h"

namespace rast8::test {
namespace {

class States : public DeviceTest {
 protected:
  // Draws a triangle that faces the camera, with every transform the identity.
  void draw_untransformed(DWORD fvf = D3DFVF_XYZ | D3DFVF_NORMAL, float z = 0.5F) {
    const std::array<float, 18> vertices = {-1, -1, z,  0, 0,  -1, 0, 1, z,
                                            0,  0,  -1, 1, -1, z,  0, 0, -1};
    require(device->SetVertexShader(fvf), "SetVertexShader");
    require(device->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 1, vertices.data(), 24), "DrawPrimitiveUP");
  }

  // What the log has gained, once the draws so far have run.
  std::vector<std::string> take_log() {
    device->EndScene();
    device->BeginScene();
    return std::exchange(log, {});
  }
};

TEST_F(States, DefaultsDependOnCreation) {
  EXPECT_EQ(render_state(D3DRS_ZENABLE), DWORD{D3DZB_TRUE});
  EXPECT_EQ(render_state(D3DRS_SOFTWAREVERTEXPROCESSING), 0U);
  D3DPRESENT_PARAMETERS parameters = small_parameters();
  parameters.EnableAutoDepthStencil = FALSE;
  EXPECT_OK(create(parameters, D3DCREATE_SOFTWARE_VERTEXPROCESSING));
  EXPECT_EQ(render_state(D3DRS_ZENABLE), DWORD{D3DZB_FALSE});
  EXPECT_EQ(render_state(D3DRS_SOFTWAREVERTEXPROCESSING), 1U);
  EXPECT_INVALID(device->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, kRed, 1, 0));
  EXPECT_EQ(top_row(), "........");
}

// The defaults stand in two places, the API's table and the engine's structures.
TEST_F(States, SettingEachBackToItsDefaultChangesNoPicture) {
  const auto texture = upload(*device, *texture_of({2, 1}, {0x80FF8040, 0xFF2040FF}));
  const auto picture = [&] {
    EXPECT_OK(device->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, kBlue, 1, 0));
    EXPECT_OK(device->SetTexture(0, texture.get()));
    draw(columns(0xC0FFC080));
    return read_back_buffer(*device, Alpha::kKeep).pixels;
  };
  const auto before = picture();
  for (DWORD number = 0; number < 256; ++number) {
    DWORD value = 0;
    if (const auto type = static_cast<D3DRENDERSTATETYPE>(number);
        SUCCEEDED(device->GetRenderState(type, &value))) {
      EXPECT_OK(device->SetRenderState(type, ~value));
      EXPECT_EQ(render_state(type), ~value);
      EXPECT_OK(device->SetRenderState(type, value));
    }
    if (const auto type = static_cast<D3DTEXTURESTAGESTATETYPE>(number);
        SUCCEEDED(device->GetTextureStageState(0, type, &value))) {
      EXPECT_OK(device->SetTextureStageState(0, type, ~value));
      EXPECT_OK(device->SetTextureStageState(0, type, value));
    }
  }
  EXPECT_EQ(picture(), before);
}

TEST_F(States, ARecordedBlockLeavesTheDeviceAloneUntilApplied) {
  auto texture = make_texture(D3DPOOL_MANAGED);
  fill(*surface_of(*texture, 0, 0), kGreen);
  DWORD block = 0;
  EXPECT_OK(device->BeginStateBlock());
  EXPECT_INVALID(device->BeginStateBlock());
  EXPECT_OK(device->SetTexture(0, texture.get()));
  EXPECT_OK(device->SetRenderState(D3DRS_ALPHAREF, 1));
  EXPECT_OK(device->SetRenderState(D3DRS_ALPHAREF, 2));
  EXPECT_OK(device->EndStateBlock(&block));
  texture.reset();
  draw(columns(kRed, 0, 4));
  EXPECT_EQ(render_state(D3DRS_ALPHAREF), 0U);

  EXPECT_OK(device->ApplyStateBlock(block));
  draw(columns(kWhite, 4, 8));
  EXPECT_EQ(top_row(), "RRRRGGGG");
  EXPECT_EQ(render_state(D3DRS_ALPHAREF), 2U);

  device->SetRenderState(D3DRS_ALPHAREF, 3);
  EXPECT_OK(device->CaptureStateBlock(block));
  device->SetRenderState(D3DRS_ALPHAREF, 4);
  device->SetRenderState(D3DRS_STENCILREF, 4);
  EXPECT_OK(device->ApplyStateBlock(block));
  EXPECT_EQ(render_state(D3DRS_ALPHAREF), 3U);
  EXPECT_EQ(render_state(D3DRS_STENCILREF), 4U);
  EXPECT_OK(device->DeleteStateBlock(block));
  EXPECT_INVALID(device->ApplyStateBlock(block));
}

TEST_F(States, EachTypeOfBlockRestoresItsOwnPart) {
  for (const D3DSTATEBLOCKTYPE type : {D3DSBT_ALL, D3DSBT_PIXELSTATE, D3DSBT_VERTEXSTATE}) {
    EXPECT_OK(create(small_parameters()));
    device->LightEnable(9, TRUE);
    DWORD block = 0;
    EXPECT_OK(device->CreateStateBlock(type, &block));
    D3DMATRIX world = translation(1, 0, 0);
    device->SetTransform(D3DTS_WORLDMATRIX(255), &world);
    device->SetRenderState(D3DRS_AMBIENT, 1);
    device->SetRenderState(D3DRS_ALPHAREF, 1);
    device->LightEnable(9, FALSE);

    EXPECT_OK(device->ApplyStateBlock(block));
    BOOL enabled = FALSE;
    device->GetLightEnable(9, &enabled);
    device->GetTransform(D3DTS_WORLDMATRIX(255), &world);
    EXPECT_EQ(enabled, type != D3DSBT_PIXELSTATE ? 128 : 0);
    EXPECT_EQ(render_state(D3DRS_AMBIENT) == 0, type != D3DSBT_PIXELSTATE);
    EXPECT_EQ(render_state(D3DRS_ALPHAREF) == 0, type != D3DSBT_VERTEXSTATE);
    EXPECT_EQ(world._41 == 0, type == D3DSBT_ALL);
  }
}

TEST_F(States, MultiplyTransformAppliesItsMatrixFirst) {
  D3DMATRIX matrix = scaling(2, 2, 2);
  EXPECT_OK(device->SetTransform(D3DTS_VIEW, &matrix));
  matrix = translation(3, 0, 0);
  EXPECT_OK(device->MultiplyTransform(D3DTS_VIEW, &matrix));
  EXPECT_OK(device->GetTransform(D3DTS_VIEW, &matrix));
  EXPECT_EQ(matrix._41, 6);
  EXPECT_INVALID(device->SetTransform(D3DTS_WORLDMATRIX(256), &matrix));
}

TEST_F(States, ClearKeepsToTheViewportWhichATargetResets) {
  const D3DVIEWPORT8 viewport = {2, 0, 4, 8, 0, 1};
  const std::array<D3DRECT, 2> rects = {{{-5, -5, 3, 99}, {6, 8, 4, 0}}};
  EXPECT_OK(device->SetViewport(&viewport));
  EXPECT_OK(device->Clear(0, nullptr, D3DCLEAR_TARGET, kRed, 0, 0));
  EXPECT_OK(device->Clear(2, rects.data(), D3DCLEAR_TARGET, kGreen, 0, 0));
  EXPECT_OK(device->Clear(0, rects.data(), D3DCLEAR_TARGET, kBlue, 0, 0));
  EXPECT_EQ(top_row(), "..GRRR..");
  EXPECT_OK(device->SetRenderTarget(back_buffer().get(), nullptr));
  EXPECT_OK(device->Clear(0, nullptr, D3DCLEAR_TARGET, kBlue, 0, 0));
  EXPECT_EQ(top_row(), "BBBBBBBB");
}

TEST_F(States, ResetWaitsForTheDefaultPoolAndThenStartsOver) {
  const auto managed = make_texture(D3DPOOL_MANAGED);
  fill(*surface_of(*managed, 0, 0), kGreen);
  auto obstacle = make_texture(D3DPOOL_DEFAULT);
  device->SetTexture(0, obstacle.get());
  device->SetRenderState(D3DRS_COLORWRITEENABLE, 0);
  D3DPRESENT_PARAMETERS parameters = small_parameters();
  parameters.BackBufferWidth = 4;
  parameters.EnableAutoDepthStencil = FALSE;
  EXPECT_EQ(device->Reset(&parameters), D3DERR_DEVICELOST);
  EXPECT_EQ(device->TestCooperativeLevel(), D3DERR_DEVICENOTRESET);
  EXPECT_THAT(log, ElementsAre(HasSubstr("D3DPOOL_DEFAULT; 1 remain")));

  obstacle.reset();
  EXPECT_OK(device->Reset(&parameters));
  EXPECT_OK(device->TestCooperativeLevel());
  EXPECT_OK(device->BeginScene());
  EXPECT_OK(device->SetVertexShader(ScreenVertex::kFvf));
  EXPECT_EQ(show(*managed), "GGGG");
}

TEST_F(States, WhatTheCapsLeaveOutFails) {
  D3DCAPS8 caps;
  EXPECT_OK(device->GetDeviceCaps(&caps));
  EXPECT_EQ(caps.VertexShaderVersion & 0xFFFF, 0U);
  EXPECT_EQ(caps.PixelShaderVersion & 0xFFFF, 0U);
  const std::array<DWORD, 2> code = {D3DVS_VERSION(1, 1), D3DVS_END()};
  const DWORD declaration = D3DVSD_END();
  DWORD handle = 0;
  EXPECT_INVALID(device->CreateVertexShader(&declaration, code.data(), &handle, 0));
  EXPECT_INVALID(device->CreatePixelShader(code.data(), &handle));
  EXPECT_OK(device->SetPixelShader(0));
  EXPECT_INVALID(device->DrawRectPatch(0, nullptr, nullptr));
  IDirect3DSurface8* surface = nullptr;
  EXPECT_EQ(
      device->CreateRenderTarget(8, 8, D3DFMT_X8R8G8B8, D3DMULTISAMPLE_2_SAMPLES, FALSE, &surface),
      D3DERR_NOTAVAILABLE);
  EXPECT_THAT(log,
              ::testing::AllOf(::testing::SizeIs(4), ::testing::Each(HasSubstr("not supported"))));
}

TEST_F(States, VertexConstantsAreKeptThoughNothingReadsThem) {
  std::array<float, 8> values = {1, 2, 3, 4, 5, 6, 7, 8};
  DWORD block = 0;
  EXPECT_INVALID(device->SetVertexShaderConstant(95, values.data(), 2));
  EXPECT_OK(device->SetVertexShaderConstant(94, values.data(), 2));
  EXPECT_OK(device->CreateStateBlock(D3DSBT_VERTEXSTATE, &block));
  EXPECT_OK(device->SetVertexShaderConstant(95, values.data(), 1));
  EXPECT_OK(device->ApplyStateBlock(block));
  EXPECT_OK(device->GetVertexShaderConstant(95, values.data(), 1));
  EXPECT_EQ(values[0], 5);
}

TEST_F(States, NullPointersAreRefused) {
  for (const HRESULT result :
       {device->GetDeviceCaps(nullptr), device->SetViewport(nullptr), device->SetLight(0, nullptr),
        device->SetMaterial(nullptr), device->SetTransform(D3DTS_VIEW, nullptr),
        device->SetClipPlane(0, nullptr), device->GetRenderTarget(nullptr),
        device->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, nullptr), device->Reset(nullptr),
        device->GetFrontBuffer(nullptr), device->UpdateTexture(nullptr, nullptr),
        device->CopyRects(nullptr, nullptr, 0, nullptr, nullptr),
        device->SetPaletteEntries(0, nullptr),
        device->DrawPrimitiveUP(D3DPT_POINTLIST, 1, nullptr, 28),
        device->ProcessVertices(0, 0, 1, nullptr, 0)}) {
    EXPECT_INVALID(result);
  }
  EXPECT_THAT(log, ::testing::AllOf(::testing::SizeIs(15), ::testing::Each(HasSubstr("null"))));
}

TEST_F(States, EachReasonIsOneSentenceSaidOnce) {
  const D3DVIEWPORT8 viewport = {0xFFFFFFFF, 0, 2, 8, 0, 1};
  EXPECT_INVALID(device->SetViewport(&viewport));
  EXPECT_INVALID(device->SetViewport(&viewport));
  EXPECT_THAT(take_log(),
              ElementsAre("SetViewport: the viewport reaches outside the 8x8 render target."));
  for (DWORD value = 100; value < 1000; ++value)
    EXPECT_OK(device->SetRenderState(D3DRS_ZFUNC, value));
  EXPECT_THAT(take_log(),
              ::testing::AllOf(::testing::SizeIs(32), ::testing::Each(HasSubstr("D3DRS_ZFUNC"))));
}

TEST_F(States, TheClassicMistakesAreNamed) {
  draw(columns(kRed));
  EXPECT_THAT(take_log(), IsEmpty());
  draw_untransformed();
  EXPECT_THAT(take_log(), ElementsAre(HasSubstr("no light enabled")));
  device->LightEnable(0, TRUE);
  draw_untransformed();
  EXPECT_THAT(take_log(), ElementsAre(HasSubstr("the material is black")));
  draw_untransformed(D3DFVF_XYZ);
  EXPECT_THAT(take_log(), ElementsAre(HasSubstr("no normals")));

  device->SetRenderState(D3DRS_LIGHTING, FALSE);
  draw_untransformed(D3DFVF_XYZ, 2);
  EXPECT_THAT(take_log(), ElementsAre(HasSubstr("wholly clipped")));
  device->SetRenderState(D3DRS_CULLMODE, D3DCULL_CW);
  draw_untransformed();
  EXPECT_THAT(take_log(), ElementsAre(HasSubstr("wholly culled")));
  draw_untransformed(D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1);
  EXPECT_THAT(take_log(),
              ::testing::Contains(HasSubstr("32 bytes, which is larger than the stride of 24")));

  D3DLIGHT8 light{};
  light.Range = light.Attenuation0 = 1;
  EXPECT_OK(device->SetLight(0, &light));
  EXPECT_THAT(take_log(), ElementsAre(HasSubstr("Type 0")));
}

}  // namespace
}  // namespace rast8::test
