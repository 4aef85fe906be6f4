// The structure of JPEG files. stb_image decodes them, but trusts their tables and sampling factors
// far enough to overrun its memory, so every segment is checked here first.
#include <bitset>
#include <numeric>

#include "formats/file/error.h"
#include "formats/image/codecs.h"

namespace rast8::formats {
namespace {

enum class JpegMarker : std::uint8_t {
  kBaseline = 0xc0,
  kExtended = 0xc1,
  kProgressive = 0xc2,
  kHuffmanTables = 0xc4,
  kEnd = 0xd9,
  kScan = 0xda,
};

// Each scan of a progressive file passes over the whole picture. Real files have about ten.
constexpr int kMaxJpegScans = 256;

class JpegInspector {
 public:
  explicit JpegInspector(ByteSpan file) : file_(file) {}

  ImageLayout inspect() {
    for (JpegMarker marker = next_marker(); marker != JpegMarker::kEnd; marker = next_marker()) {
      const std::size_t length = word(file_part(file_, offset_, 2, "a segment"), 0);
      if (length < 2) throw_damaged(offset_, "a segment has no length");
      read_segment(marker, file_part(file_, offset_ + 2, length - 2, "a segment"));
      offset_ += length;
    }
    if (!layout_ || scans_ == 0) throw_damaged(offset_, "the JPEG has no picture");
    // Each block of 8x8 pixels takes at least a bit.
    file_part(file_, 0,
              static_cast<std::size_t>(layout_->extent.width * layout_->extent.height / 512),
              "the pixels");
    return *layout_;
  }

 private:
  std::size_t byte(ByteSpan segment, std::size_t at) const {
    if (at >= segment.size()) throw_damaged(offset_, "a segment is too short");
    return std::to_integer<std::size_t>(segment[at]);
  }
  std::size_t word(ByteSpan segment, std::size_t at) const {
    return byte(segment, at) * 256 + byte(segment, at + 1);
  }

  // Passes over padding and coded pixels, in which 0xff is followed by 0 or a restart marker.
  JpegMarker next_marker() {
    for (;;) {
      offset_ = std::min(as_text(file_).find('\xff', offset_), file_.size()) + 1;
      const std::size_t code = byte(file_part(file_, offset_, 1, "the pixels"), 0);
      if (code == 0 || code == 0xff || (code & 0xf8) == 0xd0) continue;
      ++offset_;
      return static_cast<JpegMarker>(code);
    }
  }

  void read_segment(JpegMarker marker, ByteSpan segment) {
    switch (marker) {
      case JpegMarker::kBaseline:
      case JpegMarker::kExtended:
      case JpegMarker::kProgressive: return read_frame(segment, marker == JpegMarker::kProgressive);
      case JpegMarker::kHuffmanTables: return read_huffman_tables(segment);
      case JpegMarker::kScan: return read_scan(segment);
      default: return;
    }
  }

  void read_frame(ByteSpan segment, bool is_progressive) {
    if (layout_) throw_damaged(offset_, "the JPEG has two frames");
    const std::size_t components = byte(segment, 5);
    layout_ = {
        checked_extent(static_cast<int>(word(segment, 3)), static_cast<int>(word(segment, 1))),
        components == 1 ? PixelFormat::kL8 : PixelFormat::kX8R8G8B8};
    is_progressive_ = is_progressive;
    for (const int shift : {0, 4}) {  // Down, then across.
      const auto factor = [&](std::size_t component) {
        return (byte(segment, 7 + 3 * component) >> shift) & 15;
      };
      std::size_t largest = 0, common_multiple = 1;
      for (std::size_t i = 0; i < components; ++i) {
        largest = std::max(largest, factor(i));
        common_multiple = std::lcm(common_multiple, factor(i));
      }
      if (common_multiple != largest)
        throw_damaged(offset_, "the sampling factors do not divide evenly");
    }
  }

  void read_huffman_tables(ByteSpan segment) {
    for (std::size_t at = 0; at < segment.size();) {
      const std::size_t id = byte(segment, at++);
      std::size_t symbols = 0, codes = 0;
      for (int length = 1; length <= 16; ++length) {
        symbols += byte(segment, at);
        codes = 2 * codes + byte(segment, at++);
      }
      at += symbols;
      if (symbols > 256 || codes > 1 << 16 || at > segment.size())
        throw_damaged(offset_, "a Huffman table is damaged");
      tables_.set(id);
    }
  }

  void read_scan(ByteSpan segment) {
    if (!layout_) throw_damaged(offset_, "the JPEG is neither baseline nor progressive");
    if (++scans_ > kMaxJpegScans)
      throw Error(ErrorKind::kLimit, "the JPEG is over the limit of 256 scans");
    const std::size_t components = byte(segment, 0);
    const bool from_first_coefficient = byte(segment, 1 + 2 * components) == 0;
    const bool refines = byte(segment, 3 + 2 * components) >> 4 != 0;
    const bool needs_dc = !is_progressive_ || (from_first_coefficient && !refines);
    const bool needs_ac = !is_progressive_ || !from_first_coefficient;
    for (std::size_t i = 0; i < components; ++i) {
      const std::size_t ids = byte(segment, 2 + 2 * i);
      if ((needs_dc && !tables_[ids >> 4]) || (needs_ac && !tables_[16 + (ids & 15)])) {
        throw_damaged(offset_, "a scan uses a Huffman table that the file lacks");
      }
    }
  }

  ByteSpan file_;
  std::size_t offset_ = 2;
  std::optional<ImageLayout> layout_;
  bool is_progressive_ = false;
  std::bitset<256> tables_;  // Those defined so far: DC from 0, and AC from 16.
  int scans_ = 0;
};

}  // namespace

ImageInfo inspect_jpeg(ByteSpan file) {
  return {ImageFileType::kJpeg, JpegInspector(file).inspect()};
}

}  // namespace rast8::formats
