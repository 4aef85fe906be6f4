// Where the picture lies on the canvas, and how large its pixels are.
#pragma once

#include <optional>

#include "app/debug/pixel.h"
#include "app/scene/scene.h"

namespace rast8::viewer {

// In the screen's pixels, from the canvas's top left corner.
struct Point {
  float x = 0;
  float y = 0;
};

// An enlarged picture always has a whole scale and origin, so that all its pixels are one size.
class Magnifier {
 public:
  static constexpr float kMaxScale = 128;

  void set_sizes(scene::Size canvas, scene::Size picture);

  float scale() const { return scale_.value_or(fitting_scale()); }
  Point origin() const;  // Of the picture's top left corner.
  bool magnified() const { return scale_.has_value(); }
  Point middle() const;  // Of the canvas.

  Point corner_of(debug::Pixel pixel) const;
  std::optional<debug::Pixel> pixel_at(Point point) const;

  // Doubles the scale `steps` times, or halves it down to a fit. What is at `anchor` stays there.
  void magnify(int steps, Point anchor);
  void drag(Point offset);
  void centre_on(debug::Pixel pixel);
  void fit() { scale_.reset(); }

 private:
  float fitting_scale() const;

  Point canvas_{1, 1};
  Point picture_{1, 1};
  std::optional<float> scale_;  // None: the whole picture, centred.
  Point centre_;                // The place in the picture that is in the middle of the canvas.
};

}  // namespace rast8::viewer
