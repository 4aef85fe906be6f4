// Values that may be key-framed over time.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace rast8::scene {

// Where a time falls among keys: `weight` of the way from key `index` to the next.
struct KeyPosition {
  std::size_t index = 0;
  float weight = 0;
};

// The times of a track's keys, in seconds and in order. A constant has none.
struct KeyTimes {
  std::vector<double> seconds;
  bool loop = false;  // Repeats from the first key to the last; otherwise the ends hold.

  KeyPosition locate(double time) const;
};

template <std::size_t N>
std::array<float, N> interpolate(std::array<float, N> from, const std::array<float, N>& to,
                                 float weight) {
  for (std::size_t i = 0; i < N; ++i) from[i] += (to[i] - from[i]) * weight;
  return from;
}

// N numbers, interpolated linearly between keys.
template <std::size_t N>
struct Track {
  using Value = std::array<float, N>;

  KeyTimes times;
  std::vector<Value> values{Value{}};  // One for each key, or the constant.

  static Track constant(const Value& value) { return {{}, {value}}; }

  Value at(double time) const {
    const auto [index, weight] = times.locate(time);
    return weight == 0 ? values[index] : interpolate(values[index], values[index + 1], weight);
  }
};

struct Scalar : Track<1> {
  Scalar(float value = 0) : Track<1>(constant({value})) {}
  Scalar(const Track<1>& track) : Track<1>(track) {}
  float at(double time) const { return Track<1>::at(time)[0]; }
};

using Vector3 = std::array<float, 3>;

}  // namespace rast8::scene
