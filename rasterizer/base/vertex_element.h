// The parts that a vertex can have, and the types that they can be stored in.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace rast8 {

inline constexpr std::size_t kTextureSetCount = 8;

// The values are the D3DVSDE registers'.
enum class Attribute : std::uint8_t {
  kPosition,
  kBlendWeights,
  kBlendIndices,
  kNormal,
  kPointSize,
  kDiffuse,
  kSpecular,
  kTexture0,  // The other seven sets follow.
  kPosition2 = kTexture0 + kTextureSetCount,
  kNormal2
};
inline constexpr std::size_t kAttributeCount = 17;

constexpr Attribute texture_set(std::size_t set) {
  return static_cast<Attribute>(static_cast<std::size_t>(Attribute::kTexture0) + set);
}

// The values are D3DVSDT's.
enum class ElementType : std::uint8_t {
  kFloat1,
  kFloat2,
  kFloat3,
  kFloat4,
  kColor,
  kUbyte4,
  kShort2,
  kShort4,
  kAbsent
};

// `components` is 1 to 4.
constexpr ElementType float_type(std::size_t components) {
  return static_cast<ElementType>(components - 1);
}

constexpr std::uint32_t element_bytes(ElementType type) {
  constexpr std::array<std::uint32_t, 9> kBytes = {4, 8, 12, 16, 4, 4, 4, 8, 0};
  return kBytes[static_cast<std::size_t>(type)];
}

constexpr int element_components(ElementType type) {
  constexpr std::array<int, 9> kComponents = {1, 2, 3, 4, 4, 4, 2, 4, 0};
  return kComponents[static_cast<std::size_t>(type)];
}

}  // namespace rast8
