#include "engine/setup/assembly.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {
namespace {

HWY_INLINE Ints load_indices(const DrawInput& input, std::size_t first) {
  if (!input.indices) return lane_numbers(static_cast<std::int32_t>(first));
  const void* at = input.indices + first * input.index_bytes;
  return input.index_bytes == 2 ? load_widened(static_cast<const std::uint16_t*>(at))
                                : load(static_cast<const std::uint32_t*>(at));
}

}  // namespace

void Assembler::assemble(const Piece& piece, ScratchArray<std::uint32_t>& sources,
                         Corners& corners) {
  read_indices(piece);
  const std::size_t count = indices_.size();
  auto low = hn::Set(kUint, indices_[0]);
  auto high = low;
  store(splat(indices_[0]), &indices_[count]);
  for (std::size_t i = 0; i < count; i += kLanes) {
    low = hn::Min(low, hn::LoadU(kUint, &indices_[i]));
    high = hn::Max(high, hn::LoadU(kUint, &indices_[i]));
  }
  const std::uint32_t first = hn::GetLane(hn::MinOfLanes(kUint, low));
  const std::uint32_t reach = hn::GetLane(hn::MaxOfLanes(kUint, high)) - first;
  if (reach < count + kLanes) {
    list_range(first, std::size_t{reach} + 1, sources);
  } else {
    list_scattered(sources);
  }
  store(splat(sources[0]), &sources[sources.size()]);
  store(splat(0), &indices_[count]);
  join(piece, corners);
}

void Assembler::read_indices(const Piece& piece) {
  const Draw& draw = *piece.draw;
  const auto first = static_cast<std::size_t>(vertex_count(draw.topology, piece.first + 1) -
                                              vertex_count(draw.topology, 1));
  const auto count = static_cast<std::size_t>(vertex_count(draw.topology, piece.count));
  indices_.resize(count);
  const DrawInput input = draw.input;
  std::uint32_t* out = indices_.data();
  const Ints bias = splat(input.vertex_bias);
  for (std::size_t i = 0; i < count; i += kLanes)
    store(load_indices(input, first + i) + bias, out + i);
  if (draw.topology == Topology::kTriangleFan) {
    out[0] = static_cast<std::uint32_t>(hn::GetLane(load_indices(input, 0) + bias));
  }
}

void Assembler::list_range(std::uint32_t first, std::size_t count,
                           ScratchArray<std::uint32_t>& sources) {
  sources.resize(count);
  for (std::size_t i = 0; i < count; i += kLanes) {
    store(lane_numbers(static_cast<std::int32_t>(i)) + splat(first), &sources[i]);
  }
  std::uint32_t* indices = indices_.data();
  for (std::size_t i = 0, end = indices_.size(); i < end; i += kLanes) {
    store(load(indices + i) - splat(first), indices + i);
  }
}

void Assembler::list_scattered(ScratchArray<std::uint32_t>& sources) {
  sources.resize(indices_.size());
  std::uint32_t* list = sources.data();
  std::uint32_t listed = 0;
  for (std::uint32_t& index : std::span(indices_.data(), indices_.size())) {
    std::uint32_t& recent = recent_[index % recent_.size()];
    // Without branches, since hits and misses follow no pattern.
    list[listed] = index;
    const std::uint32_t candidate = std::min(recent, listed);
    index = list[candidate] == index ? candidate : listed;
    recent = index;
    listed += index == listed ? 1 : 0;
  }
  sources.resize(listed);
}

void Assembler::join(const Piece& piece, Corners& corners) const {
  corners.resize(piece.count);
  const std::uint32_t* indices = indices_.data();
  const Topology topology = piece.draw->topology;
  for (std::size_t i = 0; i < piece.count; i += kLanes) {
    const Ints number = lane_numbers(static_cast<std::int32_t>(i));
    auto a = hn::LoadU(kUint, indices + i);
    auto b = hn::LoadU(kUint, indices + i + 1);
    auto c = hn::LoadU(kUint, indices + i + 2);
    if (topology == Topology::kTriangleList) {
      hn::LoadInterleaved3(kUint, indices + 3 * i, a, b, c);
    } else if (topology == Topology::kLineList) {
      hn::LoadInterleaved2(kUint, indices + 2 * i, a, b);
    } else if (topology == Topology::kTriangleFan) {
      a = b;
      b = c;
      c = hn::Set(kUint, indices[0]);
    } else if (topology == Topology::kTriangleStrip) {
      const auto even = hn::RebindMask(kUint, is_zero((number + splat(piece.first)) & 1));
      const auto next = b;
      b = hn::IfThenElse(even, next, c);
      c = hn::IfThenElse(even, c, next);
    }
    hn::StoreU(a, kUint, &corners.vertices[0][i]);
    hn::StoreU(b, kUint, &corners.vertices[1][i]);
    hn::StoreU(c, kUint, &corners.vertices[2][i]);
    store(number, &corners.origins[i]);
  }
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
