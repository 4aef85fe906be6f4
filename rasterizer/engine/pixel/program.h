// The texture stages, specular add and fog, compiled to a short list of steps.
//
// Eight stages of 26 operations are too many combinations to write out. So each becomes a few
// primitive steps, and each step is one tight loop over a batch of fragments.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/state.h"

namespace rast8::engine {

// A batch's worth of colours. No two steps write the same one.
using Register = std::uint8_t;
inline constexpr Register kDiffuseRegister = 0;
inline constexpr Register kSpecularRegister = 1;

// What a step computes from its operands a, b and c, on all four channels, clamped to 0..1.
enum class StepOp : std::uint8_t {
  kInterpolated,
  kZero,
  kOpaqueBlack,
  kWhite,
  kFactor,
  kSample,
  kSampleBumped,  // At coordinates moved by a, the previous stage's texel.
  kUnbias,        // a, a signed texel, as a colour.
  kLuminance,     // a, scaled by the luminance in b, the previous stage's texel.
  kTableFog,      // The fog factor, in alpha.
  kComplement,
  kReplicateAlpha,
  kModulate,
  kModulate2x,
  kModulate4x,
  kAdd,
  kAddSigned,
  kAddSigned2x,
  kSubtract,
  kDotProduct3,
  kMultiplyAdd,  // a + b c
  kLerp,         // a b + (1 - a) c
  kFog,          // From the fog colour to a, by b's alpha.
};

constexpr bool uses_texture(StepOp op) { return op >= StepOp::kSample && op <= StepOp::kLuminance; }

struct Step {
  StepOp op = StepOp::kInterpolated;
  std::array<Register, 3> operands{};
  std::uint8_t stage = 0;  // For steps that use a texture.
  bool operator==(const Step&) const = default;
};

// A colour whose RGB and alpha may lie in different registers.
struct ColorRegisters {
  Register rgb = kDiffuseRegister;
  Register alpha = kDiffuseRegister;
};

struct Program {
  struct StageOutputs {
    std::optional<Register> sample;  // The step that reads the texture.
    Register texel = 0;              // What the stage makes of that.
    ColorRegisters result;
  };

  std::vector<Step> steps;  // Step i writes register i.
  ColorRegisters output;
  bool reads_diffuse = false;
  bool reads_specular = false;
  std::array<bool, kStageCount> samples{};

  // Only in a traced program.
  std::vector<StageOutputs> stages;
  std::optional<Register> fog_factor;
};

enum class TexelKind : std::uint8_t { kNoTexture, kColor, kSigned };
enum class FogSource : std::uint8_t { kNone, kSpecularAlpha, kTable };

// All that a program depends on: operations, never values. Stages past the last stay as they start.
struct ProgramKey {
  struct StageKey {
    Operation color;
    Operation alpha;
    bool writes_temp = false;
    TexelKind texel = TexelKind::kNoTexture;
    bool operator==(const StageKey&) const = default;
  };

  std::array<StageKey, kStageCount> stages{};
  bool diffuse_is_white = false;
  bool adds_specular = false;
  FogSource fog = FogSource::kNone;
  bool needs_rgb = true;
  bool needs_alpha = true;
  bool traced = false;  // Keeps every stage's values, needed or not.
  bool operator==(const ProgramKey&) const = default;
};

class ProgramCache {
 public:
  // Valid until trim().
  const Program& get(const ProgramKey& key);
  // Keeps a program that never stops making new combinations from growing without bound.
  void trim();

 private:
  struct Hash {
    std::size_t operator()(const ProgramKey& key) const;
  };
  using Map = std::unordered_map<ProgramKey, Program, Hash>;

  Map programs_;
  const Map::value_type* latest_ = nullptr;
};

}  // namespace rast8::engine
