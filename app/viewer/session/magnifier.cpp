// Maps between the canvas and the picture.
#include "app/viewer/session/magnifier.h"

#include <algorithm>
#include <cmath>

namespace rast8::viewer {

void Magnifier::set_sizes(scene::Size canvas, scene::Size picture) {
  canvas_ = {static_cast<float>(canvas.width), static_cast<float>(canvas.height)};
  picture_ = {static_cast<float>(picture.width), static_cast<float>(picture.height)};
  drag({});
}

float Magnifier::fitting_scale() const {
  const float scale = std::min(canvas_.x / picture_.x, canvas_.y / picture_.y);
  return scale < 1 ? scale : std::min(std::floor(scale), kMaxScale);
}

Point Magnifier::middle() const { return {canvas_.x / 2, canvas_.y / 2}; }

Point Magnifier::origin() const {
  const Point centre = magnified() ? centre_ : Point{picture_.x / 2, picture_.y / 2};
  return {std::floor(middle().x - centre.x * scale()), std::floor(middle().y - centre.y * scale())};
}

Point Magnifier::corner_of(debug::Pixel pixel) const {
  return {origin().x + static_cast<float>(pixel.x) * scale(),
          origin().y + static_cast<float>(pixel.y) * scale()};
}

std::optional<debug::Pixel> Magnifier::pixel_at(Point point) const {
  const float x = (point.x - origin().x) / scale();
  const float y = (point.y - origin().y) / scale();
  if (x < 0 || y < 0 || x >= picture_.x || y >= picture_.y) return std::nullopt;
  return debug::Pixel{static_cast<int>(x), static_cast<int>(y)};
}

void Magnifier::magnify(int steps, Point anchor) {
  const float wanted = std::min(std::ldexp(scale(), steps), kMaxScale);
  const float next = wanted < 1 ? wanted : std::floor(wanted);
  if (next <= fitting_scale()) return fit();

  // The middle of the screen pixel under the pointer, so that rounding cannot pick its neighbour.
  anchor = {anchor.x + 0.5F, anchor.y + 0.5F};
  centre_ = {(anchor.x - origin().x) / scale() + (middle().x - anchor.x) / next,
             (anchor.y - origin().y) / scale() + (middle().y - anchor.y) / next};
  scale_ = next;
  drag({});
}

// Some of the picture always stays in the middle of the canvas, so that it cannot be lost.
void Magnifier::drag(Point offset) {
  centre_ = {std::clamp(centre_.x - offset.x / scale(), 0.0F, picture_.x),
             std::clamp(centre_.y - offset.y / scale(), 0.0F, picture_.y)};
}

void Magnifier::centre_on(debug::Pixel pixel) {
  centre_ = {static_cast<float>(pixel.x) + 0.5F, static_cast<float>(pixel.y) + 0.5F};
}

}  // namespace rast8::viewer
