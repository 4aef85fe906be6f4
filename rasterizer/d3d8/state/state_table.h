// The render states and texture stage states: each one's default, range, block and meaning.
#pragma once

#include <d3d8.h>

#include <span>

#include "engine/state.h"

namespace rast8::d3d8 {

// Which of the partial state blocks records a state.
enum class BlockGroup : std::uint8_t { kNeither = 0, kPixel = 1, kVertex = 2, kBoth = 3 };

constexpr bool belongs_to(BlockGroup group, D3DSTATEBLOCKTYPE block) {
  const BlockGroup wanted = block == D3DSBT_PIXELSTATE ? BlockGroup::kPixel : BlockGroup::kVertex;
  return block == D3DSBT_ALL || group == wanted || group == BlockGroup::kBoth;
}

// `Target` is the engine's block that holds the state.
template <class Target>
struct StateInfo {
  DWORD type;
  const char* name;
  DWORD initial;
  BlockGroup group;
  // Stores a value for the engine. Windows accepts any, so one that we cannot honour is replaced
  // by the nearest or the default, and the result is false.
  bool (*translate)(Target& target, DWORD value);
};

using RenderStateInfo = StateInfo<engine::RenderStates>;
using StageStateInfo = StateInfo<engine::Stage>;

inline constexpr std::size_t kRenderStateLimit = D3DRS_NORMALORDER + 1;
inline constexpr std::size_t kStageStateLimit = D3DTSS_RESULTARG + 1;

std::span<const RenderStateInfo> render_state_table();
std::span<const StageStateInfo> stage_state_table();

// Null if Direct3D 8 has no such state.
const RenderStateInfo* find_render_state(DWORD type);
const StageStateInfo* find_stage_state(DWORD type);

}  // namespace rast8::d3d8
