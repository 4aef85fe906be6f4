// Buffers and their locks, streams, declarations, bad draws and ProcessVertices.
#include <cstring>

#include "tests/d3d8/fixture.h"

namespace rast8::test {
namespace {

class Streams : public DeviceTest {
 protected:
  template <class Value, std::size_t kCount>
  ComPtr<IDirect3DVertexBuffer8> buffer_of(const std::array<Value, kCount>& values, DWORD fvf = 0) {
    ComPtr<IDirect3DVertexBuffer8> buffer;
    require(device->CreateVertexBuffer(sizeof values, 0, fvf, D3DPOOL_SYSTEMMEM, buffer.put()),
            "CreateVertexBuffer");
    std::memcpy(contents<Value>(*buffer), values.data(), sizeof values);
    require(buffer->Unlock(), "Unlock");
    return buffer;
  }

  // Leaves the buffer locked.
  template <class Value>
  static Value* contents(IDirect3DVertexBuffer8& buffer) {
    BYTE* data = nullptr;
    require(buffer.Lock(0, 0, &data, 0), "Lock");
    return reinterpret_cast<Value*>(data);
  }

  void set_indices(const std::vector<std::uint64_t>& indices, UINT base_vertex) {
    const auto buffer = upload_indices(*device, little_endian(indices, 4), D3DFMT_INDEX32);
    require(device->SetIndices(buffer.get(), base_vertex), "SetIndices");
  }
};

TEST_F(Streams, NoKindOfLockAltersAnEarlierDraw) {
  for (const DWORD usage : std::initializer_list<DWORD>{0, D3DUSAGE_DYNAMIC}) {
    for (const DWORD flags :
         std::initializer_list<DWORD>{0, D3DLOCK_DISCARD, D3DLOCK_NO_DIRTY_UPDATE}) {
      const auto buffer = make_stream(D3DPOOL_DEFAULT, usage);
      float left = 0;
      for (const D3DCOLOR color : {kRed, kGreen, kBlue, kRed}) {
        write_strip(*buffer, columns(color, left, left + 2), flags);
        EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
        left += 2;
      }
      EXPECT_EQ(top_row(), "RRGGBBRR") << "usage " << usage << ", flags " << flags;
      EXPECT_OK(device->Clear(0, nullptr, D3DCLEAR_TARGET, 0, 0, 0));
    }
  }
}

TEST_F(Streams, NoOverwriteAppendsAndWinsOverDiscard) {
  const auto buffer = make_stream(D3DPOOL_DEFAULT, D3DUSAGE_DYNAMIC);
  write_strip(*buffer, columns(kRed, 0, 2), D3DLOCK_DISCARD);
  write_strip(*buffer, columns(kGreen, 2, 4), D3DLOCK_NOOVERWRITE | D3DLOCK_DISCARD, sizeof(Strip));
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 4, 2));
  EXPECT_EQ(top_row(), "RRGG....");
}

TEST_F(Streams, ADrawFromALockedBufferTakesWhatIsThereThen) {
  const auto buffer = make_stream();
  Strip& strip = *contents<Strip>(*buffer);
  strip = columns(kRed, 0, 2);
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
  strip = columns(kGreen, 2, 4);
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
  EXPECT_EQ(top_row(), "RRGG....");
}

TEST_F(Streams, ALockPastTheEndIsRefused) {
  const auto buffer = make_stream();
  BYTE* data = nullptr;
  EXPECT_INVALID(buffer->Lock(4, 2 * sizeof(Strip), &data, 0));
  EXPECT_INVALID(buffer->Lock(0xFFFFFFFF, 2, &data, 0));
  EXPECT_EQ(data, nullptr);
}

TEST_F(Streams, UserMemoryDrawsUnbindWhatTheyReplace) {
  const auto buffer = make_stream();
  set_indices({0, 1, 2}, 5);
  const std::array<WORD, 4> indices = {0, 1, 2, 3};
  EXPECT_OK(device->DrawIndexedPrimitiveUP(D3DPT_TRIANGLESTRIP, 0, 4, 2, indices.data(),
                                           D3DFMT_INDEX16, columns(kRed).data(),
                                           sizeof(ScreenVertex)));
  EXPECT_EQ(top_row(), "RRRRRRRR");
  IDirect3DVertexBuffer8* stream = nullptr;
  IDirect3DIndexBuffer8* index_buffer = nullptr;
  UINT stride = 1, base = 1;
  EXPECT_OK(device->GetStreamSource(0, &stream, &stride));
  EXPECT_OK(device->GetIndices(&index_buffer, &base));
  EXPECT_TRUE(!stream && !index_buffer && !stride && !base);
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
  EXPECT_THAT(log, ElementsAre(HasSubstr("stream 0 has no vertex buffer")));
}

TEST_F(Streams, PrimitivesPastTheEndAreSkipped) {
  const auto buffer = make_stream();
  write_strip(*buffer, columns(kRed, 0, 2));
  write_strip(*buffer, columns(kGreen, 2, 4), 0, sizeof(Strip));
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0xFFFFFFFE, 2));
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 4, 1'000'000));
  EXPECT_INVALID(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 0xFFFFFFFF));
  EXPECT_EQ(top_row(), "..GG....");

  set_indices({0, 0xFFFFFFFF, 8, 0, 1, 2, 2, 1, 3, 0}, 0);
  EXPECT_OK(device->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 8, 0xFFFFFFFF, 1));
  EXPECT_OK(device->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 8, 0, 1000));
  set_indices({5, 6, 7}, 0xFFFFFFFF);
  EXPECT_OK(device->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 8, 0, 1));
  EXPECT_EQ(top_row(), "RRGG....");
}

TEST_F(Streams, ADeclarationJoinsSeveralStreams) {
  const std::array<DWORD, 6> tokens = {
      D3DVSD_STREAM(2), D3DVSD_REG(D3DVSDE_POSITION, D3DVSDT_FLOAT2),  D3DVSD_STREAM(5),
      D3DVSD_SKIP(1),   D3DVSD_REG(D3DVSDE_DIFFUSE, D3DVSDT_D3DCOLOR), D3DVSD_END()};
  DWORD shader = 0;
  EXPECT_OK(device->CreateVertexShader(tokens.data(), nullptr, &shader, 0));
  EXPECT_OK(device->SetVertexShader(shader));
  EXPECT_OK(device->SetRenderState(D3DRS_LIGHTING, FALSE));
  EXPECT_OK(device->SetStreamSource(
      2, buffer_of(std::array{-1.F, 1.F, 0.F, 1.F, -1.F, -1.F, 0.F, -1.F}).get(), 8));
  EXPECT_OK(device->SetStreamSource(5, buffer_of(std::array{kRed, kBlue}).get(), 0));
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
  EXPECT_EQ(top_row(), "BBBB....");

  std::array<DWORD, 6> read{};
  DWORD size = sizeof read;
  EXPECT_OK(device->GetVertexShaderDeclaration(shader, read.data(), &size));
  EXPECT_EQ(read, tokens);
  EXPECT_OK(device->DeleteVertexShader(shader));
  EXPECT_INVALID(device->SetVertexShader(shader));
  EXPECT_INVALID(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
}

TEST_F(Streams, BadDeclarationsAreRefused) {
  const DWORD position = D3DVSD_REG(D3DVSDE_POSITION, D3DVSDT_FLOAT3);
  for (const std::vector<DWORD>& tokens : std::initializer_list<std::vector<DWORD>>{
           {position, D3DVSD_END()},
           {D3DVSD_STREAM(0), position, position, D3DVSD_END()},
           {D3DVSD_STREAM(0), D3DVSD_REG(17, D3DVSDT_FLOAT3), D3DVSD_END()},
           {D3DVSD_STREAM(0), D3DVSD_REG(0, 8), D3DVSD_END()},
           {D3DVSD_STREAM_TESS(), D3DVSD_END()},
           std::vector<DWORD>(1024, D3DVSD_NOP())}) {
    DWORD shader = 0;
    EXPECT_INVALID(device->CreateVertexShader(tokens.data(), nullptr, &shader, 0));
  }
  EXPECT_EQ(log.size(), 6U);
}

TEST_F(Streams, ProcessedVerticesBehindTheEyeAreClipped) {
  // A ceiling at y = 1, from z = 2 to behind the eye, under a projection with w = z. It fills the
  // top row; unclipped, it would lie from the third row down.
  const std::array<float, 12> ceiling = {-9, 1, -2, 9, 1, -2, -9, 1, 2, 9, 1, 2};
  D3DMATRIX projection{};
  projection._11 = projection._22 = projection._33 = projection._34 = 1;
  projection._43 = -0.5F;
  EXPECT_OK(device->SetTransform(D3DTS_PROJECTION, &projection));
  EXPECT_OK(device->SetRenderState(D3DRS_CULLMODE, D3DCULL_NONE));
  EXPECT_OK(device->SetStreamSource(0, buffer_of(ceiling).get(), 12));
  EXPECT_OK(device->SetVertexShader(D3DFVF_XYZ));
  D3DMATERIAL8 material{};
  material.Emissive.g = material.Diffuse.a = 1;
  EXPECT_OK(device->SetMaterial(&material));
  const auto result = buffer_of(columns(kRed), ScreenVertex::kFvf);
  EXPECT_OK(device->ProcessVertices(0, 0, 4, result.get(), 0));

  EXPECT_OK(device->SetStreamSource(0, result.get(), sizeof(ScreenVertex)));
  EXPECT_OK(device->SetVertexShader(ScreenVertex::kFvf));
  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
  EXPECT_EQ(top_row(), "GGGGGGGG");
}

TEST_F(Streams, ProcessVerticesProjectsLightsAndReportsClipping) {
  const std::array<float, 15> source = {0,    0,    0,  0, 0,    0.5F, 0.5F, 0.25F,
                                        0.1F, 0.2F, -2, 0, 0.5F, 0,    0};
  EXPECT_OK(device->SetStreamSource(0, buffer_of(source).get(), 20));
  EXPECT_OK(device->SetVertexShader(D3DFVF_XYZ | D3DFVF_TEX1));
  D3DMATERIAL8 material{};
  material.Emissive.g = material.Diffuse.a = 1;
  EXPECT_OK(device->SetMaterial(&material));
  const auto result = buffer_of(columns(kRed), ScreenVertex::kFvf);

  EXPECT_OK(device->ProcessVertices(1, 2, 2, result.get(), 0));
  EXPECT_OK(device->ProcessVertices(1, 1, 1, result.get(), D3DPV_DONOTCOPYDATA));
  const ScreenVertex* vertices = contents<ScreenVertex>(*result);
  EXPECT_EQ(vertices[0].color, kRed);
  EXPECT_THAT(vertices[1], ::testing::FieldsAre(6, 2, 0.25F, 1, kGreen, 1, 0));
  EXPECT_THAT(vertices[2], ::testing::FieldsAre(6, 2, 0.25F, 1, kGreen, 0.1F, 0.2F));
  D3DCLIPSTATUS8 status;
  EXPECT_OK(device->GetClipStatus(&status));
  EXPECT_THAT(status, ::testing::FieldsAre(D3DCS_LEFT, 0));

  EXPECT_INVALID(device->ProcessVertices(2, 0, 2, result.get(), 0));
  EXPECT_INVALID(device->ProcessVertices(0, 3, 2, result.get(), 0));
  EXPECT_INVALID(device->ProcessVertices(0, 0, 1, buffer_of(source, D3DFVF_XYZ).get(), 0));
}

}  // namespace
}  // namespace rast8::test
