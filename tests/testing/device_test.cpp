// Headless devices, reading back, and the COM pointer.
#include <gmock/gmock.h>
#include <rast8/testing/gtest.h>

namespace rast8 {
namespace {

ULONG reference_count(IUnknown& object) {
  object.AddRef();
  return object.Release();
}

TEST(ReadBack, GivesWhatAMonitorShowsUnlessAskedForAlpha) {
  const struct {
    D3DFORMAT format;
    Alpha alpha;
    std::uint32_t expected;
  } cases[] = {
      {D3DFMT_A8R8G8B8, Alpha::kDrop, 0xFFFF0084},
      {D3DFMT_A8R8G8B8, Alpha::kKeep, 0x40FF0084},
      {D3DFMT_X8R8G8B8, Alpha::kKeep, 0xFFFF0084},
      {D3DFMT_R5G6B5, Alpha::kKeep, 0xFFFF0084},
  };
  for (const auto& [format, alpha, expected] : cases) {
    const auto device = headless_device(3, 2, format, D3DFMT_UNKNOWN);  // Rows of 6 bytes pad to 8.
    const D3DRECT corner{2, 1, 3, 2};
    device->Clear(0, nullptr, D3DCLEAR_TARGET, 0xFF000000, 1, 0);
    device->Clear(1, &corner, D3DCLEAR_TARGET, 0x40FF0084, 1, 0);
    Picture wanted(3, 2);
    wanted.at(2, 1) = expected;
    const Picture picture = read_back_buffer(*device, alpha);
    EXPECT_THAT(picture, MatchesPicture(wanted)) << format;
    EXPECT_EQ(picture.has_alpha, expected >> 24 != 0xFF) << format;
  }
}

TEST(ReadBack, ReadsARenderTargetThatCannotBeLockedAndKeepsNoReference) {
  const auto device = headless_device(4, 4);
  ComPtr<IDirect3DSurface8> target;
  device->CreateRenderTarget(2, 2, D3DFMT_X8R8G8B8, D3DMULTISAMPLE_NONE, FALSE, target.put());
  device->SetRenderTarget(target.get(), nullptr);
  device->Clear(0, nullptr, D3DCLEAR_TARGET, 0x123456, 1, 0);
  const ULONG references = reference_count(*device);
  EXPECT_EQ(read_surface(*target), Picture(2, 2, 0xFF123456));
  EXPECT_EQ(reference_count(*device), references);
}

TEST(ReadBack, SaysWhatItCannotDo) {
  using ::testing::HasSubstr;
  using ::testing::ThrowsMessage;
  ComPtr<IDirect3DSurface8> depth;
  headless_device(4, 4)->GetDepthStencilSurface(depth.put());
  EXPECT_THAT([&] { read_surface(*depth); }, ThrowsMessage<std::runtime_error>(HasSubstr("D24S8")));
  EXPECT_THAT([] { headless_device(9000, 4); },
              ThrowsMessage<std::runtime_error>(HasSubstr("9000x4")));
}

TEST(ComPointer, HoldsExactlyOneReference) {
  const auto device = headless_device(1, 1);
  auto copy = device;
  EXPECT_EQ(reference_count(*device), 2U);
  auto moved = std::move(copy);
  EXPECT_EQ(reference_count(*device), 2U);
  moved = ComPtr<IDirect3DDevice8>::share(device.get());
  EXPECT_EQ(reference_count(*device), 2U);
  EXPECT_EQ(*moved.put(), nullptr);
  EXPECT_EQ(reference_count(*device), 1U);
}

}  // namespace
}  // namespace rast8
