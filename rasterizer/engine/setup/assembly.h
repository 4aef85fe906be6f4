// From a piece's indices and topology to the vertices that it needs and the corners that join them.
#pragma once

#include "engine/record/chunk.h"
#include "engine/setup/corners.h"
#include "engine/simd/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

class Assembler {
 public:
  // Each vertex is listed in `sources` about once, however the indices wander.
  void assemble(const Piece& piece, ScratchArray<std::uint32_t>& sources, Corners& corners);

 private:
  void read_indices(const Piece& piece);
  void list_range(std::uint32_t first, std::size_t count, ScratchArray<std::uint32_t>& sources);
  void list_scattered(ScratchArray<std::uint32_t>& sources);
  void join(const Piece& piece, Corners& corners) const;

  // Numbers in the streams at first, then places in `sources`. A fan's hub comes first.
  ScratchArray<std::uint32_t> indices_;
  // By the low bits of a vertex's number, where it was last listed. Stale entries are harmless.
  std::array<std::uint32_t, 4096> recent_{};
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
