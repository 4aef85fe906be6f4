// A slow, plain model of the fixed-function pipeline, in double precision.
//
// It follows Direct3D's documentation and docs/rendering-rules.md, and shares no code with the
// product. It gives each pixel the range of values that the numeric contract allows: each step
// widens the range by its own bound, and a pixel near an edge or a threshold may take either side.
#pragma once

#include <string>

#include "tests/oracle/output.h"
#include "tests/support/canvas.h"

namespace rast8::test::oracle {

struct Prediction {
  Target target;
  std::vector<Color> color;
  std::vector<DepthStencil> depth_stencil;
  std::vector<bool> drawn;  // Whether a draw may have written the pixel.

  // Says where `buffers` first leave their ranges. Empty if they never do.
  std::string first_violation(const Buffers& buffers) const;
  // In 8-bit levels: the width of the pixel's widest channel.
  int uncertainty(std::size_t pixel) const;
};

Prediction predict(const Frame& frame);

}  // namespace rast8::test::oracle
