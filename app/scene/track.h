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

// N numbers, interpolated linearly between keys.
template <std::size_t N>
struct Track {
  using Value = std::array<float, N>;

  KeyTimes times;
  std::vector<Value> values{Value{}};  // One for each key, or the constant.

  static Track constant(const Value& value) { return {{}, {value}}; }

  Value at(double time) const {
    const auto [index, weight] = times.locate(time);
    Value value = values[index];
    if (weight == 0) return value;
    for (std::size_t i = 0; i < N; ++i) value[i] += (values[index + 1][i] - value[i]) * weight;
    return value;
  }
};

struct Scalar : Track<1> {
  Scalar(float value = 0) : Track<1>(constant({value})) {}
  Scalar(const Track<1>& track) : Track<1>(track) {}
  float at(double time) const { return Track<1>::at(time)[0]; }
};

using Vector3 = std::array<float, 3>;

}  // namespace rast8::scene
