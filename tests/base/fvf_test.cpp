// The layout of a flexible vertex format.
#include "base/fvf.h"

#include <d3d8.h>
#include <gtest/gtest.h>

#include <array>
#include <vector>

namespace rast8 {
namespace {

using Elements = std::vector<std::array<DWORD, 3>>;  // Register, type and offset.

Elements elements_of(DWORD fvf) {
  Elements elements;
  for (const auto& [attribute, type, offset] : FvfLayout(fvf)) {
    elements.push_back({static_cast<DWORD>(attribute), static_cast<DWORD>(type), offset});
  }
  return elements;
}

TEST(Fvf, PutsEveryElementInDirect3DsOrder) {
  const DWORD fvf = D3DFVF_XYZB3 | D3DFVF_LASTBETA_UBYTE4 | D3DFVF_NORMAL | D3DFVF_PSIZE |
                    D3DFVF_DIFFUSE | D3DFVF_SPECULAR | D3DFVF_TEX4 | D3DFVF_TEXCOORDSIZE1(0) |
                    D3DFVF_TEXCOORDSIZE3(2) | D3DFVF_TEXCOORDSIZE4(3);
  EXPECT_EQ(elements_of(fvf), (Elements{{D3DVSDE_POSITION, D3DVSDT_FLOAT3, 0},
                                        {D3DVSDE_BLENDWEIGHT, D3DVSDT_FLOAT2, 12},
                                        {D3DVSDE_BLENDINDICES, D3DVSDT_UBYTE4, 20},
                                        {D3DVSDE_NORMAL, D3DVSDT_FLOAT3, 24},
                                        {D3DVSDE_PSIZE, D3DVSDT_FLOAT1, 36},
                                        {D3DVSDE_DIFFUSE, D3DVSDT_D3DCOLOR, 40},
                                        {D3DVSDE_SPECULAR, D3DVSDT_D3DCOLOR, 44},
                                        {D3DVSDE_TEXCOORD0, D3DVSDT_FLOAT1, 48},
                                        {D3DVSDE_TEXCOORD1, D3DVSDT_FLOAT2, 52},
                                        {D3DVSDE_TEXCOORD2, D3DVSDT_FLOAT3, 60},
                                        {D3DVSDE_TEXCOORD3, D3DVSDT_FLOAT4, 72}}));
  EXPECT_EQ(FvfLayout(fvf).stride(), 88U);
}

TEST(Fvf, GivesAnyCodeALayout) {
  EXPECT_EQ(elements_of(0), Elements{});
  EXPECT_EQ(elements_of(D3DFVF_XYZRHW), (Elements{{D3DVSDE_POSITION, D3DVSDT_FLOAT4, 0}}));
  EXPECT_EQ(FvfLayout(D3DFVF_XYZB1 | D3DFVF_LASTBETA_UBYTE4).find(Attribute::kBlendWeights),
            nullptr);
  EXPECT_EQ(FvfLayout(D3DFVF_XYZB5).find(Attribute::kBlendIndices)->offset, 28U);
  EXPECT_EQ(FvfLayout(0xFFFFFFFF).stride(), 32U + 24 + 8 * 4);
}

}  // namespace
}  // namespace rast8
