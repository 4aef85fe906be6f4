// The values of a primitive at one pixel.
#pragma once

#include <optional>

#include "tests/oracle/range.h"
#include "tests/oracle/vertex_stage.h"

namespace rast8::test::oracle {

using Coords = std::array<Range, 3>;

// Where a stage samples.
struct Footprint {
  Coords at;
  // At the top-left pixel of the 2x2 quad, the one to its right, and the one below it.
  std::array<Vector, 3> quad;
  double roundoff = 0;     // Of each coordinate in `quad`.
  double slack = 0;        // In pixels: how far from `quad` the device's may lie.
  double slope_error = 0;  // Of the differences within `quad`, as a fraction of the longer one.
};

struct Fragment {
  int x = 0;
  int y = 0;
  bool certain = true;  // False where the primitive may miss the pixel.
  Range z = kEmpty;
  Range w = kEmpty;
  Color diffuse = all_channels(kEmpty);
  Color specular = all_channels(kEmpty);
  std::array<std::optional<Footprint>, kStageCount> footprints{};  // None if it may be anywhere.
};

inline Fragment unknown_fragment(int x, int y) {
  return {x, y, false, {0, 1}, {0, 1e30}, all_channels({0, 1}), all_channels({0, 1})};
}

// Three vertices on the screen, through which every value of a primitive is interpolated.
class Interpolator {
 public:
  Interpolator(const State& state, const std::array<ShadedVertex, 3>& vertices, bool clipped);

  // The device's values are those of some point within `slack` pixels of (x, y).
  Fragment at(int x, int y, double slack, double slope_error) const;

 private:
  struct Weights {
    Vector screen;
    Vector perspective;
    double rhw = 0;
  };

  void allow_for_rounding(Vector ShadedVertex::* member, Color& color) const;
  Weights weights_at(double x, double y) const;
  template <class Member>
  Vector blend(const Vector& weights, const Member& member) const;
  std::optional<Footprint> footprint(std::size_t stage, const std::array<Weights, 4>& around,
                                     const std::array<Weights, 3>& quad) const;

  const State& state_;
  std::array<ShadedVertex, 3> vertices_;
  double vertex_error_;  // This and the next are in 8-bit levels.
  double interpolation_error_;
};

// Twice the area of a triangle on the screen: positive if it runs clockwise.
inline double signed_area(const Vector& a, const Vector& b, const Vector& c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

}  // namespace rast8::test::oracle
