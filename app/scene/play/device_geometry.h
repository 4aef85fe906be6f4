// A scene's vertices and indices on a device.
#pragma once

#include <map>

#include "app/scene/device.h"
#include "app/scene/play/scaling.h"

namespace rast8::scene {

class DeviceGeometry {
 public:
  explicit DeviceGeometry(IDirect3DDevice8& device) : device_(device) {}
  DeviceGeometry(const DeviceGeometry&) = delete;
  DeviceGeometry& operator=(const DeviceGeometry&) = delete;
  ~DeviceGeometry();

  // Makes the call's buffers the first time that they are needed, binds them and draws.
  void draw(const DrawCall& call, const Scaling& scaling);

 private:
  IDirect3DVertexBuffer8* vertex_buffer(const Vertices& vertices, const Scaling& scaling);
  IDirect3DIndexBuffer8* index_buffer(const Indices& indices);
  DWORD tween_declaration(DWORD fvf);

  IDirect3DDevice8& device_;
  std::map<std::pair<const Vertices*, bool>, ComPtr<IDirect3DVertexBuffer8>> vertex_buffers_;
  std::map<const Indices*, ComPtr<IDirect3DIndexBuffer8>> index_buffers_;
  std::map<DWORD, DWORD> declarations_;  // Vertex shader handles, by FVF.
};

}  // namespace rast8::scene
