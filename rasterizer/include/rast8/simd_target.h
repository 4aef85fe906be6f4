// The instruction sets that the pipeline is built for. All give the same bytes.
#pragma once

namespace rast8 {

enum class SimdTarget { kPortable, kSse4, kAvx2, kAvx512, kNeon };

// As RAST8_SIMD spells it.
constexpr const char* simd_target_name(SimdTarget target) {
  constexpr const char* kNames[] = {"portable", "sse4", "avx2", "avx512", "neon"};
  return kNames[static_cast<int>(target)];
}

}  // namespace rast8
