// The transformed vertices of one piece.
#pragma once

#include <array>
#include <cstdint>

#include "engine/memory.h"
#include "engine/state.h"

namespace rast8::engine {

// Where a vertex lies. Up to the user planes, the bits are D3DCS's.
enum Outcode : std::int32_t {
  kLeftOfView = 1 << 0,
  kRightOfView = 1 << 1,
  kAboveView = 1 << 2,
  kBelowView = 1 << 3,
  kBeforeNear = 1 << 4,
  kBeyondFar = 1 << 5,
  kBehindFirstPlane = 1 << 6,  // The other enabled user planes follow.
  kOffGuardBand = 1 << 12,     // Or not in front of the eye: it has no screen position.
  kInvalidVertex = 1 << 13,
};
inline constexpr std::int32_t kBesideView = kLeftOfView | kRightOfView | kAboveView | kBelowView;
// A primitive whose vertices share one of these is outside the view.
inline constexpr std::int32_t kOutsideView = kOffGuardBand - 1;
inline constexpr std::int32_t kNeedsClipping = (kOutsideView & ~kBesideView) | kOffGuardBand;

inline constexpr float kGuardLow = -kGuardBand;
inline constexpr float kGuardHigh = kMaxTargetSide + kGuardBand;

struct VertexBatch {
  // Its vertices are the tail of the chunk's, from word `base` on. Clipping adds more.
  ScratchArray<std::int32_t>* words = nullptr;
  std::size_t base = 0;
  std::size_t stride = 0;

  // For each vertex that the draw supplied:
  ScratchArray<std::uint32_t> sources;  // Its number in the streams.
  ScratchArray<std::int32_t> outcodes;
  // Clip-space x, y, z and w, then the distances to the user planes.
  std::array<ScratchArray<float>, 4 + kClipPlaneCount> homogeneous;
  std::size_t plane_count = 0;
  bool all_inside = true;  // Every outcode is zero.

  std::size_t size() const { return sources.size(); }
  std::int32_t* vertex(std::size_t index) const { return words->data() + base + index * stride; }
};

}  // namespace rast8::engine
