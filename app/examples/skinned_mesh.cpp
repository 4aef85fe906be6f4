// A skinned mesh from a .x file: a Direct3D 8 tutorial program, with SDL for its window.
//
//   skinned_mesh FILE.x [MILLISECONDS]
//
// With a time, the figure stands still there. assets/scenes/skinned.toml is the same picture.
#include <SDL.h>
#include <d3d8.h>
#include <d3dx8.h>
#include <dxfile.h>
#include <rast8/sdl.h>
#include <rmxfguid.h>
#include <rmxftmpl.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

struct Mesh {
  ID3DXSkinMesh* skin = nullptr;  // The bind pose and the bones' weights.
  ID3DXMesh* posed = nullptr;     // What is drawn.
  std::vector<D3DMATERIAL8> materials;
  std::vector<IDirect3DTexture8*> textures;
};

IDirect3D8* direct3d;
IDirect3DDevice8* device;
std::vector<Mesh> meshes;

void check(HRESULT result, const char* what) {
  if (SUCCEEDED(result)) return;
  std::fprintf(stderr, "skinned_mesh: cannot %s. %s\n", what, rast8_d3dx_last_error());
  std::exit(2);
}

void create_device(SDL_Window* window) {
  D3DPRESENT_PARAMETERS parameters = {};  // A back buffer size of 0 is the window's.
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

  D3DXMATRIX view, projection;
  D3DXMatrixLookAtLH(&view, &D3DXVECTOR3(0, 50, -150), &D3DXVECTOR3(0, 50, 0),
                     &D3DXVECTOR3(0, 1, 0));
  D3DXMatrixPerspectiveFovLH(&projection, D3DX_PI / 4, 4.0f / 3, 1, 1000);
  device->SetTransform(D3DTS_VIEW, &view);
  device->SetTransform(D3DTS_PROJECTION, &projection);
  device->SetRenderState(D3DRS_LIGHTING, FALSE);
}

void load_mesh(IDirectXFileData* data, const std::string& folder) {
  Mesh mesh;
  ID3DXBuffer* material_buffer;
  DWORD material_count;
  check(D3DXLoadSkinMeshFromXof(data, 0, device, nullptr, &material_buffer, &material_count,
                                nullptr, nullptr, &mesh.skin),
        "load a mesh");
  check(mesh.skin->GetNumBones() == 0
            ? mesh.skin->GetOriginalMesh(&mesh.posed)
            : mesh.skin->GenerateSkinnedMesh(D3DXMESH_WRITEONLY, 0, nullptr, nullptr, nullptr,
                                             nullptr, &mesh.posed),
        "make a mesh to draw");

  const D3DXMATERIAL* materials = static_cast<D3DXMATERIAL*>(material_buffer->GetBufferPointer());
  for (DWORD i = 0; i < material_count; ++i) {
    mesh.materials.push_back(materials[i].MatD3D);
    mesh.materials[i].Ambient = mesh.materials[i].Diffuse;
    mesh.textures.push_back(nullptr);
    if (const char* name = materials[i].pTextureFilename) {
      check(D3DXCreateTextureFromFileA(device, (folder + name).c_str(), &mesh.textures[i]),
            "load a texture");
    }
  }
  material_buffer->Release();
  meshes.push_back(mesh);
}

// Prints the frame tree, and loads each mesh in it.
void visit(IDirectXFileData* data, const std::string& folder, int depth) {
  const GUID* type;
  data->GetType(&type);
  if (*type == TID_D3DRMMesh) load_mesh(data, folder);
  if (*type != TID_D3DRMFrame) return;

  DWORD size = 0;
  data->GetName(nullptr, &size);
  std::string name(size, '\0');
  data->GetName(name.data(), &size);
  std::printf("%*s%s\n", 2 * depth, "", name.c_str());

  IDirectXFileObject* child;
  while (SUCCEEDED(data->GetNextObject(&child))) {
    IDirectXFileDataReference* reference;
    IDirectXFileData* child_data;
    if (SUCCEEDED(child->QueryInterface(IID_IDirectXFileDataReference,
                                        reinterpret_cast<void**>(&reference)))) {
      reference->Resolve(&child_data);
      reference->Release();
    } else {
      child->QueryInterface(IID_IDirectXFileData, reinterpret_cast<void**>(&child_data));
    }
    if (child_data) {
      visit(child_data, folder, depth + 1);
      child_data->Release();
    }
    child->Release();
  }
}

void load_file(const std::string& path) {
  IDirectXFile* library;
  IDirectXFileEnumObject* objects;
  check(DirectXFileCreate(&library), "start the .x reader");
  check(library->RegisterTemplates(D3DRM_XTEMPLATES, D3DRM_XTEMPLATE_BYTES), "register templates");
  check(library->CreateEnumObject(path.c_str(), DXFILELOAD_FROMFILE, &objects), "open the file");
  IDirectXFileData* data;
  while (SUCCEEDED(objects->GetNextDataObject(&data))) {
    visit(data, path.substr(0, path.find_last_of("/\\") + 1), 0);
    data->Release();
  }
  objects->Release();
  library->Release();
}

void draw_mesh(const Mesh& mesh) {
  if (const DWORD bones = mesh.skin->GetNumBones()) {
    // Identity matrices give the bind pose. To animate, pass each bone's offset times its frame's.
    D3DXMATRIX identity;
    const std::vector<D3DXMATRIX> transforms(bones, *D3DXMatrixIdentity(&identity));
    mesh.skin->UpdateSkinnedMesh(transforms.data(), nullptr, mesh.posed);
  }
  for (DWORD i = 0; i < mesh.materials.size(); ++i) {
    device->SetMaterial(&mesh.materials[i]);
    device->SetTexture(0, mesh.textures[i]);
    mesh.posed->DrawSubset(i);
  }
}

void draw_frame(double milliseconds) {
  D3DXMATRIX world;
  device->SetTransform(D3DTS_WORLD,
                       D3DXMatrixRotationY(&world, static_cast<float>(milliseconds / 1000)));
  device->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, D3DCOLOR_XRGB(0, 64, 128), 1, 0);
  device->BeginScene();
  for (const Mesh& mesh : meshes) draw_mesh(mesh);
  device->EndScene();
  device->Present(nullptr, nullptr, nullptr, nullptr);
}

void release_all() {
  for (const Mesh& mesh : meshes) {
    for (IDirect3DTexture8* texture : mesh.textures) {
      if (texture) texture->Release();
    }
    mesh.posed->Release();
    mesh.skin->Release();
  }
  device->Release();
  direct3d->Release();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: skinned_mesh FILE.x [MILLISECONDS]\n", stderr);
    return 2;
  }
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window* window =
      SDL_CreateWindow("Skinned mesh", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 400, 400, 0);
  check(window ? S_OK : E_FAIL, "open a window");
  create_device(window);
  load_file(argv[1]);

  while (!SDL_QuitRequested()) {
    draw_frame(argc > 2 ? std::strtod(argv[2], nullptr) : SDL_GetTicks());
    SDL_Delay(10);
  }

  release_all();
  SDL_DestroyWindow(window);
  SDL_Quit();
}
