// A fragment's colour: the texture stages, then specular and fog.
#pragma once

#include "tests/oracle/sampler.h"

namespace rast8::test::oracle {

using Samplers = std::array<std::optional<Sampler>, kStageCount>;

Color shade_fragment(const State& state, const Samplers& samplers, const Fragment& fragment);

}  // namespace rast8::test::oracle
