// A tile's triangles, set up for coverage and interpolation.
//
// Set-up happens here and not with the vertices, so that only vertices and 16-byte triangles travel
// between threads, and what the pixel loops read is already in the cache.
#pragma once

#include "engine/raster/span.h"
#include "engine/record/chunk.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// One vector of triangles, for the rasterizer. Coordinates are the tile's.
struct Coverage {
  using Values = std::array<std::int32_t, kLanes>;

  // Pixel (x, y) is inside if at_origin + x * per_x + y * per_y is not negative.
  struct Edge {
    Values at_origin, per_x, per_y;
  };

  alignas(64) std::array<Edge, 3> edges;
  Values left, top, right, bottom;  // Inclusive.
};

// Each value at a pixel is one fixed expression of these and of the pixel's offset from the first
// vertex, never a sum of steps, so it cannot depend on the tile, the span or the vector width.
struct TriangleSetups {
  static constexpr std::size_t kCapacity = 1024;
  // The padding keeps the arrays from sharing cache sets.
  template <class Value>
  using Values = std::array<Value, kCapacity + 48>;

  struct Slopes {
    Values<float> per_x, per_y;
  };

  alignas(64) Values<float> origin_x;  // From the first vertex to the tile's corner.
  Values<float> origin_y;
  Values<float> first_z, first_rhw;
  Slopes z, rhw;
  Slopes second, third;  // Of that vertex's barycentric weight, times its rhw.
  Values<std::array<const std::int32_t*, 3>> vertices;
  Values<Origin> origins;
  std::size_t size = 0;

  // Sets up `triangles`, at most a vector of them, from `size` on. Returns those that may cover a
  // pixel of `area`, the tile's part of the target.
  LaneBits add(std::span<const Triangle> triangles, const std::int32_t* vertex_words,
               const Rect& area, Coverage& coverage);
};

// The pixels of a span, within its triangle.
class SpanPixels {
 public:
  HWY_INLINE SpanPixels(const TriangleSetups& setups, std::size_t triangle, std::size_t position)
      : setups_(setups),
        triangle_(triangle),
        x_(pixel_x<float>(position) + setups.origin_x[triangle]),
        y_(pixel_y<float>(position) + setups.origin_y[triangle]) {}

  HWY_INLINE Floats z() const { return change(setups_.z) + setups_.first_z[triangle_]; }
  HWY_INLINE Floats w() const {
    return 1.0F / (change(setups_.rhw) + setups_.first_rhw[triangle_]);
  }

  // From the first vertex to each pixel.
  HWY_INLINE Floats change(const TriangleSetups::Slopes& slopes) const {
    return x_ * slopes.per_x[triangle_] + y_ * slopes.per_y[triangle_];
  }

 private:
  const TriangleSetups& setups_;
  std::size_t triangle_;
  Floats x_;
  Floats y_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
