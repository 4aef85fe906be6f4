// Seeded random values that are the same with every standard library.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace rast8::test {

// Compilers differ in the order in which they evaluate operands and arguments, so draw at most one
// value in an expression, or use a braced list, which runs from left to right.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // SplitMix64.
  std::uint32_t bits() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return static_cast<std::uint32_t>(mixed >> 32);
  }

  // Both ends are included.
  int integer(int low, int high) {
    return low + static_cast<int>(bits() % static_cast<std::uint32_t>(high - low + 1));
  }

  float real(float low, float high) {
    return low + (high - low) * (static_cast<float>(bits() >> 8) * 0x1p-24f);
  }

  bool one_in(int count) { return integer(1, count) == 1; }

  template <class Choice>
  Choice pick(std::initializer_list<Choice> choices) {
    return choices.begin()[bits() % choices.size()];
  }

 private:
  std::uint64_t state_;
};

}  // namespace rast8::test
