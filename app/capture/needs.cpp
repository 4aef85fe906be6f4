// Holds each state that a scene sets to the cap that promises it.
#include "app/capture/needs.h"

#include <fmt/format.h>

namespace rast8::capture {
namespace {

constexpr DWORD kAnyButZero = 0;

// Setting `state` to `value` needs `bit` in `field`.
struct CapNeed {
  DWORD state;
  DWORD value;
  DWORD D3DCAPS8::* field;
  DWORD bit;
  const char* name;
};

#define RAST8_NEED(state, value, field, bit) {state, value, &D3DCAPS8::field, bit, #bit}
constexpr CapNeed kRenderStateNeeds[] = {
    RAST8_NEED(D3DRS_ZBIAS, kAnyButZero, RasterCaps, D3DPRASTERCAPS_ZBIAS),
    RAST8_NEED(D3DRS_ZENABLE, D3DZB_USEW, RasterCaps, D3DPRASTERCAPS_WBUFFER),
    RAST8_NEED(D3DRS_LINEPATTERN, kAnyButZero, RasterCaps, D3DPRASTERCAPS_PAT),
    RAST8_NEED(D3DRS_DITHERENABLE, kAnyButZero, RasterCaps, D3DPRASTERCAPS_DITHER),
    RAST8_NEED(D3DRS_RANGEFOGENABLE, kAnyButZero, RasterCaps, D3DPRASTERCAPS_FOGRANGE),
    RAST8_NEED(D3DRS_FOGTABLEMODE, kAnyButZero, RasterCaps, D3DPRASTERCAPS_FOGTABLE),
    RAST8_NEED(D3DRS_BLENDOP, kAnyButZero, PrimitiveMiscCaps, D3DPMISCCAPS_BLENDOP),
    RAST8_NEED(D3DRS_COLORWRITEENABLE, kAnyButZero, PrimitiveMiscCaps,
               D3DPMISCCAPS_COLORWRITEENABLE),
    RAST8_NEED(D3DRS_VERTEXBLEND, D3DVBF_TWEENING, VertexProcessingCaps, D3DVTXPCAPS_TWEENING),
};
constexpr CapNeed kStageStateNeeds[] = {
    RAST8_NEED(D3DTSS_RESULTARG, D3DTA_TEMP, PrimitiveMiscCaps, D3DPMISCCAPS_TSSARGTEMP),
    RAST8_NEED(D3DTSS_MIPMAPLODBIAS, kAnyButZero, RasterCaps, D3DPRASTERCAPS_MIPMAPLODBIAS),
    RAST8_NEED(D3DTSS_MINFILTER, D3DTEXF_ANISOTROPIC, TextureFilterCaps,
               D3DPTFILTERCAPS_MINFANISOTROPIC),
    RAST8_NEED(D3DTSS_ADDRESSU, D3DTADDRESS_BORDER, TextureAddressCaps, D3DPTADDRESSCAPS_BORDER),
    RAST8_NEED(D3DTSS_ADDRESSU, D3DTADDRESS_MIRRORONCE, TextureAddressCaps,
               D3DPTADDRESSCAPS_MIRRORONCE),
};
#undef RAST8_NEED

using Need = std::optional<std::string>;

Need missing_cap(std::span<const CapNeed> needs, DWORD state, DWORD value, const D3DCAPS8& caps) {
  for (const CapNeed& need : needs) {
    const bool applies =
        need.state == state && (need.value == kAnyButZero ? value != 0 : value == need.value);
    if (applies && (caps.*need.field & need.bit) == 0) return need.name;
  }
  return std::nullopt;
}

Need render_state_need(DWORD state, DWORD value, const D3DCAPS8& caps) {
  if (state == D3DRS_INDEXEDVERTEXBLENDENABLE && value != 0 &&
      caps.MaxVertexBlendMatrixIndex == 0) {
    return "indexed vertex blending";
  }
  return missing_cap(kRenderStateNeeds, state, value, caps);
}

Need stage_state_need(DWORD stage, DWORD state, DWORD value, const D3DCAPS8& caps) {
  const bool is_operation = state == D3DTSS_COLOROP || state == D3DTSS_ALPHAOP;
  if (is_operation && value > D3DTOP_DISABLE && value <= D3DTOP_LERP) {
    if (stage >= caps.MaxTextureBlendStages) return fmt::format("{} texture stages", stage + 1);
    if ((caps.TextureOpCaps >> (value - 1) & 1) == 0) {  // The caps are in the operations' order.
      return "D3DTEXOPCAPS_" +
             scene::format_value(*scene::find_state(scene::stage_states(), state), value);
    }
  }
  return missing_cap(kStageStateNeeds, state, value, caps);
}

Need step_need(const scene::Step& step, double time, const D3DCAPS8& caps) {
  for (const auto& [state, value] : step.states) {
    if (Need need = render_state_need(state, value.at(time), caps)) return need;
  }
  DWORD textures = 0;
  for (DWORD stage = 0; stage < scene::kStageCount; ++stage) {
    if (step.stages[stage].texture) ++textures;
    for (const auto& [state, value] : step.stages[stage].states) {
      if (Need need = stage_state_need(stage, state, value.at(time), caps)) return need;
    }
  }
  if (textures > caps.MaxSimultaneousTextures) return fmt::format("{} textures at once", textures);
  if (step.lights.size() > caps.MaxActiveLights) {
    return fmt::format("{} lights", step.lights.size());
  }
  if (step.clip_planes.size() > caps.MaxUserClipPlanes) {
    return fmt::format("{} clip planes", step.clip_planes.size());
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> find_unmet_need(const scene::Scene& scene, const D3DCAPS8& caps) {
  for (const scene::Step& step : scene.steps) {
    if (const Need need = step_need(step, scene.time, caps)) {
      return fmt::format("line {} needs {}, which the device lacks", step.line, *need);
    }
  }
  return std::nullopt;
}

}  // namespace rast8::capture
