// A Windows program that loads the d3d8.dll beside it, and does what its argument names.
#include <d3d8.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

IDirect3DDevice8* device = nullptr;
int resets_from_the_window = 0;

void expect(bool condition, const char* what) {
  if (condition) return;
  std::printf("FAILED: %s\n", what);
  std::exit(1);
}

D3DPRESENT_PARAMETERS parameters_for(HWND window, bool windowed) {
  return {640,    480,     D3DFMT_X8R8G8B8, 1, D3DMULTISAMPLE_NONE, D3DSWAPEFFECT_DISCARD,
          window, windowed};
}

HMODULE load_and_create(HWND window = nullptr) {
  const HMODULE library = LoadLibraryA("d3d8.dll");
  const auto create = reinterpret_cast<decltype(&Direct3DCreate8)>(
      reinterpret_cast<void*>(GetProcAddress(library, "Direct3DCreate8")));
  IDirect3D8* direct3d = create(D3D_SDK_VERSION);
  D3DADAPTER_IDENTIFIER8 adapter;
  direct3d->GetAdapterIdentifier(0, 0, &adapter);
  expect(std::string_view(adapter.Driver) == "rast8", "the DLL is ours");
  D3DPRESENT_PARAMETERS parameters = parameters_for(window, !window);
  expect(SUCCEEDED(direct3d->CreateDevice(
             0, D3DDEVTYPE_HAL, window, D3DCREATE_SOFTWARE_VERTEXPROCESSING, &parameters, &device)),
         "CreateDevice");
  direct3d->Release();
  return library;
}

// It covers many tiles, so helper threads start.
void draw_frame() {
  const float triangle[] = {0, 0, 0, 1, 2000, 0, 0, 1, 0, 2000, 0, 1};
  device->SetVertexShader(D3DFVF_XYZRHW);
  device->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 1, triangle, 16);
  expect(SUCCEEDED(device->Present(nullptr, nullptr, nullptr, nullptr)), "Present");
}

void unload(bool releases_device) {
  for (int round = 0; round < 3; ++round) {
    const HMODULE library = load_and_create();
    draw_frame();
    if (releases_device) device->Release();
    expect(FreeLibrary(library), "FreeLibrary");
    Sleep(20);  // Time for a helper that was left running in unloaded code to crash.
  }
}

// As many programs do, it resets the device whenever its window changes size.
LRESULT CALLBACK reset_on_size(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message == WM_SIZE && device) {
    D3DPRESENT_PARAMETERS parameters = parameters_for(window, true);
    expect(SUCCEEDED(device->Reset(&parameters)), "Reset from the window procedure");
    draw_frame();
    ++resets_from_the_window;
  }
  return DefWindowProcA(window, message, first, second);
}

void leave_full_screen() {
  const WNDCLASSA kind{.lpfnWndProc = reset_on_size, .lpszClassName = "test"};
  RegisterClassA(&kind);
  const HWND window = CreateWindowA("test", "", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 10, 10, 200, 100,
                                    nullptr, nullptr, nullptr, nullptr);
  load_and_create(window);
  draw_frame();
  RECT place;
  GetWindowRect(window, &place);
  expect(place.right == GetSystemMetrics(SM_CXSCREEN), "the window covers the desktop");
  expect(device->Release() == 0, "Release");
  GetWindowRect(window, &place);
  expect(place.right == 210 && resets_from_the_window > 0, "the window is restored");
}

}  // namespace

int main(int /*argc*/, char** argv) {
  const std::string_view task = argv[1];
  if (task == "unload" || task == "unload-live") {
    unload(task == "unload");
  } else if (task == "full-screen") {
    leave_full_screen();
  } else {
    load_and_create();
    draw_frame();
    if (task == "release-at-exit") std::atexit([] { device->Release(); });
  }
  std::puts("finished");
}
