// A vertex with every component, and its packing into the layouts that Direct3D reads.
#pragma once

#include <d3d8.h>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace rast8::test {

using Float3 = std::array<float, 3>;
using Float4 = std::array<float, 4>;
using Bytes = std::vector<std::uint8_t>;

inline constexpr std::size_t kStageCount = 8;

// A draw's FVF says which members reach the device.
struct Vertex {
  Float3 position{};
  float rhw = 1;
  Float4 weights{};
  std::array<std::uint8_t, 4> matrix_indices{};
  Float3 normal{0, 0, -1};
  float point_size = 1;
  D3DCOLOR diffuse = 0xFFFFFFFF;
  D3DCOLOR specular = 0;
  std::array<Float4, kStageCount> coords{};
  Float3 position2{};  // Where tweening ends.
  Float3 normal2{0, 0, -1};
};

// The FVF bits for texture coordinate sets of these sizes, in floats.
DWORD coord_sets(const std::vector<int>& sizes);
// The floats in a coordinate set: 0 if the FVF lacks the set.
std::size_t coord_size(DWORD fvf, std::size_t set);
bool is_pretransformed(DWORD fvf);

struct Layout {
  DWORD fvf = D3DFVF_XYZ;
  bool tweened = false;     // Adds position2 and normal2, which only a declaration can describe.
  std::size_t padding = 0;  // Bytes of NaN after each vertex.
};

std::size_t stride_of(const Layout& layout);
Bytes pack(std::span<const Vertex> vertices, const Layout& layout);
// The tokens that describe `layout` to CreateVertexShader, as stream 0.
std::vector<DWORD> declaration_of(const Layout& layout);

}  // namespace rast8::test
