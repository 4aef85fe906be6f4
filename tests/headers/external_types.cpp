// A port with Win32 types of its own: all that our headers need. Ours would clash with these.
#include <stdint.h>

typedef uint8_t BYTE;
typedef uint16_t WORD;
typedef uint32_t DWORD, UINT, ULONG;
#ifdef WIDE_LONG
typedef int64_t LONG;
#else
typedef int32_t LONG;
#endif
typedef int32_t INT, BOOL, HRESULT;
typedef struct PortWindow* HWND;
typedef struct PortMonitor* HMONITOR;
typedef float FLOAT;
typedef wchar_t WCHAR;
typedef int64_t LARGE_INTEGER;
struct RECT;
struct POINT;
struct RGNDATA;
struct PALETTEENTRY;
struct GUID {
  DWORD a;
  WORD b, c;
  BYTE d[8];
};
typedef const GUID &REFGUID, &REFIID;
struct IUnknown {};
#define WINAPI

#define RAST8_EXTERNAL_WIN32_TYPES
#include <d3d8.h>
#include <d3dx8.h>
#include <rast8/present.h>

HWND window_of(const D3DPRESENT_PARAMETERS& parameters) { return parameters.hDeviceWindow; }
