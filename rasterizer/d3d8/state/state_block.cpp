// A state block: a list of settings, to apply or to bring up to date.
#include "d3d8/state/state_block.h"

namespace rast8::d3d8 {

StateBlock::StateBlock(D3DSTATEBLOCKTYPE type, const DeviceState& state) {
  for (const RenderStateInfo& info : render_state_table()) {
    if (belongs_to(info.group, type)) record(RenderSetting{&info});
  }
  for (DWORD stage = 0; stage < engine::kStageCount; ++stage) {
    for (const StageStateInfo& info : stage_state_table()) {
      if (belongs_to(info.group, type)) record(StageSetting{stage, &info});
    }
  }
  if (belongs_to(BlockGroup::kVertex, type)) {
    record(VertexShaderSetting{});
    for (DWORD index = 0; index < kVertexConstantCount; ++index)
      record(VertexConstantSetting{index});
    for (const auto& [index, light] : state.lights()) {
      record(LightSetting{index});
      record(LightEnableSetting{index});
    }
  }
  if (type == D3DSBT_ALL) record_what_only_a_full_block_has();
  capture(state);
}

void StateBlock::record_what_only_a_full_block_has() {
  for (DWORD number = 0; number < D3DTS_WORLD + engine::kWorldMatrixCount; ++number) {
    const auto type = static_cast<D3DTRANSFORMSTATETYPE>(number);
    if (is_transform(type)) record(TransformSetting{type});
  }
  for (DWORD plane = 0; plane < engine::kClipPlaneCount; ++plane) record(ClipPlaneSetting{plane});
  for (DWORD stage = 0; stage < engine::kStageCount; ++stage) record(TextureSetting{stage});
  for (UINT stream = 0; stream < engine::kStreamCount; ++stream) record(StreamSetting{stream});
  record(IndicesSetting{});
  record(ViewportSetting{});
  record(MaterialSetting{});
  record(PaletteSetting{});
}

void StateBlock::capture(const DeviceState& state) {
  for (Setting& setting : settings_) {
    std::visit([&](auto& kind) { state.capture(kind); }, setting);
  }
}

void StateBlock::apply(DeviceState& state) const {
  for (const Setting& setting : settings_) {
    std::visit([&](const auto& kind) { state.apply(kind); }, setting);
  }
}

}  // namespace rast8::d3d8
