// Where a flexible vertex format (FVF) code puts each part of a vertex.
#include "base/fvf.h"

#include <algorithm>

namespace rast8 {

FvfLayout::FvfLayout(std::uint32_t fvf) {
  // The D3DFVF flags. XYZB1 to XYZB5 follow XYZRHW in steps of 2.
  constexpr std::uint32_t kPositionMask = 0xE, kXyzRhw = 0x4, kNormal = 0x10, kPointSize = 0x20,
                          kDiffuse = 0x40, kSpecular = 0x80, kLastBetaUbyte4 = 0x1000;
  constexpr std::array<std::size_t, 4> kFloatsOfTextureFormat = {2, 3, 4, 1};
  constexpr std::uint32_t kMaxWeights = 4;

  const std::uint32_t position = fvf & kPositionMask;
  if (position != 0) add(Attribute::kPosition, float_type(position == kXyzRhw ? 4 : 3));
  if (position > kXyzRhw) {
    const std::uint32_t betas = (position - kXyzRhw) / 2;
    const bool indexed = (fvf & kLastBetaUbyte4) || betas > kMaxWeights;
    const std::uint32_t weights = indexed ? betas - 1 : betas;
    if (weights > 0) add(Attribute::kBlendWeights, float_type(weights));
    if (indexed) add(Attribute::kBlendIndices, ElementType::kUbyte4);
  }
  if (fvf & kNormal) add(Attribute::kNormal, ElementType::kFloat3);
  if (fvf & kPointSize) add(Attribute::kPointSize, ElementType::kFloat1);
  if (fvf & kDiffuse) add(Attribute::kDiffuse, ElementType::kColor);
  if (fvf & kSpecular) add(Attribute::kSpecular, ElementType::kColor);
  for (std::size_t set = 0; set < std::min(fvf_texture_sets(fvf), kTextureSetCount); ++set) {
    add(texture_set(set), float_type(kFloatsOfTextureFormat[fvf >> (16 + 2 * set) & 3]));
  }
}

const FvfElement* FvfLayout::find(Attribute attribute) const {
  const FvfElement* found = std::ranges::find(*this, attribute, &FvfElement::attribute);
  return found == end() ? nullptr : found;
}

void FvfLayout::add(Attribute attribute, ElementType type) {
  elements_[count_++] = {attribute, type, stride_};
  stride_ += element_bytes(type);
}

}  // namespace rast8
