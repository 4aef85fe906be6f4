// D3DX8's error codes, buffers and sprites.
#pragma once

#include "d3d8.h"
#include "d3dx8math.h"

#define D3DX_DEFAULT 0xFFFFFFFFu
#define D3DX_DEFAULT_FLOAT 3.402823466e+38f

#define D3DXERR_CANNOTMODIFYINDEXBUFFER MAKE_D3DHRESULT(2900)
#define D3DXERR_INVALIDMESH MAKE_D3DHRESULT(2901)
#define D3DXERR_CANNOTATTRSORT MAKE_D3DHRESULT(2902)
#define D3DXERR_SKINNINGNOTSUPPORTED MAKE_D3DHRESULT(2903)
#define D3DXERR_TOOMANYINFLUENCES MAKE_D3DHRESULT(2904)
#define D3DXERR_INVALIDDATA MAKE_D3DHRESULT(2905)
#define D3DXERR_LOADEDMESHASNODATA MAKE_D3DHRESULT(2906)

static const GUID IID_ID3DXBuffer = {
    0x932e6a7e, 0xc68e, 0x45dd, {0xa7, 0xbf, 0x53, 0xd1, 0x9c, 0x86, 0xdb, 0x1f}};
static const GUID IID_ID3DXSprite = {
    0x13d69d15, 0xf9b0, 0x4e0f, {0xb3, 0x9e, 0xc9, 0x1e, 0xb3, 0x3f, 0x6c, 0xe7}};

struct ID3DXBuffer : public IUnknown {
  virtual void* WINAPI GetBufferPointer() = 0;
  virtual DWORD WINAPI GetBufferSize() = 0;
};
typedef ID3DXBuffer* LPD3DXBUFFER;

// Draws textures as alpha-blended rectangles, in the render target's pixels. Begin sets the
// device's state and End restores it; a Draw outside the pair does both.
struct ID3DXSprite : public IUnknown {
  virtual HRESULT WINAPI GetDevice(IDirect3DDevice8** device) = 0;
  virtual HRESULT WINAPI Begin() = 0;
  // Scales, turns anticlockwise about `rotation_center`, then translates. Any of the rectangle and
  // the vectors may be null.
  virtual HRESULT WINAPI Draw(IDirect3DTexture8* texture, const RECT* source_rect,
                              const D3DXVECTOR2* scaling, const D3DXVECTOR2* rotation_center,
                              FLOAT rotation, const D3DXVECTOR2* translation, D3DCOLOR color) = 0;
  virtual HRESULT WINAPI DrawTransform(IDirect3DTexture8* texture, const RECT* source_rect,
                                       const D3DXMATRIX* transform, D3DCOLOR color) = 0;
  virtual HRESULT WINAPI End() = 0;
  virtual HRESULT WINAPI OnLostDevice() = 0;
  virtual HRESULT WINAPI OnResetDevice() = 0;
};
typedef ID3DXSprite* LPD3DXSPRITE;

extern "C" {

// The buffer starts as zeros.
RAST8_API HRESULT WINAPI D3DXCreateBuffer(DWORD bytes, ID3DXBuffer** buffer);
RAST8_API HRESULT WINAPI D3DXCreateSprite(IDirect3DDevice8* device, ID3DXSprite** sprite);
RAST8_API UINT WINAPI D3DXGetFVFVertexSize(DWORD fvf);

// Writes the name of `result`, cut to `length` characters with its terminator.
RAST8_API HRESULT WINAPI D3DXGetErrorStringA(HRESULT result, char* text, UINT length);
RAST8_API HRESULT WINAPI D3DXGetErrorStringW(HRESULT result, WCHAR* text, UINT length);

// Not in Microsoft's D3DX: why the last D3DX call that failed on this thread did, as a UTF-8
// sentence. It is valid until the thread's next D3DX call.
RAST8_API const char* WINAPI rast8_d3dx_last_error();

}  // extern "C"

#define D3DXGetErrorString RAST8_D3DX_TEXT(D3DXGetErrorString)
