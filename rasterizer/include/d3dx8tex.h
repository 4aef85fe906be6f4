// D3DX8's functions that create, load, convert, filter and save textures, surfaces and volumes.
//
// A file is recognised by its content: BMP, DIB, TGA, PNG, JPEG, PPM or DDS. Its path is found as
// Windows would find it. A null rectangle or box means the whole, and a colour key of 0 means none.
#pragma once

#include "d3dx8core.h"

// One of these five...
#define D3DX_FILTER_NONE 1u
#define D3DX_FILTER_POINT 2u
#define D3DX_FILTER_LINEAR 3u
#define D3DX_FILTER_TRIANGLE 4u
#define D3DX_FILTER_BOX 5u
// ...and any of these. Without MIRROR, a filter wraps at the image's edges.
#define D3DX_FILTER_MIRROR_U 0x10000u
#define D3DX_FILTER_MIRROR_V 0x20000u
#define D3DX_FILTER_MIRROR_W 0x40000u
#define D3DX_FILTER_MIRROR 0x70000u
#define D3DX_FILTER_DITHER 0x80000u

typedef enum _D3DXIMAGE_FILEFORMAT {
  D3DXIFF_BMP = 0,
  D3DXIFF_JPG = 1,
  D3DXIFF_TGA = 2,
  D3DXIFF_PNG = 3,
  D3DXIFF_DDS = 4,
  D3DXIFF_PPM = 5,
  D3DXIFF_DIB = 6,
  D3DXIFF_FORCE_DWORD = 0x7fffffff
} D3DXIMAGE_FILEFORMAT;

typedef struct _D3DXIMAGE_INFO {
  UINT Width;
  UINT Height;
  UINT Depth;
  UINT MipLevels;
  D3DFORMAT Format;
  D3DRESOURCETYPE ResourceType;
  D3DXIMAGE_FILEFORMAT ImageFileFormat;
} D3DXIMAGE_INFO;

// Gives the colour, as r, g, b and a in x, y, z and w, of the texel whose centre is `position`.
typedef void (*LPD3DXFILL2D)(D3DXVECTOR4* out, D3DXVECTOR2* position, D3DXVECTOR2* texel_size,
                             void* data);
typedef void (*LPD3DXFILL3D)(D3DXVECTOR4* out, D3DXVECTOR3* position, D3DXVECTOR3* texel_size,
                             void* data);

extern "C" {

RAST8_API HRESULT WINAPI D3DXGetImageInfoFromFileA(const char* path, D3DXIMAGE_INFO* info);
RAST8_API HRESULT WINAPI D3DXGetImageInfoFromFileW(const WCHAR* path, D3DXIMAGE_INFO* info);
RAST8_API HRESULT WINAPI D3DXGetImageInfoFromFileInMemory(const void* file, UINT file_bytes,
                                                          D3DXIMAGE_INFO* info);

RAST8_API HRESULT WINAPI D3DXLoadSurfaceFromFileA(IDirect3DSurface8* destination,
                                                  const PALETTEENTRY* destination_palette,
                                                  const RECT* destination_rect, const char* path,
                                                  const RECT* source_rect, DWORD filter,
                                                  D3DCOLOR color_key, D3DXIMAGE_INFO* info);
RAST8_API HRESULT WINAPI D3DXLoadSurfaceFromFileW(IDirect3DSurface8* destination,
                                                  const PALETTEENTRY* destination_palette,
                                                  const RECT* destination_rect, const WCHAR* path,
                                                  const RECT* source_rect, DWORD filter,
                                                  D3DCOLOR color_key, D3DXIMAGE_INFO* info);
RAST8_API HRESULT WINAPI D3DXLoadSurfaceFromFileInMemory(IDirect3DSurface8* destination,
                                                         const PALETTEENTRY* destination_palette,
                                                         const RECT* destination_rect,
                                                         const void* file, UINT file_bytes,
                                                         const RECT* source_rect, DWORD filter,
                                                         D3DCOLOR color_key, D3DXIMAGE_INFO* info);
RAST8_API HRESULT WINAPI D3DXLoadSurfaceFromSurface(
    IDirect3DSurface8* destination, const PALETTEENTRY* destination_palette,
    const RECT* destination_rect, IDirect3DSurface8* source, const PALETTEENTRY* source_palette,
    const RECT* source_rect, DWORD filter, D3DCOLOR color_key);
// Here and for volumes, the source's extent is required: nothing else gives its size.
RAST8_API HRESULT WINAPI D3DXLoadSurfaceFromMemory(
    IDirect3DSurface8* destination, const PALETTEENTRY* destination_palette,
    const RECT* destination_rect, const void* source, D3DFORMAT source_format, UINT source_pitch,
    const PALETTEENTRY* source_palette, const RECT* source_rect, DWORD filter, D3DCOLOR color_key);
RAST8_API HRESULT WINAPI D3DXSaveSurfaceToFileA(const char* path, D3DXIMAGE_FILEFORMAT file_format,
                                                IDirect3DSurface8* source,
                                                const PALETTEENTRY* source_palette,
                                                const RECT* source_rect);
RAST8_API HRESULT WINAPI D3DXSaveSurfaceToFileW(const WCHAR* path, D3DXIMAGE_FILEFORMAT file_format,
                                                IDirect3DSurface8* source,
                                                const PALETTEENTRY* source_palette,
                                                const RECT* source_rect);

RAST8_API HRESULT WINAPI D3DXLoadVolumeFromFileA(IDirect3DVolume8* destination,
                                                 const PALETTEENTRY* destination_palette,
                                                 const D3DBOX* destination_box, const char* path,
                                                 const D3DBOX* source_box, DWORD filter,
                                                 D3DCOLOR color_key, D3DXIMAGE_INFO* info);
RAST8_API HRESULT WINAPI D3DXLoadVolumeFromFileW(IDirect3DVolume8* destination,
                                                 const PALETTEENTRY* destination_palette,
                                                 const D3DBOX* destination_box, const WCHAR* path,
                                                 const D3DBOX* source_box, DWORD filter,
                                                 D3DCOLOR color_key, D3DXIMAGE_INFO* info);
RAST8_API HRESULT WINAPI D3DXLoadVolumeFromFileInMemory(IDirect3DVolume8* destination,
                                                        const PALETTEENTRY* destination_palette,
                                                        const D3DBOX* destination_box,
                                                        const void* file, UINT file_bytes,
                                                        const D3DBOX* source_box, DWORD filter,
                                                        D3DCOLOR color_key, D3DXIMAGE_INFO* info);
RAST8_API HRESULT WINAPI D3DXLoadVolumeFromVolume(
    IDirect3DVolume8* destination, const PALETTEENTRY* destination_palette,
    const D3DBOX* destination_box, IDirect3DVolume8* source, const PALETTEENTRY* source_palette,
    const D3DBOX* source_box, DWORD filter, D3DCOLOR color_key);
RAST8_API HRESULT WINAPI D3DXLoadVolumeFromMemory(
    IDirect3DVolume8* destination, const PALETTEENTRY* destination_palette,
    const D3DBOX* destination_box, const void* source, D3DFORMAT source_format,
    UINT source_row_pitch, UINT source_slice_pitch, const PALETTEENTRY* source_palette,
    const D3DBOX* source_box, DWORD filter, D3DCOLOR color_key);
RAST8_API HRESULT WINAPI D3DXSaveVolumeToFileA(const char* path, D3DXIMAGE_FILEFORMAT file_format,
                                               IDirect3DVolume8* source,
                                               const PALETTEENTRY* source_palette,
                                               const D3DBOX* source_box);
RAST8_API HRESULT WINAPI D3DXSaveVolumeToFileW(const WCHAR* path, D3DXIMAGE_FILEFORMAT file_format,
                                               IDirect3DVolume8* source,
                                               const PALETTEENTRY* source_palette,
                                               const D3DBOX* source_box);

// The Check functions change what is asked for to the nearest that the device can make, and the
// Create functions make that. Any of a Check function's pointers but the device may be null.
RAST8_API HRESULT WINAPI D3DXCheckTextureRequirements(IDirect3DDevice8* device, UINT* width,
                                                      UINT* height, UINT* levels, DWORD usage,
                                                      D3DFORMAT* format, D3DPOOL pool);
RAST8_API HRESULT WINAPI D3DXCreateTexture(IDirect3DDevice8* device, UINT width, UINT height,
                                           UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                           IDirect3DTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateTextureFromFileA(IDirect3DDevice8* device, const char* path,
                                                    IDirect3DTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateTextureFromFileW(IDirect3DDevice8* device, const WCHAR* path,
                                                    IDirect3DTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateTextureFromFileInMemory(IDirect3DDevice8* device,
                                                           const void* file, UINT file_bytes,
                                                           IDirect3DTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateTextureFromFileExA(
    IDirect3DDevice8* device, const char* path, UINT width, UINT height, UINT levels, DWORD usage,
    D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateTextureFromFileExW(
    IDirect3DDevice8* device, const WCHAR* path, UINT width, UINT height, UINT levels, DWORD usage,
    D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateTextureFromFileInMemoryEx(
    IDirect3DDevice8* device, const void* file, UINT file_bytes, UINT width, UINT height,
    UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DTexture8** texture);
RAST8_API HRESULT WINAPI D3DXFillTexture(IDirect3DTexture8* texture, LPD3DXFILL2D function,
                                         void* data);

RAST8_API HRESULT WINAPI D3DXCheckCubeTextureRequirements(IDirect3DDevice8* device, UINT* size,
                                                          UINT* levels, DWORD usage,
                                                          D3DFORMAT* format, D3DPOOL pool);
RAST8_API HRESULT WINAPI D3DXCreateCubeTexture(IDirect3DDevice8* device, UINT size, UINT levels,
                                               DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                               IDirect3DCubeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateCubeTextureFromFileA(IDirect3DDevice8* device, const char* path,
                                                        IDirect3DCubeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateCubeTextureFromFileW(IDirect3DDevice8* device, const WCHAR* path,
                                                        IDirect3DCubeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateCubeTextureFromFileInMemory(IDirect3DDevice8* device,
                                                               const void* file, UINT file_bytes,
                                                               IDirect3DCubeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateCubeTextureFromFileExA(
    IDirect3DDevice8* device, const char* path, UINT size, UINT levels, DWORD usage,
    D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DCubeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateCubeTextureFromFileExW(
    IDirect3DDevice8* device, const WCHAR* path, UINT size, UINT levels, DWORD usage,
    D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DCubeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateCubeTextureFromFileInMemoryEx(
    IDirect3DDevice8* device, const void* file, UINT file_bytes, UINT size, UINT levels,
    DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DCubeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXFillCubeTexture(IDirect3DCubeTexture8* texture, LPD3DXFILL3D function,
                                             void* data);

RAST8_API HRESULT WINAPI D3DXCheckVolumeTextureRequirements(IDirect3DDevice8* device, UINT* width,
                                                            UINT* height, UINT* depth, UINT* levels,
                                                            DWORD usage, D3DFORMAT* format,
                                                            D3DPOOL pool);
RAST8_API HRESULT WINAPI D3DXCreateVolumeTexture(IDirect3DDevice8* device, UINT width, UINT height,
                                                 UINT depth, UINT levels, DWORD usage,
                                                 D3DFORMAT format, D3DPOOL pool,
                                                 IDirect3DVolumeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateVolumeTextureFromFileA(IDirect3DDevice8* device,
                                                          const char* path,
                                                          IDirect3DVolumeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateVolumeTextureFromFileW(IDirect3DDevice8* device,
                                                          const WCHAR* path,
                                                          IDirect3DVolumeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateVolumeTextureFromFileInMemory(IDirect3DDevice8* device,
                                                                 const void* file, UINT file_bytes,
                                                                 IDirect3DVolumeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateVolumeTextureFromFileExA(
    IDirect3DDevice8* device, const char* path, UINT width, UINT height, UINT depth, UINT levels,
    DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DVolumeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateVolumeTextureFromFileExW(
    IDirect3DDevice8* device, const WCHAR* path, UINT width, UINT height, UINT depth, UINT levels,
    DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO* info, PALETTEENTRY* palette, IDirect3DVolumeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXCreateVolumeTextureFromFileInMemoryEx(
    IDirect3DDevice8* device, const void* file, UINT file_bytes, UINT width, UINT height,
    UINT depth, UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter,
    DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO* info, PALETTEENTRY* palette,
    IDirect3DVolumeTexture8** texture);
RAST8_API HRESULT WINAPI D3DXFillVolumeTexture(IDirect3DVolumeTexture8* texture,
                                               LPD3DXFILL3D function, void* data);

// Makes each level below `source_level` from the one above it.
RAST8_API HRESULT WINAPI D3DXFilterTexture(IDirect3DBaseTexture8* texture,
                                           const PALETTEENTRY* palette, UINT source_level,
                                           DWORD filter);
// DDS keeps every level, face and slice; the other file formats keep the first.
RAST8_API HRESULT WINAPI D3DXSaveTextureToFileA(const char* path, D3DXIMAGE_FILEFORMAT file_format,
                                                IDirect3DBaseTexture8* source,
                                                const PALETTEENTRY* source_palette);
RAST8_API HRESULT WINAPI D3DXSaveTextureToFileW(const WCHAR* path, D3DXIMAGE_FILEFORMAT file_format,
                                                IDirect3DBaseTexture8* source,
                                                const PALETTEENTRY* source_palette);

}  // extern "C"

#define D3DXFilterCubeTexture D3DXFilterTexture
#define D3DXFilterVolumeTexture D3DXFilterTexture

#define D3DXGetImageInfoFromFile RAST8_D3DX_TEXT(D3DXGetImageInfoFromFile)
#define D3DXLoadSurfaceFromFile RAST8_D3DX_TEXT(D3DXLoadSurfaceFromFile)
#define D3DXSaveSurfaceToFile RAST8_D3DX_TEXT(D3DXSaveSurfaceToFile)
#define D3DXLoadVolumeFromFile RAST8_D3DX_TEXT(D3DXLoadVolumeFromFile)
#define D3DXSaveVolumeToFile RAST8_D3DX_TEXT(D3DXSaveVolumeToFile)
#define D3DXCreateTextureFromFile RAST8_D3DX_TEXT(D3DXCreateTextureFromFile)
#define D3DXCreateTextureFromFileEx RAST8_D3DX_TEXT(D3DXCreateTextureFromFileEx)
#define D3DXCreateCubeTextureFromFile RAST8_D3DX_TEXT(D3DXCreateCubeTextureFromFile)
#define D3DXCreateCubeTextureFromFileEx RAST8_D3DX_TEXT(D3DXCreateCubeTextureFromFileEx)
#define D3DXCreateVolumeTextureFromFile RAST8_D3DX_TEXT(D3DXCreateVolumeTextureFromFile)
#define D3DXCreateVolumeTextureFromFileEx RAST8_D3DX_TEXT(D3DXCreateVolumeTextureFromFileEx)
#define D3DXSaveTextureToFile RAST8_D3DX_TEXT(D3DXSaveTextureToFile)
