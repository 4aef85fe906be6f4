// Says which device this is, and refuses one that is not what was asked for.
#include "app/capture/identify.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace rast8::capture {
namespace {

std::string cap_text(std::string_view, float value) { return fmt::format("{}", value); }

template <class Integer>
std::string cap_text(std::string_view name, Integer value) {
  const auto number = static_cast<std::uint32_t>(value);
  const bool is_count = name.starts_with("Max") || name == "DeviceType" || name == "AdapterOrdinal";
  return is_count ? std::to_string(number) : fmt::format("0x{:08X}", number);
}

// Drivers write in the machine's code page. Keeping to ASCII lets the text survive JSON unchanged.
template <std::size_t kSize>
std::string field_text(const char (&field)[kSize]) {
  std::string text(field, std::ranges::find(field, '\0'));
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  return text;
}

}  // namespace

Adapter describe_adapter(const D3DADAPTER_IDENTIFIER8& identifier) {
  std::uint16_t version[4] = {};  // Least significant first.
  std::memcpy(version, &identifier.DriverVersion, sizeof(version));
  return {field_text(identifier.Description), field_text(identifier.Driver),
          fmt::format("{}.{}.{}.{}", version[3], version[2], version[1], version[0]),
          fmt::format("{:04x}:{:04x}", identifier.VendorId, identifier.DeviceId)};
}

std::map<std::string, std::string> describe_caps(const D3DCAPS8& caps) {
#define RAST8_CAP(field) {#field, cap_text(#field, caps.field)}
  // clang-format off
  return {
      RAST8_CAP(DeviceType), RAST8_CAP(AdapterOrdinal), RAST8_CAP(Caps), RAST8_CAP(Caps2),
      RAST8_CAP(Caps3), RAST8_CAP(PresentationIntervals), RAST8_CAP(CursorCaps), RAST8_CAP(DevCaps),
      RAST8_CAP(PrimitiveMiscCaps), RAST8_CAP(RasterCaps), RAST8_CAP(ZCmpCaps),
      RAST8_CAP(SrcBlendCaps), RAST8_CAP(DestBlendCaps), RAST8_CAP(AlphaCmpCaps),
      RAST8_CAP(ShadeCaps), RAST8_CAP(TextureCaps), RAST8_CAP(TextureFilterCaps),
      RAST8_CAP(CubeTextureFilterCaps), RAST8_CAP(VolumeTextureFilterCaps),
      RAST8_CAP(TextureAddressCaps), RAST8_CAP(VolumeTextureAddressCaps), RAST8_CAP(LineCaps),
      RAST8_CAP(MaxTextureWidth), RAST8_CAP(MaxTextureHeight), RAST8_CAP(MaxVolumeExtent),
      RAST8_CAP(MaxTextureRepeat), RAST8_CAP(MaxTextureAspectRatio), RAST8_CAP(MaxAnisotropy),
      RAST8_CAP(MaxVertexW), RAST8_CAP(GuardBandLeft), RAST8_CAP(GuardBandTop),
      RAST8_CAP(GuardBandRight), RAST8_CAP(GuardBandBottom), RAST8_CAP(ExtentsAdjust),
      RAST8_CAP(StencilCaps), RAST8_CAP(FVFCaps), RAST8_CAP(TextureOpCaps),
      RAST8_CAP(MaxTextureBlendStages), RAST8_CAP(MaxSimultaneousTextures),
      RAST8_CAP(VertexProcessingCaps), RAST8_CAP(MaxActiveLights), RAST8_CAP(MaxUserClipPlanes),
      RAST8_CAP(MaxVertexBlendMatrices), RAST8_CAP(MaxVertexBlendMatrixIndex),
      RAST8_CAP(MaxPointSize), RAST8_CAP(MaxPrimitiveCount), RAST8_CAP(MaxVertexIndex),
      RAST8_CAP(MaxStreams), RAST8_CAP(MaxStreamStride), RAST8_CAP(VertexShaderVersion),
      RAST8_CAP(MaxVertexShaderConst), RAST8_CAP(PixelShaderVersion),
      RAST8_CAP(MaxPixelShaderValue),
  };
  // clang-format on
#undef RAST8_CAP
}

void require_genuine(const Provenance& provenance) {
  const Library* runtime = provenance.find_library("d3d8.dll");
  if (!runtime) throw std::runtime_error("no d3d8.dll is loaded, so the device is unknown");
  if (provenance.adapter.description.find("rast8") != std::string::npos) {
    throw std::runtime_error(runtime->path +
                             " is rast8's own, and a capture must come from another Direct3D. "
                             "Move it away, or use `rast8 render` for rast8's pictures");
  }
  if (provenance.device != "REF") return;
  if (runtime->wine_builtin) {
    throw std::runtime_error(with_ref_advice(
        "Wine's d3d8.dll accepts D3DDEVTYPE_REF but draws with OpenGL as usual, so it is not REF"));
  }
  if (!provenance.find_library("d3dref8.dll")) {
    throw std::runtime_error(
        with_ref_advice(runtime->path + " did not load d3dref8.dll, so its device is not REF"));
  }
}

std::string with_ref_advice(const std::string& problem) {
  return problem +
         ".\nThe reference rasterizer is d3dref8.dll. It comes with Microsoft's DirectX 8.1 SDK, "
         "not with Windows,\nand is 32-bit. Put it beside the 32-bit rast8.exe. If that is not "
         "enough, put the SDK's retail\nd3d8.dll there too. `--device hal` captures the ordinary "
         "device instead";
}

}  // namespace rast8::capture
