// MSZIP: the total size, then blocks of deflate data, each after its two sizes and the letters CK.
#include "formats/model/x/mszip.h"

#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>

#include "base/channels.h"
#include "formats/file/error.h"
#include "formats/file/limits.h"
#include "formats/file/reserve.h"

namespace rast8::formats {
namespace {

struct MszipBlock {
  std::size_t offset;
  ByteSpan deflated;
  std::size_t inflated_size;
};

Error mszip_error(std::size_t offset, const std::string& cause,
                  ErrorKind kind = ErrorKind::kInvalidData) {
  return Error(kind, cause).in("offset " + std::to_string(offset));
}

MszipBlock read_mszip_block(ByteSpan file, std::size_t offset) {
  constexpr std::size_t kSizesBytes = 4;
  constexpr std::size_t kBestDeflateRatio = 1032;
  const ByteSpan rest = file.subspan(offset);
  const std::size_t size = rest.size() < kSizesBytes ? 0 : load_unaligned<std::uint16_t>(&rest[2]);
  if (rest.size() < kSizesBytes + size) {
    throw mszip_error(offset, "the compressed data is cut off");
  }
  const ByteSpan block = rest.subspan(kSizesBytes, size);
  const std::size_t inflated_size = load_unaligned<std::uint16_t>(rest.data());
  if (!as_text(block).starts_with("CK") || inflated_size > size * kBestDeflateRatio) {
    throw mszip_error(offset, "the header of a compressed block is damaged");
  }
  return {offset, block.subspan(2), inflated_size};
}

// Writes at `at`. The bytes before it, back to `first`, are the block's dictionary.
void inflate_block(z_stream& stream, const MszipBlock& block, const Bytef* first, Bytef* at) {
  constexpr std::ptrdiff_t kWindow = 32768;
  const std::ptrdiff_t history = std::min(at - first, kWindow);
  inflateReset(&stream);
  if (history > 0) inflateSetDictionary(&stream, at - history, static_cast<uInt>(history));
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<std::byte*>(block.deflated.data()));
  stream.avail_in = static_cast<uInt>(block.deflated.size());
  stream.next_out = at;
  stream.avail_out = static_cast<uInt>(block.inflated_size);
  const int result = inflate(&stream, Z_SYNC_FLUSH);
  if (result == Z_MEM_ERROR) throw std::bad_alloc();
  const bool is_whole = result == Z_STREAM_END || (result == Z_OK && stream.avail_in == 0);
  if (!is_whole || stream.avail_out != 0) {
    throw mszip_error(block.offset, "a compressed block is damaged");
  }
}

}  // namespace

Bytes inflate_mszip(ByteSpan file, std::size_t header_size) {
  if (file.size() < header_size + 4) throw mszip_error(header_size, "the file is cut off");
  const std::size_t stated_size = load_unaligned<std::uint32_t>(&file[header_size]);

  // The blocks' own sizes decide, since writers differ on whether the total counts the header.
  std::vector<MszipBlock> blocks;
  std::size_t size = header_size;
  const auto has_block = [&](std::size_t at) {
    return at + 6 <= file.size() && as_text(file.subspan(at + 4, 2)) == "CK";
  };
  for (std::size_t at = header_size + 4; size < stated_size || has_block(at);) {
    blocks.push_back(read_mszip_block(file, at));
    size += blocks.back().inflated_size;
    if (std::max(size, stated_size) > kMaxFileBytes) {
      throw mszip_error(at, "the file decompresses to more than the limit of 1 GiB",
                        ErrorKind::kLimit);
    }
    at += 6 + blocks.back().deflated.size();
  }

  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  Bytes out;
  reserve_large(out, size);
  out.assign(file.begin(), file.begin() + static_cast<std::ptrdiff_t>(header_size));
  for (const MszipBlock& block : blocks) {
    const std::size_t at = out.size();
    out.resize(at + block.inflated_size);
    auto* const data = reinterpret_cast<Bytef*>(out.data());
    inflate_block(stream, block, data + header_size, data + at);
  }
  return out;
}

}  // namespace rast8::formats
