// Reads the attributes of a vector of vertices from their streams, in any layout.
#pragma once

#include <algorithm>

#include "engine/record/draw.h"
#include "engine/vertex/vectors.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

template <int kIndex>
HWY_INLINE Ints byte_of(Ints word) {
  return shift_right_unsigned<8 * kIndex>(word) & 0xFF;
}

// Red, green, blue and alpha, from 0 to 1.
HWY_INLINE Float4 to_unit_color(Ints argb) {
  const Float4 bytes = {to_floats(byte_of<2>(argb)), to_floats(byte_of<1>(argb)),
                        to_floats(byte_of<0>(argb)), to_floats(byte_of<3>(argb))};
  return bytes * splat(1.0F / 255);
}

// Asks for the positions of a vector of vertices, and so for most else that they hold.
HWY_INLINE void prefetch_positions(const Draw& draw, const std::uint32_t* sources) {
  const StreamData& stream =
      draw.input.streams[draw.pipeline().layout[Attribute::kPosition].stream];
  for (std::size_t lane = 0; lane < kLanes; lane += 2) {
    const std::size_t vertex = std::min(sources[lane], draw.input.vertex_limit - 1);
    hwy::Prefetch(stream.first_vertex + vertex * stream.stride);
  }
}

class VertexFetcher {
 public:
  // A vertex that does not exist reads as the last that does.
  HWY_INLINE VertexFetcher(const Draw& draw, const std::uint32_t* sources)
      : layout_(draw.pipeline().layout),
        streams_(draw.input.streams),
        vertices_(hn::BitCast(
            kInt, hn::Min(hn::LoadU(kUint, sources), hn::Set(kUint, draw.input.vertex_limit - 1)))),
        exists_(vertices_ == load(sources)) {}

  HWY_INLINE Mask exists() const { return exists_; }
  HWY_INLINE ElementType type(Attribute attribute) const { return layout_[attribute].type; }

  // The 16 bytes at a present attribute.
  HWY_INLINE Four<Ints> words(Attribute attribute) const {
    const Element& element = layout_[attribute];
    const StreamData& stream = streams_[element.stream];
    const Spilled offsets(vertices_ * splat(stream.stride));
    return load_records(stream.first_vertex + element.offset, offsets.lanes.data());
  }

  // Missing components are those of (0, 0, 0, 1).
  HWY_INLINE Float4 values(Attribute attribute) const {
    const ElementType kind = type(attribute);
    Float4 v = splat(Vector4{0, 0, 0, 1});
    if (kind == ElementType::kAbsent) return v;
    const Four<Ints> raw = words(attribute);
    if (kind > ElementType::kFloat4) return from_integers(kind, raw.x, raw.y);
    v.x = as_floats(raw.x);
    if (kind >= ElementType::kFloat2) v.y = as_floats(raw.y);
    if (kind >= ElementType::kFloat3) v.z = as_floats(raw.z);
    if (kind >= ElementType::kFloat4) v.w = as_floats(raw.w);
    return v;
  }

 private:
  static HWY_INLINE Floats low_short(Ints word) { return high_short(hn::ShiftLeft<16>(word)); }
  static HWY_INLINE Floats high_short(Ints word) { return to_floats(hn::ShiftRight<16>(word)); }

  static HWY_INLINE Float4 from_integers(ElementType kind, Ints first, Ints second) {
    switch (kind) {
      case ElementType::kColor: return to_unit_color(first);
      case ElementType::kUbyte4:
        return {to_floats(byte_of<0>(first)), to_floats(byte_of<1>(first)),
                to_floats(byte_of<2>(first)), to_floats(byte_of<3>(first))};
      case ElementType::kShort2:
        return {low_short(first), high_short(first), splat(0.0F), splat(1.0F)};
      default: return {low_short(first), high_short(first), low_short(second), high_short(second)};
    }
  }

  const VertexLayout& layout_;
  const StreamData* streams_;
  Ints vertices_;
  Mask exists_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
