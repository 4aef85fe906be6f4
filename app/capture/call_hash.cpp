// Plays a scene on a device that adds up its draws instead of drawing them.
#include "app/capture/call_hash.h"

#include <rast8/model.h>

#include <array>
#include <set>
#include <vector>

#include "app/capture/resource_hash.h"
#include "app/scene/forwarding_device.h"
#include "app/studio/studio.h"

namespace rast8::capture {
namespace {

// The values are part of the hash, which stored captures hold.
enum class CallKind : std::uint8_t { kClear = 1, kDraw = 4, kDrawIndexed = 5 };

// Every render and stage state, under a number that stays the same when the tables gain a name.
std::map<DWORD, DWORD> read_states(IDirect3DDevice8& device) {
  std::map<DWORD, DWORD> values;
  for (const scene::StateInfo& state : scene::render_states()) {
    device.GetRenderState(static_cast<D3DRENDERSTATETYPE>(state.id), &values[state.id]);
  }
  for (DWORD stage = 0; stage < scene::kStageCount; ++stage) {
    for (const scene::StateInfo& state : scene::stage_states()) {
      device.GetTextureStageState(stage, static_cast<D3DTEXTURESTAGESTATETYPE>(state.id),
                                  &values[(stage + 1) << 16 | state.id]);
    }
  }
  return values;
}

class HashingDevice final : public scene::ForwardingDevice {
 public:
  explicit HashingDevice(IDirect3DDevice8& inner)
      : ForwardingDevice(inner), defaults_(read_states(inner)) {}

  std::string hash() const { return sum_.text(); }
  ResourceHasher& resources() { return resources_; }

  HRESULT WINAPI LightEnable(DWORD index, BOOL enable) override {
    light_indices_.insert(index);
    return inner_.LightEnable(index, enable);
  }

  HRESULT WINAPI Clear(DWORD count, const D3DRECT* rects, DWORD flags, D3DCOLOR color, float z,
                       DWORD stencil) override {
    sum_.add(CallKind::kClear, count, flags, color, z, stencil);
    if (rects) sum_.add_bytes(rects, count * sizeof(D3DRECT));
    add_target();
    return D3D_OK;
  }

  HRESULT WINAPI DrawPrimitive(D3DPRIMITIVETYPE type, UINT start, UINT count) override {
    sum_.add(CallKind::kDraw, type, start, count);
    add_streams();
    return add_state();
  }

  HRESULT WINAPI DrawIndexedPrimitive(D3DPRIMITIVETYPE type, UINT min_index, UINT vertex_count,
                                      UINT start, UINT count) override {
    ComPtr<IDirect3DIndexBuffer8> indices;
    UINT base_vertex = 0;
    inner_.GetIndices(indices.put(), &base_vertex);
    sum_.add(CallKind::kDrawIndexed, type, min_index, vertex_count, start, count, base_vertex);
    resources_.add(indices.get());
    add_streams();
    return add_state();
  }

  // The player makes none of these calls. If it ever does, they must not slip past the hash.
  HRESULT WINAPI CopyRects(IDirect3DSurface8*, const RECT*, UINT, IDirect3DSurface8*,
                           const POINT*) override {
    return E_NOTIMPL;
  }
  HRESULT WINAPI UpdateTexture(IDirect3DBaseTexture8*, IDirect3DBaseTexture8*) override {
    return E_NOTIMPL;
  }
  HRESULT WINAPI DrawPrimitiveUP(D3DPRIMITIVETYPE, UINT, const void*, UINT) override {
    return E_NOTIMPL;
  }
  HRESULT WINAPI DrawIndexedPrimitiveUP(D3DPRIMITIVETYPE, UINT, UINT, UINT, const void*, D3DFORMAT,
                                        const void*, UINT) override {
    return E_NOTIMPL;
  }

 private:
  // The value of the current FVF, or the tokens of the current declaration.
  std::vector<DWORD> vertex_format() {
    DWORD handle = 0;
    inner_.GetVertexShader(&handle);
    if ((handle & D3DFVF_RESERVED0) == 0) return {handle};
    DWORD size = 0;
    scene::require(inner_.GetVertexShaderDeclaration(handle, nullptr, &size),
                   "GetVertexShaderDeclaration");
    std::vector<DWORD> tokens(size / sizeof(DWORD));
    inner_.GetVertexShaderDeclaration(handle, tokens.data(), &size);
    return tokens;
  }

  void add_streams() {
    constexpr UINT kStreamCount = 16;
    const UINT count = vertex_format().size() == 1 ? 1 : kStreamCount;
    for (UINT stream = 0; stream < count; ++stream) {
      ComPtr<IDirect3DVertexBuffer8> buffer;
      UINT stride = 0;
      inner_.GetStreamSource(stream, buffer.put(), &stride);
      resources_.add(buffer.get());
      if (buffer) sum_.add(stride);
    }
  }

  void add_target() {
    ComPtr<IDirect3DSurface8> surface;
    inner_.GetRenderTarget(surface.put());
    resources_.add(surface.get());
    inner_.GetDepthStencilSurface(surface.put());
    resources_.add(surface.get());
    D3DVIEWPORT8 viewport{};
    inner_.GetViewport(&viewport);
    sum_.add(viewport);
  }

  void add_transforms(int first, int count) {
    for (int type = first; type < first + count; ++type) {
      D3DMATRIX matrix{};
      inner_.GetTransform(static_cast<D3DTRANSFORMSTATETYPE>(type), &matrix);
      sum_.add(matrix);
    }
  }

  void add_lighting() {
    D3DMATERIAL8 material{};
    inner_.GetMaterial(&material);
    sum_.add(material);
    for (const DWORD index : light_indices_) {
      BOOL enabled = FALSE;
      D3DLIGHT8 light{};
      inner_.GetLightEnable(index, &enabled);
      inner_.GetLight(index, &light);
      if (enabled) sum_.add(light);
    }
  }

  void add_clip_planes() {
    DWORD enabled = 0;
    inner_.GetRenderState(D3DRS_CLIPPLANEENABLE, &enabled);
    for (DWORD index = 0; index < scene::kClipPlaneCount; ++index) {
      std::array<float, 4> plane{};
      inner_.GetClipPlane(index, plane.data());
      if ((enabled >> index & 1) != 0) sum_.add(plane);
    }
  }

  void add_textures() {
    for (DWORD stage = 0; stage < scene::kStageCount; ++stage) {
      ComPtr<IDirect3DBaseTexture8> texture;
      inner_.GetTexture(stage, texture.put());
      resources_.add(texture.get());
    }
    UINT current = 0;
    std::array<PALETTEENTRY, 256> palette{};
    if (SUCCEEDED(inner_.GetCurrentTexturePalette(&current))) {
      inner_.GetPaletteEntries(current, palette.data());
    }
    sum_.add(palette);
  }

  HRESULT add_state() {
    for (const auto& [state, value] : read_states(inner_)) {
      if (value != defaults_.at(state)) sum_.add(state, value);
    }
    for (const DWORD token : vertex_format()) sum_.add(token);
    add_target();
    add_transforms(D3DTS_VIEW, 2);
    add_transforms(D3DTS_TEXTURE0, scene::kStageCount);
    add_transforms(D3DTS_WORLD, 256);
    add_lighting();
    add_clip_planes();
    add_textures();
    return D3D_OK;
  }

  Checksum sum_;
  ResourceHasher resources_{sum_};
  std::map<DWORD, DWORD> defaults_;
  std::set<DWORD> light_indices_;  // A device cannot be asked which lights it has.
};

}  // namespace

std::string hash_calls(const scene::Scene& scene) {
  const auto device = own_device(scene.target);
  HashingDevice hashing(*device);
  scene::Frame frame{scene.time};
  frame.before_step = [&](std::size_t step) {
    const std::optional<scene::ModelCall>& call = scene.steps[step].model;
    hashing.resources().vertices_may_change =
        call && scene.models[call->model].model->bone_count() > 0;
  };
  scene::Player(hashing, scene).draw(frame);
  return hashing.hash();
}

}  // namespace rast8::capture
