// Reads the objects of a .x file one by one. Writing files is left out.
#pragma once

#include "d3d8.h"
#include "rast8/export.h"

typedef DWORD DXFILELOADOPTIONS;
#define DXFILELOAD_FROMFILE 0x00
#define DXFILELOAD_FROMMEMORY 0x02

typedef struct {
  void* lpMemory;
  DWORD dSize;
} DXFILELOADMEMORY, *LPDXFILELOADMEMORY;

#define DXFILE_OK 0
#define DXFILEERR_BADOBJECT MAKE_D3DHRESULT(850)
#define DXFILEERR_BADVALUE MAKE_D3DHRESULT(851)
#define DXFILEERR_BADTYPE MAKE_D3DHRESULT(852)
#define DXFILEERR_BADSTREAMHANDLE MAKE_D3DHRESULT(853)
#define DXFILEERR_BADALLOC MAKE_D3DHRESULT(854)
#define DXFILEERR_NOTFOUND MAKE_D3DHRESULT(855)
#define DXFILEERR_NOTDONEYET MAKE_D3DHRESULT(856)
#define DXFILEERR_FILENOTFOUND MAKE_D3DHRESULT(857)
#define DXFILEERR_RESOURCENOTFOUND MAKE_D3DHRESULT(858)
#define DXFILEERR_URLNOTFOUND MAKE_D3DHRESULT(859)
#define DXFILEERR_BADRESOURCE MAKE_D3DHRESULT(860)
#define DXFILEERR_BADFILETYPE MAKE_D3DHRESULT(861)
#define DXFILEERR_BADFILEVERSION MAKE_D3DHRESULT(862)
#define DXFILEERR_BADFILEFLOATSIZE MAKE_D3DHRESULT(863)
#define DXFILEERR_BADFILECOMPRESSIONTYPE MAKE_D3DHRESULT(864)
#define DXFILEERR_BADFILE MAKE_D3DHRESULT(865)
#define DXFILEERR_PARSEERROR MAKE_D3DHRESULT(866)
#define DXFILEERR_NOTEMPLATE MAKE_D3DHRESULT(867)
#define DXFILEERR_BADARRAYSIZE MAKE_D3DHRESULT(868)
#define DXFILEERR_BADDATAREFERENCE MAKE_D3DHRESULT(869)
#define DXFILEERR_INTERNALERROR MAKE_D3DHRESULT(870)
#define DXFILEERR_NOMOREOBJECTS MAKE_D3DHRESULT(871)
#define DXFILEERR_BADINTRINSICS MAKE_D3DHRESULT(872)
#define DXFILEERR_NOMORESTREAMHANDLES MAKE_D3DHRESULT(873)
#define DXFILEERR_NOMOREDATA MAKE_D3DHRESULT(874)
#define DXFILEERR_BADCACHEFILE MAKE_D3DHRESULT(875)
#define DXFILEERR_NOINTERNET MAKE_D3DHRESULT(876)

RAST8_DEFINE_GUID(IID_IDirectXFile, 0x3d82ab40, 0x62da, 0x11cf, 0xab, 0x39, 0x00, 0x20, 0xaf, 0x71,
                  0xe4, 0x33);
RAST8_DEFINE_GUID(IID_IDirectXFileEnumObject, 0x3d82ab41, 0x62da, 0x11cf, 0xab, 0x39, 0x00, 0x20,
                  0xaf, 0x71, 0xe4, 0x33);
RAST8_DEFINE_GUID(IID_IDirectXFileObject, 0x3d82ab43, 0x62da, 0x11cf, 0xab, 0x39, 0x00, 0x20, 0xaf,
                  0x71, 0xe4, 0x33);
RAST8_DEFINE_GUID(IID_IDirectXFileData, 0x3d82ab44, 0x62da, 0x11cf, 0xab, 0x39, 0x00, 0x20, 0xaf,
                  0x71, 0xe4, 0x33);
RAST8_DEFINE_GUID(IID_IDirectXFileDataReference, 0x3d82ab45, 0x62da, 0x11cf, 0xab, 0x39, 0x00, 0x20,
                  0xaf, 0x71, 0xe4, 0x33);
RAST8_DEFINE_GUID(TID_DXFILEHeader, 0x3d82ab43, 0x62da, 0x11cf, 0xab, 0x39, 0x00, 0x20, 0xaf, 0x71,
                  0xe4, 0x33);

// A child of a data object. QueryInterface tells whether it is data or a reference.
struct IDirectXFileObject : public IUnknown {
  // `size` receives the bytes of the name with its terminator, or 0 if the object has none. With a
  // null `name` that is all; otherwise `size` first gives the room in it.
  virtual HRESULT WINAPI GetName(char* name, DWORD* size) = 0;
  virtual HRESULT WINAPI GetId(GUID* id) = 0;
};
typedef IDirectXFileObject* LPDIRECTXFILEOBJECT;

struct IDirectXFileData : public IDirectXFileObject {
  // The values of one member, or of all if `member` is null, packed as the template lists them. A
  // string is a char*. The data lasts as long as any object of the file.
  virtual HRESULT WINAPI GetData(const char* member, DWORD* size, void** data) = 0;
  // All zeros if no template has the type's name.
  virtual HRESULT WINAPI GetType(const GUID** type) = 0;
  virtual HRESULT WINAPI GetNextObject(IDirectXFileObject** child) = 0;
};
typedef IDirectXFileData* LPDIRECTXFILEDATA;

struct IDirectXFileDataReference : public IDirectXFileObject {
  virtual HRESULT WINAPI Resolve(IDirectXFileData** object) = 0;
};
typedef IDirectXFileDataReference* LPDIRECTXFILEDATAREFERENCE;

struct IDirectXFileEnumObject : public IUnknown {
  // The top-level objects, and then DXFILEERR_NOMOREOBJECTS.
  virtual HRESULT WINAPI GetNextDataObject(IDirectXFileData** object) = 0;
  virtual HRESULT WINAPI GetDataObjectById(const GUID& id, IDirectXFileData** object) = 0;
  virtual HRESULT WINAPI GetDataObjectByName(const char* name, IDirectXFileData** object) = 0;
};
typedef IDirectXFileEnumObject* LPDIRECTXFILEENUMOBJECT;

struct IDirectXFile : public IUnknown {
  // `source` is a file's name, or a DXFILELOADMEMORY. All of the file is read and checked here.
  virtual HRESULT WINAPI CreateEnumObject(const void* source, DXFILELOADOPTIONS options,
                                          IDirectXFileEnumObject** objects) = 0;
  // Takes the templates of a .x file in memory. Those of rmxftmpl.h are known from the start.
  virtual HRESULT WINAPI RegisterTemplates(const void* file, DWORD file_bytes) = 0;
};
typedef IDirectXFile* LPDIRECTXFILE;

extern "C" {
RAST8_API HRESULT WINAPI DirectXFileCreate(IDirectXFile** file);
}
