// A pixel's place in a picture, from the top left corner.
#pragma once

namespace rast8::debug {

struct Pixel {
  int x = 0;
  int y = 0;
  bool operator==(const Pixel&) const = default;
};

}  // namespace rast8::debug
