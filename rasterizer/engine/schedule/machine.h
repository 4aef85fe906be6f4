// What this machine offers: instruction sets and CPUs.
#pragma once

#include <rast8/simd_target.h>

#include <vector>

namespace rast8::engine {

// The targets that this build and this CPU can run, best first.
std::vector<SimdTarget> available_simd_targets();
// The CPUs that affinity and cgroup quota allow.
int available_threads();

}  // namespace rast8::engine
