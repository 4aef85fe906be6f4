// Reference counts, interfaces and private data.
#include "tests/d3d8/fixture.h"

namespace rast8::test {
namespace {

using Objects = DeviceTest;

constexpr GUID kTag = {1, 2, 3, {4}};

TEST_F(Objects, EachKeepsItsParentAlive) {
  EXPECT_EQ(references_to(*direct3d), 2U);
  const auto texture = make_texture(D3DPOOL_MANAGED);
  EXPECT_EQ(references_to(*device), 2U);
  direct3d.reset();
  device.reset();
  EXPECT_OK(texture->GetDevice(device.put()));
  EXPECT_OK(device->GetDirect3D(direct3d.put()));
  EXPECT_EQ(direct3d->GetAdapterCount(), 1U);
}

TEST_F(Objects, LevelsShareTheirTexturesCount) {
  const auto texture = make_texture(D3DPOOL_MANAGED, 0);
  const auto level = surface_of(*texture, 0, 2);
  EXPECT_EQ(references_to(*texture), 2U);
  EXPECT_EQ(references_to(*level), 2U);
  EXPECT_EQ(references_to(*device), 2U);
  void* container = nullptr;
  EXPECT_OK(level->GetContainer(IID_IDirect3DBaseTexture8, &container));
  EXPECT_EQ(container, texture.get());
  EXPECT_EQ(texture->Release(), 2U);
  EXPECT_EQ(level->GetContainer(IID_IDirect3DCubeTexture8, &container), E_NOINTERFACE);
  EXPECT_EQ(container, nullptr);
}

TEST_F(Objects, TheBackBufferOutlivesACountOfZero) {
  IDirect3DSurface8* surface = back_buffer().release();
  EXPECT_EQ(references_to(*device), 2U);
  EXPECT_EQ(surface->Release(), 0U);
  EXPECT_EQ(surface->Release(), 0U);
  EXPECT_EQ(references_to(*device), 1U);
  EXPECT_EQ(back_buffer().get(), surface);
}

TEST_F(Objects, BindingAddsNoReferenceYetKeepsAResource) {
  auto texture = make_texture(D3DPOOL_MANAGED);
  fill(*surface_of(*texture, 0, 0), kGreen);
  auto buffer = make_stream();
  write_strip(*buffer, columns(kWhite));
  EXPECT_OK(device->SetTexture(0, texture.get()));
  EXPECT_EQ(texture.release()->Release(), 0U);
  EXPECT_EQ(buffer.release()->Release(), 0U);

  EXPECT_OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2));
  ComPtr<IDirect3DBaseTexture8> bound;
  EXPECT_OK(device->GetTexture(0, bound.put()));
  EXPECT_EQ(bound->GetType(), D3DRTYPE_TEXTURE);
  bound.reset();
  // Now only the queued draw needs them.
  EXPECT_OK(device->SetTexture(0, nullptr));
  EXPECT_OK(device->SetStreamSource(0, nullptr, 0));
  EXPECT_EQ(top_row(), "GGGGGGGG");
}

TEST_F(Objects, SetTextureNeverCallsThroughTheMethodTable) {
  const auto texture = make_texture(D3DPOOL_MANAGED);
  IDirect3DBaseTexture8* base = texture.get();
  void*& table = *reinterpret_cast<void**>(base);
  void* const original = std::exchange(table, nullptr);
  EXPECT_OK(device->SetTexture(0, base));
  table = original;
}

TEST_F(Objects, AnotherDevicesAreRefused) {
  const auto other = headless_device(8, 8);
  EXPECT_INVALID(other->SetTexture(0, make_texture(D3DPOOL_MANAGED).get()));
  EXPECT_INVALID(other->SetStreamSource(0, make_stream().get(), 4));
  EXPECT_INVALID(other->SetRenderTarget(back_buffer().get(), nullptr));
  EXPECT_THAT(log, ::testing::Each(HasSubstr("another device")));
}

TEST_F(Objects, PrivateDataIsCopiedAndSized) {
  const auto surface = make_image();
  EXPECT_OK(surface->SetPrivateData(kTag, "name", 5, 0));
  std::array<char, 8> text{};
  DWORD size = 2;
  EXPECT_EQ(surface->GetPrivateData(kTag, text.data(), &size), D3DERR_MOREDATA);
  EXPECT_EQ(size, 5U);
  EXPECT_OK(surface->GetPrivateData(kTag, text.data(), &size));
  EXPECT_STREQ(text.data(), "name");
  EXPECT_OK(surface->FreePrivateData(kTag));
  EXPECT_EQ(surface->GetPrivateData(kTag, text.data(), &size), D3DERR_NOTFOUND);
}

TEST_F(Objects, PrivateDataHoldsAnInterfaceUntilTheResourceGoes) {
  auto surface = make_image();
  const auto attached = make_image();
  EXPECT_INVALID(surface->SetPrivateData(kTag, attached.get(), 3, D3DSPD_IUNKNOWN));
  EXPECT_OK(surface->SetPrivateData(kTag, attached.get(), sizeof(void*), D3DSPD_IUNKNOWN));
  IUnknown* found = nullptr;
  DWORD size = sizeof(void*);
  EXPECT_OK(surface->GetPrivateData(kTag, static_cast<void*>(&found), &size));
  ASSERT_EQ(found, attached.get());
  EXPECT_EQ(found->Release(), 2U);
  surface.reset();
  EXPECT_EQ(references_to(*attached), 1U);
}

TEST_F(Objects, OnlyManagedOnesHaveAPriorityAndALod) {
  for (const D3DPOOL pool : {D3DPOOL_DEFAULT, D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM}) {
    const auto texture = make_texture(pool, 0);
    texture->SetPriority(7);
    texture->SetLOD(99);
    EXPECT_EQ(texture->GetPriority(), pool == D3DPOOL_MANAGED ? 7U : 0U);
    EXPECT_EQ(texture->GetLOD(), pool == D3DPOOL_MANAGED ? 3U : 0U);
  }
}

}  // namespace
}  // namespace rast8::test
