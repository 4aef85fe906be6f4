// The state as the program set it. Each real change goes straight on to the engine.
#include "d3d8/state/device_state.h"

#include <bit>
#include <cstring>

namespace rast8::d3d8 {
namespace {

// Stores `value` and returns true, unless `field` already has the very same bits.
template <class Value>
bool changes(Value& field, const Value& value) {
  const std::span<const std::byte> old = std::as_bytes(std::span(&field, 1));
  if (std::memcmp(old.data(), std::as_bytes(std::span(&value, 1)).data(), sizeof value) == 0)
    return false;
  field = value;
  return true;
}

constexpr const char* kUnsupportedValue =
    "%s cannot be %u on this device, and draws take the nearest value or the default";

}  // namespace

bool is_transform(D3DTRANSFORMSTATETYPE type) {
  const auto number = static_cast<DWORD>(type);
  return type == D3DTS_VIEW || type == D3DTS_PROJECTION ||
         number - D3DTS_TEXTURE0 < engine::kStageCount ||
         number - D3DTS_WORLD < engine::kWorldMatrixCount;
}

DeviceState::DeviceState(Context& context, const Definitions& definitions)
    : boundary_(&context.boundary), engine_(&context.renderer.state()), definitions_(&definitions) {
  *engine_ = {};
  for (const RenderStateInfo& info : render_state_table()) render_states_[info.type] = info.initial;
  for (DWORD stage = 0; stage < engine::kStageCount; ++stage) {
    for (const StageStateInfo& info : stage_state_table())
      stage_states_[stage][info.type] = info.initial;
    apply(StageSetting{stage, find_stage_state(D3DTSS_TEXCOORDINDEX), stage});
  }
  apply(StageSetting{0, find_stage_state(D3DTSS_COLOROP), D3DTOP_MODULATE});
  apply(StageSetting{0, find_stage_state(D3DTSS_ALPHAOP), D3DTOP_SELECTARG1});
  apply(PaletteSetting{});
}

void DeviceState::apply(const RenderSetting& setting) {
  const auto [info, value] = setting;
  if (!changes(render_states_[info->type], value)) return;
  if (!info->translate(engine_->edit_render_states(), value))
    boundary_->warn(kUnsupportedValue, info->name, value);
}

void DeviceState::apply(const StageSetting& setting) {
  const auto [stage, info, value] = setting;
  if (!changes(stage_states_[stage][info->type], value)) return;
  if (!info->translate(engine_->edit_stage(stage), value))
    boundary_->warn(kUnsupportedValue, info->name, value);
}

void DeviceState::apply(const TransformSetting& setting) {
  const std::size_t slot = transform_slot(setting.type);
  if (!changes(transforms_[slot], setting.matrix)) return;
  if (slot >= kFirstWorldSlot) {
    engine_->edit_world(slot - kFirstWorldSlot) = setting.matrix;
  } else if (slot >= D3DTS_TEXTURE0) {
    engine_->edit_texture_matrix(slot - D3DTS_TEXTURE0) = setting.matrix;
  } else if (slot == D3DTS_VIEW) {
    engine_->edit_camera().view = setting.matrix;
  } else {
    engine_->edit_camera().projection = setting.matrix;
  }
}

void DeviceState::apply(const ViewportSetting& setting) {
  if (!changes(viewport_, setting.viewport)) return;
  const engine::Rect size{0, 0, static_cast<int>(viewport_.Width),
                          static_cast<int>(viewport_.Height)};
  engine_->edit_camera().viewport = {
      size.moved(static_cast<int>(viewport_.X), static_cast<int>(viewport_.Y)), viewport_.MinZ,
      viewport_.MaxZ};
}

void DeviceState::apply(const MaterialSetting& setting) {
  if (changes(material_, setting.material))
    engine_->edit_material() = std::bit_cast<engine::Material>(material_);
}

void DeviceState::apply(const LightSetting& setting) {
  D3DLIGHT8& light = lights_.try_emplace(setting.index, kDefaultLight).first->second;
  if (changes(light, setting.light) && enabled_lights_.contains(setting.index))
    lights_changed_ = true;
}

void DeviceState::apply(const LightEnableSetting& setting) {
  lights_.try_emplace(setting.index, kDefaultLight);
  lights_changed_ |= setting.enabled ? enabled_lights_.insert(setting.index).second
                                     : enabled_lights_.erase(setting.index) > 0;
}

void DeviceState::apply(const ClipPlaneSetting& setting) {
  engine::Vector4 plane = engine_->camera().clip_planes[setting.index];
  if (changes(plane, setting.plane)) engine_->edit_camera().clip_planes[setting.index] = plane;
}

void DeviceState::apply(TextureSetting setting) {
  const PixelStore* store = setting.texture.get();
  if (store && store->request().pool == D3DPOOL_SCRATCH) {
    boundary_->warn("a texture in D3DPOOL_SCRATCH cannot be drawn with, so the stage has none");
    store = nullptr;
  }
  engine_->bind_texture(setting.stage, store ? store->storage().get() : nullptr);
  textures_[setting.stage] = std::move(setting.texture);
}

void DeviceState::apply(const PaletteSetting& setting) {
  palette_ = setting.palette;
  const auto palette = definitions_->palettes.find(palette_);
  if (palette == definitions_->palettes.end()) {
    engine_->edit_palette().fill(0xFFFFFFFF);
  } else {
    engine_->edit_palette() = palette->second;
  }
}

void DeviceState::apply(const VertexShaderSetting& setting) {
  if (!changes(vertex_shader_, setting.shader)) return;
  if (is_fvf(vertex_shader_)) {
    vertex_format_ = decode_fvf(vertex_shader_);
  } else {
    // A state block may name a declaration that has since been deleted.
    const auto found = definitions_->declarations.find(vertex_shader_);
    vertex_format_ =
        found == definitions_->declarations.end() ? VertexFormat{} : found->second.format;
  }
  engine_->edit_layout() = vertex_format_.layout;
}

void DeviceState::capture(LightSetting& setting) const {
  const auto found = lights_.find(setting.index);
  setting.light = found == lights_.end() ? kDefaultLight : found->second;
}

void DeviceState::capture(StreamSetting& setting) const {
  setting.buffer = streams_[setting.stream].buffer;
  setting.stride = streams_[setting.stream].stride;
}

void DeviceState::translate_lights() {
  std::vector<engine::Light>& lights = engine_->edit_lights();
  lights.clear();
  for (const DWORD index : enabled_lights_) {
    auto light = std::bit_cast<engine::Light>(lights_.at(index));
    // Windows accepts any type. Tutorials leave it 0 and describe a point light.
    if (light.type == engine::LightType{}) light.type = engine::LightType::kPoint;
    if (light.type <= engine::LightType::kDirectional) lights.push_back(light);
  }
  lights_changed_ = false;
}

}  // namespace rast8::d3d8
