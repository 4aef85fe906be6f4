// IDirect3DDevice8. Each method checks its call, keeps the state, and hands the work to the engine.
#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "d3d8/adapter/display.h"
#include "d3d8/device/inspector.h"
#include "d3d8/present/swap_chain.h"
#include "d3d8/state/state_block.h"

namespace rast8::d3d8 {

D3DGAMMARAMP identity_gamma_ramp();

class Device final : public IDirect3DDevice8 {
 public:
  // `display` is `direct3d`'s.
  Device(IDirect3D8& direct3d, Display& display, const D3DDEVICE_CREATION_PARAMETERS& creation,
         D3DPRESENT_PARAMETERS& parameters);

  // device.cpp
  HRESULT WINAPI QueryInterface(REFIID iid, void** result) override;
  ULONG WINAPI AddRef() override;
  ULONG WINAPI Release() override;
  HRESULT WINAPI Reset(D3DPRESENT_PARAMETERS* parameters) override;
  HRESULT WINAPI TestCooperativeLevel() override;
  UINT WINAPI GetAvailableTextureMem() override;
  HRESULT WINAPI ResourceManagerDiscardBytes(DWORD bytes) override;
  HRESULT WINAPI GetDirect3D(IDirect3D8** direct3d) override;
  HRESULT WINAPI GetDeviceCaps(D3DCAPS8* caps) override;
  HRESULT WINAPI GetDisplayMode(D3DDISPLAYMODE* mode) override;
  HRESULT WINAPI GetCreationParameters(D3DDEVICE_CREATION_PARAMETERS* parameters) override;
  HRESULT WINAPI ValidateDevice(DWORD* passes) override;
  HRESULT WINAPI GetInfo(DWORD id, void* info, DWORD size) override;

  // device_display.cpp
  HRESULT WINAPI CreateAdditionalSwapChain(D3DPRESENT_PARAMETERS* parameters,
                                           IDirect3DSwapChain8** swap_chain) override;
  HRESULT WINAPI Present(const RECT* source, const RECT* destination, HWND window,
                         const RGNDATA* dirty_region) override;
  HRESULT WINAPI GetBackBuffer(UINT index, D3DBACKBUFFER_TYPE type,
                               IDirect3DSurface8** surface) override;
  HRESULT WINAPI GetFrontBuffer(IDirect3DSurface8* destination) override;
  HRESULT WINAPI GetRasterStatus(D3DRASTER_STATUS* status) override;
  void WINAPI SetGammaRamp(DWORD flags, const D3DGAMMARAMP* ramp) override;
  void WINAPI GetGammaRamp(D3DGAMMARAMP* ramp) override;
  HRESULT WINAPI SetCursorProperties(UINT hot_x, UINT hot_y, IDirect3DSurface8* image) override;
  void WINAPI SetCursorPosition(int x, int y, DWORD flags) override;
  BOOL WINAPI ShowCursor(BOOL show) override;

  // device_resources.cpp
  HRESULT WINAPI CreateTexture(UINT width, UINT height, UINT levels, DWORD usage, D3DFORMAT format,
                               D3DPOOL pool, IDirect3DTexture8** texture) override;
  HRESULT WINAPI CreateVolumeTexture(UINT width, UINT height, UINT depth, UINT levels, DWORD usage,
                                     D3DFORMAT format, D3DPOOL pool,
                                     IDirect3DVolumeTexture8** texture) override;
  HRESULT WINAPI CreateCubeTexture(UINT edge, UINT levels, DWORD usage, D3DFORMAT format,
                                   D3DPOOL pool, IDirect3DCubeTexture8** texture) override;
  HRESULT WINAPI CreateVertexBuffer(UINT size, DWORD usage, DWORD fvf, D3DPOOL pool,
                                    IDirect3DVertexBuffer8** buffer) override;
  HRESULT WINAPI CreateIndexBuffer(UINT size, DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                   IDirect3DIndexBuffer8** buffer) override;
  HRESULT WINAPI CreateRenderTarget(UINT width, UINT height, D3DFORMAT format,
                                    D3DMULTISAMPLE_TYPE samples, BOOL lockable,
                                    IDirect3DSurface8** surface) override;
  HRESULT WINAPI CreateDepthStencilSurface(UINT width, UINT height, D3DFORMAT format,
                                           D3DMULTISAMPLE_TYPE samples,
                                           IDirect3DSurface8** surface) override;
  HRESULT WINAPI CreateImageSurface(UINT width, UINT height, D3DFORMAT format,
                                    IDirect3DSurface8** surface) override;
  HRESULT WINAPI CopyRects(IDirect3DSurface8* source, const RECT* rects, UINT count,
                           IDirect3DSurface8* destination, const POINT* points) override;
  HRESULT WINAPI UpdateTexture(IDirect3DBaseTexture8* source,
                               IDirect3DBaseTexture8* destination) override;

  // device_targets.cpp
  HRESULT WINAPI SetRenderTarget(IDirect3DSurface8* target,
                                 IDirect3DSurface8* depth_stencil) override;
  HRESULT WINAPI GetRenderTarget(IDirect3DSurface8** target) override;
  HRESULT WINAPI GetDepthStencilSurface(IDirect3DSurface8** depth_stencil) override;
  HRESULT WINAPI SetViewport(const D3DVIEWPORT8* viewport) override;
  HRESULT WINAPI GetViewport(D3DVIEWPORT8* viewport) override;
  HRESULT WINAPI BeginScene() override;
  HRESULT WINAPI EndScene() override;
  HRESULT WINAPI Clear(DWORD count, const D3DRECT* rects, DWORD flags, D3DCOLOR color, float z,
                       DWORD stencil) override;

  // device_states.cpp
  HRESULT WINAPI SetTransform(D3DTRANSFORMSTATETYPE type, const D3DMATRIX* matrix) override;
  HRESULT WINAPI GetTransform(D3DTRANSFORMSTATETYPE type, D3DMATRIX* matrix) override;
  HRESULT WINAPI MultiplyTransform(D3DTRANSFORMSTATETYPE type, const D3DMATRIX* matrix) override;
  HRESULT WINAPI SetMaterial(const D3DMATERIAL8* material) override;
  HRESULT WINAPI GetMaterial(D3DMATERIAL8* material) override;
  HRESULT WINAPI SetLight(DWORD index, const D3DLIGHT8* light) override;
  HRESULT WINAPI GetLight(DWORD index, D3DLIGHT8* light) override;
  HRESULT WINAPI LightEnable(DWORD index, BOOL enable) override;
  HRESULT WINAPI GetLightEnable(DWORD index, BOOL* enabled) override;
  HRESULT WINAPI SetClipPlane(DWORD index, const float* plane) override;
  HRESULT WINAPI GetClipPlane(DWORD index, float* plane) override;
  HRESULT WINAPI SetClipStatus(const D3DCLIPSTATUS8* status) override;
  HRESULT WINAPI GetClipStatus(D3DCLIPSTATUS8* status) override;
  HRESULT WINAPI SetRenderState(D3DRENDERSTATETYPE type, DWORD value) override;
  HRESULT WINAPI GetRenderState(D3DRENDERSTATETYPE type, DWORD* value) override;
  HRESULT WINAPI SetTextureStageState(DWORD stage, D3DTEXTURESTAGESTATETYPE type,
                                      DWORD value) override;
  HRESULT WINAPI GetTextureStageState(DWORD stage, D3DTEXTURESTAGESTATETYPE type,
                                      DWORD* value) override;
  HRESULT WINAPI SetTexture(DWORD stage, IDirect3DBaseTexture8* texture) override;
  HRESULT WINAPI GetTexture(DWORD stage, IDirect3DBaseTexture8** texture) override;
  HRESULT WINAPI SetPaletteEntries(UINT palette, const PALETTEENTRY* entries) override;
  HRESULT WINAPI GetPaletteEntries(UINT palette, PALETTEENTRY* entries) override;
  HRESULT WINAPI SetCurrentTexturePalette(UINT palette) override;
  HRESULT WINAPI GetCurrentTexturePalette(UINT* palette) override;
  HRESULT WINAPI BeginStateBlock() override;
  HRESULT WINAPI EndStateBlock(DWORD* token) override;
  HRESULT WINAPI ApplyStateBlock(DWORD token) override;
  HRESULT WINAPI CaptureStateBlock(DWORD token) override;
  HRESULT WINAPI DeleteStateBlock(DWORD token) override;
  HRESULT WINAPI CreateStateBlock(D3DSTATEBLOCKTYPE type, DWORD* token) override;

  // device_vertices.cpp
  HRESULT WINAPI SetStreamSource(UINT stream, IDirect3DVertexBuffer8* buffer, UINT stride) override;
  HRESULT WINAPI GetStreamSource(UINT stream, IDirect3DVertexBuffer8** buffer,
                                 UINT* stride) override;
  HRESULT WINAPI SetIndices(IDirect3DIndexBuffer8* buffer, UINT base_vertex) override;
  HRESULT WINAPI GetIndices(IDirect3DIndexBuffer8** buffer, UINT* base_vertex) override;
  HRESULT WINAPI CreateVertexShader(const DWORD* declaration, const DWORD* function, DWORD* handle,
                                    DWORD usage) override;
  HRESULT WINAPI SetVertexShader(DWORD handle) override;
  HRESULT WINAPI GetVertexShader(DWORD* handle) override;
  HRESULT WINAPI DeleteVertexShader(DWORD handle) override;
  HRESULT WINAPI GetVertexShaderDeclaration(DWORD handle, void* data, DWORD* size) override;
  HRESULT WINAPI GetVertexShaderFunction(DWORD handle, void* data, DWORD* size) override;
  HRESULT WINAPI SetVertexShaderConstant(DWORD first, const void* data, DWORD count) override;
  HRESULT WINAPI GetVertexShaderConstant(DWORD first, void* data, DWORD count) override;
  HRESULT WINAPI CreatePixelShader(const DWORD* function, DWORD* handle) override;
  HRESULT WINAPI SetPixelShader(DWORD handle) override;
  HRESULT WINAPI GetPixelShader(DWORD* handle) override;
  HRESULT WINAPI DeletePixelShader(DWORD handle) override;
  HRESULT WINAPI SetPixelShaderConstant(DWORD first, const void* data, DWORD count) override;
  HRESULT WINAPI GetPixelShaderConstant(DWORD first, void* data, DWORD count) override;
  HRESULT WINAPI GetPixelShaderFunction(DWORD handle, void* data, DWORD* size) override;
  HRESULT WINAPI DrawRectPatch(UINT handle, const float* segments,
                               const D3DRECTPATCH_INFO* info) override;
  HRESULT WINAPI DrawTriPatch(UINT handle, const float* segments,
                              const D3DTRIPATCH_INFO* info) override;
  HRESULT WINAPI DeletePatch(UINT handle) override;

  // device_draw.cpp
  HRESULT WINAPI DrawPrimitive(D3DPRIMITIVETYPE type, UINT start_vertex,
                               UINT primitive_count) override;
  HRESULT WINAPI DrawIndexedPrimitive(D3DPRIMITIVETYPE type, UINT min_index, UINT vertex_count,
                                      UINT start_index, UINT primitive_count) override;
  HRESULT WINAPI DrawPrimitiveUP(D3DPRIMITIVETYPE type, UINT primitive_count, const void* vertices,
                                 UINT stride) override;
  HRESULT WINAPI DrawIndexedPrimitiveUP(D3DPRIMITIVETYPE type, UINT min_index, UINT vertex_count,
                                        UINT primitive_count, const void* indices,
                                        D3DFORMAT index_format, const void* vertices,
                                        UINT stride) override;
  HRESULT WINAPI ProcessVertices(UINT source_start, UINT destination_start, UINT count,
                                 IDirect3DVertexBuffer8* destination, DWORD flags) override;

 private:
  template <class Body>
  HRESULT api(const char* method, Body&& body) {
    return context_.boundary.call(method, body);
  }

  // Between BeginStateBlock and EndStateBlock, a Set call changes the block and not the device.
  template <class Kind>
  void set(Kind setting) {
    if (recording_) {
      recording_.mapped().record(std::move(setting));
    } else {
      state_.apply(std::move(setting));
    }
  }

  void start_over(D3DPRESENT_PARAMETERS& given);
  void set_full_screen(bool full_screen);
  void set_targets(Targets targets);
  void reset_viewport();
  void require_not_recording() const;
  StateBlock& state_block(DWORD token);
  const Declaration& declaration(DWORD handle) const;
  const VertexFormat& checked_vertex_format() const;
  engine::Source caller_vertices(const void* vertices, std::uint64_t count, UINT stride);
  void draw(const engine::DrawCall& call);

  std::atomic<ULONG> references_ = 1;
  IDirect3D8& direct3d_;
  Display& display_;
  const D3DDEVICE_CREATION_PARAMETERS creation_;
  Context context_;  // Before everything that holds an object, so that it goes after them.

  Targets targets_;
  Hold<SwapChain> swap_chain_;
  Hold<DepthSurface> auto_depth_;
  DeviceInspector inspector_{context_, targets_};

  Definitions definitions_;
  DeviceState state_{context_, definitions_};
  std::map<DWORD, StateBlock> state_blocks_;
  decltype(state_blocks_)::node_type recording_;  // So that EndStateBlock needs no memory.
  DWORD last_token_ = 0;  // Of state blocks and declarations, so that a stale one is never valid.
  std::array<engine::Source, engine::kStreamCount> stream_sources_;  // The current draw's.
  D3DCLIPSTATUS8 clip_status_ = {0, 0xFFFFFFFF};

  D3DGAMMARAMP gamma_ramp_ = identity_gamma_ramp();
  std::unique_ptr<platform::Cursor> cursor_;
  bool has_cursor_image_ = false;
  bool cursor_visible_ = false;

  bool in_scene_ = false;
  bool full_screen_ = false;
  bool awaits_reset_ = false;
};

}  // namespace rast8::d3d8
