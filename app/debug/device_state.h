// The state that a device has in force, read through its Get methods.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>

#include <array>
#include <map>
#include <string>
#include <vector>

#include "app/debug/description.h"
#include "app/scene/step.h"

namespace rast8::debug {

using StateValues = std::map<DWORD, DWORD>;

struct DeviceState {
  struct Stage {
    ComPtr<IDirect3DBaseTexture8> texture;
    StateValues states;
    D3DMATRIX transform{};
  };

  DWORD vertex_shader = 0;
  D3DVIEWPORT8 viewport{};
  D3DMATRIX world{};
  D3DMATRIX view{};
  D3DMATRIX projection{};
  D3DMATERIAL8 material{};
  std::map<DWORD, D3DLIGHT8> lights;  // The enabled ones.
  StateValues states;
  std::array<Stage, scene::kStageCount> stages;

  // Whether the vertices skip the matrices and the lights.
  bool pretransformed() const {
    return (vertex_shader & (D3DFVF_POSITION_MASK | D3DFVF_RESERVED0)) == D3DFVF_XYZRHW;
  }
};

// Direct3D cannot list its lights, so those below `light_count` are asked for.
DeviceState read_state(IDirect3DDevice8& device, DWORD light_count);

struct StateGroup {
  std::string title;
  std::vector<Row> rows;
  IDirect3DBaseTexture8* texture = nullptr;  // A stage's.
};

// Leaves out the states that equal those of `defaults`, unless that is null.
std::vector<StateGroup> describe(const DeviceState& state, const DeviceState* defaults);

std::vector<Row> describe(const D3DMATERIAL8& material);

// Such as "256x256 A8R8G8B8, 9 levels".
std::string describe(IDirect3DBaseTexture8& texture);

}  // namespace rast8::debug
