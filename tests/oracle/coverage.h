// Which pixels a convex polygon or a line on the screen covers.
//
// Where the model can tell how the device snaps the vertices, coverage is exact. Where it cannot,
// because a vertex comes from clipping or lies within roundoff of a tie, it takes them unsnapped,
// and pixels within a sixteenth of a pixel of an edge are uncertain.
#pragma once

#include <functional>
#include <vector>

#include "tests/oracle/fragment.h"

namespace rast8::test::oracle {

using FragmentSink = std::function<void(const Fragment&)>;

struct Shape {
  std::vector<ShadedVertex> vertices;
  bool clipped = false;
  bool snapped = false;
  bool certain = true;  // False if it may have been culled.
};

void snap(Shape& shape);

// A point's square. Its corners come in this order.
inline const std::array<Vector, 4> kSquareCorners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
Shape square_around(const ShadedVertex& center);

// Twice the area, positive if clockwise.
Range area_of(const Shape& polygon);

void cover_polygon(const State& state, const Shape& polygon, const FragmentSink& sink);
void cover_line(const State& state, const Shape& line, bool last_pixel, const FragmentSink& sink);

}  // namespace rast8::test::oracle
