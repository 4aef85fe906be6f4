// Assembles, clips and culls a draw's primitives.
#pragma once

#include "tests/oracle/coverage.h"

namespace rast8::test::oracle {

// Gives `sink` every fragment of the draw, in order.
void rasterize(const State& state, const FragmentSink& sink);

}  // namespace rast8::test::oracle
