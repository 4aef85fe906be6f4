// Draws workloads through IDirect3DDevice8.
#pragma once

#include "tests/bench/common/direct3d.h"
#include "tests/bench/common/renderer.h"

namespace rast8::bench {

struct Formats {
  D3DFORMAT texture = D3DFMT_A8R8G8B8;
  D3DFORMAT color = D3DFMT_X8R8G8B8;
  D3DFORMAT depth = D3DFMT_D24S8;
};

class Direct3dRenderer : public Renderer {
 public:
  explicit Direct3dRenderer(const Workload& workload, const Formats& formats = {});

  IDirect3DDevice8& device() const { return *device_; }
  void finish() override;
  Picture picture() override { return back_buffer_picture(*device_); }

 protected:
  void begin(const Frame& frame) override;
  void upload(const Frame& frame) override;
  void set_mesh(std::size_t index) override;
  void set_look(const Look& look) override;
  void set_material(const D3DMATERIAL8& material) override;
  void set_texture(std::size_t stage, std::size_t index) override;
  void set_world(const D3DXMATRIX& world) override;
  void draw(const Draw& draw) override;
  void end(const Frame& frame) override;

  void set_stage(DWORD index, const Stage& stage);

 private:
  ComPtr<IDirect3DDevice8> device_;
  DWORD clear_flags_ = D3DCLEAR_TARGET;
  std::vector<ComPtr<IDirect3DTexture8>> textures_;
  std::vector<ComPtr<IDirect3DVertexBuffer8>> vertices_;
  std::vector<ComPtr<IDirect3DIndexBuffer8>> indices_;
};

}  // namespace rast8::bench
