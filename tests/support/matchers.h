// GoogleTest matchers for colours and for which pixels were drawn.
#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "tests/support/canvas.h"

namespace rast8::test {

// The largest difference in any channel, alpha included.
inline int color_distance(D3DCOLOR a, D3DCOLOR b) {
  int distance = 0;
  for (const int shift : {0, 8, 16, 24}) {
    const int difference = static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255);
    distance = std::max(distance, std::abs(difference));
  }
  return distance;
}

inline std::string to_hex(D3DCOLOR color) {
  return (testing::Message() << "0x" << std::hex << std::uppercase << color).GetString();
}

MATCHER_P2(IsWithin, color, tolerance,
           "is within " + std::to_string(tolerance) + " of " + to_hex(color)) {
  *result_listener << "which is " << to_hex(arg);
  return color_distance(arg, color) <= tolerance;
}

inline auto IsNear(D3DCOLOR color, int tolerance) { return IsWithin(color, tolerance); }
inline auto IsColor(D3DCOLOR color) { return IsNear(color, 0); }

// A picture as a string for each row: '.' for 0; 'R', 'G' or 'B' for a pure colour; else '#'.
inline std::vector<std::string> sketch(const Picture& picture) {
  std::vector<std::string> rows;
  for (int y = 0; y < picture.height; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < picture.width; ++x) {
      switch (picture.at(x, y)) {
        case 0: row += '.'; break;
        case 0xFFFF0000: row += 'R'; break;
        case 0xFF00FF00: row += 'G'; break;
        case 0xFF0000FF: row += 'B'; break;
        default: row += '#';
      }
    }
  }
  return rows;
}

// Expects `commands` to draw `rows` on a target of that size.
inline testing::AssertionResult draws(const std::vector<Command>& commands,
                                      const std::vector<std::string>& rows) {
  const Target target{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  const std::vector<std::string> actual = sketch(render(commands, target));
  if (actual == rows) return testing::AssertionSuccess();
  auto failure = testing::AssertionFailure() << "expected, and drawn:";
  for (std::size_t y = 0; y < rows.size(); ++y) failure << "\n  " << rows[y] << "   " << actual[y];
  return failure;
}

}  // namespace rast8::test
