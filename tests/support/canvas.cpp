#include "tests/support/canvas.h"

#include <rast8/testing/device.h>

#include "tests/support/shapes.h"
#include "tests/support/upload.h"

namespace rast8::test {

Canvas::Canvas(const Target& target)
    : target_(target),
      device_(headless_device(target.width, target.height, target.format, target.depth_format)) {
  require(device_->BeginScene(), "BeginScene");
  run(Clear{});
}

void Canvas::run(const Clear& clear) {
  DWORD flags = clear.flags;
  if (target_.depth_bits() == 0) flags &= ~DWORD{D3DCLEAR_ZBUFFER};
  if (target_.stencil_bits() == 0) flags &= ~DWORD{D3DCLEAR_STENCIL};
  if (flags == 0) return;
  set_viewport(clear.viewport);
  require(device_->Clear(static_cast<DWORD>(clear.rects.size()),
                         clear.rects.empty() ? nullptr : clear.rects.data(), flags, clear.color,
                         clear.depth, clear.stencil),
          "Clear");
  restore();
}

void Canvas::run(const Draw& draw) {
  set_viewport(draw.viewport);
  set_states(draw);
  set_geometry_state(draw);
  set_palette(draw.palette);
  set_layout(draw.layout);
  submit(draw);
  restore();
}

void Canvas::run(const SetTarget& target) {
  ComPtr<IDirect3DSurface8> color;
  if (target.texture) {
    color = surface_of(*resource_of(target.texture), target.face, target.level);
  } else {
    require(device_->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, color.put()), "GetBackBuffer");
  }
  ComPtr<IDirect3DSurface8> depth;
  if (target_.depth_bits() > 0) {
    require(device_->GetDepthStencilSurface(depth.put()), "GetDepthStencilSurface");
  }
  require(device_->SetRenderTarget(color.get(), depth.get()), "SetRenderTarget");
}

void Canvas::run(const std::vector<Command>& commands) {
  for (const Command& command : commands) {
    std::visit([this](const auto& each) { this->run(each); }, command);
  }
}

Picture Canvas::picture() const { return read_back_buffer(*device_, Alpha::kKeep); }

Buffers Canvas::buffers() const {
  return {picture().pixels, inspector().read_depth().values, inspector().read_stencil().values};
}

IDirect3DBaseTexture8* Canvas::resource_of(const TexturePtr& texture) {
  ComPtr<IDirect3DBaseTexture8>& resource = resources_[texture];
  if (!resource) resource = upload(*device_, *texture);
  return resource.get();
}

void Canvas::set_viewport(const std::optional<D3DVIEWPORT8>& viewport) {
  if (!viewport) return;
  D3DVIEWPORT8 old{};
  require(device_->GetViewport(&old), "GetViewport");
  require(device_->SetViewport(&*viewport), "SetViewport");
  undo_.emplace_back([this, old] { return device_->SetViewport(&old); });
}

void Canvas::set_states(const Draw& draw) {
  DWORD old = 0;
  for (const auto& entry : draw.states) {
    const D3DRENDERSTATETYPE state = entry.first;
    require(device_->GetRenderState(state, &old), "GetRenderState");
    require(device_->SetRenderState(state, entry.second.bits), "SetRenderState");
    undo_.emplace_back([this, state, old] { return device_->SetRenderState(state, old); });
  }
  for (DWORD i = 0; i < kStageCount; ++i) {
    for (const auto& entry : draw.stages[i].states) {
      const D3DTEXTURESTAGESTATETYPE state = entry.first;
      require(device_->GetTextureStageState(i, state, &old), "GetTextureStageState");
      require(device_->SetTextureStageState(i, state, entry.second.bits), "SetTextureStageState");
      undo_.emplace_back(
          [this, i, state, old] { return device_->SetTextureStageState(i, state, old); });
    }
    if (!draw.stages[i].texture) continue;
    require(device_->SetTexture(i, resource_of(draw.stages[i].texture)), "SetTexture");
    undo_.emplace_back([this, i] { return device_->SetTexture(i, nullptr); });
  }
}

void Canvas::set_geometry_state(const Draw& draw) {
  for (const auto& [state, transform] : draw.transforms) {
    require(device_->SetTransform(state, &transform), "SetTransform");
    undo_.emplace_back(
        [this, changed = state, old = identity()] { return device_->SetTransform(changed, &old); });
  }
  require(device_->SetMaterial(&draw.material), "SetMaterial");
  for (DWORD i = 0; i < draw.lights.size(); ++i) {
    require(device_->SetLight(i, &draw.lights[i]), "SetLight");
    require(device_->LightEnable(i, TRUE), "LightEnable");
    undo_.emplace_back([this, i] { return device_->LightEnable(i, FALSE); });
  }
  for (DWORD i = 0; i < draw.clip_planes.size(); ++i) {
    require(device_->SetClipPlane(i, draw.clip_planes[i].data()), "SetClipPlane");
    undo_.emplace_back([this, i] { return device_->SetClipPlane(i, Float4{}.data()); });
  }
}

void Canvas::set_palette(const std::vector<D3DCOLOR>& colors) {
  if (colors.empty()) return;
  std::array<PALETTEENTRY, 256> entries{};
  for (std::size_t i = 0; i < colors.size(); ++i) {
    const auto byte = [&](int shift) { return static_cast<BYTE>(colors[i] >> shift); };
    entries.at(i) = {byte(16), byte(8), byte(0), byte(24)};
  }
  require(device_->SetPaletteEntries(0, entries.data()), "SetPaletteEntries");
  require(device_->SetCurrentTexturePalette(0), "SetCurrentTexturePalette");
}

void Canvas::set_layout(const Layout& layout) {
  DWORD shader = layout.fvf;
  if (layout.tweened) {
    require(device_->CreateVertexShader(declaration_of(layout).data(), nullptr, &shader, 0),
            "CreateVertexShader");
    undo_.emplace_back([this, shader] { return device_->DeleteVertexShader(shader); });
  }
  require(device_->SetVertexShader(shader), "SetVertexShader");
}

void Canvas::submit(const Draw& draw) {
  const Bytes vertices = pack(draw.vertices, draw.layout);
  const auto stride = static_cast<UINT>(stride_of(draw.layout));
  const auto vertex_count = static_cast<UINT>(draw.vertices.size());
  const UINT count = draw.primitive_count();
  if (draw.from_buffers) {
    require(device_->SetStreamSource(0, upload_vertices(*device_, vertices).get(), stride),
            "SetStreamSource");
  }
  if (draw.indices.empty()) {
    require(draw.from_buffers
                ? device_->DrawPrimitive(draw.primitive, 0, count)
                : device_->DrawPrimitiveUP(draw.primitive, count, vertices.data(), stride),
            "DrawPrimitive");
    return;
  }
  // Small draws take 16-bit indices and others 32-bit, so that tests use both.
  const bool narrow = vertex_count <= 256;
  const D3DFORMAT format = narrow ? D3DFMT_INDEX16 : D3DFMT_INDEX32;
  const Bytes indices = little_endian({draw.indices.begin(), draw.indices.end()}, narrow ? 2 : 4);
  if (draw.from_buffers) {
    require(device_->SetIndices(upload_indices(*device_, indices, format).get(), 0), "SetIndices");
  }
  require(draw.from_buffers
              ? device_->DrawIndexedPrimitive(draw.primitive, 0, vertex_count, 0, count)
              : device_->DrawIndexedPrimitiveUP(draw.primitive, 0, vertex_count, count,
                                                indices.data(), format, vertices.data(), stride),
          "DrawIndexedPrimitive");
}

void Canvas::restore() {
  for (const auto& undo : std::exchange(undo_, {})) require(undo(), "Restoring a state");
}

Picture render(const std::vector<Command>& commands, const Target& target) {
  Canvas canvas(target);
  canvas.run(commands);
  return canvas.picture();
}

D3DCOLOR center_of(const std::vector<Command>& commands, const Target& target) {
  return render(commands, target).at(target.width / 2, target.height / 2);
}

}  // namespace rast8::test
