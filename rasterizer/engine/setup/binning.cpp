#include "engine/setup/binning.h"

#include <numeric>

namespace rast8::engine {
namespace {

// Keeps a chunk of screen-filling triangles from taking memory for each tile of each.
constexpr std::size_t kSpareEntries = 16384;
constexpr std::size_t kEntriesPerTriangle = 4;

class BinGrid {
 public:
  explicit BinGrid(const Bins& bins)
      : shift_(bins.shift),
        byte_mask_((0xFFU >> bins.shift) * 0x01010101U),
        columns_(static_cast<std::uint32_t>(bins.area.width())),
        first_(static_cast<std::uint32_t>(bins.area.top * bins.area.width() + bins.area.left)) {}

  template <class Visit>
  void for_each_bin(TileSpan span, Visit visit) const {
    span = span >> shift_ & byte_mask_;
    const std::uint32_t left = span & 0xFF;
    const std::uint32_t top = span >> 8 & 0xFF;
    std::uint32_t row_start = top * columns_ - first_;
    if (span >> 16 == (span & 0xFFFF)) return visit(row_start + left);

    const std::uint32_t right = span >> 16 & 0xFF;
    for (std::uint32_t row = top; row <= span >> 24; ++row, row_start += columns_) {
      for (std::uint32_t column = left; column <= right; ++column) visit(row_start + column);
    }
  }

 private:
  int shift_;
  std::uint32_t byte_mask_;
  std::uint32_t columns_;
  std::uint32_t first_;
};

// Neighbours in a mesh mostly share their tiles, so they are binned together.
template <class Visit>
void for_each_run(std::span<const TileSpan> spans, Visit visit) {
  for (std::size_t first = 0, end = 0; first < spans.size(); first = end) {
    end = first + 1;
    while (end < spans.size() && spans[end] == spans[first]) ++end;
    visit(spans[first], first, static_cast<std::uint32_t>(end - first));
  }
}

}  // namespace

void bin_triangles(std::span<const Triangle> triangles, const TileSpan* spans, TileTotals totals,
                   Bins& bins) {
  bins.shift = 0;
  bins.area = {};
  if (triangles.empty()) return;
  const std::size_t budget = kSpareEntries + kEntriesPerTriangle * triangles.size();
  while (totals.entries >> 2 * bins.shift > budget) ++bins.shift;
  const Rect& tiles = totals.tiles;
  bins.area = {tiles.left >> bins.shift, tiles.top >> bins.shift,
               ((tiles.right - 1) >> bins.shift) + 1, ((tiles.bottom - 1) >> bins.shift) + 1};

  // A counting sort. Counts go in two places on, so that the cursors end as the starts.
  const int bin_count = bins.area.width() * bins.area.height();
  bins.starts.assign(static_cast<std::size_t>(bin_count) + 2, 0);
  const BinGrid grid(bins);
  std::uint32_t* const counts = bins.starts.data() + 2;
  for_each_run({spans, triangles.size()}, [&](TileSpan span, std::size_t, std::uint32_t count) {
    grid.for_each_bin(span, [=](std::uint32_t bin) { counts[bin] += count; });
  });
  std::partial_sum(bins.starts.begin(), bins.starts.end(), bins.starts.begin());

  bins.entries.resize(0);
  Triangle* const entries = bins.entries.extend(bins.starts.back());
  std::uint32_t* const cursors = bins.starts.data() + 1;
  for_each_run({spans, triangles.size()},
               [&](TileSpan span, std::size_t first, std::uint32_t count) {
                 grid.for_each_bin(span, [&](std::uint32_t bin) {
                   Triangle* const out = entries + cursors[bin];
                   cursors[bin] += count;
                   for (std::uint32_t i = 0; i < count; ++i) out[i] = triangles[first + i];
                 });
               });
}

}  // namespace rast8::engine
