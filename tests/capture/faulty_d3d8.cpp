// A d3d8.dll that is the system's, but crashes when asked for a device 13 pixels wide, hangs at 14,
// and at 15 puts a folder where the picture is to go. It is built against the compiler's own
// Direct3D headers.
#define CINTERFACE
#include <d3d8.h>

#include <string>

namespace {

IDirect3D8Vtbl real_methods;
IDirect3D8Vtbl faulty_methods;

HRESULT WINAPI create_device(IDirect3D8* self, UINT adapter, D3DDEVTYPE type, HWND window,
                             DWORD behavior, D3DPRESENT_PARAMETERS* parameters,
                             IDirect3DDevice8** device) {
  if (parameters->BackBufferWidth == 13) RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, nullptr);
  if (parameters->BackBufferWidth == 14) Sleep(INFINITE);
  if (parameters->BackBufferWidth == 15) CreateDirectoryA("faulty\\blocked.png", nullptr);
  return real_methods.CreateDevice(self, adapter, type, window, behavior, parameters, device);
}

}  // namespace

extern "C" __declspec(dllexport) IDirect3D8* WINAPI Direct3DCreate8(UINT version) {
  std::string path(MAX_PATH, '\0');
  path.resize(GetSystemDirectoryA(path.data(), MAX_PATH));
  FARPROC create = GetProcAddress(LoadLibraryA((path + "\\d3d8.dll").c_str()), "Direct3DCreate8");
  IDirect3D8* direct3d = reinterpret_cast<decltype(&Direct3DCreate8)>(create)(version);
  faulty_methods = real_methods = *direct3d->lpVtbl;
  faulty_methods.CreateDevice = create_device;
  direct3d->lpVtbl = &faulty_methods;
  return direct3d;
}
