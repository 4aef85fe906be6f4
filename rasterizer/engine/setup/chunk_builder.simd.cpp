#include "engine/setup/chunk_builder.h"

#include <algorithm>

#include "engine/setup/culling.h"
#include "engine/setup/expansion.h"
#include "engine/vertex/export.h"
#include "engine/vertex/fetch.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

void ChunkBuilder::build(Chunk& chunk, const Rect& bounds) {
  constants_.forget();
  chunk.vertices.resize(0);
  batch_.words = &chunk.vertices;
  triangles_.resize(0);
  spans_.resize(0);
  for (std::size_t i = 0; i < chunk.pieces.size(); ++i) {
    const Corners& triangles = build_piece(chunk.pieces[i], bounds);
    if (triangles.size() > 0) {
      append(triangles, i);
    } else {
      chunk.vertices.resize(batch_.base);
    }
  }
  bin_triangles({triangles_.data(), triangles_.size()}, spans_.data(), tile_totals(), chunk.bins);
}

const Corners& ChunkBuilder::build_piece(Piece& piece, const Rect& bounds) {
  const Draw& draw = *piece.draw;
  const Pipeline& pipeline = draw.pipeline();
  constants_.prepare(draw);
  assembler_.assemble(piece, batch_.sources, corners_);
  transform_positions(draw, constants_, batch_);

  const bool solid = pipeline.shape == Shape::kTriangle;
  Culling culling{intersect(bounds, draw.camera().viewport.area),
                  solid ? pipeline.states.raster.cull : CullMode::kNone,
                  pipeline.shape == Shape::kLine};
  const bool to_clip = solid && cull(culling, batch_, corners_, piece_spans_, piece.fate);
  if (corners_.size() == 0) return corners_;
  shade_vertices(draw, constants_, batch_, vertices_worth_shading(piece));
  if (solid && !to_clip && !pipeline.varyings.wraps) return corners_;

  expand(piece, corners_, batch_, expanded_);
  culling.clipped = true;
  cull(culling, batch_, expanded_, piece_spans_, piece.fate);
  return expanded_;
}

// Null if it is quicker to shade them all than to find out.
const std::uint8_t* ChunkBuilder::vertices_worth_shading(const Piece& piece) {
  const std::size_t vectors = hwy::DivCeil(batch_.size(), kLanes);
  const bool lit = piece.draw->pipeline().states.lighting.enabled;
  const std::size_t kept_eighths = corners_.size() * 8 / piece.count;
  if (vectors <= 4 || kept_eighths >= (lit ? 6 : 2)) return nullptr;

  wanted_.resize(vectors);
  std::uint8_t* const wanted = wanted_.data();
  std::fill_n(wanted, vectors, 0);
  for (const ScratchArray<std::uint32_t>& corner : corners_.vertices) {
    for (const std::uint32_t vertex : std::span(corner.data(), corner.size()))
      wanted[vertex / kLanes] = 1;
  }
  return wanted;
}

void ChunkBuilder::append(const Corners& corners, std::size_t piece) {
  const std::size_t count = corners.size();
  auto* const triangles = reinterpret_cast<std::int32_t*>(triangles_.extend(count));
  TileSpan* const spans = spans_.extend(count);
  const Ints base = splat(static_cast<std::int32_t>(batch_.base));
  const Ints stride = splat(static_cast<std::int32_t>(batch_.stride));
  const Ints piece_bits = splat(static_cast<std::uint32_t>(piece) << Origin::kPieceShift);
  for (std::size_t i = 0; i < count; i += kLanes) {
    hn::StoreInterleaved4(load(&corners.vertices[0][i]) * stride + base,
                          load(&corners.vertices[1][i]) * stride + base,
                          load(&corners.vertices[2][i]) * stride + base,
                          load(&corners.origins[i]) | piece_bits, kInt, triangles + 4 * i);
    store(load(&piece_spans_[i]), spans + i);
  }
}

TileTotals ChunkBuilder::tile_totals() const {
  Four<Ints> reach = {splat(0xFF), splat(0xFF), splat(0), splat(0)};
  Ints entries = splat(0);
  for (std::size_t i = 0; i < spans_.size(); i += kLanes) {
    const Mask real = first_lanes(spans_.size() - i);
    const Ints span = select(real, load(&spans_[i]), splat(spans_[0]));
    const Ints left = byte_of<0>(span);
    const Ints top = byte_of<1>(span);
    const Ints right = byte_of<2>(span) + 1;
    const Ints bottom = byte_of<3>(span) + 1;
    reach = {hn::Min(reach.x, left), hn::Min(reach.y, top), hn::Max(reach.z, right),
             hn::Max(reach.w, bottom)};
    entries = entries + where(real, (right - left) * (bottom - top));
  }
  return {{lowest(reach.x), lowest(reach.y), highest(reach.z), highest(reach.w)},
          hn::GetLane(hn::SumOfLanes(kUint, hn::BitCast(kUint, entries)))};
}

void ChunkBuilder::process_vertices(const Draw& draw, std::span<ProcessedVertex> out) {
  constexpr std::size_t kVerticesAtOnce = 256;
  ScratchArray<std::int32_t> words;
  batch_.words = &words;
  constants_.forget();
  constants_.prepare(draw);
  for (std::size_t first = 0; first < out.size(); first += kVerticesAtOnce) {
    const std::size_t count = std::min(kVerticesAtOnce, out.size() - first);
    words.resize(0);
    assembler_.assemble(
        {&draw, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(count)},
        batch_.sources, corners_);
    transform_positions(draw, constants_, batch_);
    shade_vertices(draw, constants_, batch_, nullptr);
    export_vertices(draw, batch_, out.subspan(first, count));
  }
  batch_.words = nullptr;
}

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
