// Where a flexible vertex format (FVF) code puts each part of a vertex.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/vertex_element.h"

namespace rast8 {

struct FvfElement {
  Attribute attribute;
  ElementType type;
  std::uint32_t offset;  // Bytes into the vertex.

  std::uint32_t bytes() const { return element_bytes(type); }
};

// The elements of a vertex, in memory order. Any code has a layout: a fifth blend value is always
// the matrix indices, and texture sets past the eighth are left out.
class FvfLayout {
 public:
  explicit FvfLayout(std::uint32_t fvf);

  const FvfElement* begin() const { return elements_.data(); }
  const FvfElement* end() const { return begin() + count_; }
  // Null if the vertex has none.
  const FvfElement* find(Attribute attribute) const;
  std::uint32_t stride() const { return stride_; }

 private:
  void add(Attribute attribute, ElementType type);

  std::array<FvfElement, kAttributeCount> elements_{};
  std::size_t count_ = 0;
  std::uint32_t stride_ = 0;
};

// As the code gives it, so up to 15. A valid code has at most kTextureSetCount.
constexpr std::size_t fvf_texture_sets(std::uint32_t fvf) { return fvf >> 8 & 15; }

}  // namespace rast8
