// Storage for vertices or indices.
#pragma once

#include <span>

#include "engine/memory.h"
#include "engine/resource.h"

namespace rast8::engine {

// Its memory never moves. Call Renderer::begin_write() before changing what a draw has used.
class Buffer final : public Resource {
 public:
  explicit Buffer(std::size_t size) : memory_(size) {}

  std::span<std::byte> bytes() const { return {memory_.data(), memory_.size()}; }

 private:
  friend class Recorder;

  ZeroedArray<std::byte> memory_;
  std::uint64_t build_number_ = 0;  // Of the last chunks that read it in place.
  bool streaming_ = false;          // A write once had to wait, so draws now take copies.
};

}  // namespace rast8::engine
