#include "engine/setup/expansion.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "engine/setup/clipper.h"

namespace rast8::engine {
namespace {

float word_to_float(std::int32_t word) { return std::bit_cast<float>(word); }
std::int32_t float_to_word(float value) { return std::bit_cast<std::int32_t>(value); }

class Expander {
 public:
  Expander(Piece& piece, VertexBatch& batch, Corners& out)
      : piece_(piece),
        draw_(*piece.draw),
        states_(draw_.pipeline().states),
        varyings_(draw_.pipeline().varyings),
        batch_(batch),
        out_(out),
        clipper_(draw_, batch),
        next_vertex_(static_cast<Vertex>((batch.words->size() - batch.base) / batch.stride)) {}

  void add(const std::array<std::uint32_t, 3>& corners, std::uint32_t origin) {
    origin_ = origin;
    provoking_ = corners[0];
    if (draw_.topology == Topology::kPointList) {
      add_point(corners[0]);
    } else if (draw_.topology < Topology::kTriangleList) {
      const bool ends = draw_.topology == Topology::kLineList ||
                        piece_.first + origin + 1 == draw_.primitive_count;
      add_line({corners[0], corners[1]}, ends && states_.raster.last_pixel);
    } else if (states_.raster.fill == FillMode::kSolid) {
      add_triangle(corners);
    } else if (is_visible(corners) && !is_culled(corners)) {
      for (std::size_t i = 0; i < 3; ++i) {
        if (states_.raster.fill == FillMode::kPoint) {
          add_point(corners[i]);
        } else {
          add_line({corners[i], corners[(i + 1) % 3]}, false);
        }
      }
    }
  }

 private:
  using Vertex = std::uint32_t;
  using Outline = std::array<Vertex, kMaxPolygonVertices>;

  std::int32_t* words(Vertex vertex) const { return batch_.vertex(vertex); }

  // Pointers to words do not survive this.
  Vertex copy(Vertex original) {
    std::int32_t* to = batch_.words->extend(batch_.stride);
    const std::int32_t* from = words(original);
    for (std::size_t i = 0; i < batch_.stride; i += 4) std::memcpy(to + i, from + i, 16);
    return next_vertex_++;
  }

  void emit(Vertex a, Vertex b, Vertex c, std::uint32_t flags = 0) {
    const std::size_t index = out_.size();
    out_.resize(index + 1);
    out_.vertices[0][index] = a;
    out_.vertices[1][index] = b;
    out_.vertices[2][index] = c;
    out_.origins[index] = origin_ | flags;
  }

  std::int32_t any_outcode(std::span<const Vertex> corners) const {
    std::int32_t code = 0;
    for (const Vertex corner : corners) code |= batch_.outcodes[corner];
    return code;
  }

  bool is_visible(std::span<const Vertex> corners) {
    // Points and lines reach past their vertices, so those beside the view may yet be seen.
    std::int32_t shared = kOutsideView & ~kBesideView;
    for (const Vertex corner : corners) shared &= batch_.outcodes[corner];
    const bool invalid = (any_outcode(corners) & kInvalidVertex) != 0;
    piece_.fate.invalid |= invalid;
    return !invalid && shared == 0;
  }

  // By the volume that it spans with the eye, which holds even if it reaches behind the eye.
  bool is_culled(const std::array<Vertex, 3>& corners) {
    if (states_.raster.cull == CullMode::kNone) return false;
    double volume = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const auto at = [&](std::size_t axis, std::size_t step) -> double {
        return batch_.homogeneous[axis][corners[(i + step) % 3]];
      };
      volume += at(3, 0) * (at(0, 1) * at(1, 2) - at(0, 2) * at(1, 1));
    }
    if (!draw_.pipeline().layout.pretransformed) volume = -volume;  // Clip space has y up.
    const bool culled = states_.raster.cull == CullMode::kClockwise ? volume > 0 : volume <= 0;
    piece_.fate.culled |= culled;
    return culled;
  }

  void take_flat_colors(Vertex vertex) const {
    if (!states_.raster.flat_shading) return;
    std::int32_t* to = words(vertex);
    const std::int32_t* from = words(provoking_);
    if (const std::size_t word = varyings_.diffuse; word != kNotCarried) {
      std::copy_n(from + word, 2, to + word);
    }
    if (const std::size_t word = varyings_.specular; word != kNotCarried) {
      to[word] = from[word];
      to[word + 1] = (from[word + 1] & 0xFFFF) | (to[word + 1] & ~0xFFFF);  // Fog stays smooth.
    }
  }

  // Copies of the corners, with WRAPn applied.
  void wrap(std::span<Vertex> corners) {
    for (Vertex& corner : corners) corner = copy(corner);
    for (const CoordinateSet& set : varyings_.sets()) {
      for (std::size_t axis = 0; axis < set.dimensions; ++axis) {
        if ((set.wrap >> axis & 1) == 0) continue;
        const std::size_t word = set.word + axis;
        float largest = word_to_float(words(corners[0])[word]);
        for (const Vertex corner : corners)
          largest = std::max(largest, word_to_float(words(corner)[word]));
        for (const Vertex corner : corners) {
          const float value = word_to_float(words(corner)[word]);
          if (largest - value > 0.5F) words(corner)[word] = float_to_word(value + 1);
        }
      }
    }
  }

  void interpolate(std::span<const Vertex> corners, const ClipVertex& place,
                   std::int32_t* out) const {
    // From the first corner, so that a value that all share comes out exactly.
    const auto mix = [&](std::size_t word, auto decode) {
      const double first = decode(words(corners[0])[word]);
      double sum = first;
      for (std::size_t i = 1; i < corners.size(); ++i) {
        sum += place.weights[i] * (decode(words(corners[i])[word]) - first);
      }
      return sum;
    };
    const std::size_t color_end = varyings_.first_float;
    for (std::size_t word = kPositionWords; word < color_end; ++word) {
      const long low = std::lrint(mix(word, [](std::int32_t pair) { return pair & 0xFFFF; }));
      const long high = std::lrint(mix(word, [](std::int32_t pair) { return pair >> 16; }));
      out[word] = static_cast<std::int32_t>(low | high << 16);
    }
    for (std::size_t word = color_end; word < batch_.stride; ++word) {
      out[word] = float_to_word(static_cast<float>(mix(word, word_to_float)));
    }
  }

  // The vertices of what can be seen of a line or a triangle. Returns how many.
  std::size_t outline(std::span<const Vertex> corners, Outline& out) {
    std::array<Vertex, 3> storage{};
    const std::span<Vertex> shaded(storage.data(), corners.size());
    std::ranges::copy(corners, shaded.begin());
    if (varyings_.wraps) wrap(shaded);

    std::size_t count = 0;
    if ((any_outcode(corners) & kNeedsClipping) == 0) {
      for (const Vertex corner : shaded) out[count++] = corner;
    } else {
      for (const ClipVertex& place : clipper_.clip(corners)) {
        if (place.corner >= 0) {
          out[count++] = shaded[static_cast<std::size_t>(place.corner)];
          continue;
        }
        const Vertex made = out[count++] = copy(shaded[0]);
        clipper_.project(place, words(made));
        interpolate(shaded, place, words(made));
      }
    }
    // What is drawn starts at out[0], so that is where flat shading will look.
    if (count > 0 && out[0] != provoking_ && states_.raster.flat_shading) {
      out[0] = copy(out[0]);
      take_flat_colors(out[0]);
    }
    return count;
  }

  void add_triangle(const std::array<Vertex, 3>& corners) {
    Outline polygon;
    const std::size_t count = outline(corners, polygon);
    for (std::size_t i = 2; i < count; ++i) emit(polygon[0], polygon[i - 1], polygon[i]);
  }

  void add_line(const std::array<Vertex, 2>& corners, bool last_pixel) {
    Outline ends;
    if (!is_visible(corners) || outline(corners, ends) != 2) return;
    const std::int32_t across = std::abs(words(ends[1])[kWordX] - words(ends[0])[kWordX]);
    const std::int32_t down = std::abs(words(ends[1])[kWordY] - words(ends[0])[kWordY]);
    if (across == 0 && down == 0) {
      if (!last_pixel) return;
      ends[1] = copy(ends[1]);
      ++words(ends[1])[kWordX];  // A line needs a direction.
    }
    const Vertex aside = copy(ends[0]);
    words(aside)[across >= down ? kWordY : kWordX] += kSubpixels;
    emit(ends[0], ends[1], aside, last_pixel ? Origin::kLastPixel : 0);
  }

  void add_point(Vertex center) {
    if (!is_visible({&center, 1}) || (batch_.outcodes[center] & kOffGuardBand) != 0) return;
    const float size = word_to_float(words(center)[varyings_.point_size]);
    const auto reach = static_cast<std::int32_t>(std::lrint(size * (kSubpixels / 2.0F)));
    const Vertex first = next_vertex_;
    for (int corner = 0; corner < 4; ++corner) {
      const int right = corner & 1;
      const int lower = corner >> 1;
      const Vertex made = copy(center);
      std::int32_t* out = words(made);
      out[kWordX] += right ? reach : -reach;
      out[kWordY] += lower ? reach : -reach;
      if (center != provoking_) take_flat_colors(made);
      if (!states_.points.sprites) continue;
      for (const CoordinateSet& set : varyings_.sets()) {
        out[set.word] = float_to_word(static_cast<float>(right));
        out[set.word + 1] = float_to_word(static_cast<float>(lower));
        if (set.dimensions == 3) out[set.word + 2] = 0;
        if (set.projected) out[set.word + set.dimensions] = float_to_word(1);
      }
    }
    emit(first, first + 1, first + 2);
    emit(first + 3, first + 2, first + 1);
  }

  Piece& piece_;
  const Draw& draw_;
  const RenderStates& states_;
  const Varyings& varyings_;
  VertexBatch& batch_;
  Corners& out_;
  Clipper clipper_;
  Vertex next_vertex_;
  // Of the primitive in hand:
  std::uint32_t origin_ = 0;
  Vertex provoking_ = 0;
};

}  // namespace

void expand(Piece& piece, const Corners& corners, VertexBatch& batch, Corners& out) {
  out.resize(0);
  Expander expander(piece, batch, out);
  const auto& [a, b, c] = corners.vertices;
  for (std::size_t i = 0; i < corners.size(); ++i)
    expander.add({a[i], b[i], c[i]}, corners.origins[i]);
}

}  // namespace rast8::engine
