// A workload's state and draws as Direct3D calls.
#include "tests/bench/common/direct3d_renderer.h"

#include <bit>

namespace rast8::bench {
namespace {

D3DTEXTUREOP operation_of(Combine combine) {
  switch (combine) {
    case Combine::kModulate: return D3DTOP_MODULATE;
    case Combine::kModulate2x: return D3DTOP_MODULATE2X;
    case Combine::kAdd: return D3DTOP_ADD;
    case Combine::kOff: break;
  }
  return D3DTOP_DISABLE;
}

}  // namespace

Direct3dRenderer::Direct3dRenderer(const Workload& workload, const Formats& formats)
    : Renderer(workload) {
  const D3DFORMAT depth = workload.needs_depth() ? formats.depth : D3DFMT_UNKNOWN;
  if (depth != D3DFMT_UNKNOWN) clear_flags_ |= D3DCLEAR_ZBUFFER;
  if (depth == D3DFMT_D24S8) clear_flags_ |= D3DCLEAR_STENCIL;
  device_ = create_device(workload.size, formats.color, depth);
  for (const Texture& texture : workload.textures) {
    textures_.push_back(create_texture(*device_, texture, formats.texture));
  }
  for (const Mesh& mesh : workload.meshes) {
    vertices_.push_back(create_vertices(*device_, mesh));
    indices_.push_back(create_indices(*device_, mesh));
  }
  device_->SetRenderState(D3DRS_FOGTABLEMODE, D3DFOG_LINEAR);
  device_->SetRenderState(D3DRS_FOGCOLOR, workload.background);
  device_->SetRenderState(D3DRS_FOGSTART, std::bit_cast<DWORD>(workload.fog_start));
  device_->SetRenderState(D3DRS_FOGEND, std::bit_cast<DWORD>(workload.fog_end));
  device_->SetRenderState(D3DRS_ALPHAFUNC, D3DCMP_GREATER);
  device_->SetRenderState(D3DRS_ALPHAREF, kAlphaReference);
  device_->SetRenderState(D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
  device_->SetRenderState(D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
}

void Direct3dRenderer::begin(const Frame& frame) {
  check(device_->Clear(0, nullptr, clear_flags_, workload().background, 1, 0));
  check(device_->BeginScene());
  device_->SetTransform(D3DTS_VIEW, &frame.view);
  device_->SetTransform(D3DTS_PROJECTION, &frame.projection);
  for (DWORD i = 0; i < frame.lights.size(); ++i) {
    check(device_->SetLight(i, &frame.lights[i]));
    device_->LightEnable(i, TRUE);
  }
}

void Direct3dRenderer::upload(const Frame& frame) {
  for (std::size_t i = 0; i < vertices_.size(); ++i) {
    if (!workload().meshes[i].dynamic) continue;
    fill_vertices(*vertices_[i], frame.dynamic_words, D3DLOCK_DISCARD);
  }
}

void Direct3dRenderer::end(const Frame&) { check(device_->EndScene()); }

void Direct3dRenderer::finish() { wait_for_pixels(*back_buffer_of(*device_)); }

void Direct3dRenderer::set_mesh(std::size_t index) {
  const Mesh& mesh = workload().meshes[index];
  device_->SetVertexShader(mesh.fvf);
  device_->SetStreamSource(0, vertices_[index].get(), mesh.stride());
  device_->SetIndices(indices_[index].get(), 0);
}

void Direct3dRenderer::set_look(const Look& look) {
  device_->SetRenderState(D3DRS_ZENABLE, look.depth != Depth::kOff);
  device_->SetRenderState(D3DRS_ZWRITEENABLE, look.depth == Depth::kTestAndWrite);
  device_->SetRenderState(D3DRS_CULLMODE, look.cull ? D3DCULL_CCW : D3DCULL_NONE);
  device_->SetRenderState(D3DRS_LIGHTING, look.lit);
  device_->SetRenderState(D3DRS_SPECULARENABLE, look.specular);
  device_->SetRenderState(D3DRS_FOGENABLE, look.fog);
  device_->SetRenderState(D3DRS_ALPHATESTENABLE, look.alpha_test);
  device_->SetRenderState(D3DRS_ALPHABLENDENABLE, look.blend);
  for (DWORD i = 0; i < kStages; ++i) set_stage(i, look.stages[i]);
}

void Direct3dRenderer::set_stage(DWORD index, const Stage& stage) {
  const auto set = [&](D3DTEXTURESTAGESTATETYPE state, DWORD value) {
    device_->SetTextureStageState(index, state, value);
  };
  set(D3DTSS_COLOROP, operation_of(stage.combine));
  set(D3DTSS_ALPHAOP, stage.combine == Combine::kOff ? D3DTOP_DISABLE : D3DTOP_MODULATE);
  set(D3DTSS_MAGFILTER, stage.filter >= Filter::kLinearMagnify ? D3DTEXF_LINEAR : D3DTEXF_POINT);
  set(D3DTSS_MINFILTER, stage.filter >= Filter::kBilinear ? D3DTEXF_LINEAR : D3DTEXF_POINT);
  set(D3DTSS_MIPFILTER, stage.filter == Filter::kTrilinear ? D3DTEXF_LINEAR : D3DTEXF_NONE);
}

void Direct3dRenderer::set_material(const D3DMATERIAL8& material) {
  device_->SetMaterial(&material);
}

void Direct3dRenderer::set_texture(std::size_t stage, std::size_t index) {
  device_->SetTexture(static_cast<DWORD>(stage), textures_[index].get());
}

void Direct3dRenderer::set_world(const D3DXMATRIX& world) {
  device_->SetTransform(D3DTS_WORLD, &world);
}

void Direct3dRenderer::draw(const Draw& draw) {
  if (indices_[draw.mesh]) {
    check(device_->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, draw.min_vertex, draw.vertices,
                                        draw.first, draw.triangles));
  } else {
    check(device_->DrawPrimitive(D3DPT_TRIANGLESTRIP, draw.first, draw.triangles));
  }
}

}  // namespace rast8::bench
