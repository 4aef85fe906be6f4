// The Win32 and COM types that Direct3D's headers are written in.
//
// Windows supplies its own. Elsewhere they are declared here, with Windows' sizes. A port that has
// them already defines RAST8_EXTERNAL_WIN32_TYPES, and declares them before it includes <d3d8.h>.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(RAST8_EXTERNAL_WIN32_TYPES)
// With other sizes or method tables than the library's, a port would link and then crash.
typedef char RAST8_DWORD_LONG_BOOL_and_HRESULT_must_have_32_bits
    [sizeof(DWORD) == 4 && sizeof(LONG) == 4 && sizeof(BOOL) == 4 && sizeof(HRESULT) == 4 ? 1 : -1];
typedef char
    RAST8_IUnknown_must_have_no_virtual_destructor[__has_virtual_destructor(IUnknown) ? -1 : 1];
#elif defined(_WIN32)
#include <objbase.h>
#include <windows.h>
#else

typedef uint8_t BYTE, UCHAR, *LPBYTE, *PBYTE;
typedef uint16_t WORD, USHORT, *LPWORD;
typedef uint32_t DWORD, ULONG, *LPDWORD, *PDWORD;
typedef int16_t SHORT;
typedef int32_t LONG, HRESULT;
typedef int64_t LONGLONG;
typedef uint64_t ULONGLONG;
typedef int INT, BOOL;
typedef unsigned int UINT;
typedef float FLOAT;
typedef size_t SIZE_T;
typedef intptr_t INT_PTR, LONG_PTR;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR;
typedef char CHAR, *LPSTR;
typedef const char* LPCSTR;
typedef wchar_t WCHAR, *LPWSTR;
typedef const wchar_t* LPCWSTR;
typedef void *PVOID, *LPVOID;
typedef const void* LPCVOID;
typedef void* HANDLE;
typedef HANDLE HWND, HMONITOR, HDC, HINSTANCE, HMODULE;

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#define VOID void
#define CONST const
#define WINAPI
#define STDMETHODCALLTYPE

typedef struct tagRECT {
  LONG left, top, right, bottom;
} RECT, *LPRECT;
typedef const RECT* LPCRECT;

typedef struct tagPOINT {
  LONG x, y;
} POINT, *LPPOINT;

typedef struct tagPALETTEENTRY {
  BYTE peRed, peGreen, peBlue, peFlags;
} PALETTEENTRY, *LPPALETTEENTRY;

typedef struct _RGNDATAHEADER {
  DWORD dwSize, iType, nCount, nRgnSize;
  RECT rcBound;
} RGNDATAHEADER;

typedef struct _RGNDATA {
  RGNDATAHEADER rdh;
  char Buffer[1];
} RGNDATA;

typedef union _LARGE_INTEGER {
  __extension__ struct {
    DWORD LowPart;
    LONG HighPart;
  };
  struct {
    DWORD LowPart;
    LONG HighPart;
  } u;
  LONGLONG QuadPart;
} LARGE_INTEGER;

typedef struct _GUID {
  uint32_t Data1;
  uint16_t Data2, Data3;
  uint8_t Data4[8];
} GUID, IID, *LPGUID;
typedef const GUID& REFGUID;
typedef const IID& REFIID;

inline bool operator==(REFGUID a, REFGUID b) { return memcmp(&a, &b, sizeof(GUID)) == 0; }
inline bool operator!=(REFGUID a, REFGUID b) { return !(a == b); }
inline BOOL IsEqualGUID(REFGUID a, REFGUID b) { return a == b; }
#define IsEqualIID IsEqualGUID

#define MAKE_HRESULT(severity, facility, code) \
  ((HRESULT)(((DWORD)(severity) << 31) | ((DWORD)(facility) << 16) | (DWORD)(code)))
#define SUCCEEDED(result) ((HRESULT)(result) >= 0)
#define FAILED(result) ((HRESULT)(result) < 0)

#define S_OK ((HRESULT)0)
#define S_FALSE ((HRESULT)1)
#define E_NOTIMPL ((HRESULT)0x80004001)
#define E_NOINTERFACE ((HRESULT)0x80004002)
#define E_POINTER ((HRESULT)0x80004003)
#define E_FAIL ((HRESULT)0x80004005)
#define E_OUTOFMEMORY ((HRESULT)0x8007000E)
#define E_INVALIDARG ((HRESULT)0x80070057)

#define STDMETHOD(method) virtual HRESULT STDMETHODCALLTYPE method
#define STDMETHOD_(type, method) virtual type STDMETHODCALLTYPE method
#define STDMETHODIMP HRESULT STDMETHODCALLTYPE
#define STDMETHODIMP_(type) type STDMETHODCALLTYPE
#define PURE = 0
#define THIS_
#define THIS void

struct IUnknown {
  STDMETHOD(QueryInterface)(REFIID riid, void** ppvObject) PURE;
  STDMETHOD_(ULONG, AddRef)() PURE;
  STDMETHOD_(ULONG, Release)() PURE;
};
typedef IUnknown* LPUNKNOWN;

const IID IID_IUnknown = {0, 0, 0, {0xC0, 0, 0, 0, 0, 0, 0, 0x46}};

#endif

// Defines a GUID in place, so that no program needs dxguid.lib or INITGUID.
#define RAST8_DEFINE_GUID(name, l, w1, w2, b1, b2, b3, b4, b5, b6, b7, b8) \
  const GUID name = {l, w1, w2, {b1, b2, b3, b4, b5, b6, b7, b8}}
