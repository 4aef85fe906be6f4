// The table of switches, and their effect on a frame's overrides.
#include "app/viewer/session/switches.h"

namespace rast8::viewer {
namespace {

template <class Map>
void assign_or_erase(Map& map, const typename Map::key_type& key, std::optional<DWORD> value) {
  if (value) {
    map[key] = *value;
  } else {
    map.erase(key);
  }
}

template <class Map>
std::optional<DWORD> look_up(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

const std::vector<Switch>& switches() {
  static const std::vector<Switch> table{
      {"Filter",
       {{"Nearest", D3DTEXF_POINT}, {"Linear", D3DTEXF_LINEAR}},
       std::nullopt,
       {D3DTSS_MAGFILTER, D3DTSS_MINFILTER}},
      {"Mip maps",
       {{"Off", D3DTEXF_NONE}, {"Nearest", D3DTEXF_POINT}, {"Linear", D3DTEXF_LINEAR}},
       std::nullopt,
       {D3DTSS_MIPFILTER}},
      {"Lighting", {{"Off", FALSE}, {"On", TRUE}}, D3DRS_LIGHTING},
      {"Shading", {{"Flat", D3DSHADE_FLAT}, {"Gouraud", D3DSHADE_GOURAUD}}, D3DRS_SHADEMODE},
      {"Culling",
       {{"None", D3DCULL_NONE}, {"CW", D3DCULL_CW}, {"CCW", D3DCULL_CCW}},
       D3DRS_CULLMODE},
      {"Z-buffer", {{"Off", D3DZB_FALSE}, {"On", D3DZB_TRUE}}, D3DRS_ZENABLE},
      {"Fill",
       {{"Wire", D3DFILL_WIREFRAME}, {"Solid", D3DFILL_SOLID}, {"Points", D3DFILL_POINT}},
       D3DRS_FILLMODE},
  };
  return table;
}

std::optional<DWORD> Switch::forced(const scene::Overrides& overrides) const {
  return state ? look_up(overrides.states, *state)
               : look_up(overrides.stage_states, {0, stage_states.front()});
}

void Switch::force(scene::Overrides& overrides, std::optional<DWORD> value) const {
  if (state) assign_or_erase(overrides.states, *state, value);
  for (const D3DTEXTURESTAGESTATETYPE type : stage_states) {
    for (DWORD stage = 0; stage < scene::kStageCount; ++stage) {
      assign_or_erase(overrides.stage_states, {stage, type}, value);
    }
  }
}

void Switch::toggle(scene::Overrides& overrides, const debug::DeviceState& draw) const {
  if (forced(overrides)) return force(overrides, std::nullopt);
  const DWORD own = state ? draw.states.at(*state) : draw.stages[0].states.at(stage_states.front());
  force(overrides, choices[own == choices[0].value ? 1 : 0].value);
}

}  // namespace rast8::viewer
