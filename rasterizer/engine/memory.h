// Blocks of memory that vector code may run over the end of.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

namespace rast8::engine {

inline constexpr std::size_t kCacheLine = 64;

// Zeroed, aligned to a cache line, and followed by a spare line, so that a vector load may start
// at its last byte. Pages that are never touched cost nothing.
template <class Value>
class ZeroedArray {
 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::uint64_t count) {
    if (count > (PTRDIFF_MAX - 2 * kCacheLine) / sizeof(Value)) throw std::bad_alloc();
    size_ = static_cast<std::size_t>(count);
    std::size_t room = size_ * sizeof(Value) + 2 * kCacheLine;
    void* start = std::calloc(room, 1);
    if (!start) throw std::bad_alloc();
    block_.reset(start);
    data_ = static_cast<Value*>(std::align(kCacheLine, room - kCacheLine, start, room));
  }

  Value* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  std::unique_ptr<void, Free> block_;
  Value* data_ = nullptr;
  std::size_t size_ = 0;
};

// A list that is refilled often: growing it initialises nothing, and a few vectors may be loaded or
// stored past its end.
template <class Value>
class ScratchArray {
 public:
  // Keeps the values that it has.
  void resize(std::size_t size) {
    if (size + kSlack > memory_.size()) grow(size);
    size_ = size;
  }
  // Adds `count` values and returns the first.
  Value* extend(std::size_t count) {
    resize(size_ + count);
    return data() + size_ - count;
  }

  Value* data() const { return memory_.data(); }
  std::size_t size() const { return size_; }
  Value& operator[](std::size_t index) const { return data()[index]; }

 private:
  static constexpr std::size_t kSlack = 64;

  void grow(std::size_t size) {
    ZeroedArray<Value> larger(std::uint64_t{size} + size / 2 + kSlack);
    std::copy_n(data(), size_, larger.data());
    memory_ = std::move(larger);
  }

  ZeroedArray<Value> memory_;
  std::size_t size_ = 0;
};

}  // namespace rast8::engine
