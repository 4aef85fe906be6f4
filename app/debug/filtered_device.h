// A device that asks before each Clear or Draw whether to pass it on.
#pragma once

#include <d3d8.h>

#include <functional>
#include <optional>

#include "app/scene/forwarding_device.h"

namespace rast8::debug {

struct DrawingCall {
  std::optional<D3DPRIMITIVETYPE> type;  // None for Clear.
  UINT primitives = 0;
};

class FilteredDevice final : public scene::ForwardingDevice {
 public:
  explicit FilteredDevice(IDirect3DDevice8& inner) : ForwardingDevice(inner) {}

  // Called with the call's state in force. A call that it turns down succeeds and does nothing.
  std::function<bool(const DrawingCall&)> filter;

  HRESULT WINAPI Clear(DWORD count, const D3DRECT* rects, DWORD flags, D3DCOLOR color, float z,
                       DWORD stencil) override {
    return passes({}) ? inner_.Clear(count, rects, flags, color, z, stencil) : D3D_OK;
  }

  HRESULT WINAPI DrawPrimitive(D3DPRIMITIVETYPE type, UINT start, UINT count) override {
    return passes({type, count}) ? inner_.DrawPrimitive(type, start, count) : D3D_OK;
  }

  HRESULT WINAPI DrawIndexedPrimitive(D3DPRIMITIVETYPE type, UINT min_index, UINT vertex_count,
                                      UINT start, UINT count) override {
    if (!passes({type, count})) return D3D_OK;
    return inner_.DrawIndexedPrimitive(type, min_index, vertex_count, start, count);
  }

  HRESULT WINAPI DrawPrimitiveUP(D3DPRIMITIVETYPE type, UINT count, const void* vertices,
                                 UINT stride) override {
    return passes({type, count}) ? inner_.DrawPrimitiveUP(type, count, vertices, stride) : D3D_OK;
  }

  HRESULT WINAPI DrawIndexedPrimitiveUP(D3DPRIMITIVETYPE type, UINT min_index, UINT vertex_count,
                                        UINT count, const void* indices, D3DFORMAT index_format,
                                        const void* vertices, UINT stride) override {
    if (!passes({type, count})) return D3D_OK;
    return inner_.DrawIndexedPrimitiveUP(type, min_index, vertex_count, count, indices,
                                         index_format, vertices, stride);
  }

 private:
  bool passes(const DrawingCall& call) const { return !filter || filter(call); }
};

}  // namespace rast8::debug
