// A part of an image. Flat images have one slice.
#pragma once

#include <d3d8.h>

#include <algorithm>

#include "engine/texture.h"

namespace rast8::d3d8 {

struct Box {
  engine::Rect rect;
  int front = 0;
  int back = 1;

  bool empty() const { return rect.empty() || front >= back; }
  bool operator==(const Box&) const = default;
};

inline engine::Rect to_rect(const RECT& rect) {
  return {static_cast<int>(rect.left), static_cast<int>(rect.top), static_cast<int>(rect.right),
          static_cast<int>(rect.bottom)};
}

inline Box to_box(const RECT& rect) { return {to_rect(rect)}; }

// A value too large for an int turns negative, which is as far outside the image.
inline Box to_box(const D3DBOX& box) {
  const auto side = [](UINT value) { return static_cast<int>(value); };
  return {{side(box.Left), side(box.Top), side(box.Right), side(box.Bottom)},
          side(box.Front),
          side(box.Back)};
}

inline Box whole(const engine::Image& image) { return {image.bounds(), 0, image.depth}; }

// The program's RECT or D3DBOX, where null means all of `image`.
template <class Area>
Box box_or_whole(const Area* area, const engine::Image& image) {
  return area ? to_box(*area) : whole(image);
}

inline Box intersect(const Box& a, const Box& b) {
  return {intersect(a.rect, b.rect), std::max(a.front, b.front), std::min(a.back, b.back)};
}

inline Box enclose(const Box& a, const Box& b) {
  return {enclose(a.rect, b.rect), std::min(a.front, b.front), std::max(a.back, b.back)};
}

inline bool lies_in(const Box& box, const engine::Image& image) {
  return !box.empty() && intersect(box, whole(image)) == box;
}

// The smallest box of whole DXT blocks, or of pixels, that has all of `box` that lies in `image`.
inline Box covering_blocks(const Box& box, const engine::Image& image) {
  Box inside = intersect(box, whole(image));
  if (inside.empty()) return {};
  const int mask = format_info(image.pixels.format).block_side - 1;
  const engine::Rect& rect = inside.rect;
  inside.rect = {rect.left & ~mask, rect.top & ~mask, (rect.right + mask) & ~mask,
                 (rect.bottom + mask) & ~mask};
  return intersect(inside, whole(image));
}

}  // namespace rast8::d3d8
