#include "tests/oracle/coverage.h"

namespace rast8::test::oracle {
namespace {

constexpr double kSubpixels = 16;

// In pixels. Snapping moves a vertex by at most 1/32 on each axis.
constexpr double kSnappedSlack = 1.0 / 4096;
constexpr double kUnsnappedSlack = 1.0 / 30;
constexpr double kEdgeMargin = 1.0 / 16;

double snapped(double coordinate) { return std::round(coordinate * kSubpixels) / kSubpixels; }

bool is_near_a_tie(double coordinate) {
  const double roundoff = 2e-4 + 1e-5 * std::abs(coordinate);
  const double steps = coordinate * kSubpixels;
  return std::abs(steps - std::floor(steps) - 0.5) < roundoff * kSubpixels;
}

double distance_on_screen(const Vector& a, const Vector& b) {
  return length({a[0] - b[0], a[1] - b[1]});
}

bool in_viewport(const D3DVIEWPORT8& viewport, int x, int y) {
  return static_cast<DWORD>(x) - viewport.X < viewport.Width &&
         static_cast<DWORD>(y) - viewport.Y < viewport.Height;
}

// `orientation` is 1 for a clockwise polygon and -1 otherwise.
Answer covers(const Shape& polygon, double orientation, const Vector& pixel) {
  Answer answer{true, !polygon.certain};
  for (std::size_t i = 0; i < polygon.vertices.size(); ++i) {
    const Vector& from = polygon.vertices[i].position;
    const Vector& to = polygon.vertices[(i + 1) % polygon.vertices.size()].position;
    const double inside = signed_area(from, to, pixel) * orientation;
    if (polygon.snapped) {
      const Vector edge = (to - from) * orientation;
      const bool top_or_left = edge[1] < 0 || (edge[1] == 0 && edge[0] > 0);
      if (inside < 0 || (inside == 0 && !top_or_left)) return {false, true};
    } else {
      const double margin = kEdgeMargin * distance_on_screen(from, to);
      if (inside < -margin) return {false, true};
      if (inside < margin) answer.may_fail = true;
    }
  }
  return answer;
}

// However the device cuts the polygon into triangles, the one that holds `pixel` is at least
// twice this wide.
double clearance(const Shape& polygon, const Vector& pixel) {
  double nearest = kInfinite;
  for (std::size_t i = 0; i < polygon.vertices.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Vector& a = polygon.vertices[i].position;
      const Vector& b = polygon.vertices[j].position;
      nearest = std::min(nearest, std::abs(signed_area(a, b, pixel)) / distance_on_screen(a, b));
    }
  }
  return nearest;
}

std::array<ShadedVertex, 3> largest_triangle(const std::vector<ShadedVertex>& fan) {
  const auto area = [&](std::size_t i) {
    return std::abs(signed_area(fan[0].position, fan[i].position, fan[i + 1].position));
  };
  std::size_t best = 1;
  for (std::size_t i = 2; i + 1 < fan.size(); ++i) {
    if (area(i) > area(best)) best = i;
  }
  return {fan[0], fan[best], fan[best + 1]};
}

// The first and last pixel of `span` among the `size` that start at `origin`.
std::pair<int, int> pixels_within(Range span, DWORD origin, DWORD size) {
  return {static_cast<int>(std::max<double>(std::ceil(span.low), origin)),
          static_cast<int>(std::min<double>(std::floor(span.high), origin + size - 1))};
}

// A line seen along its major axis, mirrored so that it runs towards larger values.
struct Course {
  explicit Course(const Shape& line) {
    const Vector& from = line.vertices[0].position;
    const Vector delta = line.vertices[1].position - from;
    major = std::abs(delta[0]) >= std::abs(delta[1]) ? 0 : 1;
    sign = delta[major] < 0 ? -1 : 1;
    start = from[major] * sign;
    end = start + std::abs(delta[major]);
    first_minor = from[1 - major];
    slope = delta[1 - major] / (end - start);
    nearly_diagonal = std::abs(std::abs(delta[0]) - std::abs(delta[1])) < 4 * kUnsnappedSlack;
  }

  double minor_at(int step) const { return first_minor + slope * (step - start); }

  // Where the line leaves the diamond of the pixel nearest to it at `step`.
  Range exit_at(int step, bool snapped) const {
    const double offset = minor_at(step) - std::round(minor_at(step));
    if (!snapped || std::abs(offset) > 0.5 - kSnappedSlack)
      return widen({step + 0.0, step + 0.5}, kEdgeMargin);
    return widen(step + std::min((0.5 - offset) / (1 + slope), (0.5 + offset) / (1 - slope)),
                 kSnappedSlack);
  }

  std::size_t major;
  int sign;
  double start, end, first_minor, slope;
  bool nearly_diagonal;
};

// `count` is the number of pixels that came before.
Answer pattern_at(DWORD pattern, Range count) {
  const DWORD repeat = pattern & 0xFFFF;
  if (repeat == 0) return {};
  if (count.width() > 0) return {true, true};
  const bool on = pattern >> (16 + static_cast<DWORD>(count.low) / repeat % 16) & 1;
  return {on, !on};
}

// A line too short to have a direction may light any pixel beside it, with any values.
void cover_speck(const State& state, const Vector& place, const FragmentSink& sink) {
  const auto [left, right] =
      pixels_within(widen(place[0], 1.5), state.viewport.X, state.viewport.Width);
  const auto [top, bottom] =
      pixels_within(widen(place[1], 1.5), state.viewport.Y, state.viewport.Height);
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) sink(unknown_fragment(x, y));
  }
}

}  // namespace

void snap(Shape& shape) {
  shape.snapped =
      !shape.clipped && std::ranges::none_of(shape.vertices, [](const ShadedVertex& vertex) {
        return is_near_a_tie(vertex.position[0]) || is_near_a_tie(vertex.position[1]);
      });
  if (!shape.snapped) return;
  for (ShadedVertex& vertex : shape.vertices) {
    for (const std::size_t axis : {0u, 1u}) {
      vertex.position[axis] = snapped(vertex.position[axis]);
    }
  }
}

Shape square_around(const ShadedVertex& center) {
  Shape point{{center}};
  snap(point);
  const double half = center.point_size / 2;
  const bool half_is_known = !is_near_a_tie(half);
  const double side = 2 * (half_is_known ? snapped(half) : half);
  Shape square{.vertices = {}, .snapped = point.snapped && half_is_known};
  for (const Vector& corner : kSquareCorners) {
    ShadedVertex& added = square.vertices.emplace_back(point.vertices[0]);
    added.position = added.position + (corner - Vector(0.5, 0.5)) * side;
  }
  return square;
}

Range area_of(const Shape& polygon) {
  double area = 0;
  double perimeter = 0;
  for (std::size_t i = 0; i < polygon.vertices.size(); ++i) {
    const Vector& from = polygon.vertices[i].position;
    const Vector& to = polygon.vertices[(i + 1) % polygon.vertices.size()].position;
    area += signed_area(polygon.vertices[0].position, from, to);
    perimeter += distance_on_screen(from, to);
  }
  return widen(area, polygon.snapped ? 0 : 2 * kEdgeMargin * (perimeter + kEdgeMargin));
}

void cover_polygon(const State& state, const Shape& polygon, const FragmentSink& sink) {
  const Range area = area_of(polygon);
  if (area.low + area.high == 0) return;
  const double orientation = area.low + area.high > 0 ? 1 : -1;
  Range xs = kEmpty;
  Range ys = kEmpty;
  for (const ShadedVertex& vertex : polygon.vertices) {
    xs = hull(xs, widen(vertex.position[0], kEdgeMargin));
    ys = hull(ys, widen(vertex.position[1], kEdgeMargin));
  }
  const auto [left, right] = pixels_within(xs, state.viewport.X, state.viewport.Width);
  const auto [top, bottom] = pixels_within(ys, state.viewport.Y, state.viewport.Height);
  const Interpolator interpolator(state, largest_triangle(polygon.vertices), polygon.clipped);
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      const Vector pixel(x, y);
      const Answer covered = covers(polygon, orientation, pixel);
      if (!covered.may_pass) continue;
      Fragment fragment =
          polygon.snapped
              ? interpolator.at(x, y, kSnappedSlack, 0)
              : interpolator.at(x, y, kUnsnappedSlack, 2 * kEdgeMargin / clearance(polygon, pixel));
      fragment.certain &= !covered.may_fail;
      sink(fragment);
    }
  }
}

void cover_line(const State& state, const Shape& line, bool last_pixel, const FragmentSink& sink) {
  const Course course(line);
  if (course.end - course.start < 1 / kSubpixels)
    return cover_speck(state, line.vertices[0].position, sink);
  // A third vertex beside the first makes the values vary along the major axis only.
  ShadedVertex beside = line.vertices[0];
  beside.position[1 - course.major] += 1;
  const Interpolator interpolator(state, {line.vertices[0], line.vertices[1], beside},
                                  line.clipped);
  const bool axis_unknown = !line.snapped && course.nearly_diagonal;
  const double reach = 0.5 + (line.snapped ? kSnappedSlack : axis_unknown ? 1 : 2 * kEdgeMargin);
  const double slope_error = line.snapped ? 0 : kInfinite;

  Range count = line.snapped ? Range(0) : Range(0, 1);
  for (int step = static_cast<int>(std::floor(course.start)) - 1; step <= course.end + 2; ++step) {
    const Answer begun = compare(D3DCMP_GREATER, course.exit_at(step, line.snapped), course.start);
    const Answer before_end = compare(
        D3DCMP_LESS, course.exit_at(last_pixel ? step - 1 : step, line.snapped), course.end);
    if (!begun.may_pass || !before_end.may_pass) continue;
    const Answer on = pattern_at(state[D3DRS_LINEPATTERN], count);
    count = count + Range(begun.may_fail ? 0 : 1, 1);
    if (!on.may_pass) continue;

    const auto first = static_cast<int>(std::ceil(course.minor_at(step) - reach));
    const auto last = static_cast<int>(std::floor(course.minor_at(step) + reach));
    // Past an end, values may be extrapolated or held.
    const double overshoot = std::max({course.start - step, step - course.end, 0.0});
    const double slack = overshoot + (line.snapped   ? kSnappedSlack
                                      : axis_unknown ? 2
                                                     : kUnsnappedSlack);
    for (int minor = first; minor <= last; ++minor) {
      const int x = course.major == 0 ? step * course.sign : minor;
      const int y = course.major == 0 ? minor : step * course.sign;
      if (!in_viewport(state.viewport, x, y)) continue;
      Fragment fragment = interpolator.at(x, y, slack, slope_error);
      fragment.certain &= line.certain && first == last && !begun.may_fail &&
                          !before_end.may_fail && !on.may_fail && (!line.clipped || overshoot == 0);
      sink(fragment);
    }
  }
}

}  // namespace rast8::test::oracle
