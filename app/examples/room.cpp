// Multitexturing under a moving light: a Direct3D 8 tutorial program, with SDL for its window.
//
//   room TEXTURE_FOLDER [MILLISECONDS]
//
// With a time, the light stands still there. assets/scenes/room.toml is the same picture.
#include <SDL.h>
#include <d3d8.h>
#include <d3dx8.h>
#include <rast8/sdl.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

struct Vertex {
  D3DXVECTOR3 position;
  D3DXVECTOR3 normal;
  D3DXVECTOR2 set0;
  D3DXVECTOR2 set1;  // Only the floor has a second texture.
};

const DWORD kFvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX2;
const UINT kStripVertices = 16 * 17 * 2;

IDirect3D8* direct3d;
IDirect3DDevice8* device;
IDirect3DVertexBuffer8* buffer;
IDirect3DTexture8* brick;
IDirect3DTexture8* logo;

void check(HRESULT result, const char* what) {
  if (SUCCEEDED(result)) return;
  std::fprintf(stderr, "room: cannot %s\n", what);
  std::exit(2);
}

void create_device(SDL_Window* window) {
  D3DPRESENT_PARAMETERS parameters = {};
  parameters.Windowed = TRUE;
  parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
  parameters.BackBufferFormat = D3DFMT_X8R8G8B8;
  parameters.EnableAutoDepthStencil = TRUE;
  parameters.AutoDepthStencilFormat = D3DFMT_D16;
  direct3d = Direct3DCreate8(D3D_SDK_VERSION);
  check(direct3d->CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, rast8::sdl::attach(window),
                               D3DCREATE_SOFTWARE_VERTEXPROCESSING | D3DCREATE_FPU_PRESERVE,
                               &parameters, &device),
        "create a device");
}

// Three strips that snake up and down the left wall, the right wall and the floor.
void create_room() {
  check(device->CreateVertexBuffer(sizeof(Vertex) * 3 * kStripVertices, 0, kFvf, D3DPOOL_DEFAULT,
                                   &buffer),
        "create the vertex buffer");
  BYTE* bytes;
  check(buffer->Lock(0, 0, &bytes, 0), "lock the vertex buffer");
  Vertex* left = reinterpret_cast<Vertex*>(bytes);
  Vertex* right = left + kStripVertices;
  Vertex* floor = right + kStripVertices;
  for (int band = 0; band < 16; ++band) {
    for (int column = 0; column <= 16; ++column) {
      for (int side = 0; side < 2; ++side) {
        const float s = -4 + static_cast<float>(band + side) / 4;
        const float t = static_cast<float>(band % 2 == 0 ? column : 16 - column) / 4;
        *left++ = {{0, t, s}, {1, t, s}, {s / 4, t / 4}, {}};
        *right++ = {{-s, t, 0}, {-s, t, -1}, {-s, t}, {}};
        *floor++ = {{t, 0, s}, {t, 1, s}, {s, t}, {s / 4, t / 4}};
      }
    }
  }
  buffer->Unlock();
}

void set_up_scene() {
  D3DXMATRIX view, projection;
  D3DXMatrixLookAtLH(&view, &D3DXVECTOR3(10, 10, -10), &D3DXVECTOR3(0, 0, 0),
                     &D3DXVECTOR3(0, 1, 0));
  D3DXMatrixPerspectiveFovLH(&projection, D3DX_PI / 4, 1, 1, 20);
  device->SetTransform(D3DTS_VIEW, &view);
  device->SetTransform(D3DTS_PROJECTION, &projection);

  D3DMATERIAL8 material = {};
  material.Diffuse = material.Ambient = {1, 1, 1, 0};
  device->SetMaterial(&material);

  device->SetRenderState(D3DRS_CULLMODE, D3DCULL_NONE);
  device->SetRenderState(D3DRS_LIGHTING, TRUE);
  device->SetTextureStageState(0, D3DTSS_COLOROP, D3DTOP_ADD);
  device->SetTextureStageState(0, D3DTSS_MAGFILTER, D3DTEXF_LINEAR);
  device->SetTextureStageState(1, D3DTSS_MAGFILTER, D3DTEXF_LINEAR);
}

void move_light(double milliseconds) {
  const double radius = 2 * std::cos(milliseconds / 350);
  D3DLIGHT8 light = {};  // As in the tutorial, Type stays 0. rast8 lights that as a point light.
  light.Diffuse = light.Ambient = {1, 1, 1, 0};
  light.Attenuation2 = 1;
  light.Range = 10;
  light.Position.x = static_cast<float>(2 + radius * std::sin(milliseconds / 500));
  light.Position.y = static_cast<float>(2 - 2 * std::sin(milliseconds / 350));
  light.Position.z = static_cast<float>(radius * std::cos(milliseconds / 500) - 2);
  device->SetLight(0, &light);
  device->LightEnable(0, TRUE);
}

void draw_frame() {
  device->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, D3DCOLOR_XRGB(0, 0, 0), 1, 0);
  device->BeginScene();
  device->SetStreamSource(0, buffer, sizeof(Vertex));
  device->SetVertexShader(kFvf);

  device->SetTextureStageState(1, D3DTSS_COLOROP, D3DTOP_DISABLE);
  device->SetTexture(0, logo);
  device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, kStripVertices - 2);

  device->SetTexture(0, brick);
  device->DrawPrimitive(D3DPT_TRIANGLESTRIP, kStripVertices, kStripVertices - 2);

  device->SetTextureStageState(1, D3DTSS_COLOROP, D3DTOP_ADD);
  device->SetTexture(1, logo);
  device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 2 * kStripVertices, kStripVertices - 2);

  device->EndScene();
  device->Present(nullptr, nullptr, nullptr, nullptr);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: room TEXTURE_FOLDER [MILLISECONDS]\n", stderr);
    return 2;
  }
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window* window =
      SDL_CreateWindow("Room", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 640, 480, 0);
  check(window ? S_OK : E_FAIL, "open a window");
  create_device(window);
  create_room();
  const std::string folder = argv[1];
  check(D3DXCreateTextureFromFileA(device, (folder + "/brick.bmp").c_str(), &brick),
        "load brick.bmp");
  check(D3DXCreateTextureFromFileA(device, (folder + "/logo.bmp").c_str(), &logo), "load logo.bmp");
  set_up_scene();

  while (!SDL_QuitRequested()) {
    move_light(argc > 2 ? std::strtod(argv[2], nullptr) : SDL_GetTicks());
    draw_frame();
    SDL_Delay(10);
  }

  logo->Release();
  brick->Release();
  buffer->Release();
  device->Release();
  direct3d->Release();
  SDL_DestroyWindow(window);
  SDL_Quit();
}
