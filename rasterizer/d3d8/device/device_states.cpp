// IDirect3DDevice8: the state of the pipeline, and state blocks.
#include <algorithm>
#include <bit>

#include "base/channels.h"
#include "d3d8/device/advice.h"
#include "d3d8/device/device.h"
#include "d3d8/resource/texture.h"
#include "engine/vertex/matrices.h"

namespace rast8::d3d8 {
namespace {

constexpr UINT kPaletteLimit = 0x10000;
constexpr BOOL kLightEnabled = 128;  // What Windows answers in place of TRUE.

D3DTRANSFORMSTATETYPE checked_transform(D3DTRANSFORMSTATETYPE type) {
  require(is_transform(type), "%u is not a D3DTRANSFORMSTATETYPE", type);
  return type;
}

DWORD checked_stage(DWORD stage) {
  require(stage < engine::kStageCount, "there is no stage %u; the last is 7", stage);
  return stage;
}

DWORD checked_clip_plane(DWORD index) {
  require(index < engine::kClipPlaneCount, "there is no clip plane %u; the last is 5", index);
  return index;
}

UINT checked_palette(UINT palette) {
  require(palette < kPaletteLimit, "there are only %u palettes", kPaletteLimit);
  return palette;
}

engine::Matrix to_matrix(const D3DMATRIX* matrix) {
  return std::bit_cast<engine::Matrix>(required(matrix, "the matrix"));
}

}  // namespace

HRESULT Device::SetTransform(D3DTRANSFORMSTATETYPE type, const D3DMATRIX* matrix) {
  return api(__func__, [&] { set(TransformSetting{checked_transform(type), to_matrix(matrix)}); });
}

HRESULT Device::GetTransform(D3DTRANSFORMSTATETYPE type, D3DMATRIX* matrix) {
  return api(__func__, [&] {
    output(matrix) =
        std::bit_cast<D3DMATRIX>(state_.current(TransformSetting{checked_transform(type)}).matrix);
  });
}

// Windows never records this in a state block.
HRESULT Device::MultiplyTransform(D3DTRANSFORMSTATETYPE type, const D3DMATRIX* matrix) {
  return api(__func__, [&] {
    const TransformSetting old = state_.current(TransformSetting{checked_transform(type)});
    state_.apply(TransformSetting{type, engine::concatenate(to_matrix(matrix), old.matrix)});
  });
}

HRESULT Device::SetMaterial(const D3DMATERIAL8* material) {
  return api(__func__, [&] { set(MaterialSetting{required(material, "the material")}); });
}

HRESULT Device::GetMaterial(D3DMATERIAL8* material) {
  return api(__func__, [&] { output(material) = state_.material(); });
}

HRESULT Device::SetLight(DWORD index, const D3DLIGHT8* light) {
  return api(__func__, [&] {
    set(LightSetting{index, required(light, "the light")});
    if (log_enabled()) advise_on_light(context_.boundary, index, *light);
  });
}

HRESULT Device::GetLight(DWORD index, D3DLIGHT8* light) {
  return api(__func__, [&] {
    require(state_.lights().contains(index), "light %u has never been set", index);
    output(light) = state_.lights().at(index);
  });
}

HRESULT Device::LightEnable(DWORD index, BOOL enable) {
  return api(__func__, [&] { set(LightEnableSetting{index, enable != FALSE}); });
}

HRESULT Device::GetLightEnable(DWORD index, BOOL* enabled) {
  return api(__func__, [&] {
    require(state_.lights().contains(index), "light %u has never been set", index);
    output(enabled) = state_.current(LightEnableSetting{index}).enabled ? kLightEnabled : FALSE;
  });
}

HRESULT Device::SetClipPlane(DWORD index, const float* plane) {
  return api(__func__, [&] {
    require(plane, "the plane is null");
    set(ClipPlaneSetting{checked_clip_plane(index), {plane[0], plane[1], plane[2], plane[3]}});
  });
}

HRESULT Device::GetClipPlane(DWORD index, float* plane) {
  return api(__func__, [&] {
    std::ranges::copy(state_.current(ClipPlaneSetting{checked_clip_plane(index)}).plane,
                      &output(plane));
  });
}

HRESULT Device::SetClipStatus(const D3DCLIPSTATUS8* status) {
  return api(__func__, [&] { clip_status_ = required(status, "the status"); });
}

HRESULT Device::GetClipStatus(D3DCLIPSTATUS8* status) {
  return api(__func__, [&] { output(status) = clip_status_; });
}

// Windows accepts states that do not exist, and programs ported from Direct3D 7 still set some.
HRESULT Device::SetRenderState(D3DRENDERSTATETYPE type, DWORD value) {
  return api(__func__, [&] {
    if (const RenderStateInfo* info = find_render_state(type))
      return set(RenderSetting{info, value});
    context_.boundary.warn("Direct3D 8 has no render state %u", type);
  });
}

HRESULT Device::GetRenderState(D3DRENDERSTATETYPE type, DWORD* value) {
  return api(__func__, [&] {
    const RenderStateInfo* info = find_render_state(type);
    require(info, "Direct3D 8 has no render state %u", type);
    output(value) = state_.current(RenderSetting{info}).value;
  });
}

HRESULT Device::SetTextureStageState(DWORD stage, D3DTEXTURESTAGESTATETYPE type, DWORD value) {
  return api(__func__, [&] {
    const StageStateInfo* info = find_stage_state(type);
    if (info && stage < engine::kStageCount) return set(StageSetting{stage, info, value});
    context_.boundary.warn("Direct3D 8 has no state %u of stage %u", type, stage);
  });
}

HRESULT Device::GetTextureStageState(DWORD stage, D3DTEXTURESTAGESTATETYPE type, DWORD* value) {
  return api(__func__, [&] {
    const StageStateInfo* info = find_stage_state(type);
    require(info, "Direct3D 8 has no texture stage state %u", type);
    output(value) = state_.current(StageSetting{checked_stage(stage), info}).value;
  });
}

HRESULT Device::SetTexture(DWORD stage, IDirect3DBaseTexture8* texture) {
  return api(__func__,
             [&] { set(TextureSetting{checked_stage(stage), own(context_, store_of(texture))}); });
}

HRESULT Device::GetTexture(DWORD stage, IDirect3DBaseTexture8** texture) {
  return api(__func__, [&] {
    IDirect3DBaseTexture8*& result = cleared_output(texture);
    result =
        referenced(texture_of(state_.current(TextureSetting{checked_stage(stage)}).texture.get()));
  });
}

HRESULT Device::SetPaletteEntries(UINT palette, const PALETTEENTRY* entries) {
  return api(__func__, [&] {
    require(entries, "the entries are null");
    Palette& colors = definitions_.palettes[checked_palette(palette)];
    std::ranges::transform(
        std::span(entries, colors.size()), colors.begin(),
        [](PALETTEENTRY entry) { return swap_red_and_blue(std::bit_cast<std::uint32_t>(entry)); });
    state_.apply(state_.current(PaletteSetting{}));
  });
}

HRESULT Device::GetPaletteEntries(UINT palette, PALETTEENTRY* entries) {
  return api(__func__, [&] {
    require(definitions_.palettes.contains(palette), "palette %u has never been set", palette);
    std::ranges::transform(definitions_.palettes.at(palette), &output(entries), [](Argb color) {
      return std::bit_cast<PALETTEENTRY>(swap_red_and_blue(color));
    });
  });
}

HRESULT Device::SetCurrentTexturePalette(UINT palette) {
  return api(__func__, [&] { set(PaletteSetting{checked_palette(palette)}); });
}

HRESULT Device::GetCurrentTexturePalette(UINT* palette) {
  return api(__func__, [&] { output(palette) = state_.current(PaletteSetting{}).palette; });
}

void Device::require_not_recording() const {
  require(!recording_, "a state block is being recorded");
}

StateBlock& Device::state_block(DWORD token) {
  require_not_recording();
  const auto found = state_blocks_.find(token);
  require(found != state_blocks_.end(), "%u is not a state block", token);
  return found->second;
}

HRESULT Device::BeginStateBlock() {
  return api(__func__, [&] {
    require_not_recording();
    recording_ = state_blocks_.extract(state_blocks_.try_emplace(++last_token_).first);
  });
}

HRESULT Device::EndStateBlock(DWORD* token) {
  return api(__func__, [&] {
    DWORD& result = output(token);
    require(!recording_.empty(), "no state block has begun");
    result = state_blocks_.insert(std::exchange(recording_, {})).position->first;
  });
}

// Windows takes 0 as an empty block.
HRESULT Device::ApplyStateBlock(DWORD token) {
  return api(__func__, [&] {
    if (token != 0) state_block(token).apply(state_);
  });
}

HRESULT Device::CaptureStateBlock(DWORD token) {
  return api(__func__, [&] { state_block(token).capture(state_); });
}

HRESULT Device::DeleteStateBlock(DWORD token) {
  return api(__func__,
             [&] { require(state_blocks_.erase(token) > 0, "%u is not a state block", token); });
}

HRESULT Device::CreateStateBlock(D3DSTATEBLOCKTYPE type, DWORD* token) {
  return api(__func__, [&] {
    DWORD& result = output(token);
    require_not_recording();
    require(type >= D3DSBT_ALL && type <= D3DSBT_VERTEXSTATE, "%u is not a D3DSTATEBLOCKTYPE",
            type);
    result = state_blocks_.try_emplace(++last_token_, type, state_).first->first;
  });
}

}  // namespace rast8::d3d8
