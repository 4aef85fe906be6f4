// The geometry half of the pipeline, from a chunk's pieces to its binned triangles.
#pragma once

#include "engine/processed_vertex.h"
#include "engine/setup/assembly.h"
#include "engine/setup/binning.h"
#include "engine/vertex/vertex_stage.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

class ChunkBuilder {
 public:
  void build(Chunk& chunk, const Rect& bounds);
  void process_vertices(const Draw& draw, std::span<ProcessedVertex> out);

 private:
  const Corners& build_piece(Piece& piece, const Rect& bounds);
  const std::uint8_t* vertices_worth_shading(const Piece& piece);
  void append(const Corners& corners, std::size_t piece);
  TileTotals tile_totals() const;

  VertexConstants constants_;
  Assembler assembler_;
  // Of the piece in hand:
  VertexBatch batch_;
  Corners corners_;
  Corners expanded_;
  ScratchArray<TileSpan> piece_spans_;
  ScratchArray<std::uint8_t> wanted_;
  // Of the chunk:
  ScratchArray<Triangle> triangles_;
  ScratchArray<TileSpan> spans_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
