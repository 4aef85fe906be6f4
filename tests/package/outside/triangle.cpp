// Draws a green triangle on blue, in C++98, and fails unless the pixels say so.
#include <d3d8.h>
#include <d3dx8.h>

#include <cstdio>

int main() {
  const D3DCOLOR green = 0xFF00FF00;
  const D3DCOLOR blue = 0xFF0000FF;
  const struct {
    float x, y, z;
    D3DCOLOR color;
  } vertices[] = {{-2, -2, 0, green}, {0, 2, 0, green}, {2, -2, 0, green}};

  D3DPRESENT_PARAMETERS parameters = D3DPRESENT_PARAMETERS();
  parameters.BackBufferWidth = parameters.BackBufferHeight = 64;
  parameters.BackBufferFormat = D3DFMT_A8R8G8B8;
  parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
  parameters.Windowed = TRUE;
  parameters.Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
  IDirect3D8* direct3d = Direct3DCreate8(D3D_SDK_VERSION);
  IDirect3DDevice8* device = 0;
  if (FAILED(direct3d->CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, 0,
                                    D3DCREATE_SOFTWARE_VERTEXPROCESSING, &parameters, &device))) {
    return 1;
  }

  D3DXMATRIX projection;
  device->SetTransform(D3DTS_PROJECTION, D3DXMatrixOrthoLH(&projection, 8, 8, -1, 1));
  device->SetRenderState(D3DRS_LIGHTING, FALSE);
  device->SetVertexShader(D3DFVF_XYZ | D3DFVF_DIFFUSE);
  device->Clear(0, 0, D3DCLEAR_TARGET, blue, 1, 0);
  device->BeginScene();
  device->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 1, vertices, sizeof vertices[0]);
  device->EndScene();

  IDirect3DSurface8* surface = 0;
  D3DLOCKED_RECT locked;
  device->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, &surface);
  surface->LockRect(&locked, 0, D3DLOCK_READONLY);
  const D3DCOLOR* pixels = static_cast<const D3DCOLOR*>(locked.pBits);
  const bool drawn = pixels[32 * 64 + 32] == green && pixels[56 * 64 + 32] == blue;
  surface->UnlockRect();
  surface->Release();
  device->Release();
  direct3d->Release();
  std::puts(drawn ? "The triangle is there." : "The triangle is wrong.");
  return drawn ? 0 : 1;
}
