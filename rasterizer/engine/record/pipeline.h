// What the render and stage states mean for a draw: what its vertices carry, what its pixels run,
// and when its fragments are tested.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/pixel/program.h"
#include "engine/record/extents.h"
#include "engine/state.h"
#include "engine/texture.h"
#include "engine/vertex_input.h"

namespace rast8::engine {

class Arena;
class DrawState;

// A transformed vertex is a run of 32-bit words: these four, then what the pipeline needs.
enum VertexWord : std::uint8_t {
  kWordX,  // In sub-pixels, as an integer.
  kWordY,
  kWordZ,  // In units of the depth buffer, as a float.
  kWordRhw,
  kPositionWords
};
inline constexpr std::uint8_t kNotCarried = 0;
inline constexpr std::size_t kMaxVertexWords = 44;

inline constexpr int kSubpixelBits = 4;
inline constexpr std::int32_t kSubpixels = 1 << kSubpixelBits;

// A colour is two words of two 16-bit channels: blue and red, then green and alpha. A channel has
// these fraction bits, and a half added so that a shift rounds it.
inline constexpr int kColorFractionBits = 7;

// Texture coordinates that are made once for each vertex, and serve one stage or several.
struct CoordinateSet {
  CoordinateSource source = CoordinateSource::kVertex;
  std::uint8_t set = 0;
  bool transformed = false;
  std::uint8_t matrix = 0;      // The stage whose matrix transforms them.
  std::uint8_t outputs = 0;     // Components from here on are zero.
  std::uint8_t dimensions = 0;  // Components that are carried.
  bool projected = false;       // Component `outputs` follows them, as their divisor.
  std::uint8_t wrap = 0;
  std::uint8_t word = kNotCarried;
  bool operator==(const CoordinateSet&) const = default;
};

struct Varyings {
  std::uint8_t words = kPositionWords;  // A multiple of four.
  std::uint8_t diffuse = kNotCarried;
  std::uint8_t specular = kNotCarried;
  std::uint8_t first_float = kPositionWords;  // Colours come before all else.
  std::uint8_t point_size = kNotCarried;
  std::uint8_t set_count = 0;
  bool wraps = false;
  bool all_plain = true;  // Every set is two coordinates, not projected.
  std::array<CoordinateSet, kStageCount> set_storage{};

  std::span<const CoordinateSet> sets() const { return {set_storage.data(), set_count}; }
};

struct SampledStage {
  SamplerState sampler;
  BumpState bump;
  std::uint8_t set = 0;  // In Varyings::sets().
};

// What the rasterizer draws, once the fill mode has had its say.
enum class Shape : std::uint8_t { kPoint, kLine, kTriangle };

enum class Schedule : std::uint8_t {
  kTestOnly,    // No colour is written, so nothing is shaded.
  kTestFirst,   // Depth and stencil now; what is still visible is shaded when the tile is done.
  kShadeFirst,  // The alpha test decides what writes depth or stencil.
};

// What a pipeline depends on beside the draw state.
struct TargetTraits {
  const FormatInfo* color = nullptr;
  std::int32_t max_depth = 0;  // 0 without a depth buffer.
  std::uint8_t max_stencil = 0;
  bool shortcuts = true;
  bool traced = false;
};

struct Pipeline {
  // Whatever has no effect is turned off, and the BOTH blend factors are spelled out.
  RenderStates states;
  VertexLayout layout;
  StreamExtents extents;
  Shape shape = Shape::kTriangle;
  Varyings varyings{};
  const Program* program = nullptr;
  std::span<const SampledStage> stages{};

  const FormatInfo* format = nullptr;  // The target's.
  float depth_scale = 0;               // The stored value of depth 1.
  Argb write_mask = 0;                 // Includes the unused bits of an X format.
  Schedule schedule = Schedule::kTestFirst;
  bool pretests_depth = false;  // kShadeFirst may drop fragments that already fail.
  bool opaque = false;          // A fragment that is written hides all before it.
};

constexpr Shape shape_of(Topology topology, FillMode fill) {
  if (topology == Topology::kPointList) return Shape::kPoint;
  if (topology < Topology::kTriangleList || fill == FillMode::kWireframe) return Shape::kLine;
  return fill == FillMode::kPoint ? Shape::kPoint : Shape::kTriangle;
}

const Pipeline* make_pipeline(const DrawState& state, Shape shape, const TargetTraits& target,
                              ProgramCache& programs, Arena& arena);

// For ProcessVertices: carries everything, and draws nothing.
const Pipeline* make_vertex_pipeline(const DrawState& state, Arena& arena);

}  // namespace rast8::engine
