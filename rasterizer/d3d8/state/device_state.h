// The state as the program set it. Each real change goes straight on to the engine.
#pragma once

#include <array>
#include <map>
#include <set>

#include "d3d8/state/settings.h"
#include "d3d8/state/vertex_format.h"

namespace rast8::d3d8 {

// What the program has made that the state refers to by number. It outlives a Reset.
struct Definitions {
  std::map<DWORD, Declaration> declarations;
  std::map<UINT, Palette> palettes;
};

bool is_transform(D3DTRANSFORMSTATETYPE type);

class DeviceState {
 public:
  // Starts at Direct3D's defaults, and takes the engine's state there too.
  DeviceState(Context& context, const Definitions& definitions);

  void apply(const RenderSetting& setting);
  void apply(const StageSetting& setting);
  void apply(const TransformSetting& setting);
  void apply(const ViewportSetting& setting);
  void apply(const MaterialSetting& setting);
  void apply(const LightSetting& setting);
  void apply(const LightEnableSetting& setting);
  void apply(const ClipPlaneSetting& setting);
  void apply(TextureSetting setting);
  void apply(const PaletteSetting& setting);
  void apply(StreamSetting setting) { streams_[setting.stream] = std::move(setting); }
  void apply(IndicesSetting setting) { indices_ = std::move(setting); }
  void apply(const VertexShaderSetting& setting);
  void apply(const VertexConstantSetting& setting) { constants_[setting.index] = setting.value; }

  // Each fills in the current value of what its setting names.
  void capture(RenderSetting& setting) const { setting.value = render_states_[setting.info->type]; }
  void capture(StageSetting& setting) const {
    setting.value = stage_states_[setting.stage][setting.info->type];
  }
  void capture(TransformSetting& setting) const {
    setting.matrix = transforms_[transform_slot(setting.type)];
  }
  void capture(ViewportSetting& setting) const { setting.viewport = viewport_; }
  void capture(MaterialSetting& setting) const { setting.material = material_; }
  void capture(LightSetting& setting) const;
  void capture(LightEnableSetting& setting) const {
    setting.enabled = enabled_lights_.contains(setting.index);
  }
  void capture(ClipPlaneSetting& setting) const {
    setting.plane = engine_->camera().clip_planes[setting.index];
  }
  void capture(TextureSetting& setting) const { setting.texture = textures_[setting.stage]; }
  void capture(PaletteSetting& setting) const { setting.palette = palette_; }
  void capture(StreamSetting& setting) const;
  void capture(IndicesSetting& setting) const { setting = indices_; }
  void capture(VertexShaderSetting& setting) const { setting.shader = vertex_shader_; }
  void capture(VertexConstantSetting& setting) const { setting.value = constants_[setting.index]; }

  template <class Kind>
  Kind current(Kind setting) const {
    capture(setting);
    return setting;
  }

  // Call before the engine reads its state.
  void prepare_to_draw() {
    if (lights_changed_) translate_lights();
    const bool processed = streams_[0].buffer && streams_[0].buffer->processed();
    if (processed != engine_->layout().processed) engine_->edit_layout().processed = processed;
  }

  const std::map<DWORD, D3DLIGHT8>& lights() const { return lights_; }
  const D3DMATERIAL8& material() const { return material_; }
  const StreamSetting& stream(std::size_t index) const { return streams_[index]; }
  const IndicesSetting& indices() const { return indices_; }
  const VertexFormat& vertex_format() const { return vertex_format_; }

 private:
  // Slots go by the number of the transform, with the gap before the world matrices closed.
  static constexpr std::size_t kFirstWorldSlot = D3DTS_TEXTURE7 + 1;
  static std::size_t transform_slot(std::size_t type) {
    return type < kFirstWorldSlot ? type : type - std::size_t{D3DTS_WORLD} + kFirstWorldSlot;
  }

  void translate_lights();

  // Pointers, so that Reset can assign a new state.
  Boundary* boundary_;
  engine::DrawState* engine_;
  const Definitions* definitions_;

  std::array<DWORD, kRenderStateLimit> render_states_{};
  std::array<std::array<DWORD, kStageStateLimit>, engine::kStageCount> stage_states_{};
  std::array<engine::Matrix, kFirstWorldSlot + engine::kWorldMatrixCount> transforms_;
  D3DVIEWPORT8 viewport_{};
  D3DMATERIAL8 material_{};
  std::map<DWORD, D3DLIGHT8> lights_;
  std::set<DWORD> enabled_lights_;
  bool lights_changed_ = false;
  std::array<Hold<PixelStore>, engine::kStageCount> textures_;
  UINT palette_ = 0;
  std::array<StreamSetting, engine::kStreamCount> streams_;
  IndicesSetting indices_;
  DWORD vertex_shader_ = 0;
  VertexFormat vertex_format_;
  std::array<engine::Vector4, kVertexConstantCount> constants_{};
};

}  // namespace rast8::d3d8
