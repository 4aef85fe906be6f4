// Small value types shared by the whole engine.
#pragma once

#include <algorithm>
#include <array>

namespace rast8::engine {

struct Vector3 {
  float x = 0, y = 0, z = 0;
};

using Vector4 = std::array<float, 4>;

// Laid out as D3DMATRIX. Vectors are rows, so translation is in the last row.
struct Matrix {
  std::array<Vector4, 4> rows = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
};

// Whether a projection gives any w but 1.
inline bool has_perspective(const Matrix& m) {
  return m.rows[0][3] != 0 || m.rows[1][3] != 0 || m.rows[2][3] != 0 || m.rows[3][3] != 1;
}

// Pixels from (left, top) up to but not including (right, bottom).
struct Rect {
  int left = 0, top = 0, right = 0, bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool empty() const { return left >= right || top >= bottom; }
  bool contains(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
  Rect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
  bool operator==(const Rect&) const = default;
};

inline Rect intersect(const Rect& a, const Rect& b) {
  return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
          std::min(a.bottom, b.bottom)};
}

// The smallest rectangle that holds both.
inline Rect enclose(const Rect& a, const Rect& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
          std::max(a.bottom, b.bottom)};
}

}  // namespace rast8::engine
