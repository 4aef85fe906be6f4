// The live switches: states that the user forces on every draw.
#pragma once

#include <d3d8.h>

#include <optional>
#include <vector>

#include "app/debug/device_state.h"
#include "app/scene/names.h"
#include "app/scene/player.h"

namespace rast8::viewer {

// Forces one render state, or some stage states on every stage, to one of a few values.
struct Switch {
  const char* label;
  std::vector<scene::Name> choices;
  std::optional<D3DRENDERSTATETYPE> state;
  std::vector<D3DTEXTURESTAGESTATETYPE> stage_states{};

  // None: each draw has the scene's own value.
  std::optional<DWORD> forced(const scene::Overrides& overrides) const;
  void force(scene::Overrides& overrides, std::optional<DWORD> value) const;

  // Lets go of a forced value, or else forces the first choice that `draw` does not have.
  void toggle(scene::Overrides& overrides, const debug::DeviceState& draw) const;
};

enum class SwitchId { kFilter, kMipMaps, kLighting, kShading, kCulling, kZBuffer, kFill };

const std::vector<Switch>& switches();  // By SwitchId.

}  // namespace rast8::viewer
