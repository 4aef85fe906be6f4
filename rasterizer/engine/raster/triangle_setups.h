// A tile's triangles, set up for coverage and interpolation.
//
// Set-up happens here and not with the vertices, so that only vertices and 16-byte triangles travel
// between threads, and what the pixel loops read is already in the cache.
#pragma once

#include "engine/raster/span.h"
#include "engine/record/chunk.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

// One vector of triangles, for the rasterizer.
struct Coverage {
  using Values = std::array<std::int32_t, kLanes>;

  // A pixel is inside where the function is not negative.
  struct Edge {
    Values at_first_span;  // At its first pixel.
    Values per_x, per_y;
    Values per_column, per_row;  // Of spans.
  };

  alignas(64) std::array<Edge, 3> edges;
  // The spans that its bounds touch.
  Values first_span, more_columns, more_rows;
};

using TriangleVertices = std::array<const std::int32_t*, 3>;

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
  std::array<Values<std::uint32_t>, 3> vertex_offsets;
  Values<const std::int32_t*> vertex_words;
  Values<std::uint32_t> origin_bits;
  std::size_t size = 0;

  HWY_INLINE TriangleVertices vertices(std::size_t triangle) const {
    const std::int32_t* words = vertex_words[triangle];
    return {words + vertex_offsets[0][triangle], words + vertex_offsets[1][triangle],
            words + vertex_offsets[2][triangle]};
  }
  HWY_INLINE bool is_affine(std::size_t triangle) const {
    return rhw.per_x[triangle] == 0 && rhw.per_y[triangle] == 0;
  }
  HWY_INLINE Origin origin(std::size_t triangle) const { return {origin_bits[triangle]}; }

  // Sets up `triangles`, at most a vector of them, from `size` on. Returns those that may cover a
  // pixel of `area`, the tile's part of the target.
  LaneBits add(const std::span<const Triangle>& triangles, const std::int32_t* words,
               const Rect& area, Coverage& coverage);
};

// From a triangle's first vertex to each pixel of a span.
struct PixelOffsets {
  Floats x, y;
};

// One triangle's set-up, in every lane. The compiler drops what its user does not ask for.
class TrianglePlanes {
 public:
  struct Plane {
    HWY_INLINE Plane(const TriangleSetups::Slopes& slopes, std::size_t triangle)
        : per_x(splat(slopes.per_x[triangle])), per_y(splat(slopes.per_y[triangle])) {}

    HWY_INLINE Floats change(const PixelOffsets& by) const { return by.x * per_x + by.y * per_y; }

    Floats per_x, per_y;
  };

  HWY_INLINE TrianglePlanes(const TriangleSetups& setups, std::size_t triangle)
      : second(setups.second, triangle),
        third(setups.third, triangle),
        origin_{splat(setups.origin_x[triangle]),
                load(kQuadRow<float>.y.data()) + setups.origin_y[triangle]},
        z_(setups.z, triangle),
        rhw_(setups.rhw, triangle),
        first_z_(splat(setups.first_z[triangle])),
        first_rhw_(splat(setups.first_rhw[triangle])) {}

  // These sums are exact, so their order does not matter.
  HWY_INLINE PixelOffsets offsets(std::size_t position) const {
    return {pixel_x<float>(position) + origin_.x, quad_top<float>(position) + origin_.y};
  }
  HWY_INLINE Floats z(const PixelOffsets& pixels) const { return z_.change(pixels) + first_z_; }
  HWY_INLINE Floats w(const PixelOffsets& pixels) const {
    return 1.0F / (rhw_.change(pixels) + first_rhw_);
  }

  // All that w() gives, if the triangle is affine.
  HWY_INLINE Floats first_w() const { return 1.0F / first_rhw_; }

  Plane second, third;

 private:
  PixelOffsets origin_;
  Plane z_, rhw_;
  Floats first_z_, first_rhw_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
