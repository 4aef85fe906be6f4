// Deflate (RFC 1951) for pictures, after the idea of fpng: no search, and a pixel at a step.
//
// Each row is stored as its difference from the row above. Pixels that repeat the one before them
// make a run, and any other is written as its bytes. One Huffman code, fitted to a sample of the
// rows, serves the whole picture. A general compressor would take longer than rendering the frame,
// and its output would depend on its version.
#include "formats/image/pixel_deflater.h"

#include <bit>
#include <numeric>
#include <utility>

namespace rast8::formats {
namespace {

constexpr std::size_t kDeflateSymbols = 286;  // Bytes, then the end of a block, then run lengths.
constexpr std::size_t kEndOfBlock = 256;
constexpr std::size_t kLongestRun = 258;    // Bytes.
constexpr std::uint32_t kLongestCode = 14;  // So that four codes fit in one write.
constexpr std::size_t kUpFilter = 2;
constexpr int kRunGroup = 4;                 // Pixels.
constexpr std::size_t kSampledRowStep = 17;  // Prime, so as not to fall in step with a pattern.

// Bits in the order they are written, lowest first.
struct BitString {
  std::uint64_t bits = 0;
  std::uint32_t length = 0;

  BitString operator+(BitString next) const {
    return {bits | next.bits << length, length + next.length};
  }
};

class BitWriter {
 public:
  explicit BitWriter(std::byte* buffer) : next_(buffer) {}

  // Up to 56 bits. Touches 8 bytes.
  void put(BitString code) {
    pending_ = pending_ + code;
    store_unaligned(next_, pending_.bits);
    next_ += pending_.length / 8;
    pending_ = {pending_.bits >> (pending_.length & ~7u), pending_.length & 7};
  }

  // Goes on from `buffer`, and returns the whole bytes that were written there since last time.
  ByteSpan restart(std::byte* buffer) { return {buffer, std::exchange(next_, buffer)}; }

 private:
  std::byte* next_;
  BitString pending_;
};

// zlib's checksum, kept beside the coding so that a run costs one step.
class Adler32 {
 public:
  void add(std::uint64_t byte) { sum_of_sums_ += sum_ += byte; }

  // `count` copies of the `bytes` bytes that `once` has had.
  void add_repeats(const Adler32& once, std::uint64_t bytes, std::uint64_t count) {
    const std::uint64_t total = once.sum_ - 1;
    sum_of_sums_ +=
        count * (bytes * (sum_ - 1) + once.sum_of_sums_) + count * (count - 1) / 2 * bytes * total;
    sum_ += count * total;
  }

  // Often enough that nothing overflows: once a row.
  std::uint32_t reduce() {
    constexpr std::uint64_t kModulus = 65521;
    sum_ = (sum_ + kModulus - 1) % kModulus + 1;  // From 1, which add_repeats takes away.
    sum_of_sums_ %= kModulus;
    return static_cast<std::uint32_t>(sum_of_sums_ << 16 | sum_ % kModulus);
  }

 private:
  std::uint64_t sum_ = 1;
  std::uint64_t sum_of_sums_ = 0;
};

struct DeflateStream {
  BitWriter writer;
  Adler32 checksum;
};

template <class Value>
using PerSymbol = std::array<Value, kDeflateSymbols>;

struct RunSymbol {
  std::size_t symbol;
  BitString extra;
};

RunSymbol run_symbol(std::size_t bytes) {
  if (bytes == kLongestRun) return {kDeflateSymbols - 1, {}};
  const std::size_t above_shortest = bytes - 3;
  const auto extra_bits = static_cast<std::uint32_t>(std::bit_width(above_shortest >> 3));
  return {kEndOfBlock + 1 + std::size_t{4} * extra_bits + (above_shortest >> extra_bits),
          {above_shortest & ((1u << extra_bits) - 1), extra_bits}};
}

// Huffman's algorithm with two queues. Every symbol gets a code, since the counts are a sample.
PerSymbol<std::uint32_t> huffman_lengths(const PerSymbol<std::uint32_t>& counts,
                                         std::uint32_t floor) {
  PerSymbol<std::size_t> order;
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t symbol) { return std::pair(counts[symbol], symbol); });

  constexpr std::size_t kNodes = 2 * kDeflateSymbols - 1;
  std::array<std::uint32_t, kNodes> weight{};
  std::array<std::size_t, kNodes> parent{};
  for (std::size_t i = 0; i < kDeflateSymbols; ++i) weight[i] = std::max(counts[order[i]], floor);
  for (std::size_t node = kDeflateSymbols, leaf = 0, inner = node; node < kNodes; ++node) {
    for (int side = 0; side < 2; ++side) {
      const bool take_leaf =
          leaf < kDeflateSymbols && (inner == node || weight[leaf] <= weight[inner]);
      const std::size_t child = take_leaf ? leaf++ : inner++;
      weight[node] += weight[child];
      parent[child] = node;
    }
  }

  std::array<std::uint32_t, kNodes> depth{};
  for (std::size_t node = kNodes - 1; node-- > 0;) depth[node] = depth[parent[node]] + 1;
  PerSymbol<std::uint32_t> lengths{};
  for (std::size_t i = 0; i < kDeflateSymbols; ++i) lengths[order[i]] = depth[i];
  return lengths;
}

// Deflate writes Huffman codes highest bit first.
BitString reversed_code(std::uint32_t code, std::uint32_t length) {
  BitString reversed = {0, length};
  for (std::uint32_t i = 0; i < length; ++i) reversed.bits = reversed.bits << 1 | ((code >> i) & 1);
  return reversed;
}

PerSymbol<BitString> fit_code(const PerSymbol<std::uint32_t>& counts) {
  // Raising the rarest symbols' counts shortens the longest codes.
  std::uint32_t floor = (std::reduce(counts.begin(), counts.end()) >> kLongestCode) + 1;
  PerSymbol<std::uint32_t> lengths;
  while (std::ranges::max(lengths = huffman_lengths(counts, floor)) > kLongestCode) floor *= 2;

  PerSymbol<BitString> codes;
  for (std::uint32_t length = 1, next = 0; length <= kLongestCode; ++length, next *= 2) {
    for (std::size_t symbol = 0; symbol < kDeflateSymbols; ++symbol) {
      if (lengths[symbol] == length) codes[symbol] = reversed_code(next++, length);
    }
  }
  return codes;
}

template <std::size_t kChannels>
class PixelDeflater {
 public:
  explicit PixelDeflater(const ColorRows& rows)
      : rows_(rows), differences_(rows.width), blank_row_(rows.width * sizeof(Argb)) {}

  std::uint32_t write(Bytes& file) {
    const PerSymbol<BitString> codes = fit_code(sample_counts());
    // There is one distance, a pixel, so its code is a single bit.
    RunCodes runs;
    for (std::size_t pixels = 1; pixels <= kLongestRunPixels; ++pixels) {
      const RunSymbol run = run_symbol(pixels * kChannels);
      runs[pixels] = codes[run.symbol] + run.extra + BitString{0, 1};
    }

    // Address space only: the pages that stay unused cost nothing.
    file.reserve(file.size() + rows_.width * rows_.height * 2 + 256);
    Bytes buffer(rows_.width * kChannels * 2 + 256);
    DeflateStream stream = {BitWriter(buffer.data()), {}};
    write_header(codes, stream.writer);
    for (std::size_t y = 0; y < rows_.height; ++y) {
      filter_row(y);
      stream = write_row(codes, runs, stream);
      append_bytes(file, stream.writer.restart(buffer.data()));
    }
    stream.writer.put(codes[kEndOfBlock] + BitString{0, 7});  // Completes the last byte.
    append_bytes(file, stream.writer.restart(buffer.data()));
    return stream.checksum.reduce();
  }

 private:
  static constexpr std::size_t kLongestRunPixels = kLongestRun / kChannels;
  using RunCodes = std::array<BitString, kLongestRunPixels + 1>;  // By length in pixels.

  static void write_header(const PerSymbol<BitString>& codes, BitWriter& writer) {
    writer.put({0x0178, 16});  // zlib: deflate, at its fastest.
    writer.put({0b101, 3});    // The last block, with codes of its own.
    writer.put(BitString{kDeflateSymbols - 257, 5} + BitString{kChannels - 1, 5} +
               BitString{19 - 4, 4});
    // Code lengths are written plainly: 0 to 15 in four bits each, and no repeats.
    for (int i = 0; i < 19; ++i) writer.put({i < 3 ? 0u : 4u, 3});
    for (const BitString& code : codes) writer.put(reversed_code(code.length, 4));
    for (std::size_t distance = 1; distance <= kChannels; ++distance) {
      writer.put(reversed_code(distance == kChannels ? 1 : 0, 4));
    }
  }

  static void add_pixel(Adler32& checksum, Argb pixel) {
    checksum.add(red_of(pixel));
    checksum.add(green_of(pixel));
    checksum.add(blue_of(pixel));
    if (kChannels == 4) checksum.add(alpha_of(pixel));
  }

  // The stream goes by value so that it can stay in registers, where no stored byte aliases it.
  DeflateStream write_row(const PerSymbol<BitString>& codes, const RunCodes& runs,
                          DeflateStream stream) const {
    stream.writer.put(codes[kUpFilter]);
    stream.checksum.add(kUpFilter);
    split_row(
        [&](Argb pixel) {
          const BitString rgb =
              codes[red_of(pixel)] + (codes[green_of(pixel)] + codes[blue_of(pixel)]);
          stream.writer.put(kChannels == 4 ? rgb + codes[alpha_of(pixel)] : rgb);
          add_pixel(stream.checksum, pixel);
        },
        [&](Argb pixel, std::size_t count) {
          stream.writer.put(runs[count]);
          Adler32 once;
          add_pixel(once, pixel);
          stream.checksum.add_repeats(once, kChannels, count);
        });
    stream.checksum.reduce();
    return stream;
  }

  void filter_row(std::size_t y) {
    const std::byte* row = rows_[y];
    const std::byte* above = y == 0 ? blank_row_.data() : rows_[y - 1];
    Argb* __restrict out = differences_.data();
    const std::size_t width = rows_.width;
    constexpr Argb kHighBits = 0x80808080;
    for (std::size_t x = 0; x < width; ++x) {
      const auto a = load_unaligned<Argb>(row + 4 * x);
      const auto b = load_unaligned<Argb>(above + 4 * x);
      // Four subtractions at once, with no borrow between bytes.
      const Argb difference = ((a | kHighBits) - (b & ~kHighBits)) ^ ((a ^ ~b) & kHighBits);
      out[x] = kChannels == 4 ? difference : difference & ~kAlphaMask;
    }
  }

  // Runs are looked for a group of pixels at a time. Short ones save little, and in a textured
  // picture the branch on each is mispredicted.
  template <class OnPixel, class OnRun>
  void split_row(OnPixel on_pixel, OnRun on_run) const {
    const Argb* next = differences_.data();
    const Argb* const end = next + rows_.width;
    const auto group_repeats = [&] {
      return end - next >= kRunGroup && std::memcmp(next, next - 1, kRunGroup * sizeof(Argb)) == 0;
    };
    on_pixel(*next++);
    while (end - next >= kRunGroup) {
      if (!group_repeats()) {
        for (int i = 0; i < kRunGroup; ++i) on_pixel(*next++);
        continue;
      }
      const Argb* const start = next;
      while (group_repeats()) next += kRunGroup;
      while (next < end && *next == *start) ++next;
      for (auto left = static_cast<std::size_t>(next - start); left > 0;) {
        const std::size_t count = std::min(left, kLongestRunPixels);
        on_run(*start, count);
        left -= count;
      }
    }
    while (next < end) on_pixel(*next++);
  }

  PerSymbol<std::uint32_t> sample_counts() {
    PerSymbol<std::uint32_t> counts{};
    const std::size_t step = std::min(kSampledRowStep, rows_.height / 8 + 1);
    for (std::size_t y = step / 2; y < rows_.height; y += step) {
      filter_row(y);
      ++counts[kUpFilter];
      split_row(
          [&](Argb pixel) {
            for (std::size_t i = 0; i < kChannels; ++i) ++counts[(pixel >> (8 * i)) & 255];
          },
          [&](Argb, std::size_t count) { ++counts[run_symbol(count * kChannels).symbol]; });
    }
    return counts;
  }

  const ColorRows& rows_;
  std::vector<Argb> differences_;
  Bytes blank_row_;
};

}  // namespace

std::uint32_t deflate_pixels(const ColorRows& rows, bool with_alpha, Bytes& file) {
  return with_alpha ? PixelDeflater<4>(rows).write(file) : PixelDeflater<3>(rows).write(file);
}

}  // namespace rast8::formats
