// What a Set call says, as a value: the device applies it, or a state block keeps it for later.
//
// Each names a piece of state, already checked, and then gives its value.
#pragma once

#include <array>
#include <variant>

#include "d3d8/resource/buffer.h"
#include "d3d8/resource/pixel_store.h"
#include "d3d8/state/state_table.h"

namespace rast8::d3d8 {

inline constexpr DWORD kVertexConstantCount = 96;
inline constexpr D3DLIGHT8 kDefaultLight = {
    D3DLIGHT_DIRECTIONAL, {1, 1, 1, 0}, {}, {}, {}, {0, 0, 1}, 0, 0, 0, 0, 0, 0, 0};

struct RenderSetting {
  const RenderStateInfo* info;
  DWORD value = 0;
};

struct StageSetting {
  DWORD stage;
  const StageStateInfo* info;
  DWORD value = 0;
};

struct TransformSetting {
  D3DTRANSFORMSTATETYPE type;
  engine::Matrix matrix{};
};

struct ViewportSetting {
  D3DVIEWPORT8 viewport{};
};

struct MaterialSetting {
  D3DMATERIAL8 material{};
};

struct LightSetting {
  DWORD index;
  D3DLIGHT8 light = kDefaultLight;
};

struct LightEnableSetting {
  DWORD index;
  bool enabled = false;
};

struct ClipPlaneSetting {
  DWORD index;
  engine::Vector4 plane{};
};

struct TextureSetting {
  DWORD stage;
  Hold<PixelStore> texture = nullptr;
};

struct PaletteSetting {
  UINT palette = 0;
};

struct StreamSetting {
  UINT stream = 0;
  Hold<VertexBuffer> buffer = nullptr;
  UINT stride = 0;
};

struct IndicesSetting {
  Hold<IndexBuffer> buffer = nullptr;
  UINT base_vertex = 0;
};

struct VertexShaderSetting {
  DWORD shader = 0;
};

struct VertexConstantSetting {
  DWORD index;
  engine::Vector4 value{};
};

using Setting =
    std::variant<RenderSetting, StageSetting, TransformSetting, ViewportSetting, MaterialSetting,
                 LightSetting, LightEnableSetting, ClipPlaneSetting, TextureSetting, PaletteSetting,
                 StreamSetting, IndicesSetting, VertexShaderSetting, VertexConstantSetting>;

}  // namespace rast8::d3d8
