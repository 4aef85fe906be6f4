// Bounds the memory of samplers' copies, which can be sixteen times that of their textures.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/texture.h"

namespace rast8::engine {

class TexelBudget {
 public:
  // A 32-bit program needs most of its address space for itself.
  static constexpr std::uint64_t kDefaultBytes = sizeof(void*) == 4 ? 384ULL << 20 : 4ULL << 30;

  void set_limit(std::uint64_t bytes) { limit_ = bytes; }
  bool is_spent() const { return bytes_ > limit_; }

  // Makes the texture's copy.
  TexelStore& add(Texture& texture);
  // Frees the copies that were drawn with longest ago, but none of `in_use`. They are decoded again
  // if they are needed. Nothing may be queued.
  void evict(std::span<Texture* const> in_use);

 private:
  std::vector<std::weak_ptr<Resource>> textures_;
  std::uint64_t bytes_ = 0;  // Counts textures that have gone, until the next eviction.
  std::uint64_t limit_ = kDefaultBytes;
};

}  // namespace rast8::engine
