// Memory for what queued draws point at. It never moves, and is all let go at once.
#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "engine/memory.h"

namespace rast8::engine {

class Arena {
 public:
  template <class Value>
  Value* copy(const Value& value) {
    static_assert(std::is_trivially_destructible_v<Value>);
    return new (allocate(sizeof(Value))) Value(value);
  }

  // A vector load may start at its last byte.
  template <class Value>
  std::span<const Value> copy_all(std::span<const Value> values) {
    if (values.empty()) return {};
    void* copy = std::memcpy(allocate(values.size_bytes()), values.data(), values.size_bytes());
    return {static_cast<const Value*>(copy), values.size()};
  }

  std::size_t bytes_used() const { return bytes_used_; }

  void reset() {
    std::erase_if(blocks_, [](const Block& block) { return block.size() > kBlockBytes; });
    blocks_used_ = 0;
    bytes_used_ = 0;
    free_ = {};
  }

 private:
  using Block = ZeroedArray<std::byte>;
  static constexpr std::size_t kBlockBytes = std::size_t{256} << 10;
  static constexpr std::size_t kAlignment = 16;

  void* allocate(std::size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes > free_.size()) open_block(bytes);
    void* start = free_.data();
    free_ = free_.subspan(bytes);
    bytes_used_ += bytes;
    return start;
  }

  void open_block(std::size_t bytes) {
    if (bytes > kBlockBytes || blocks_used_ == blocks_.size()) {
      blocks_.insert(blocks_.begin() + static_cast<std::ptrdiff_t>(blocks_used_),
                     Block(std::max(bytes, kBlockBytes)));
    }
    const Block& block = blocks_[blocks_used_++];
    free_ = {block.data(), block.size()};
  }

  std::vector<Block> blocks_;
  std::size_t blocks_used_ = 0;
  std::size_t bytes_used_ = 0;
  std::span<std::byte> free_;
};

}  // namespace rast8::engine
