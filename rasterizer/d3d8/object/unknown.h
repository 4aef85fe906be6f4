// QueryInterface for every Direct3D object.
#pragma once

#include <d3d8.h>

#include <type_traits>

namespace rast8::d3d8 {

template <class Object>
bool implements(REFIID iid) {
  const auto is = [&]<class Interface>(Interface*, REFIID id) {
    return std::is_base_of_v<Interface, Object> && iid == id;
  };
  // The same value as IID_IUnknown, which on Windows would need uuid.lib.
  constexpr GUID kUnknownId = {0, 0, 0, {0xC0, 0, 0, 0, 0, 0, 0, 0x46}};
#define RAST8_IS(Interface) is(std::add_pointer_t<Interface>{}, IID_##Interface)
  return iid == kUnknownId || RAST8_IS(IDirect3D8) || RAST8_IS(IDirect3DDevice8) ||
         RAST8_IS(IDirect3DSwapChain8) || RAST8_IS(IDirect3DSurface8) ||
         RAST8_IS(IDirect3DVolume8) || RAST8_IS(IDirect3DResource8) ||
         RAST8_IS(IDirect3DVertexBuffer8) || RAST8_IS(IDirect3DIndexBuffer8) ||
         RAST8_IS(IDirect3DBaseTexture8) || RAST8_IS(IDirect3DTexture8) ||
         RAST8_IS(IDirect3DCubeTexture8) || RAST8_IS(IDirect3DVolumeTexture8);
#undef RAST8_IS
}

// An object's interfaces form one chain, so they all have the same address.
template <class Interface>
HRESULT query_interface(Interface* object, REFIID iid, void** result) {
  if (!result) return E_POINTER;
  *result = nullptr;
  if (!implements<Interface>(iid)) return E_NOINTERFACE;
  object->AddRef();
  *result = object;
  return S_OK;
}

}  // namespace rast8::d3d8
