// The interfaces of Direct3D 8.1, for C++ on any operating system.
#pragma once

#include <d3d8caps.h>
#include <d3d8types.h>
#include <rast8/export.h>
#include <stdlib.h>

#define D3D_SDK_VERSION 220

#define D3DADAPTER_DEFAULT 0
#define D3DENUM_NO_WHQL_LEVEL 0x00000002
#define D3DPRESENT_BACK_BUFFERS_MAX 3
#define D3DCURRENT_DISPLAY_MODE 0x00EFFFFF
#define D3DSPD_IUNKNOWN 0x00000001
#define D3DSGR_NO_CALIBRATION 0x00000000
#define D3DSGR_CALIBRATE 0x00000001
#define D3DCURSOR_IMMEDIATE_UPDATE 0x00000001

#define D3DCREATE_FPU_PRESERVE 0x00000002
#define D3DCREATE_MULTITHREADED 0x00000004
#define D3DCREATE_PUREDEVICE 0x00000010
#define D3DCREATE_SOFTWARE_VERTEXPROCESSING 0x00000020
#define D3DCREATE_HARDWARE_VERTEXPROCESSING 0x00000040
#define D3DCREATE_MIXED_VERTEXPROCESSING 0x00000080
#define D3DCREATE_DISABLE_DRIVER_MANAGEMENT 0x00000100

#define _FACD3D 0x876
#define MAKE_D3DHRESULT(code) MAKE_HRESULT(1, _FACD3D, code)
#define D3D_OK S_OK
#define D3DERR_WRONGTEXTUREFORMAT MAKE_D3DHRESULT(2072)
#define D3DERR_UNSUPPORTEDCOLOROPERATION MAKE_D3DHRESULT(2073)
#define D3DERR_UNSUPPORTEDCOLORARG MAKE_D3DHRESULT(2074)
#define D3DERR_UNSUPPORTEDALPHAOPERATION MAKE_D3DHRESULT(2075)
#define D3DERR_UNSUPPORTEDALPHAARG MAKE_D3DHRESULT(2076)
#define D3DERR_TOOMANYOPERATIONS MAKE_D3DHRESULT(2077)
#define D3DERR_CONFLICTINGTEXTUREFILTER MAKE_D3DHRESULT(2078)
#define D3DERR_UNSUPPORTEDFACTORVALUE MAKE_D3DHRESULT(2079)
#define D3DERR_CONFLICTINGRENDERSTATE MAKE_D3DHRESULT(2081)
#define D3DERR_UNSUPPORTEDTEXTUREFILTER MAKE_D3DHRESULT(2082)
#define D3DERR_CONFLICTINGTEXTUREPALETTE MAKE_D3DHRESULT(2086)
#define D3DERR_DRIVERINTERNALERROR MAKE_D3DHRESULT(2087)
#define D3DERR_NOTFOUND MAKE_D3DHRESULT(2150)
#define D3DERR_MOREDATA MAKE_D3DHRESULT(2151)
#define D3DERR_DEVICELOST MAKE_D3DHRESULT(2152)
#define D3DERR_DEVICENOTRESET MAKE_D3DHRESULT(2153)
#define D3DERR_NOTAVAILABLE MAKE_D3DHRESULT(2154)
#define D3DERR_OUTOFVIDEOMEMORY MAKE_D3DHRESULT(380)
#define D3DERR_INVALIDDEVICE MAKE_D3DHRESULT(2155)
#define D3DERR_INVALIDCALL MAKE_D3DHRESULT(2156)
#define D3DERR_DRIVERINVALIDCALL MAKE_D3DHRESULT(2157)

RAST8_DEFINE_GUID(IID_IDirect3D8, 0x1DD9E8DA, 0x1C77, 0x4D40, 0xB0, 0xCF, 0x98, 0xFE, 0xFD, 0xFF,
                  0x95, 0x12);
RAST8_DEFINE_GUID(IID_IDirect3DDevice8, 0x7385E5DF, 0x8FE8, 0x41D5, 0x86, 0xB6, 0xD7, 0xB4, 0x85,
                  0x47, 0xB6, 0xCF);
RAST8_DEFINE_GUID(IID_IDirect3DResource8, 0x1B36BB7B, 0x09B7, 0x410A, 0xB4, 0x45, 0x7D, 0x14, 0x30,
                  0xD7, 0xB3, 0x3F);
RAST8_DEFINE_GUID(IID_IDirect3DBaseTexture8, 0xB4211CFA, 0x51B9, 0x4A9F, 0xAB, 0x78, 0xDB, 0x99,
                  0xB2, 0xBB, 0x67, 0x8E);
RAST8_DEFINE_GUID(IID_IDirect3DTexture8, 0xE4CDD575, 0x2866, 0x4F01, 0xB1, 0x2E, 0x7E, 0xEC, 0xE1,
                  0xEC, 0x93, 0x58);
RAST8_DEFINE_GUID(IID_IDirect3DCubeTexture8, 0x3EE5B968, 0x2ACA, 0x4C34, 0x8B, 0xB5, 0x7E, 0x0C,
                  0x3D, 0x19, 0xB7, 0x50);
RAST8_DEFINE_GUID(IID_IDirect3DVolumeTexture8, 0x4B8AAAFA, 0x140F, 0x42BA, 0x91, 0x31, 0x59, 0x7E,
                  0xAF, 0xAA, 0x2E, 0xAD);
RAST8_DEFINE_GUID(IID_IDirect3DVertexBuffer8, 0x8AEEEAC7, 0x05F9, 0x44D4, 0xB5, 0x91, 0x00, 0x0B,
                  0x0D, 0xF1, 0xCB, 0x95);
RAST8_DEFINE_GUID(IID_IDirect3DIndexBuffer8, 0x0E689C9A, 0x053D, 0x44A0, 0x9D, 0x92, 0xDB, 0x0E,
                  0x3D, 0x75, 0x0F, 0x86);
RAST8_DEFINE_GUID(IID_IDirect3DSurface8, 0xB96EEBCA, 0xB326, 0x4EA5, 0x88, 0x2F, 0x2F, 0xF5, 0xBA,
                  0xE0, 0x21, 0xDD);
RAST8_DEFINE_GUID(IID_IDirect3DVolume8, 0xBD7349F5, 0x14F1, 0x42E4, 0x9C, 0x79, 0x97, 0x23, 0x80,
                  0xDB, 0x40, 0xC0);
RAST8_DEFINE_GUID(IID_IDirect3DSwapChain8, 0x928C088B, 0x76B9, 0x4C6B, 0xA5, 0x36, 0xA5, 0x90, 0x85,
                  0x38, 0x76, 0xCD);

struct IDirect3DDevice8;

struct IDirect3DSurface8 : public IUnknown {
  virtual HRESULT WINAPI GetDevice(IDirect3DDevice8** device) = 0;
  virtual HRESULT WINAPI SetPrivateData(REFGUID guid, const void* data, DWORD size,
                                        DWORD flags) = 0;
  virtual HRESULT WINAPI GetPrivateData(REFGUID guid, void* data, DWORD* size) = 0;
  virtual HRESULT WINAPI FreePrivateData(REFGUID guid) = 0;
  virtual HRESULT WINAPI GetContainer(REFIID iid, void** container) = 0;
  virtual HRESULT WINAPI GetDesc(D3DSURFACE_DESC* desc) = 0;
  virtual HRESULT WINAPI LockRect(D3DLOCKED_RECT* locked, const RECT* rect, DWORD flags) = 0;
  virtual HRESULT WINAPI UnlockRect() = 0;
};
typedef IDirect3DSurface8 *LPDIRECT3DSURFACE8, *PDIRECT3DSURFACE8;

struct IDirect3DVolume8 : public IUnknown {
  virtual HRESULT WINAPI GetDevice(IDirect3DDevice8** device) = 0;
  virtual HRESULT WINAPI SetPrivateData(REFGUID guid, const void* data, DWORD size,
                                        DWORD flags) = 0;
  virtual HRESULT WINAPI GetPrivateData(REFGUID guid, void* data, DWORD* size) = 0;
  virtual HRESULT WINAPI FreePrivateData(REFGUID guid) = 0;
  virtual HRESULT WINAPI GetContainer(REFIID iid, void** container) = 0;
  virtual HRESULT WINAPI GetDesc(D3DVOLUME_DESC* desc) = 0;
  virtual HRESULT WINAPI LockBox(D3DLOCKED_BOX* locked, const D3DBOX* box, DWORD flags) = 0;
  virtual HRESULT WINAPI UnlockBox() = 0;
};
typedef IDirect3DVolume8 *LPDIRECT3DVOLUME8, *PDIRECT3DVOLUME8;

struct IDirect3DResource8 : public IUnknown {
  virtual HRESULT WINAPI GetDevice(IDirect3DDevice8** device) = 0;
  virtual HRESULT WINAPI SetPrivateData(REFGUID guid, const void* data, DWORD size,
                                        DWORD flags) = 0;
  virtual HRESULT WINAPI GetPrivateData(REFGUID guid, void* data, DWORD* size) = 0;
  virtual HRESULT WINAPI FreePrivateData(REFGUID guid) = 0;
  virtual DWORD WINAPI SetPriority(DWORD priority) = 0;
  virtual DWORD WINAPI GetPriority() = 0;
  virtual void WINAPI PreLoad() = 0;
  virtual D3DRESOURCETYPE WINAPI GetType() = 0;
};
typedef IDirect3DResource8 *LPDIRECT3DRESOURCE8, *PDIRECT3DRESOURCE8;

struct IDirect3DBaseTexture8 : public IDirect3DResource8 {
  virtual DWORD WINAPI SetLOD(DWORD lod) = 0;
  virtual DWORD WINAPI GetLOD() = 0;
  virtual DWORD WINAPI GetLevelCount() = 0;
};
typedef IDirect3DBaseTexture8 *LPDIRECT3DBASETEXTURE8, *PDIRECT3DBASETEXTURE8;

struct IDirect3DTexture8 : public IDirect3DBaseTexture8 {
  virtual HRESULT WINAPI GetLevelDesc(UINT level, D3DSURFACE_DESC* desc) = 0;
  virtual HRESULT WINAPI GetSurfaceLevel(UINT level, IDirect3DSurface8** surface) = 0;
  virtual HRESULT WINAPI LockRect(UINT level, D3DLOCKED_RECT* locked, const RECT* rect,
                                  DWORD flags) = 0;
  virtual HRESULT WINAPI UnlockRect(UINT level) = 0;
  virtual HRESULT WINAPI AddDirtyRect(const RECT* rect) = 0;
};
typedef IDirect3DTexture8 *LPDIRECT3DTEXTURE8, *PDIRECT3DTEXTURE8;

struct IDirect3DVolumeTexture8 : public IDirect3DBaseTexture8 {
  virtual HRESULT WINAPI GetLevelDesc(UINT level, D3DVOLUME_DESC* desc) = 0;
  virtual HRESULT WINAPI GetVolumeLevel(UINT level, IDirect3DVolume8** volume) = 0;
  virtual HRESULT WINAPI LockBox(UINT level, D3DLOCKED_BOX* locked, const D3DBOX* box,
                                 DWORD flags) = 0;
  virtual HRESULT WINAPI UnlockBox(UINT level) = 0;
  virtual HRESULT WINAPI AddDirtyBox(const D3DBOX* box) = 0;
};
typedef IDirect3DVolumeTexture8 *LPDIRECT3DVOLUMETEXTURE8, *PDIRECT3DVOLUMETEXTURE8;

struct IDirect3DCubeTexture8 : public IDirect3DBaseTexture8 {
  virtual HRESULT WINAPI GetLevelDesc(UINT level, D3DSURFACE_DESC* desc) = 0;
  virtual HRESULT WINAPI GetCubeMapSurface(D3DCUBEMAP_FACES face, UINT level,
                                           IDirect3DSurface8** surface) = 0;
  virtual HRESULT WINAPI LockRect(D3DCUBEMAP_FACES face, UINT level, D3DLOCKED_RECT* locked,
                                  const RECT* rect, DWORD flags) = 0;
  virtual HRESULT WINAPI UnlockRect(D3DCUBEMAP_FACES face, UINT level) = 0;
  virtual HRESULT WINAPI AddDirtyRect(D3DCUBEMAP_FACES face, const RECT* rect) = 0;
};
typedef IDirect3DCubeTexture8 *LPDIRECT3DCUBETEXTURE8, *PDIRECT3DCUBETEXTURE8;

struct IDirect3DVertexBuffer8 : public IDirect3DResource8 {
  virtual HRESULT WINAPI Lock(UINT offset, UINT size, BYTE** data, DWORD flags) = 0;
  virtual HRESULT WINAPI Unlock() = 0;
  virtual HRESULT WINAPI GetDesc(D3DVERTEXBUFFER_DESC* desc) = 0;
};
typedef IDirect3DVertexBuffer8 *LPDIRECT3DVERTEXBUFFER8, *PDIRECT3DVERTEXBUFFER8;

struct IDirect3DIndexBuffer8 : public IDirect3DResource8 {
  virtual HRESULT WINAPI Lock(UINT offset, UINT size, BYTE** data, DWORD flags) = 0;
  virtual HRESULT WINAPI Unlock() = 0;
  virtual HRESULT WINAPI GetDesc(D3DINDEXBUFFER_DESC* desc) = 0;
};
typedef IDirect3DIndexBuffer8 *LPDIRECT3DINDEXBUFFER8, *PDIRECT3DINDEXBUFFER8;

struct IDirect3DSwapChain8 : public IUnknown {
  virtual HRESULT WINAPI Present(const RECT* source, const RECT* destination, HWND window,
                                 const RGNDATA* dirty_region) = 0;
  virtual HRESULT WINAPI GetBackBuffer(UINT index, D3DBACKBUFFER_TYPE type,
                                       IDirect3DSurface8** surface) = 0;
};
typedef IDirect3DSwapChain8 *LPDIRECT3DSWAPCHAIN8, *PDIRECT3DSWAPCHAIN8;

struct IDirect3D8 : public IUnknown {
  virtual HRESULT WINAPI RegisterSoftwareDevice(void* initialize) = 0;
  virtual UINT WINAPI GetAdapterCount() = 0;
  virtual HRESULT WINAPI GetAdapterIdentifier(UINT adapter, DWORD flags,
                                              D3DADAPTER_IDENTIFIER8* identifier) = 0;
  virtual UINT WINAPI GetAdapterModeCount(UINT adapter) = 0;
  virtual HRESULT WINAPI EnumAdapterModes(UINT adapter, UINT index, D3DDISPLAYMODE* mode) = 0;
  virtual HRESULT WINAPI GetAdapterDisplayMode(UINT adapter, D3DDISPLAYMODE* mode) = 0;
  virtual HRESULT WINAPI CheckDeviceType(UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,
                                         D3DFORMAT back_buffer_format, BOOL windowed) = 0;
  virtual HRESULT WINAPI CheckDeviceFormat(UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,
                                           DWORD usage, D3DRESOURCETYPE resource_type,
                                           D3DFORMAT format) = 0;
  virtual HRESULT WINAPI CheckDeviceMultiSampleType(UINT adapter, D3DDEVTYPE type, D3DFORMAT format,
                                                    BOOL windowed, D3DMULTISAMPLE_TYPE samples) = 0;
  virtual HRESULT WINAPI CheckDepthStencilMatch(UINT adapter, D3DDEVTYPE type,
                                                D3DFORMAT display_format, D3DFORMAT target_format,
                                                D3DFORMAT depth_format) = 0;
  virtual HRESULT WINAPI GetDeviceCaps(UINT adapter, D3DDEVTYPE type, D3DCAPS8* caps) = 0;
  virtual HMONITOR WINAPI GetAdapterMonitor(UINT adapter) = 0;
  virtual HRESULT WINAPI CreateDevice(UINT adapter, D3DDEVTYPE type, HWND focus_window,
                                      DWORD behavior, D3DPRESENT_PARAMETERS* parameters,
                                      IDirect3DDevice8** device) = 0;
};
typedef IDirect3D8 *LPDIRECT3D8, *PDIRECT3D8;

struct IDirect3DDevice8 : public IUnknown {
  virtual HRESULT WINAPI TestCooperativeLevel() = 0;
  virtual UINT WINAPI GetAvailableTextureMem() = 0;
  virtual HRESULT WINAPI ResourceManagerDiscardBytes(DWORD bytes) = 0;
  virtual HRESULT WINAPI GetDirect3D(IDirect3D8** direct3d) = 0;
  virtual HRESULT WINAPI GetDeviceCaps(D3DCAPS8* caps) = 0;
  virtual HRESULT WINAPI GetDisplayMode(D3DDISPLAYMODE* mode) = 0;
  virtual HRESULT WINAPI GetCreationParameters(D3DDEVICE_CREATION_PARAMETERS* parameters) = 0;

  virtual HRESULT WINAPI SetCursorProperties(UINT hot_x, UINT hot_y, IDirect3DSurface8* image) = 0;
  virtual void WINAPI SetCursorPosition(int x, int y, DWORD flags) = 0;
  virtual BOOL WINAPI ShowCursor(BOOL show) = 0;
  virtual HRESULT WINAPI CreateAdditionalSwapChain(D3DPRESENT_PARAMETERS* parameters,
                                                   IDirect3DSwapChain8** swap_chain) = 0;
  virtual HRESULT WINAPI Reset(D3DPRESENT_PARAMETERS* parameters) = 0;
  virtual HRESULT WINAPI Present(const RECT* source, const RECT* destination, HWND window,
                                 const RGNDATA* dirty_region) = 0;
  virtual HRESULT WINAPI GetBackBuffer(UINT index, D3DBACKBUFFER_TYPE type,
                                       IDirect3DSurface8** surface) = 0;
  virtual HRESULT WINAPI GetRasterStatus(D3DRASTER_STATUS* status) = 0;
  virtual void WINAPI SetGammaRamp(DWORD flags, const D3DGAMMARAMP* ramp) = 0;
  virtual void WINAPI GetGammaRamp(D3DGAMMARAMP* ramp) = 0;

  virtual HRESULT WINAPI CreateTexture(UINT width, UINT height, UINT levels, DWORD usage,
                                       D3DFORMAT format, D3DPOOL pool,
                                       IDirect3DTexture8** texture) = 0;
  virtual HRESULT WINAPI CreateVolumeTexture(UINT width, UINT height, UINT depth, UINT levels,
                                             DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                             IDirect3DVolumeTexture8** texture) = 0;
  virtual HRESULT WINAPI CreateCubeTexture(UINT edge, UINT levels, DWORD usage, D3DFORMAT format,
                                           D3DPOOL pool, IDirect3DCubeTexture8** texture) = 0;
  virtual HRESULT WINAPI CreateVertexBuffer(UINT size, DWORD usage, DWORD fvf, D3DPOOL pool,
                                            IDirect3DVertexBuffer8** buffer) = 0;
  virtual HRESULT WINAPI CreateIndexBuffer(UINT size, DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                           IDirect3DIndexBuffer8** buffer) = 0;
  virtual HRESULT WINAPI CreateRenderTarget(UINT width, UINT height, D3DFORMAT format,
                                            D3DMULTISAMPLE_TYPE samples, BOOL lockable,
                                            IDirect3DSurface8** surface) = 0;
  virtual HRESULT WINAPI CreateDepthStencilSurface(UINT width, UINT height, D3DFORMAT format,
                                                   D3DMULTISAMPLE_TYPE samples,
                                                   IDirect3DSurface8** surface) = 0;
  virtual HRESULT WINAPI CreateImageSurface(UINT width, UINT height, D3DFORMAT format,
                                            IDirect3DSurface8** surface) = 0;
  virtual HRESULT WINAPI CopyRects(IDirect3DSurface8* source, const RECT* rects, UINT count,
                                   IDirect3DSurface8* destination, const POINT* points) = 0;
  virtual HRESULT WINAPI UpdateTexture(IDirect3DBaseTexture8* source,
                                       IDirect3DBaseTexture8* destination) = 0;
  virtual HRESULT WINAPI GetFrontBuffer(IDirect3DSurface8* destination) = 0;

  virtual HRESULT WINAPI SetRenderTarget(IDirect3DSurface8* target,
                                         IDirect3DSurface8* depth_stencil) = 0;
  virtual HRESULT WINAPI GetRenderTarget(IDirect3DSurface8** target) = 0;
  virtual HRESULT WINAPI GetDepthStencilSurface(IDirect3DSurface8** depth_stencil) = 0;
  virtual HRESULT WINAPI BeginScene() = 0;
  virtual HRESULT WINAPI EndScene() = 0;
  virtual HRESULT WINAPI Clear(DWORD count, const D3DRECT* rects, DWORD flags, D3DCOLOR color,
                               float z, DWORD stencil) = 0;

  virtual HRESULT WINAPI SetTransform(D3DTRANSFORMSTATETYPE type, const D3DMATRIX* matrix) = 0;
  virtual HRESULT WINAPI GetTransform(D3DTRANSFORMSTATETYPE type, D3DMATRIX* matrix) = 0;
  virtual HRESULT WINAPI MultiplyTransform(D3DTRANSFORMSTATETYPE type, const D3DMATRIX* matrix) = 0;
  virtual HRESULT WINAPI SetViewport(const D3DVIEWPORT8* viewport) = 0;
  virtual HRESULT WINAPI GetViewport(D3DVIEWPORT8* viewport) = 0;
  virtual HRESULT WINAPI SetMaterial(const D3DMATERIAL8* material) = 0;
  virtual HRESULT WINAPI GetMaterial(D3DMATERIAL8* material) = 0;
  virtual HRESULT WINAPI SetLight(DWORD index, const D3DLIGHT8* light) = 0;
  virtual HRESULT WINAPI GetLight(DWORD index, D3DLIGHT8* light) = 0;
  virtual HRESULT WINAPI LightEnable(DWORD index, BOOL enable) = 0;
  virtual HRESULT WINAPI GetLightEnable(DWORD index, BOOL* enabled) = 0;
  virtual HRESULT WINAPI SetClipPlane(DWORD index, const float* plane) = 0;
  virtual HRESULT WINAPI GetClipPlane(DWORD index, float* plane) = 0;
  virtual HRESULT WINAPI SetRenderState(D3DRENDERSTATETYPE type, DWORD value) = 0;
  virtual HRESULT WINAPI GetRenderState(D3DRENDERSTATETYPE type, DWORD* value) = 0;

  virtual HRESULT WINAPI BeginStateBlock() = 0;
  virtual HRESULT WINAPI EndStateBlock(DWORD* token) = 0;
  virtual HRESULT WINAPI ApplyStateBlock(DWORD token) = 0;
  virtual HRESULT WINAPI CaptureStateBlock(DWORD token) = 0;
  virtual HRESULT WINAPI DeleteStateBlock(DWORD token) = 0;
  virtual HRESULT WINAPI CreateStateBlock(D3DSTATEBLOCKTYPE type, DWORD* token) = 0;

  virtual HRESULT WINAPI SetClipStatus(const D3DCLIPSTATUS8* status) = 0;
  virtual HRESULT WINAPI GetClipStatus(D3DCLIPSTATUS8* status) = 0;
  virtual HRESULT WINAPI GetTexture(DWORD stage, IDirect3DBaseTexture8** texture) = 0;
  virtual HRESULT WINAPI SetTexture(DWORD stage, IDirect3DBaseTexture8* texture) = 0;
  virtual HRESULT WINAPI GetTextureStageState(DWORD stage, D3DTEXTURESTAGESTATETYPE type,
                                              DWORD* value) = 0;
  virtual HRESULT WINAPI SetTextureStageState(DWORD stage, D3DTEXTURESTAGESTATETYPE type,
                                              DWORD value) = 0;
  virtual HRESULT WINAPI ValidateDevice(DWORD* passes) = 0;
  virtual HRESULT WINAPI GetInfo(DWORD id, void* info, DWORD size) = 0;
  virtual HRESULT WINAPI SetPaletteEntries(UINT palette, const PALETTEENTRY* entries) = 0;
  virtual HRESULT WINAPI GetPaletteEntries(UINT palette, PALETTEENTRY* entries) = 0;
  virtual HRESULT WINAPI SetCurrentTexturePalette(UINT palette) = 0;
  virtual HRESULT WINAPI GetCurrentTexturePalette(UINT* palette) = 0;

  virtual HRESULT WINAPI DrawPrimitive(D3DPRIMITIVETYPE type, UINT start_vertex,
                                       UINT primitive_count) = 0;
  virtual HRESULT WINAPI DrawIndexedPrimitive(D3DPRIMITIVETYPE type, UINT min_index,
                                              UINT vertex_count, UINT start_index,
                                              UINT primitive_count) = 0;
  virtual HRESULT WINAPI DrawPrimitiveUP(D3DPRIMITIVETYPE type, UINT primitive_count,
                                         const void* vertices, UINT stride) = 0;
  virtual HRESULT WINAPI DrawIndexedPrimitiveUP(D3DPRIMITIVETYPE type, UINT min_index,
                                                UINT vertex_count, UINT primitive_count,
                                                const void* indices, D3DFORMAT index_format,
                                                const void* vertices, UINT stride) = 0;
  virtual HRESULT WINAPI ProcessVertices(UINT source_start, UINT destination_start, UINT count,
                                         IDirect3DVertexBuffer8* destination, DWORD flags) = 0;

  virtual HRESULT WINAPI CreateVertexShader(const DWORD* declaration, const DWORD* function,
                                            DWORD* handle, DWORD usage) = 0;
  virtual HRESULT WINAPI SetVertexShader(DWORD handle) = 0;
  virtual HRESULT WINAPI GetVertexShader(DWORD* handle) = 0;
  virtual HRESULT WINAPI DeleteVertexShader(DWORD handle) = 0;
  virtual HRESULT WINAPI SetVertexShaderConstant(DWORD first, const void* data, DWORD count) = 0;
  virtual HRESULT WINAPI GetVertexShaderConstant(DWORD first, void* data, DWORD count) = 0;
  virtual HRESULT WINAPI GetVertexShaderDeclaration(DWORD handle, void* data, DWORD* size) = 0;
  virtual HRESULT WINAPI GetVertexShaderFunction(DWORD handle, void* data, DWORD* size) = 0;
  virtual HRESULT WINAPI SetStreamSource(UINT stream, IDirect3DVertexBuffer8* buffer,
                                         UINT stride) = 0;
  virtual HRESULT WINAPI GetStreamSource(UINT stream, IDirect3DVertexBuffer8** buffer,
                                         UINT* stride) = 0;
  virtual HRESULT WINAPI SetIndices(IDirect3DIndexBuffer8* buffer, UINT base_vertex) = 0;
  virtual HRESULT WINAPI GetIndices(IDirect3DIndexBuffer8** buffer, UINT* base_vertex) = 0;

  virtual HRESULT WINAPI CreatePixelShader(const DWORD* function, DWORD* handle) = 0;
  virtual HRESULT WINAPI SetPixelShader(DWORD handle) = 0;
  virtual HRESULT WINAPI GetPixelShader(DWORD* handle) = 0;
  virtual HRESULT WINAPI DeletePixelShader(DWORD handle) = 0;
  virtual HRESULT WINAPI SetPixelShaderConstant(DWORD first, const void* data, DWORD count) = 0;
  virtual HRESULT WINAPI GetPixelShaderConstant(DWORD first, void* data, DWORD count) = 0;
  virtual HRESULT WINAPI GetPixelShaderFunction(DWORD handle, void* data, DWORD* size) = 0;
  virtual HRESULT WINAPI DrawRectPatch(UINT handle, const float* segments,
                                       const D3DRECTPATCH_INFO* info) = 0;
  virtual HRESULT WINAPI DrawTriPatch(UINT handle, const float* segments,
                                      const D3DTRIPATCH_INFO* info) = 0;
  virtual HRESULT WINAPI DeletePatch(UINT handle) = 0;
};
typedef IDirect3DDevice8 *LPDIRECT3DDEVICE8, *PDIRECT3DDEVICE8;

extern "C" RAST8_API IDirect3D8* WINAPI Direct3DCreate8(UINT sdk_version);
