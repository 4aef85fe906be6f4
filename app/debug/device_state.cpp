// Reads a device's state, and puts it in Direct3D's words.
#include "app/debug/device_state.h"

#include <d3dx8math.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/scene/names.h"

namespace rast8::debug {
namespace {

std::string vector_text(const D3DVECTOR& v) {
  return fmt::format("{:.4g}, {:.4g}, {:.4g}", v.x, v.y, v.z);
}

Row color_row(const char* label, const D3DCOLORVALUE& value) {
  return {label, "", static_cast<DWORD>(D3DXCOLOR(value))};
}

Row matrix_row(const char* label, const D3DMATRIX& matrix) {
  const D3DXMATRIX copy(matrix);
  if (D3DXMatrixIsIdentity(&copy)) return {label, "identity"};
  std::string text;
  for (const auto& row : matrix.m) {
    text += fmt::format("{}{:7.3f}", text.empty() ? "" : "\n", fmt::join(row, " "));
  }
  return {label, text};
}

// A colour goes in the row's swatch, and anything else in its text.
void add_state_rows(std::vector<Row>& rows, std::span<const scene::StateInfo> table,
                    const StateValues& values, const StateValues* defaults) {
  for (const scene::StateInfo& info : table) {
    const DWORD value = values.at(info.id);
    const bool names_stage = info.name == "COLOROP";  // Listed even at its default.
    if (defaults != nullptr && defaults->at(info.id) == value && !names_stage) continue;
    const std::string label(info.name);
    rows.push_back(info.kind == scene::ValueKind::kColor
                       ? Row{label, "", value}
                       : Row{label, scene::format_value(info, value)});
  }
}

StateGroup input_group(const DeviceState& state) {
  const D3DVIEWPORT8& port = state.viewport;
  const bool is_declaration = (state.vertex_shader & D3DFVF_RESERVED0) != 0;
  return {"Input",
          {{"Vertices", is_declaration ? "a declaration" : scene::fvf_name(state.vertex_shader)},
           {"Viewport", fmt::format("{}x{} at {},{}, z {:g} to {:g}", port.Width, port.Height,
                                    port.X, port.Y, port.MinZ, port.MaxZ)}}};
}

StateGroup stage_group(const DeviceState& state, const DeviceState* defaults, std::size_t index) {
  const DeviceState::Stage& stage = state.stages[index];
  StateGroup group{fmt::format("Stage {}", index), {}, stage.texture.get()};
  group.rows.push_back({"Texture", stage.texture ? describe(*stage.texture) : "none"});
  add_state_rows(group.rows, scene::stage_states(), stage.states,
                 defaults != nullptr ? &defaults->stages[index].states : nullptr);
  if (stage.states.at(D3DTSS_TEXTURETRANSFORMFLAGS) != D3DTTFF_DISABLE) {
    group.rows.push_back(matrix_row("Matrix", stage.transform));
  }
  return group;
}

StateGroup light_group(DWORD index, const D3DLIGHT8& light) {
  std::vector<Row> rows{{"Type", scene::name_of(scene::light_types(), light.Type)},
                        color_row("Diffuse", light.Diffuse),
                        color_row("Ambient", light.Ambient),
                        color_row("Specular", light.Specular)};
  if (light.Type == D3DLIGHT_DIRECTIONAL || light.Type == D3DLIGHT_SPOT) {
    rows.push_back({"Direction", vector_text(light.Direction)});
  }
  if (light.Type != D3DLIGHT_DIRECTIONAL) {
    rows.push_back({"Position", vector_text(light.Position)});
    rows.push_back({"Range", fmt::format("{:.4g}", light.Range)});
    rows.push_back(
        {"Attenuation", vector_text({light.Attenuation0, light.Attenuation1, light.Attenuation2})});
  }
  if (light.Type == D3DLIGHT_SPOT) {
    rows.push_back({"Cone", fmt::format("theta {:.4g}, phi {:.4g}, falloff {:.4g}", light.Theta,
                                        light.Phi, light.Falloff)});
  }
  return {fmt::format("Light {}", index), rows};
}

template <class Description, class Texture>
Description top_level(IDirect3DBaseTexture8& texture) {
  Description description{};
  static_cast<Texture&>(texture).GetLevelDesc(0, &description);
  return description;
}

}  // namespace

DeviceState read_state(IDirect3DDevice8& device, DWORD light_count) {
  DeviceState state;
  device.GetVertexShader(&state.vertex_shader);
  device.GetViewport(&state.viewport);
  device.GetTransform(D3DTS_WORLD, &state.world);
  device.GetTransform(D3DTS_VIEW, &state.view);
  device.GetTransform(D3DTS_PROJECTION, &state.projection);
  device.GetMaterial(&state.material);
  for (DWORD index = 0; index < light_count; ++index) {
    BOOL enabled = FALSE;
    device.GetLightEnable(index, &enabled);
    if (enabled) device.GetLight(index, &state.lights[index]);
  }
  for (const scene::StateInfo& info : scene::render_states()) {
    device.GetRenderState(static_cast<D3DRENDERSTATETYPE>(info.id), &state.states[info.id]);
  }
  for (DWORD index = 0; index < scene::kStageCount; ++index) {
    DeviceState::Stage& stage = state.stages[index];
    device.GetTexture(index, stage.texture.put());
    device.GetTransform(static_cast<D3DTRANSFORMSTATETYPE>(D3DTS_TEXTURE0 + index),
                        &stage.transform);
    for (const scene::StateInfo& info : scene::stage_states()) {
      device.GetTextureStageState(index, static_cast<D3DTEXTURESTAGESTATETYPE>(info.id),
                                  &stage.states[info.id]);
    }
  }
  return state;
}

std::vector<StateGroup> describe(const DeviceState& state, const DeviceState* defaults) {
  std::vector<StateGroup> groups{input_group(state), {"Render states", {}}};
  add_state_rows(groups.back().rows, scene::render_states(), state.states,
                 defaults != nullptr ? &defaults->states : nullptr);

  for (std::size_t index = 0; index < state.stages.size(); ++index) {
    if (state.stages[index].states.at(D3DTSS_COLOROP) == D3DTOP_DISABLE) break;
    groups.push_back(stage_group(state, defaults, index));
  }
  if (state.states.at(D3DRS_LIGHTING) != FALSE) {
    groups.push_back({"Material", describe(state.material)});
    for (const auto& [index, light] : state.lights) groups.push_back(light_group(index, light));
  }
  groups.push_back({"Transforms",
                    {matrix_row("World", state.world), matrix_row("View", state.view),
                     matrix_row("Projection", state.projection)}});
  return groups;
}

std::vector<Row> describe(const D3DMATERIAL8& material) {
  return {color_row("Diffuse", material.Diffuse),
          color_row("Ambient", material.Ambient),
          color_row("Specular", material.Specular),
          color_row("Emissive", material.Emissive),
          {"Power", fmt::format("{:.4g}", material.Power)}};
}

std::string describe(IDirect3DBaseTexture8& texture) {
  const DWORD levels = texture.GetLevelCount();
  const auto text = [levels](const auto& level, const std::string& suffix) {
    return fmt::format("{}x{}{} {}, {}", level.Width, level.Height, suffix,
                       scene::format_name(level.Format), counted(levels, "level"));
  };
  switch (texture.GetType()) {
    case D3DRTYPE_CUBETEXTURE:
      return text(top_level<D3DSURFACE_DESC, IDirect3DCubeTexture8>(texture), " cube");
    case D3DRTYPE_VOLUMETEXTURE: {
      const auto volume = top_level<D3DVOLUME_DESC, IDirect3DVolumeTexture8>(texture);
      return text(volume, fmt::format("x{}", volume.Depth));
    }
    default: return text(top_level<D3DSURFACE_DESC, IDirect3DTexture8>(texture), "");
  }
}

}  // namespace rast8::debug
