// A device that passes every call on to another, for classes that step in on a few.
#pragma once

#include <d3d8.h>

#include <cstddef>
#include <tuple>

namespace rast8::scene {

template <class Method>
struct Signature;

template <class Result, class Interface, class... Parameters>
struct Signature<Result (WINAPI Interface::*)(Parameters...)> {
  template <std::size_t kIndex>
  using Parameter = std::tuple_element_t<kIndex, std::tuple<Parameters...>>;
};

// RAST8_FORWARD(Method, N) overrides a method of N parameters. Their types come from the
// interface, and `override` holds N to it.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define RAST8_LIST_0(item, name)
#define RAST8_LIST_1(item, name) item(name, 0)
#define RAST8_LIST_2(item, name) RAST8_LIST_1(item, name), item(name, 1)
#define RAST8_LIST_3(item, name) RAST8_LIST_2(item, name), item(name, 2)
#define RAST8_LIST_4(item, name) RAST8_LIST_3(item, name), item(name, 3)
#define RAST8_LIST_5(item, name) RAST8_LIST_4(item, name), item(name, 4)
#define RAST8_LIST_6(item, name) RAST8_LIST_5(item, name), item(name, 5)
#define RAST8_LIST_7(item, name) RAST8_LIST_6(item, name), item(name, 6)
#define RAST8_LIST_8(item, name) RAST8_LIST_7(item, name), item(name, 7)
#define RAST8_PARAMETER(name, n) Signature<decltype(&IDirect3DDevice8::name)>::Parameter<n> a##n
#define RAST8_ARGUMENT(name, n) a##n
#define RAST8_FORWARD(name, count)                                                  \
  auto WINAPI name(RAST8_LIST_##count(RAST8_PARAMETER, name))                       \
      -> decltype(inner_.name(RAST8_LIST_##count(RAST8_ARGUMENT, name))) override { \
    return inner_.name(RAST8_LIST_##count(RAST8_ARGUMENT, name));                   \
  }
// NOLINTEND(bugprone-macro-parentheses)

// It holds no reference and counts none of its own, so it must not outlive `inner`.
class ForwardingDevice : public IDirect3DDevice8 {
 protected:
  explicit ForwardingDevice(IDirect3DDevice8& inner) : inner_(inner) {}
  ~ForwardingDevice() = default;

  IDirect3DDevice8& inner_;

 public:
  // Windows overloads this one, so its types cannot be looked up.
  HRESULT WINAPI QueryInterface(REFIID iid, void** object) override {
    return inner_.QueryInterface(iid, object);
  }
  RAST8_FORWARD(AddRef, 0)
  RAST8_FORWARD(Release, 0)
  RAST8_FORWARD(TestCooperativeLevel, 0)
  RAST8_FORWARD(GetAvailableTextureMem, 0)
  RAST8_FORWARD(ResourceManagerDiscardBytes, 1)
  RAST8_FORWARD(GetDirect3D, 1)
  RAST8_FORWARD(GetDeviceCaps, 1)
  RAST8_FORWARD(GetDisplayMode, 1)
  RAST8_FORWARD(GetCreationParameters, 1)
  RAST8_FORWARD(SetCursorProperties, 3)
  RAST8_FORWARD(SetCursorPosition, 3)
  RAST8_FORWARD(ShowCursor, 1)
  RAST8_FORWARD(CreateAdditionalSwapChain, 2)
  RAST8_FORWARD(Reset, 1)
  RAST8_FORWARD(Present, 4)
  RAST8_FORWARD(GetBackBuffer, 3)
  RAST8_FORWARD(GetRasterStatus, 1)
  RAST8_FORWARD(SetGammaRamp, 2)
  RAST8_FORWARD(GetGammaRamp, 1)
  RAST8_FORWARD(CreateTexture, 7)
  RAST8_FORWARD(CreateVolumeTexture, 8)
  RAST8_FORWARD(CreateCubeTexture, 6)
  RAST8_FORWARD(CreateVertexBuffer, 5)
  RAST8_FORWARD(CreateIndexBuffer, 5)
  RAST8_FORWARD(CreateRenderTarget, 6)
  RAST8_FORWARD(CreateDepthStencilSurface, 5)
  RAST8_FORWARD(CreateImageSurface, 4)
  RAST8_FORWARD(CopyRects, 5)
  RAST8_FORWARD(UpdateTexture, 2)
  RAST8_FORWARD(GetFrontBuffer, 1)
  RAST8_FORWARD(SetRenderTarget, 2)
  RAST8_FORWARD(GetRenderTarget, 1)
  RAST8_FORWARD(GetDepthStencilSurface, 1)
  RAST8_FORWARD(BeginScene, 0)
  RAST8_FORWARD(EndScene, 0)
  RAST8_FORWARD(Clear, 6)
  RAST8_FORWARD(SetTransform, 2)
  RAST8_FORWARD(GetTransform, 2)
  RAST8_FORWARD(MultiplyTransform, 2)
  RAST8_FORWARD(SetViewport, 1)
  RAST8_FORWARD(GetViewport, 1)
  RAST8_FORWARD(SetMaterial, 1)
  RAST8_FORWARD(GetMaterial, 1)
  RAST8_FORWARD(SetLight, 2)
  RAST8_FORWARD(GetLight, 2)
  RAST8_FORWARD(LightEnable, 2)
  RAST8_FORWARD(GetLightEnable, 2)
  RAST8_FORWARD(SetClipPlane, 2)
  RAST8_FORWARD(GetClipPlane, 2)
  RAST8_FORWARD(SetRenderState, 2)
  RAST8_FORWARD(GetRenderState, 2)
  RAST8_FORWARD(BeginStateBlock, 0)
  RAST8_FORWARD(EndStateBlock, 1)
  RAST8_FORWARD(ApplyStateBlock, 1)
  RAST8_FORWARD(CaptureStateBlock, 1)
  RAST8_FORWARD(DeleteStateBlock, 1)
  RAST8_FORWARD(CreateStateBlock, 2)
  RAST8_FORWARD(SetClipStatus, 1)
  RAST8_FORWARD(GetClipStatus, 1)
  RAST8_FORWARD(GetTexture, 2)
  RAST8_FORWARD(SetTexture, 2)
  RAST8_FORWARD(GetTextureStageState, 3)
  RAST8_FORWARD(SetTextureStageState, 3)
  RAST8_FORWARD(ValidateDevice, 1)
  RAST8_FORWARD(GetInfo, 3)
  RAST8_FORWARD(SetPaletteEntries, 2)
  RAST8_FORWARD(GetPaletteEntries, 2)
  RAST8_FORWARD(SetCurrentTexturePalette, 1)
  RAST8_FORWARD(GetCurrentTexturePalette, 1)
  RAST8_FORWARD(DrawPrimitive, 3)
  RAST8_FORWARD(DrawIndexedPrimitive, 5)
  RAST8_FORWARD(DrawPrimitiveUP, 4)
  RAST8_FORWARD(DrawIndexedPrimitiveUP, 8)
  RAST8_FORWARD(ProcessVertices, 5)
  RAST8_FORWARD(CreateVertexShader, 4)
  RAST8_FORWARD(SetVertexShader, 1)
  RAST8_FORWARD(GetVertexShader, 1)
  RAST8_FORWARD(DeleteVertexShader, 1)
  RAST8_FORWARD(SetVertexShaderConstant, 3)
  RAST8_FORWARD(GetVertexShaderConstant, 3)
  RAST8_FORWARD(GetVertexShaderDeclaration, 3)
  RAST8_FORWARD(GetVertexShaderFunction, 3)
  RAST8_FORWARD(SetStreamSource, 3)
  RAST8_FORWARD(GetStreamSource, 3)
  RAST8_FORWARD(SetIndices, 2)
  RAST8_FORWARD(GetIndices, 2)
  RAST8_FORWARD(CreatePixelShader, 2)
  RAST8_FORWARD(SetPixelShader, 1)
  RAST8_FORWARD(GetPixelShader, 1)
  RAST8_FORWARD(DeletePixelShader, 1)
  RAST8_FORWARD(SetPixelShaderConstant, 3)
  RAST8_FORWARD(GetPixelShaderConstant, 3)
  RAST8_FORWARD(GetPixelShaderFunction, 3)
  RAST8_FORWARD(DrawRectPatch, 3)
  RAST8_FORWARD(DrawTriPatch, 3)
  RAST8_FORWARD(DeletePatch, 1)
};

}  // namespace rast8::scene
