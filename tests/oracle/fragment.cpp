#include "tests/oracle/fragment.h"

#include <functional>

namespace rast8::test::oracle {
namespace {

// What single precision may cost a value of about 1 on its way through transforms and set-up.
constexpr double kDepthRoundoff = 4e-6;
constexpr double kCoordRoundoff = 2e-5;

// In 8-bit levels: a vertex colour's distance from the model's, if it was computed or clipped.
constexpr double kComputedColorError = 0.55;
constexpr double kClippedColorError = 0.5;

}  // namespace

Interpolator::Interpolator(const State& state, const std::array<ShadedVertex, 3>& vertices,
                           bool clipped)
    : state_(state),
      vertices_(vertices),
      vertex_error_(state.is_lit() || state.has_vertex_fog() ? kComputedColorError : 0),
      interpolation_error_(1 + (clipped ? kClippedColorError : 0)) {}

void Interpolator::allow_for_rounding(Vector ShadedVertex::* member, Color& color) const {
  for (std::size_t c = 0; c < 4; ++c) {
    const auto at = [&](std::size_t i) { return (vertices_[i].*member)[c]; };
    const bool shared = at(0) == at(1) && at(0) == at(2);
    color[c] = after_step(color[c], vertex_error_ + (shared ? 0 : interpolation_error_));
  }
}

Interpolator::Weights Interpolator::weights_at(double x, double y) const {
  const Vector& a = vertices_[0].position;
  const Vector& b = vertices_[1].position;
  const Vector& c = vertices_[2].position;
  const Vector p(x, y);
  const Vector screen = Vector(signed_area(p, b, c), signed_area(a, p, c), signed_area(a, b, p)) *
                        (1 / signed_area(a, b, c));
  const Vector rhws(a[3], b[3], c[3]);
  const double rhw = dot(screen, rhws);
  return {screen, screen * rhws * (1 / rhw), rhw};
}

template <class Member>
Vector Interpolator::blend(const Vector& weights, const Member& member) const {
  const auto term = [&](std::size_t i) { return std::invoke(member, vertices_[i]) * weights[i]; };
  return term(0) + term(1) + term(2);
}

std::optional<Footprint> Interpolator::footprint(std::size_t stage,
                                                 const std::array<Weights, 4>& around,
                                                 const std::array<Weights, 3>& quad) const {
  const auto coords = [stage](const ShadedVertex& vertex) { return vertex.coords[stage]; };
  const std::optional<std::size_t> divisor = divisor_of(state_, stage);
  double size = 1;
  for (const ShadedVertex& vertex : vertices_) size = std::max(size, length(coords(vertex)));

  Footprint result{.at = {kEmpty, kEmpty, kEmpty}, .quad = {}};
  Range divisors = kEmpty;
  const auto project = [&](const Weights& weights) {
    const Vector value = blend(weights.perspective, coords);
    const double q = divisor ? value[*divisor] : 1;
    const Vector projected = value.xyz() * (1 / q);
    const double gain =
        length(weights.perspective) * (divisor ? (1 + length(projected)) / std::abs(q) : 1);
    result.roundoff = std::max(result.roundoff, kCoordRoundoff * size * gain);
    divisors = hull(divisors, q);
    return projected;
  };
  for (const Weights& weights : around) {
    const Vector value = project(weights);
    for (std::size_t i = 0; i < 3; ++i)
      result.at[i] = hull(result.at[i], widen(value[i], result.roundoff));
  }
  if (divisors.contains(0)) return {};
  for (std::size_t i = 0; i < 3; ++i) {
    result.quad[i] = project(quad[i]);
    // The quad reaches past the horizon.
    if (!(quad[i].rhw > 0)) result.slope_error = kInfinite;
  }
  return result;
}

Fragment Interpolator::at(int x, int y, double slack, double slope_error) const {
  // Each value is a ratio of linear functions, so its extremes in a square lie at the corners.
  const std::array around = {weights_at(x - slack, y - slack), weights_at(x + slack, y - slack),
                             weights_at(x - slack, y + slack), weights_at(x + slack, y + slack)};
  Fragment fragment{.x = x, .y = y};
  for (const Weights& weights : around) {
    if (!(weights.rhw > 0)) return unknown_fragment(x, y);
    const double z = blend(weights.screen, &ShadedVertex::position)[2];
    const double w = 1 / weights.rhw;
    fragment.z = hull(fragment.z, widen(z, kDepthRoundoff));
    fragment.w = hull(fragment.w, widen(w, w * kDepthRoundoff));
    const Vector diffuse = blend(weights.perspective, &ShadedVertex::diffuse);
    const Vector specular = blend(weights.perspective, &ShadedVertex::specular);
    for (std::size_t c = 0; c < 4; ++c) {
      fragment.diffuse[c] = hull(fragment.diffuse[c], diffuse[c]);
      fragment.specular[c] = hull(fragment.specular[c], specular[c]);
    }
  }
  allow_for_rounding(&ShadedVertex::diffuse, fragment.diffuse);
  allow_for_rounding(&ShadedVertex::specular, fragment.specular);

  const int left = x & ~1;
  const int top = y & ~1;
  const std::array quad = {weights_at(left, top), weights_at(left + 1, top),
                           weights_at(left, top + 1)};
  for (std::size_t stage = 0; stage < state_.stage_count; ++stage) {
    if (!state_.draw.stages[stage].texture) continue;
    std::optional<Footprint>& result = fragment.footprints[stage];
    result = footprint(stage, around, quad);
    if (!result) continue;
    result->slack = slack;
    result->slope_error += slope_error;
  }
  return fragment;
}

}  // namespace rast8::test::oracle
